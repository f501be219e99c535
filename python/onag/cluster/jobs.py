"""What a run is made of: a job that comes in shards, and a pool that works them out."""
from __future__ import annotations

from typing import Any, Callable, NamedTuple, Protocol

from ..texts import Verdict

Guard = Callable[[], None]


class Job(NamedTuple):
    """`work(shared, part(index, count), guard)` gives the result of a shard, as JSON can hold it.

    It ends the run by raising, and lets itself be stopped by calling the guard between its steps.
    """

    title: str
    identity: object  # all that decides the results
    unit: str
    size: int  # in units; 0 if that is unknown
    most_in_shard: int
    shared: object
    part: Callable[[int, int], object]
    work: Callable[[Any, Any, Guard], object]


class Refuted(Exception):
    """A shard holds a counterexample."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict


class Pool(Protocol):
    def threads(self) -> int:
        """How many shards can be worked on at once."""

    def has_room(self) -> bool:
        """Whether to start another shard."""

    def start(self, index: int, part: object) -> None:
        """Adds a shard to those in flight."""

    def next_finished(self) -> tuple[int, object] | None:
        """A shard's index, with its result or its exception. None if there is none for a while."""

    def drop_from(self, index: int) -> None:
        """Gives up the shards in flight from this one on."""

    def close(self) -> None:
        """Gives up everything."""
