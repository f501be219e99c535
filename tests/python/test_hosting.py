"""Budgets, signals, threads, forks and the end of the interpreter."""
import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import onag
from onag import w
from support import ENDLESS, run_python


class Stop(Exception):
    pass


@contextmanager
def endless_work_elsewhere():
    """Another thread is within the library until the block ends."""
    has_started, should_stop = threading.Event(), threading.Event()

    def progress(unit, done, total):
        has_started.set()
        if should_stop.is_set() and unit is not None:
            raise Stop

    def work():
        with onag.settings(progress=progress), pytest.raises(Stop):
            onag.eval(ENDLESS)

    with ThreadPoolExecutor(1) as pool:
        ended = pool.submit(work)
        try:
            assert has_started.wait(300)
            yield
        finally:
            should_stop.set()
        ended.result()


def test_budgets_hold_within_their_block():
    with onag.settings(timeout=0.05), pytest.raises(onag.LimitError, match="time limit"):
        onag.eval(ENDLESS)
    with onag.settings(max_memory=2**20), pytest.raises(onag.LimitError, match="memory"):
        onag.Number(3) ** 10**7
    with onag.settings(terms=2):
        assert str(onag.exp(onag.eps)) == "1 + 1/w + ..."
    assert onag.Number(3) ** 10**7 > 0 and "w^5" in str(onag.exp(onag.eps))


def test_configure_reaches_other_threads_and_a_block_does_not():
    def shown_elsewhere():
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(str, onag.exp(onag.eps)).result()

    onag.configure(terms=2)
    try:
        with onag.settings(terms=3):
            assert shown_elsewhere() == "1 + 1/w + ..."
    finally:
        onag.configure(terms=None)


@pytest.mark.parametrize(
    "change",
    [{"timeout": -1}, {"timeout": float("nan")}, {"threads": 1.5}, {"progress": 1}, {"time": 1}],
)
def test_bad_settings_are_refused(change):
    with pytest.raises((TypeError, ValueError)):
        onag.configure(**change)


def test_progress_is_reported_and_ended():
    calls = []

    def progress(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise Stop

    with onag.settings(progress=progress), pytest.raises(Stop):
        onag.eval(ENDLESS)
    assert [unit for unit, _, _ in calls] == ["cases", "cases", None]
    assert calls[0][1] <= calls[1][1] < calls[1][2] == 200**5


def test_other_threads_run_and_drop_values_during_long_work():
    gc.collect()
    held = onag.memory()
    values = [(w + k) ** 3 for k in range(2000)]
    grown = onag.memory()
    with endless_work_elsewhere():
        values.clear()
    assert onag.memory() - held < (grown - held) / 2


def test_the_gil_is_released_during_long_work():
    # No Python runs on the main thread meanwhile, so only the library can let the other one in.
    assert run_python("""
        import _thread, sys, threading
        sys.setswitchinterval(1000)
        gate = threading.Lock()
        gate.acquire()
        threading.Thread(target=lambda: (gate.acquire(), _thread.interrupt_main())).start()
        try:
            gate.release()
            onag.eval(ENDLESS)
        except KeyboardInterrupt:
            print((w + 1)**2 == w**2 + 2*w + 1)
    """) == ["True"]


def test_many_threads_share_values():
    games = onag.games(2)

    def work(k):
        total = sum((w + j + 2**70) ** 2 * onag.sqrt(2) for j in range(k, k + 30))
        if k % 8 == 0:
            onag.collect()
        return total, [g + games[k % 22] for g in games], onag.value(onag.domineering(3, 4 + k % 3))

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(work, range(32)))
    assert together == list(map(work, range(32)))


def test_ctrl_c_interrupts_a_search_and_a_wait():
    assert run_python("""
        import os, queue, threading
        presses = queue.SimpleQueue()
        def user():
            for _ in range(2):
                os.kill(os.getpid(), presses.get())
        threading.Thread(target=user).start()

        first = [signal.SIGINT]
        try:
            with onag.settings(progress=lambda *_: first and presses.put(first.pop())):
                onag.value(onag.domineering(9, 9))
        except KeyboardInterrupt:
            print(onag.domineering(2, 2))

        started = threading.Event()
        onag.configure(progress=lambda *_: started.set())
        threading.Thread(target=onag.eval, args=(ENDLESS,), daemon=True).start()
        started.wait()
        try:
            presses.put(signal.SIGINT)
            w + 1
        except KeyboardInterrupt:
            print("waited")
    """) == ["+-1", "waited"]


def test_the_interpreter_ends_while_a_daemon_thread_searches():
    assert run_python("""
        import os, sys, threading
        class Last:
            def __del__(self, w=w, write=os.write):
                write(1, str(w + 1 > w).encode())
        sys.last = Last()
        started = threading.Event()
        onag.configure(progress=lambda *_: started.set(), threads=3)
        threading.Thread(target=onag.value, args=(onag.domineering(9, 9),), daemon=True).start()
        started.wait()
    """) == ["True"]


def test_a_fork_waits_for_other_threads_and_the_child_computes():
    assert run_python("""
        import os, threading
        started, forking = threading.Event(), threading.Event()
        os.register_at_fork(before=forking.set)
        def progress(unit, done, total):
            started.set()
            if forking.is_set() and unit:
                raise SystemExit
        onag.configure(progress=progress)
        threading.Thread(target=onag.eval, args=(ENDLESS,)).start()
        started.wait()
        if os.fork() == 0:
            onag.configure(progress=None)
            os._exit(int(onag.grundy(onag.cram(3, 4) + onag.nim(6))))
        print(os.waitstatus_to_exitcode(os.wait()[1]), w + w)
    """) == ["7", "2*w"]


def test_deep_recursion_and_small_stacks_are_errors():
    assert run_python("""
        import threading
        def attempt(script):
            try:
                print(onag.eval(script))
            except onag.LimitError:
                print("limit")
        for kibibytes in (64, 256):
            threading.stack_size(kibibytes << 10)
            for script in ("3^1000000*7^1000000 > 0", "f(n) := f(n + 1); f(0)"):
                thread = threading.Thread(target=attempt, args=(script,))
                thread.start()
                thread.join()
    """) == ["limit", "limit", "True", "limit"]


def test_importing_again_keeps_the_old_values_usable():
    assert run_python("""
        import sys
        for name in [name for name in sys.modules if name.startswith("onag")]:
            del sys.modules[name]
        import onag
        print(onag.w + w)
    """) == ["2*w"]
