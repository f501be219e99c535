"""Running a job. Shards finish in any order and are taken in their own, as one machine would."""
from __future__ import annotations

import operator
import os
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from typing import Any, Union

from .. import budgets
from .jobs import Job, Pool
from .records import Record
from .watch import SECONDS_BETWEEN_TICKS, Watch

Path = Union[str, "os.PathLike[str]"]

MOST_SHARDS = 2**20
_USUAL_SHARDS = 128
_SHARDS_FOR_EACH_THREAD = 16


class LocalPool:
    """Works out one shard at a time, in the calling thread."""

    def __init__(self, job: Job, watch: Watch) -> None:
        self._job, self._watch = job, watch
        self._waiting: list[tuple[int, object]] = []

    def threads(self) -> int:
        return 1

    def has_room(self) -> bool:
        return not self._waiting

    def start(self, index: int, part: object) -> None:
        self._waiting.append((index, part))

    def next_finished(self) -> tuple[int, object]:
        index, part = self._waiting.pop()
        with budgets.settings(progress=lambda *_: self._watch.tick()):
            try:
                return index, self._job.work(self._job.shared, part, self._guard)
            except Exception as failure:
                return index, failure

    def _guard(self) -> None:
        self._watch.tick()
        left = self._watch.seconds_left()
        if left is not None:
            # The library's clock is coarser, and the error must be that of the whole run.
            budgets.configure(timeout=left + SECONDS_BETWEEN_TICKS)

    def drop_from(self, index: int) -> None:
        """No later shard has started."""

    def close(self) -> None:
        """Nothing runs in the background."""


def _open_pool(job: Job, watch: Watch, client: object) -> Pool:
    if client is None:
        return LocalPool(job, watch)
    try:
        from .remote import RemotePool
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(
            f"a client needs Dask, and {missing.name} is not installed: pip install distributed, "
            "or apt install python3-distributed",
            name=missing.name,
        ) from missing
    return RemotePool(job, watch, client)


def _count_shards(job: Job, pool: Pool, wanted: int | None) -> int:
    if wanted is None:
        count = max(
            _USUAL_SHARDS, _SHARDS_FOR_EACH_THREAD * pool.threads(), job.size // job.most_in_shard
        )
        return min(count, job.size or count, MOST_SHARDS)
    if not 1 <= operator.index(wanted) <= MOST_SHARDS:
        raise ValueError(f"shards must be from 1 to {MOST_SHARDS}, or None for the default")
    return operator.index(wanted)


def results(
    job: Job, watch: Watch, client: object, path: Path | None, shards: int | None
) -> Generator[Any, None, None]:
    """The result of each shard in turn, up to the first that raises. The caller must close this."""
    with ExitStack() as stack:
        stack.callback(watch.close)
        pool = stack.enter_context(closing(_open_pool(job, watch, client)))
        count = _count_shards(job, pool, shards)
        record = None
        if path is not None:
            record = stack.enter_context(closing(Record(path)))
            count = record.resume(job, count, is_count_fixed=shards is not None)
        yield from _in_order(job, watch, pool, record, count)


def _in_order(
    job: Job, watch: Watch, pool: Pool, record: Record | None, count: int
) -> Iterator[Any]:
    finished = record.finished if record else {}
    done = len(finished)
    upcoming = 0
    end = count  # nothing after a failure is wanted

    def show_progress() -> None:
        total = job.size or count
        watch.show(job.unit if job.size else "shards", total * done // count, total)

    def accept(index: int, outcome: object) -> None:
        nonlocal done, end
        finished[index] = outcome
        if isinstance(outcome, Exception):
            end = index
            pool.drop_from(end)
            return
        if record:
            record.add(index, outcome)
        done += 1
        show_progress()

    show_progress()
    for wanted in range(count):
        upcoming = max(upcoming, wanted)
        while wanted not in finished:
            while upcoming < end and pool.has_room():
                if upcoming not in finished:
                    pool.start(upcoming, job.part(upcoming, count))
                upcoming += 1
            news = pool.next_finished()
            if news is not None:
                accept(*news)
            watch.tick()
            watch.seconds_left()
        outcome = finished.pop(wanted)
        if isinstance(outcome, Exception):
            raise outcome
        yield outcome
