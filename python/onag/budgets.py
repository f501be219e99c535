"""Time, memory, workers and progress."""
from __future__ import annotations

import operator
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Callable, NamedTuple, Optional

Progress = Callable[[Optional[str], int, int], object]


class Settings(NamedTuple):
    """Zero stands for each default."""

    timeout: float = 0
    max_memory: int = 0
    threads: int = 0
    terms: int = 0
    progress: Progress | None = None

    def changed(self, changes: dict[str, Any]) -> Settings:
        checked = {}
        for name, given in changes.items():
            if name not in self._fields:
                raise TypeError(f"{name!r} is not a setting; they are {', '.join(self._fields)}")
            checked[name] = _check_progress(given) if name == "progress" else _check(name, given)
        return self._replace(**checked)


def _check(name: str, given: Any) -> Any:
    if given is None:
        return 0
    amount = float(given) if name == "timeout" else operator.index(given)
    if not amount > 0:
        raise ValueError(f"{name} must be positive, or None for the default")
    return min(amount, 2**16 if name == "threads" else sys.maxsize)


def _check_progress(given: Any) -> Any:
    if given is not None and not callable(given):
        raise TypeError("progress must be a function of (unit, done, total), or None")
    return given


# A cell, so that `configure` can change what every thread starts with.
_cell: ContextVar[list[Settings]] = ContextVar("onag.settings", default=[Settings()])
get_cell = _cell.get


def configure(**changes: Any) -> Settings:
    """Changes settings for the whole program, or for the `with settings()` block around the call.

    timeout     seconds for each operation; no limit at first
    max_memory  bytes for all values together; at first, half of what is available
    threads     workers for searches and checks; at first, all cores
    terms       how many terms of an infinite series are shown; 6 at first
    progress    called as progress(unit, done, total) during long work that counts something, with
                a total of 0 if that is unknown, and then once as progress(None, 0, 0)

    None restores a default. Returns the settings that are now in force.
    """
    cell = get_cell()
    cell[0] = cell[0].changed(changes)
    return cell[0]


@contextmanager
def settings(**changes: Any) -> Iterator[Settings]:
    """As `configure`, but only within a `with` block, and only for this thread or task."""
    changed = get_cell()[0].changed(changes)
    token = _cell.set([changed])
    try:
        yield changed
    finally:
        _cell.reset(token)
