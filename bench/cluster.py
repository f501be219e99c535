"""Times a check and a census on one thread, and on a local Dask cluster of one-thread workers.

    build-aux/with-python bench/cluster.py [WORKERS]
"""
from __future__ import annotations

import logging
import sys
import tempfile
import time
from typing import Any, Callable

from distributed import Client, Nanny, Scheduler, SpecCluster

import onag

PRIVATE: dict[str, Any] = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
WORKER = {**PRIVATE, "nthreads": 1, "silence_logs": logging.ERROR}

LAW = "x*(y + z) == x*y + x*z"
JOBS: dict[str, Callable[..., object]] = {
    "dyadics": lambda **on: onag.check(f"{LAW} for x in numbers(7) for y, z in numbers(6)", **on),
    "day w": lambda **on: onag.check(LAW, "day(w, 5)", **on),
    "roots": lambda **on: onag.check("sqrt(x*w + y)^2 == x*w + y for x, y in 1..150", **on),
    "Clobber 3x4": lambda **on: onag.census(
        onag.outcome, onag.boards(onag.clobber, 3, 4, "xo.")[::2], **on
    ),
}


def timed(job: Callable[..., object], client: Any = None) -> tuple[object, float, float]:
    """The answer, the seconds that passed, and the CPU seconds of all processes."""
    def cpu() -> float:
        others: list[float] = list(client.run(time.process_time).values()) if client else []
        return time.process_time() + sum(others)

    used, started = cpu(), time.perf_counter()
    answer = job(client=client)
    return answer, time.perf_counter() - started, cpu() - used


def main(count: int) -> None:
    logging.disable(logging.INFO)
    with tempfile.TemporaryDirectory() as folder, SpecCluster(
        scheduler={"cls": Scheduler, "options": {**PRIVATE, "port": 0}},
        workers={
            name: {"cls": Nanny, "options": {**WORKER, "local_directory": folder}}
            for name in range(count)
        },
    ) as cluster, Client(cluster) as client, onag.settings(threads=1):
        client.wait_for_workers(count)
        for name, job in JOBS.items():
            expected, alone, alone_cpu = timed(job)
            answer, spread, spread_cpu = timed(job, client)
            assert answer == expected
            print(
                f"{name:12} alone {alone:5.1f} s ({alone_cpu:.1f} s of CPU), "
                f"spread {spread:5.1f} s ({spread_cpu:.1f} s of CPU): {alone / spread:.2f}x"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
