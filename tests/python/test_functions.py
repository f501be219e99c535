"""The built-ins, their help and their stubs, and those that take formulas."""
import builtins
import inspect
import itertools
import re
import warnings
from fractions import Fraction
from pathlib import Path

import pytest

import onag
from onag import eps, star, w
from onag.catalogue import CATALOGUE
from onag.special_forms import SPECIAL_FORMS

pytestmark = pytest.mark.filterwarnings("ignore::onag.Note")


def test_the_stub_declares_every_function():
    stub = {"__package__": "onag"}
    exec(Path(onag.__file__).with_name("functions.pyi").read_text(), stub)
    for name in onag.functions.__all__:
        member = getattr(onag, name)
        if inspect.isfunction(member):
            declared = inspect.signature(stub[name]).parameters
            assert list(declared) == list(inspect.signature(member).parameters)
        else:
            assert stub["__annotations__"][name] is type(member)


def test_every_builtin_is_there_with_its_help():
    assert len(CATALOGUE) > 150 and set(SPECIAL_FORMS) <= {builtin.name for builtin in CATALOGUE}
    for builtin in CATALOGUE:
        for name in builtin.python_names:
            member = getattr(onag, name)
            assert member is getattr(onag.functions, name), "another part of onag hides it"
            if builtin.is_constant:
                assert str(member) == str(onag.eval(builtin.name))
            else:
                assert builtin.help in " ".join(member.__doc__.split())
                inspect.signature(member).bind(*range(max(builtin.least_arguments, 1)))


def test_the_examples_of_the_help_give_the_same_from_python():
    tried = 0
    for builtin in CATALOGUE:
        inside = builtin.example.removeprefix(builtin.name + "(").removesuffix(")")
        is_one_call = builtin.example == f"{builtin.name}({inside})"
        if builtin.form or re.search(r"svg|\.\.| for ", inside) or not is_one_call:
            continue
        try:
            arguments = onag.eval(f"[{inside}]")
        except onag.SyntaxError:
            continue  # the example goes on after the call
        assert getattr(onag, builtin.name)(*arguments) == onag.eval(builtin.example), builtin.name
        tried += 1
    assert tried > 100


def test_importing_everything_hides_nothing_of_python():
    assert {"w", "birthday", "Number"} <= set(onag.__all__)
    assert not set(onag.__all__) & set(vars(builtins))


def test_a_wrong_count_of_arguments_names_the_usage():
    with pytest.raises(onag.SyntaxError, match=r"sqrt\(x\)"):
        onag.sqrt(1, 2)
    for special in (onag.ord, onag.prove, onag.include):
        with pytest.raises(TypeError, match="argument"):
            special(lambda x: x, 1)


def test_cuts_take_sequences_patterns_and_general_terms():
    assert onag.cut([], []) == 0
    assert onag.cut(range(3), {5}) == onag.cut(2, (k for k in (4, 5))) == 3
    assert onag.cut([0], [0]) == star
    assert onag.cut([0, 1, 2, ...], [w, w / 2, w / 4, ...]) == onag.sqrt(w)
    assert onag.cut(lambda n: n, lambda n: w / 2**n) == onag.sqrt(w)
    assert onag.cut([-5, lambda n: n], [w]) == w - 1
    assert onag.cut(0, onag.sequence(lambda n: 1 / n, start=1)) == eps
    below = onag.sequence(lambda n: (1 + 1 / n) ** n, 1)
    above = onag.sequence(lambda n: (1 + 1 / n) ** (n + 1), 1)
    assert onag.cut(below, above) == onag.e
    assert str(onag.cut(Fraction(3, 4))) == "{1/2|1}"


def test_an_iterator_is_never_taken_for_its_first_items():
    for use in (
        lambda: onag.cut(itertools.count(), []), lambda: onag.sum(itertools.repeat(1)),
        lambda: onag.sup(n for n in itertools.count()),
    ):
        with pytest.raises(onag.LimitError, match="general term"):
            use()


def test_sums_limits_and_roots():
    assert onag.sum(lambda k: eps**k / onag.factorial(k)) == onag.exp(eps)
    assert onag.sum(w**k for k in range(2)) == onag.sum("w^k for k in 0..1") == w + 1
    assert onag.sum([1, -eps, eps**2, ...]) == w / (w + 1)
    assert onag.sum([1, Fraction(-1, 2), Fraction(1, 4), ...]) == Fraction(2, 3)
    assert onag.sup(lambda n: w**n) == w**w
    assert onag.limit(lambda x: (1 + 2 / x) ** x) == onag.limit("(1 + a/x)^x", "x", a=2)
    assert onag.limit(lambda t: abs(t) / t, 0, "-") == -1
    assert onag.roots(lambda v: v**2 - w) == [-onag.sqrt(w), onag.sqrt(w)]
    assert onag.iterate(lambda t: (t + 2 / t) / 2, 2, 3) == Fraction(577, 408)
    assert onag.sort([-2, 1, w], lambda t: -abs(t)) == [w, -2, 1]


def test_formulas_mean_what_python_means():
    formulas = [
        lambda x: x - (x - 1) - -x, lambda x: 1 / x / 2 * x, lambda x: (-x) ** 2 + -(x**2),
        lambda x: 2**x**2, lambda x: (2**x) ** -2, lambda x: x * Fraction(-1, 2) ** 3,
        lambda x: x**1 / 2, lambda x: x // 2 + x % 2, lambda x: 10**30 * +x,
    ]
    for formula in formulas:
        assert onag.iterate(formula, 3, 1) == formula(onag.Number(3))


def test_an_inner_variable_does_not_capture_an_outer_one():
    def sum_from(start):
        return onag.sum(onag.sequence(lambda k: start / 2**k))

    assert onag.check(lambda k: sum_from(k) == 2 * k, [1, 2, 3])
    assert not onag.check(lambda given: given == w + 1, [w])


@pytest.mark.parametrize(
    "term",
    [lambda n: n if n > 3 else 0, lambda n: max(n, 1), lambda n: sum(range(n)),
     lambda n: 0 < n < 3, lambda n: float(n), lambda n: {0: 1}[n]],
)
def test_a_function_that_looks_at_its_argument_is_refused(term):
    with pytest.raises(TypeError, match="all of its values"):
        onag.cut(term, [])


def test_what_python_has_worked_out_is_not_taken_as_written():
    for use in (
        lambda: onag.ord(1 + w), lambda: onag.conway(w * eps), lambda: onag.check(True, [1]),
        lambda: onag.prove(w > 1), lambda: onag.ord(lambda a: 1 + w + a, a=1),
    ):
        with pytest.raises(TypeError, match="worked"):
            use()


def test_forms_and_working():
    assert onag.identical(onag.conway(lambda x: x - x, x=1), onag.Form([-1], [1]))
    assert not onag.identical(onag.conway("x - x", x=1), 0)
    assert onag.nodes("3*3") == onag.nodes(onag.Form("3*3")) == 737
    assert onag.explain(lambda x: x * x, x=Fraction(1, 2)).endswith("1/4")


def test_a_verdict_is_true_only_if_the_claim_holds():
    holds = onag.check(lambda x, y: x * y == y * x, onag.numbers(2))
    assert holds and holds == "holds: 49 cases" and holds.counterexample is None
    for fails in (
        onag.check(lambda x: x * x >= x, onag.numbers(2)),
        onag.check("x*x >= x", onag.numbers(2)),
        onag.check("x*x >= x for x in L", L=onag.numbers(2)),
        onag.eval("check(x*x >= x, numbers(2))"),
    ):
        assert not fails and fails.counterexample == {"x": Fraction(1, 2)}
        assert "x*x is 1/4, and x is 1/2" in fails.notes
    assert onag.check(lambda x, y: ~(x > y) | (x == 2), [1, 2], [1]) == "holds: 2 cases"


def test_proofs():
    assert onag.prove(lambda x, y: onag.implies((x > 0) & (y > 0), x * y > 0))
    assert onag.prove(lambda x: x * eps < 1).counterexample == {"x": w}
    assert not onag.prove(lambda e: e > 2) and not onag.prove(lambda size: size > 2)


def test_notes_are_warnings_at_the_callers_line():
    with pytest.warns(onag.Note, match="read 0, 1, 2") as caught:
        onag.cut([0, 1, 2, ...], [])
        onag.norton(onag.Form([0, 1], []), onag.up)
    assert [note.filename for note in caught] == [__file__] * 2
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        with pytest.raises(onag.Note):
            onag.norton(onag.Form([0, 1], []), onag.up)
