"""A progress bar that appears when work turns out to be long, and goes when that ends."""
from __future__ import annotations

import threading
import time
from typing import Any

from IPython.display import DisplayHandle

SECONDS_UNSEEN = 0.5
_SECONDS_BETWEEN_DRAWINGS = 0.2


def _bundle(unit: str, done: int, total: int, seconds: float) -> dict[str, str]:
    words = f"{done:,} of {total:,} {unit}" if total else f"{done:,} {unit}"
    words += f", {seconds:.0f} s"
    amount = f' value="{done}" max="{total}"' if total else ""
    return {"text/plain": words, "text/html": f"<progress{amount}></progress> {words}"}


class Bar(threading.local):
    """A setting for `progress`. Each thread has a bar of its own."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._started: float | None = None
        self._drawn_at: float | None = None
        self._output: Any = None
        self._cell: object = None

    def __call__(self, unit: str | None, done: int, total: int) -> None:
        now = time.monotonic()
        if unit is None:
            if self._drawn_at is not None:
                self._output.update({"text/plain": "", "text/html": ""}, raw=True)
            self._started = self._drawn_at = None
            return
        if self._started is None:
            self._started = now
        due = self._started + SECONDS_UNSEEN
        if now >= (due if self._drawn_at is None else self._drawn_at + _SECONDS_BETWEEN_DRAWINGS):
            self._draw(_bundle(unit, done, total, now - self._started))
            self._drawn_at = now

    def _draw(self, bundle: dict[str, str]) -> None:
        """An output can be emptied but not removed, so each cell has only one."""
        if self._cell == self._shell.execution_count:
            self._output.update(bundle, raw=True)
        else:
            self._cell, self._output = self._shell.execution_count, DisplayHandle()
            self._output.display(bundle, raw=True)
