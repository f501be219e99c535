"""Checks and censuses on a Dask cluster of two processes on this machine."""
import functools
import os
import signal
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from distributed import Client, Nanny, Scheduler, SpecCluster
from support import ENDLESS, Takeaway

import onag
from onag import eps, w

PATIENCE = 300


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """The workers of a LocalCluster would serve HTTP on every interface, dashboard or not."""
    private = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    worker = {**private, "nthreads": 1, "local_directory": str(tmp_path_factory.mktemp("dask"))}
    with SpecCluster(
        scheduler={"cls": Scheduler, "options": {**private, "port": 0}},
        workers={name: {"cls": Nanny, "options": worker} for name in "ab"},
    ) as cluster, Client(cluster, timeout=PATIENCE) as client:
        client.wait_for_workers(2, timeout=PATIENCE)
        yield client


@pytest.fixture(autouse=True)
def no_test_hangs():
    with onag.settings(timeout=PATIENCE):
        yield


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_idle(client):
    """Whether no worker holds a task, even one that was cancelled while it ran."""
    return not any(client.run(lambda dask_worker: len(dask_worker.state.tasks)).values())


def all_about(check):
    try:
        verdict = check()
    except onag.Error as error:
        return type(error), str(error), error.line, error.column
    return str(verdict), verdict.latex(), bool(verdict), verdict.counterexample, verdict.notes


RULE = onag.eval("half(x) := x/2; rule(x, y) := half(x*y + y*x) + floor(x*y/9); rule")
CHECKS = [
    (["x*(y + z) == x*y + x*z", "numbers(3)"], {}, "holds: 3375"),
    ([lambda x, y: x * y + x < 11, onag.numbers(3)], {}, "fails: x = 3, y = 3"),
    ([lambda x, y: x + y >= x, onag.games(1), [1, 2]], {}, "holds: 8"),
    (["x*y > 0 for x in numbers(3) if x > 0 for y in L if y > 0"], {"L": range(5)}, "holds: 28"),
    (["x*y > 0 if x > 0 and y > 0", "numbers(2)"], {}, "holds: 9"),
    (["a <| g for g in games(2) for a in left(g)"], {}, "holds: 22"),
    (["a + b < 7 for n in 0..5 for a, b in 0..n"], {}, "fails: n = 4, a = 3, b = 4"),
    (["rule(x, y) == x*y", range(5)], {"rule": RULE}, "fails: x = 3, y = 3"),
    (["a + b == b + a", [0, 1, 2, w]], {"ordinal": True}, "fails: a = 1, b = w"),
    (["a + b == b + a for a, b in [0, w, 1/2]"], {"ordinal": True}, "holds: 9"),
    (["x*(*) == value(x)*(*)", onag.forms(2)], {}, "fails: x = {|-1, 0}"),
    (["x + y === y + x", "forms(2)"], {}, "holds: 400"),
    (["x*y == y*x", [w, 10**6, eps, onag.sqrt(w), onag.pi]], {}, "holds: 25"),
    (["x*y != 1", [2, onag.sqrt(w), w, eps]], {}, "fails: x = w, y = 1/w"),
    (["x + x == 0", [Takeaway(n) for n in range(6)]], {}, "holds: 6"),
    (["norton(x, 1) == x for x in [conway(k - k) for k in 1..25]"], {}, "holds: 25"),
    (["1/(x + y - 5) != 7", range(5)], {}, "(in the case x = 1, y = 4)"),
    (["x < 2 or 1/(x - 4) > 0", range(9)], {}, "fails: x = 2"),
    (["x > y for x in [1, 2] for y in []"], {}, "no case"),
    (["xy == yx", [1]], {}, "unknown name xy"),
]


@pytest.mark.parametrize("arguments, names, expected", CHECKS)
def test_a_check_comes_out_as_on_one_machine(client, arguments, names, expected):
    check = functools.partial(onag.check, *arguments, **names)
    alone = all_about(check)
    assert expected in str(alone[:2])
    assert all_about(lambda: check(client=client, shards=7)) == alone
    assert all_about(lambda: check(shards=100)) == alone


def test_a_census_comes_out_as_on_one_machine(client):
    boards = onag.boards(onag.domineering, 3, 3, ".#")
    alone = onag.census(onag.value, boards)
    spread = onag.census(onag.value, boards, client=client, shards=20)
    assert (list(spread.items()), repr(spread.first)) == (list(alone.items()), repr(alone.first))


def test_the_first_error_wins_though_it_comes_last(client, tmp_path):
    def question(n):
        if n == 0:
            wait_until(lambda: any(tmp_path.iterdir()))
        (tmp_path / str(n)).touch()
        raise KeyError(n)

    with pytest.raises(KeyError, match="^0$"):
        onag.census(question, range(6), client=client)


def test_an_endless_check_stops_at_its_counterexample(client):
    """The later shards, which would each take hours, are stopped too."""
    claim = "x > 1 or y*z*t < 2 or false for x in 1..2^7 for y, z, t in 1..2^11"
    verdict = onag.check(claim, client=client, shards=128)
    assert verdict.counterexample == {"x": 1, "y": 1, "z": 1, "t": 2}
    wait_until(lambda: is_idle(client))


def test_a_later_shard_gives_way_to_an_earlier_one(client, monkeypatch, tmp_path):
    """Both go to one worker, and the first is sent only when the second has started."""
    def question(n):
        (tmp_path / str(n)).touch()
        return onag.eval(ENDLESS) if n else 1/n

    worker, submit = min(client.nthreads()), client.submit

    def submit_out_of_order(function, *arguments, key, **options):
        if key.endswith("-0"):
            arguments = arguments[0], submit(after_second, arguments[1], workers=others)
        return submit(function, *arguments, key=key, workers=[worker], **options)

    def after_second(part):
        wait_until((tmp_path / "1").exists)
        return part

    others = [address for address in client.nthreads() if address != worker]
    monkeypatch.setattr(client, "submit", submit_out_of_order)
    with pytest.raises(ZeroDivisionError):
        onag.census(question, range(2), client=client)
    wait_until(lambda: is_idle(client))


def test_few_shards_are_in_flight(client, monkeypatch):
    sent, backlog = [], []
    submit = client.submit
    monkeypatch.setattr(client, "submit", lambda *a, **k: sent.append(a) or submit(*a, **k))
    with onag.settings(progress=lambda unit, done, _: unit and backlog.append(len(sent) - done)):
        onag.census(onag.value, range(40), client=client)
    assert (len(sent), max(backlog) <= 7) == (41, True)


@dataclass(frozen=True)
class Fatal(onag.Ruleset):
    """A heap whose moves, at one size, kill the first process that asks."""

    size: int
    mark: Path

    def moves(self, player):
        if self.size == 10 and not self.mark.exists():
            self.mark.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
        return [Fatal(0, self.mark)] * (self.size > 0)


def test_a_worker_may_be_killed_half_way(client, tmp_path):
    mark, record = tmp_path / "killed", tmp_path / "run"
    workers = client.run(os.getpid).values()
    heaps = [Fatal(n, mark) for n in range(20)]
    claim = "value(L[n]) + value(L[n]) == 0 for n in 1..20"
    assert onag.check(claim, L=heaps, client=client, record=record) == "holds: 20 cases"
    assert int(mark.read_text()) in workers
    assert len(record.read_text().splitlines()) == 2 + 20
    client.wait_for_workers(2, timeout=PATIENCE)


def test_a_stopped_run_resumes_and_repeats_no_finished_shard(client, tmp_path):
    def question(n):
        (tmp_path / f"asked {n}").touch()
        return n % 3

    def interrupt(unit, done, total):
        if done == 12:
            raise KeyboardInterrupt

    run = functools.partial(onag.census, question, range(30), record=tmp_path / "run")
    with onag.settings(progress=interrupt), pytest.raises(KeyboardInterrupt):
        run(client=client)
    wait_until(lambda: is_idle(client))
    for asked in tmp_path.glob("asked *"):
        asked.unlink()
    assert run(client=client) == {0: 10, 1: 10, 2: 10}
    assert len(list(tmp_path.glob("asked *"))) == 30 - 12


def test_budgets_hold_on_the_workers(client):
    with onag.settings(timeout=0.5), pytest.raises(onag.LimitError, match=r"limit of 0\.5 s"):
        onag.census(lambda _: onag.eval(ENDLESS), range(9), client=client)
    wait_until(lambda: is_idle(client))
    with onag.settings(max_memory=2**25), pytest.raises(onag.LimitError, match="limit of 32 MiB"):
        onag.census(lambda n: onag.eval("len([w + k for k in 1..10^7])"), [0], client=client)


@pytest.mark.parametrize("change, complaint", [
    (lambda patch: patch.setattr(onag, "__version__", "0.9.0"), "has onag 0.9.0"),
    (lambda patch: patch.setitem(sys.modules, "onag", None), "cannot import onag"),
])
def test_a_worker_needs_the_same_onag(client, change, complaint):
    def apply(dask_worker):
        dask_worker.patch = pytest.MonkeyPatch()
        change(dask_worker.patch)

    client.run(apply)
    try:
        with pytest.raises(onag.UnsupportedError, match=f"worker at tcp://127.* {complaint}"):
            onag.check("x == x", [1], client=client)
    finally:
        client.run(lambda dask_worker: dask_worker.patch.undo())


def test_only_a_running_client_will_do(client):
    with pytest.raises(TypeError, match="distributed.Client"):
        onag.check("x == x", [1], client=client.cluster)
    with Client(client.scheduler.address, set_as_default=False, timeout=PATIENCE) as other:
        with onag.settings(progress=lambda unit, done, total: done == 1 and other.close()):
            with pytest.raises(onag.IOError, match="client or scheduler is gone"):
                onag.census(onag.value, range(100), client=other)
        with pytest.raises(onag.IOError, match="client or scheduler is gone"):
            onag.check("x == x", [1], client=other)
