"""A shard on a Dask worker."""
from __future__ import annotations

import functools
import pickle
from typing import Any

import distributed

from .. import budgets, storage
from ..errors import Error, LimitError
from .jobs import Refuted

_unpack_job = functools.lru_cache(maxsize=1)(pickle.loads)


def _blocks_earlier_shard(task: Any, others: list[Any]) -> bool:
    run = task.key.rpartition("-")[0]
    return any(
        other.state == "ready" and str(other.key).startswith(run) and other.priority < task.priority
        for other in others
    )


def work_out(job: bytes, part: bytes) -> bytes:
    """The pickled outcome. An exception that is not ours goes through Dask, with its traceback."""
    worker = distributed.get_worker()
    task = worker.state.tasks.get(worker.get_current_task())

    def guard() -> None:
        if task is None:
            return
        # Dask cannot stop a task that has started; it only marks it.
        if task.state == "cancelled":
            raise LimitError("interrupted")
        # Nor does it always start them in order, and a counterexample may be waiting.
        if _blocks_earlier_shard(task, list(worker.state.tasks.values())):
            raise distributed.Reschedule

    work, shared, wanted = _unpack_job(job)
    # Several workers may share a machine, so the defaults are this one's share of it.
    max_memory = wanted.max_memory or (worker.memory_manager.memory_limit or 0) // 2
    if max_memory and storage.memory() > max_memory // 2:
        storage.collect()
    with budgets.settings(
        timeout=wanted.timeout or None,
        max_memory=max_memory or None,
        threads=wanted.threads or worker.state.nthreads,
        terms=wanted.terms or None,
        progress=lambda unit, *_: guard() if unit else None,
    ):
        try:
            return pickle.dumps(work(shared, pickle.loads(part), guard))
        except (Error, Refuted) as ending:
            return pickle.dumps(ending)
