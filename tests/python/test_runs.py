"""Censuses, shards and records, on one machine."""
import doctest
import pickle
import re
import sys
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

import pytest
from support import ENDLESS, ROOT, Takeaway, run_python

import onag
from onag import w

CLAIM = "x*y == y*x for x, y in 1..3"
VERSION_1 = b"""onag record 1
9e1133ff {"title": "check(x*y == y*x, given)", "job": \
"c93fe0b51a9515be8b3678cced69e48362c55ed85f83e452ab0e7ce50fd2d545", "shards": 3}
2f444380 [0, [1000, ["variables: x, y"]]]
b7f7bef1 [2, [3, ["variables: x, y"]]]
"""


class Stop(Exception):
    pass


def stop_after(most):
    def progress(unit, done, total):
        if done >= most:
            raise Stop

    return onag.settings(progress=progress)


@pytest.fixture
def record(tmp_path):
    return tmp_path / "run.record"


def test_the_examples_of_the_manual_and_of_the_help():
    page = (ROOT / "docs/cluster.md").read_text()
    parts = re.findall(r"```pycon\n(.*?)```", page, re.S)
    parts += [onag.census.__doc__, onag.boards.__doc__]
    test = doctest.DocTestParser().get_doctest("\n".join(parts), {}, "cluster", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, page.count(">>> ") + 2)


def test_boards_are_listed_in_order():
    boards = onag.boards(str, 2, 1, "xo.")
    assert list(boards) == [f"{a}|{b}" for a in "xo." for b in "xo."]
    assert (len(boards), boards[-1], list(boards[3:5])) == (9, ".|.", ["o|x", "o|o"])
    assert onag.boards(str, 5, 8, ".#")[2**39] == "|".join(["#......."] + ["........"] * 4)


@pytest.mark.parametrize("arguments, error", [
    ((str, 41, 1, ".#"), onag.LimitError), ((str, 10**9, 10**9, ".#"), onag.LimitError),
    ((str, 6, 5, "xo."), onag.LimitError), ((str, 0, 2, ".#"), ValueError),
    ((str, 2, 2, ".."), ValueError), (("clobber", 2, 2, "xo"), TypeError),
])
def test_bad_boards_are_refused(arguments, error):
    with pytest.raises(error):
        onag.boards(*arguments)


@pytest.mark.parametrize("shards", [None, 1, 7, 200])
@pytest.mark.parametrize("question", [
    onag.outcome, onag.value, lambda p: p, lambda p: p > 0,
    lambda p: (onag.outcome(p), onag.temperature(p)),
])
def test_a_census_counts_as_a_loop_does(question, shards):
    boards = onag.boards(onag.clobber, 2, 2, "xo.")
    answers = [question(board) for board in boards]
    found = onag.census(question, boards, shards=shards)
    assert list(found.items()) == list(Counter(answers).items())
    for answer, board in found.first.items():
        assert repr(board) == repr(boards[answers.index(answer)])


def test_a_census_takes_any_iterable_and_pickles():
    found = onag.census(onag.outcome, (Takeaway(n) for n in range(14)))
    for census in (found, pickle.loads(pickle.dumps(found))):
        assert (census, census.first) == ({"P": 4, "N": 10}, {"P": Takeaway(0), "N": Takeaway(1)})
    assert onag.census(onag.eval("f(x) := x*x; f"), [w, -w, Fraction(1, 2)])[w**2] == 2
    assert onag.census(onag.value, []) == {}


def test_a_census_names_what_goes_wrong():
    with pytest.raises(onag.DomainError, match=r"\(in the case 0\)"):
        onag.census(lambda n: w / n, range(-3, 3))
    with pytest.raises(TypeError, match="float"):
        onag.census(lambda n: n / 2, range(3))
    with pytest.raises(TypeError, match="a function and then"):
        onag.census([onag.nim(1)], onag.outcome)
    with pytest.raises(ValueError, match="shards must be"):
        onag.census(onag.value, range(3), shards=0)


@pytest.mark.parametrize("run", [
    lambda: onag.census(onag.value, range(2**40)),
    lambda: onag.census(lambda _: onag.eval(ENDLESS), range(2)),
    lambda: onag.check("x*y*z == z*y*x", range(10_000), shards=2),
])
def test_the_time_limit_is_for_the_whole_run(run):
    with onag.settings(timeout=0.1), pytest.raises(onag.LimitError, match=r"limit of 0\.1 s$"):
        run()


def test_progress_rises_to_the_total_and_ends():
    calls = []
    with onag.settings(progress=lambda *call: calls.append(call)):
        onag.check(CLAIM, shards=3)
    assert list(dict.fromkeys(calls)) == [*(("cases", n, 9) for n in (0, 3, 6, 9)), (None, 0, 0)]


def test_a_search_within_a_check_does_not_end_its_progress():
    """Progress is also what lets a worker stop a shard."""
    def progress(unit, done, total):
        if (unit, total) == ("cases", 1000**4) and done > 1:
            raise Stop

    with onag.settings(progress=progress, timeout=300), pytest.raises(Stop):
        onag.check("x + y + z + t > 4 or value(L[x]) == 0", range(1, 1001), L=[Takeaway(700)])


def test_a_killed_run_resumes_in_another_process(record, monkeypatch):
    script = f"""
        import os
        KINDS = {{"a", "b", "c", "d"}}
        def question(n):
            if str(n) == os.environ["FATAL"]:
                os._exit(0)
            print(n, flush=True)
            return n % len(KINDS)
        print(onag.census(question, range(8), record={str(record)!r}, shards=4)[1])
    """
    for seed, fatal, printed in [("1", "5", "01234"), ("2", "", "45672"), ("3", "", "2")]:
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        monkeypatch.setenv("FATAL", fatal)
        assert run_python(script) == list(printed)


def test_a_stopped_check_resumes_with_its_own_shards(record):
    with stop_after(6), pytest.raises(Stop):
        onag.check(CLAIM, record=record, shards=3)
    seen = []
    with onag.settings(progress=lambda unit, done, total: seen.append(done)):
        assert onag.check(CLAIM, record=record) == "holds: 9 cases"
    assert seen[0] == 6
    with pytest.raises(onag.DomainError, match="in 3 shards, not 4"):
        onag.check(CLAIM, record=record, shards=4)


def test_a_counterexample_is_found_again(record):
    for _ in range(2):
        assert onag.check("x*y < 6", [1, 2, 3], record=record).counterexample == {"x": 2, "y": 3}


def test_a_record_of_version_1_is_read(record):
    """Its first shard claims 1000 cases, which shows that it is not done again."""
    record.write_bytes(VERSION_1)
    verdict = onag.check("x*y == y*x", [1, w, Fraction(1, 2)], record=record)
    assert (verdict, verdict.notes) == ("holds: 1006 cases", ("variables: x, y",))


def test_a_record_may_be_cut_off_anywhere(record, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    onag.check(CLAIM, record=record, shards=3)
    whole = record.read_bytes()
    for length in range(len(whole)):
        record.write_bytes(whole[:length])
        assert onag.check(CLAIM, record=record, shards=3) == "holds: 9 cases"
        assert record.read_bytes() == whole


def test_a_damaged_record_is_refused_and_kept(record):
    onag.check(CLAIM, record=record, shards=3)
    whole = record.read_bytes()
    for place in range(len(whole) - 1):
        damaged = whole[:place] + bytes([whole[place] ^ 2]) + whole[place + 1:]
        record.write_bytes(damaged)
        with pytest.raises(onag.Error, match="is damaged|is not the record|of format 3"):
            onag.check(CLAIM, record=record)
        assert record.read_bytes() == damaged


def ruleset_taking(amounts):
    @dataclass(frozen=True)
    class Heap(onag.Ruleset):
        AMOUNTS = amounts
        size: int

        def moves(self, player):
            return [Heap(self.size - k) for k in self.AMOUNTS if k <= self.size]

    return Heap


def remainder_by(modulus):
    return lambda n: n % modulus


@pytest.mark.parametrize("run", [
    lambda k, **more: onag.check(f"x < {k + 5}", [1, 2], **more),
    lambda k, **more: onag.check("x < 9", [1, w / k], **more),
    lambda k, **more: onag.check("x < c", [1, 2], c=k * w, **more),
    lambda k, **more: onag.check("f(x) > 0", [1], f=onag.eval(f"k = {k}; f(x) := k; f"), **more),
    lambda k, **more: onag.check("x + 1 == 1 + x", [1, 2], ordinal=k == 1, **more),
    lambda k, **more: onag.census([onag.value, onag.outcome][k - 1], [1, 2], **more),
    lambda k, **more: onag.census([lambda n: n + 1, lambda n: n - 1][k - 1], [1, 2], **more),
    lambda k, **more: onag.census(remainder_by(k), range(5), **more),
    lambda k, **more: onag.census(onag.value, onag.boards(onag.cram, k, 3 - k, ".#"), **more),
    lambda k, **more: onag.census(onag.value, [onag.nim(k, k)], **more),
    lambda k, **more: onag.census(onag.value, [ruleset_taking((1, k))(4)], **more),
])
def test_the_record_of_another_job_is_refused(run, record):
    assert run(1, record=record) == run(1, record=record) == run(1)
    kept = record.read_bytes()
    with pytest.raises(onag.DomainError, match="the record of another job"):
        run(2, record=record)
    assert record.read_bytes() == kept


def test_files_that_cannot_be_records_are_refused(record):
    record.write_text("my thesis")
    with pytest.raises(onag.IOError, match="is not the record of a run"):
        onag.check(CLAIM, record=record)
    assert record.read_text() == "my thesis"
    with pytest.raises(onag.IOError, match="cannot keep a record in"):
        onag.check(CLAIM, record=record.parent)


def test_two_runs_cannot_share_a_record(record):
    with pytest.raises(onag.IOError, match="in use by another run"):
        onag.census(lambda _: onag.check(CLAIM, record=record), [0], record=record)


def test_a_missing_dask_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "onag.cluster.remote", raising=False)
    with pytest.raises(ModuleNotFoundError, match="python3-distributed"):
        onag.check(CLAIM, client=object())


def test_neither_dask_nor_ipython_is_imported():
    assert run_python("""
        import sys
        onag.census(onag.outcome, [onag.nim(1)])
        print(sorted({"dask", "distributed", "cloudpickle", "IPython"} & set(sys.modules)))
    """) == ["[]"]
