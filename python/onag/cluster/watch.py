"""The time limit and the progress of a whole run."""
from __future__ import annotations

import time

from .. import budgets
from ..errors import LimitError

SECONDS_BETWEEN_TICKS = 0.1


class Watch:
    """Follows the settings that were in force when it was made."""

    def __init__(self) -> None:
        self.settings = budgets.get_cell()[0]
        self._started = self._shown_at = time.monotonic()
        self._progress: tuple[str, int, int] | None = None

    def seconds_left(self) -> float | None:
        """None if there is no limit, and LimitError past it."""
        if not self.settings.timeout:
            return None
        left = self._started + self.settings.timeout - time.monotonic()
        if left <= 0:
            raise LimitError(f"past the time limit of {self.settings.timeout:g} s")
        return left

    def show(self, unit: str, done: int, total: int) -> None:
        self._progress = unit, done, total
        self._shown_at = time.monotonic()
        if self.settings.progress is not None:
            self.settings.progress(unit, done, total)

    def tick(self) -> None:
        """Repeats the progress now and then, as a sign of life."""
        if self._progress and time.monotonic() > self._shown_at + SECONDS_BETWEEN_TICKS:
            self.show(*self._progress)

    def close(self) -> None:
        if self._progress and self.settings.progress is not None:
            self.settings.progress(None, 0, 0)
