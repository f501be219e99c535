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

JOBS: dict[str, Callable[..., object]] = {
    "check, dyadics": lambda **on: onag.check("x*(y + z) == x*y + x*z", "numbers(6)", **on),
    "check, birthdays": lambda **on: onag.check(
        "birthday(x*y) <= birthday(x)*birthday(y)", "day(w, 6)", **on
    ),
    "census, Clobber 2x5": lambda **on: onag.census(
        onag.outcome, onag.boards(onag.clobber, 2, 5, "xo."), **on
    ),
}


def timed(job: Callable[..., object], **on: Any) -> tuple[object, float]:
    started = time.perf_counter()
    return job(**on), time.perf_counter() - started


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder, SpecCluster(
        scheduler={"cls": Scheduler, "options": {**PRIVATE, "port": 0}},
        workers={
            name: {"cls": Nanny, "options": {**PRIVATE, "nthreads": 1, "local_directory": folder}}
            for name in range(count)
        },
        silence_logs=logging.ERROR,
    ) as cluster, Client(cluster) as client, onag.settings(threads=1):
        client.wait_for_workers(count)
        for name, job in JOBS.items():
            expected, alone = timed(job)
            answer, spread = timed(job, client=client)
            assert answer == expected
            print(f"{name:20} {alone:5.1f} s alone, {spread:5.1f} s spread: {alone / spread:.2f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
