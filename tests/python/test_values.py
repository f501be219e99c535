"""Values behave as Python's own numbers do."""
import copy
import itertools
import math
import operator
import random
import sys
from decimal import Decimal
from fractions import Fraction

import pytest

import onag
from onag import Form, Game, Number, Ordinal, Position, eps, pi, star, up, w

ARITHMETIC = [
    operator.add, operator.sub, operator.mul, operator.truediv, operator.floordiv, operator.mod,
    divmod,
]
ORDER = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


def random_fractions(count):
    generator = random.Random(1)
    for _ in range(count):
        top, bottom = (generator.choice([2, 4, 62, 63, 64, 200]) for _ in range(2))
        numerator = generator.choice([-1, 1]) * (generator.getrandbits(top) + 1)
        yield Fraction(numerator, generator.getrandbits(bottom) + 1)


@pytest.mark.filterwarnings("ignore::onag.Note")
def test_first_steps():
    assert (w + 1) * (w - 1) == w**2 - 1
    assert onag.birthday(onag.log(w)) == w**3
    assert onag.day(2) == [-2, Fraction(-1, 2), Fraction(1, 2), 2]
    assert str(onag.eval("{0, 1, 2, ...|w}")) == "w - 1"


@pytest.mark.parametrize("operation", ARITHMETIC + ORDER)
def test_operators_agree_with_fraction_on_either_side(operation):
    for a, b in itertools.product(random_fractions(12), [*random_fractions(8), -3, 2**70]):
        expected = operation(a, b)
        assert operation(Number(a), b) == expected
        assert operation(a, Number(b)) == expected
        assert operation(Number(a), Number(b)) == expected


@pytest.mark.parametrize(
    "function",
    [operator.neg, operator.pos, abs, math.floor, math.ceil, math.trunc, round, int, float, bool,
     hash, lambda x: round(x, 2), lambda x: round(x, -1), lambda x: x**-3],
)
def test_functions_agree_with_fraction(function):
    prime = sys.hash_info.modulus
    edges = [-1, -2, prime, -prime - 1, Fraction(-1, prime), Fraction(5, 2), Fraction(-7, 2), 25]
    for q in [*random_fractions(100), *map(Fraction, edges)]:
        assert function(Number(q)) == function(q)


def test_integers_of_any_length_go_both_ways():
    for n in (7**20000, -(7**20000), 2**63, -(2**63), 2**63 - 1, 0):
        assert int(Number(n)) == n
    assert len(str(Number(10**20000))) == 20001
    with pytest.raises(onag.LimitError):
        Number(1 << 2**25 + 1)


def test_exact_types_of_the_standard_library():
    assert Number(Decimal("-0.10")) == Number("-0.1") == Fraction(-1, 10)
    assert w + Decimal(1) == w + (w > 0)
    assert list(range(Number(3))) == [0, 1, 2]
    assert (Number(6) / 4).as_fraction() == Fraction(3, 2)
    assert onag.sum(range(5)) == onag.sum({1, 2, 3, 4}) == onag.sum((4, 6))
    with pytest.raises(onag.LimitError):
        Number(Decimal("1e999999999"))
    with pytest.raises(onag.LimitError):
        onag.sum(range(10**30))


def test_conversions_refuse_what_does_not_fit():
    for convert in (int, float, Number.as_fraction):
        with pytest.raises(onag.DomainError):
            convert(w)
    with pytest.raises(TypeError, match="not a finite integer"):
        range(Number("1/2"))
    with pytest.raises(OverflowError):
        float(Number(10**400))
    assert (int(-pi), int(1 - eps), float(pi)) == (-3, 0, math.pi)


@pytest.mark.parametrize(
    "use",
    [lambda: w + 0.5, lambda: 0.5 * w, lambda: w**0.5, lambda: w < 1.0, lambda: w == 1.0,
     lambda: Number(0.5), lambda: onag.sqrt(2.0), lambda: onag.cut([0.5], []), lambda: w + 1j,
     lambda: onag.eval("x", x=[0.5]), lambda: onag.sum(lambda k: 0.5**k)],
)
def test_a_float_is_refused_with_the_way_out(use):
    with pytest.raises(TypeError, match=r"not exact.*Fraction\(1, 3\)"):
        use()


def test_a_caret_is_no_power():
    for use in (lambda: w ^ 2, lambda: 2 ^ w, lambda: onag.sum(lambda k: eps ^ k)):
        with pytest.raises(TypeError, match=r"write \*\*"):
            use()


def test_other_types_are_left_to_python():
    assert w != "w" and w != [w] and w not in (None, object(), onag.draw(1), onag.pass_)
    for use in (lambda: w + "1", lambda: w < None, lambda: pow(w, 2, 3), lambda: onag.sqrt({})):
        with pytest.raises(TypeError):
            use()


def test_equal_values_hash_alike_whatever_their_class():
    classes = [
        [0, Number(0), Form("1 - 1"), onag.nim(1, 1), Ordinal(0), onag.log(6) - onag.log(3 * 2)],
        [Fraction(1, 4), onag.hackenbush("BRR"), onag.sin(pi / 6) ** 2],
        [1, onag.sqrt(w + 1) ** 2 - w, onag.cosh(w) ** 2 - onag.sinh(w) ** 2],
        [w + 1, Ordinal("w + 1"), (w**2 - 1) / (w - 1)],
        [onag.sqrt(2) + onag.sqrt(3), onag.sqrt(5 + 2 * onag.sqrt(6))],
        [onag.e + pi, pi + onag.e],
        [onag.nimber(2), onag.nim(3, 1)],
        [onag.on + 1, onag.on],
        [w + star, Game([w], [w])],
    ]
    assert [len(set(members)) for members in classes] == [1] * len(classes)
    assert len({member for members in classes for member in members}) == len(classes)


def test_confused_games_are_in_no_order():
    assert [compare(star, 0) for compare in ORDER] == [False, True, False, False, False, False]
    assert onag.confused(star, 0) and not onag.confused(up, 0)
    assert star and not star + star


def test_an_undecided_comparison_raises():
    with pytest.raises(onag.UndecidedError):
        onag.exp(eps + eps**1000000) > onag.exp(eps)


def test_each_status_has_its_exception():
    errors = {
        "1 +": onag.SyntaxError,
        "1/0": onag.DomainError,
        "is_rational(e + pi)": onag.UndecidedError,
        "explog(epsilon(0))": onag.UnsupportedError,
        "day(100)": onag.LimitError,
        'include("/no/such/file")': onag.IOError,
    }
    for script, error in errors.items():
        with pytest.raises(onag.Error) as raised:
            onag.eval(script)
        assert raised.type is error


def test_classes():
    made = {
        Number: [Game([0], [1]), Number(onag.hackenbush("BR")), onag.len([1])],
        Ordinal: [onag.birthday(w), Ordinal(2 * w)],
        Game: [Game("{1|0}"), Game([w], [0]), onag.value(onag.nim(1))],
        onag.LoopyGame: [onag.over],
        Form: [Form(w), Form([0, 1], []), Form("2*2")],
        Position: [onag.nim(w), Position(star), onag.nim(1) + 1, *onag.moves(onag.nim(2))],
        onag.Misere: [onag.misere(2)],
    }
    for cls, values in made.items():
        assert {type(value) for value in values} == {cls}
    for use in (lambda: Number(star), lambda: Ordinal(w - 1), lambda: Game([1])):
        with pytest.raises(onag.DomainError):
            use()


def test_ordinals_have_the_natural_operators_and_cantors_on_request():
    assert 1 + Ordinal(w) == w + 1
    assert Ordinal("1 + w") == onag.ord(lambda a: 1 + a, a=w) == onag.ord("a + b", a=1, b=w) == w
    assert (str(Ordinal(2 * w)), str(2 * w)) == ("w*2", "2*w")


def test_values_cannot_be_forged_or_changed():
    for use in (
        lambda: onag.Value(), lambda: onag.Picture(), lambda: object.__new__(Number),
        lambda: onag._core.Handle.__new__(Number), lambda: type("Mine", (Number,), {}),
        lambda: Number.__str__(object()),
    ):
        with pytest.raises(TypeError):
            use()
    with pytest.raises(AttributeError):
        w.anything = 1
    assert copy.copy(w) is w and copy.deepcopy([star])[0] is star


def test_showing():
    x = w**2 / 2
    assert (repr(x), x.unicode()) == ("w^2/2", "ω²/2")
    assert x._repr_latex_() == r"$\displaystyle \frac{\omega^{2}}{2}$"
    assert f"{pi:.5f}|{-pi:>7.2f}|{w:^3}" == "3.14159|  -3.14| w "
    assert f"{pi:+07.2f}|{Number(1000):,d}" == "+003.14|1,000"
    assert f"{pi:.40f}" == onag.decimal(pi, 40)
    assert r"\frac{1}{2}" in onag.day(2)._repr_latex_()
    assert "<svg" in onag.draw(w)._repr_svg_()


def test_a_position_is_shown_without_being_solved():
    vast = onag.domineering(12, 12)
    assert repr(vast).startswith('domineering("............|')
    assert "<svg" in vast._repr_svg_()
    assert onag.moves(vast)._repr_latex_() is None
    assert str(onag.domineering(2, 2)) == "+-1"


def test_texts_are_strings_that_keep_their_meaning():
    signs = onag.signs(w / 2)
    assert signs == "+^w -^w" and onag.len(signs) == 2 * w
    assert onag.outcome(star) in {"N"}
    with pytest.raises(ValueError):
        onag.hackenbush("B\0R")


def test_nesting_is_limited_both_ways():
    endless = []
    endless.append(endless)
    for use in (
        lambda: onag.len(endless), lambda: onag.cut(endless, []),
        lambda: onag.eval("f(n) := if n == 0 then [] else [f(n - 1)]; f(300)"),
    ):
        with pytest.raises((onag.LimitError, RecursionError)):
            use()
