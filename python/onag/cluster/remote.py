"""A pool on a Dask cluster. Dask places the shards, and repeats those of a worker that dies."""
from __future__ import annotations

import pickle
import queue
import time
import uuid
from concurrent.futures import CancelledError
from typing import Any, Callable

import cloudpickle
import distributed

from .. import _core
from ..errors import IOError, LimitError, UnsupportedError
from .jobs import Job
from .watch import SECONDS_BETWEEN_TICKS, Watch

_IN_FLIGHT_FOR_EACH_THREAD = 3
_SECONDS_BETWEEN_COUNTS = 1
_GONE = "Dask has dropped the run: its client or scheduler is gone"


def _make_task(version: str) -> Callable[[bytes, bytes], Any]:
    """A nested function travels whole, so it can speak for a worker with another onag, or none."""

    def task(job: bytes, part: bytes) -> Any:
        import distributed

        try:
            import onag
        except ImportError as error:
            return distributed.get_worker().address, f"cannot import onag ({error})"
        if onag.__version__ != version:
            return distributed.get_worker().address, f"has onag {onag.__version__}"
        from onag.cluster.worker import work_out

        return work_out(job, part)

    return task


class RemotePool:
    """Everything travels as bytes, so that no event loop of Dask's ever waits for the library."""

    def __init__(self, job: Job, watch: Watch, client: Any) -> None:
        if not isinstance(client, distributed.Client) or client.asynchronous:
            raise TypeError(f"client must be a synchronous distributed.Client, not {client!r}")
        self._client, self._watch = client, watch
        self._require_running()
        self._name = uuid.uuid4().hex
        self._task = _make_task(_core.version)
        self._in_flight: dict[int, Any] = {}
        self._ended: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._count_threads()
        # As the result of a task, and unlike scattered data, it outlives the worker that holds it.
        packed = cloudpickle.dumps((job.work, job.shared, watch.settings._replace(progress=None)))
        self._job = client.submit(bytes, packed, key=f"onag_job-{self._name}")

    def _require_running(self) -> None:
        if self._client.status != "running":
            raise IOError(_GONE)

    def _count_threads(self) -> None:
        self._threads: int = sum(self._client.nthreads().values())
        self._counted_at = time.monotonic()

    def threads(self) -> int:
        """Workers come and go, and under a batch system there are none at first."""
        if time.monotonic() > self._counted_at + _SECONDS_BETWEEN_COUNTS:
            self._count_threads()
        return max(self._threads, 1)

    def has_room(self) -> bool:
        self._require_running()
        return len(self._in_flight) < _IN_FLIGHT_FOR_EACH_THREAD * self.threads()

    def start(self, index: int, part: object) -> None:
        self._in_flight[index] = future = self._client.submit(
            self._task,
            self._job,
            cloudpickle.dumps(part),
            key=f"onag_shard-{self._name}-{index}",
            priority=-index,
        )
        future.add_done_callback(lambda _: self._ended.put(index))

    def next_finished(self) -> tuple[int, object] | None:
        try:
            index = self._ended.get(timeout=SECONDS_BETWEEN_TICKS)
        except queue.Empty:
            return None
        if index not in self._in_flight:
            return None
        try:
            answer = self._in_flight[index].result(timeout=self._watch.seconds_left())
        except CancelledError:
            raise IOError(_GONE) from None
        except distributed.KilledWorker as killed:
            answer = LimitError(f"each worker that tried shard {index + 1} died: {killed}")
        except Exception as failure:
            answer = failure
        del self._in_flight[index]
        if isinstance(answer, tuple):
            address, complaint = answer
            raise UnsupportedError(
                f"the worker at {address} {complaint}: install onag {_core.version} on every worker"
            )
        return index, pickle.loads(answer) if isinstance(answer, bytes) else answer

    def drop_from(self, index: int) -> None:
        self._cancel([self._in_flight.pop(i) for i in list(self._in_flight) if i >= index])

    def close(self) -> None:
        self.drop_from(0)
        self._cancel([self._job])

    def _cancel(self, futures: list[Any]) -> None:
        if futures and self._client.status == "running":
            self._client.cancel(futures)
