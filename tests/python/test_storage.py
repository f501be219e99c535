"""Pickles, and the memory of values."""
import copy
import pickle
import random
from pathlib import Path

import pytest

import onag
from onag import star, w
from support import SAMPLES, Takeaway, run_python


def make_samples():
    return {
        **{kind: onag.eval(script) for kind, script in SAMPLES.items()},
        "verdict": onag.check("x > 0", [1, star]),
        "ruleset": Takeaway(3) - Takeaway(4) + onag.up + onag.nim(2),
    }


def assert_same(a, b):
    assert (type(a), repr(a), str(a), bool(a)) == (type(b), repr(b), str(b), bool(b))
    if isinstance(a, onag.Function):
        assert a(1) == b(1)
    elif isinstance(a, onag.Form):
        assert onag.identical(a, b)
    elif isinstance(a, onag.Position) and onag.is_in(onag.birthday(a), range(99)):
        assert list(map(repr, onag.moves(a))) == list(map(repr, onag.moves(b)))
    elif isinstance(a, onag.Text):
        assert a.latex() == b.latex() and onag.len(a) == onag.len(b)
    elif type(a) is not onag.Value:
        assert a == b


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_kind_is_pickled(protocol):
    for value in make_samples().values():
        assert_same(pickle.loads(pickle.dumps(value, protocol)), value)
        assert_same(copy.deepcopy(value), value)


def test_pickles_of_version_1_open():
    """The file was written by release 1.1.0, and must never be changed."""
    stored = pickle.loads((Path(__file__).parent / "version_1.pickle").read_bytes())
    samples = make_samples()
    assert len(stored) == 18
    for kind, value in stored.items():
        assert_same(value, samples[kind])
    assert stored["verdict"].counterexample == {"x": star}


def test_a_pickle_of_a_later_version_is_refused():
    later = pickle.dumps(w, 0).replace(b"I1\n", b"I2\n")
    with pytest.raises(onag.UnsupportedError, match="format 2"):
        pickle.loads(later)


def test_a_pickle_has_more_than_is_printed():
    series = onag.sqrt(w + 1)
    assert "..." in str(series) and pickle.loads(pickle.dumps(series)) ** 2 == w + 1
    assert pickle.loads(pickle.dumps(onag.Number(7**20000))) == 7**20000


def test_a_long_loop_over_numbers_runs_in_flat_memory():
    more_bytes, more_objects = run_python("""
        import contextlib, gc, sys
        def work(steps):
            for k in steps:
                x = (w + k)*(w - 2**70)/(k + 1)
                assert hash(x) and str(x) and onag.sign(x) == onag.eval("sign(x)", x=x)
                assert onag.terms(x) and onag.signs(k + 1) and onag.sum(lambda n: k/2**n) == 2*k
                with contextlib.suppress(onag.DomainError):
                    x/0
            gc.collect()
            return onag.memory(), sys.getallocatedblocks()
        before, after = work(range(300)), work(range(300, 2300))
        print(after[0] - before[0], after[1] - before[1])
    """)
    assert int(more_bytes) < 2000 and int(more_objects) < 500


def test_collect_frees_games_and_keeps_the_values_in_use():
    samples = make_samples()
    session = onag.Session(g=onag.up)
    onag.collect()
    before = onag.memory()
    games = onag.games(3)
    assert len({g + h for g in games[:100] for h in games[-100:]}) > 1000
    grown = onag.memory()
    assert onag.collect() > 0
    assert onag.memory() - before < (grown - before) / 10
    assert games == onag.games(3) and session.eval("g + g") == onag.Game("^^")
    for kind, value in make_samples().items():
        assert_same(samples[kind], value)


def test_dictionaries_work_after_collect():
    scripts = [
        *map(str, onag.games(2)), *map(str, onag.misere_games(4)), "{w|^}", "pi + *2", "1 + over",
        "upon + *", "tis", "{0|{0|0, pass}}", "{on|{^|v}}", "upon + upon", "{1, pass|*2, {2|0}}",
        'loopy(["a", [1, *], ["b"]], ["b", ["c", ^], [-1]], ["c", [*2], ["a", 0]])',
    ]
    table = {onag.eval(script): script for script in scripts}
    for seed in range(3):
        onag.collect()
        random.Random(seed).shuffle(scripts)
        assert all(onag.eval(script) in table for script in scripts)


def test_collect_changes_nothing_if_a_value_cannot_be_written():
    holder = onag.Session(p=Takeaway(4)).eval("f(x) := x + p")
    with pytest.raises(onag.UnsupportedError):
        onag.collect()
    assert holder(star) == onag.nimber(3)
    del holder
    onag.collect()


def test_collect_is_refused_within_another_operation():
    class Meddling(list):
        def __iter__(self):
            yield onag.collect()

    with pytest.raises(RuntimeError, match="another operation"):
        onag.nim_add(star, Meddling())
