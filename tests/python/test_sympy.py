"""Conversion to and from SymPy."""
import pytest
import sympy
from sympy.sets.ordinals import omega

import onag
from onag import w

W = sympy.Symbol("w", positive=True)
x = sympy.Symbol("x")


@pytest.mark.parametrize(
    "script, expression",
    [
        ("-3/4", sympy.Rational(-3, 4)),
        ("sqrt(2) + pi*e", sympy.sqrt(2) + sympy.pi * sympy.E),
        ("-root(2, 3)", -sympy.cbrt(2)),
        ("roots(x^5 - 4*x + 2, x)[2]", sympy.CRootOf(x**5 - 4 * x + 2, 1)),
        ("sin(1) + atan(2)", sympy.sin(1) + sympy.atan(2)),
        ("-w^2 + 1/w", -(W**2) + 1 / W),
        ("1/(w + 1)", 1 / (W + 1)),
        ("sqrt(w + 1)", sympy.sqrt(W) * sympy.sqrt(1 + 1 / W)),
        ("w^w + w^(1/w)", sympy.exp(W) + sympy.log(W)),
        ("pow(w, w)", sympy.exp(W * sympy.log(W))),
    ],
)
def test_both_ways(script, expression):
    assert onag.to_sympy(onag.eval(script)) == expression
    assert onag.from_sympy(expression) == onag.eval(script)


def test_a_power_of_w_is_not_the_omega_map_unless_it_is_an_ordinal():
    assert onag.from_sympy(W**W) == onag.pow(w, w) != w**w
    assert repr(onag.from_sympy(omega**omega + omega * 2 + 3)) == "w^w + w*2 + 3"


def test_symbols_take_values_and_variables():
    assert onag.from_sympy(abs(x) + sympy.floor(x / 2), x=-3) == 1
    assert onag.limit(lambda t: onag.from_sympy(sympy.sin(x) / x, x=t), 0) == 1


def test_each_takes_the_others_numbers_as_arguments():
    assert onag.sqrt(sympy.pi**2) == onag.pi and w + sympy.Rational(1, 2) == w + onag.Number("1/2")
    assert sympy.sympify(w + 1) == W + 1


def test_what_has_no_counterpart_is_refused():
    for script in ("epsilon(0)", "sum(k!/w^k for k >= 0)", "roots(x^5 - pi*x - 1, x)[1]"):
        with pytest.raises(onag.UnsupportedError):
            onag.to_sympy(onag.eval(script))
    impostor = sympy.Function("exp")
    for expression in (sympy.I, sympy.oo, sympy.gamma(W), impostor(1), sympy.cbrt(-2), x):
        with pytest.raises(onag.Error):
            onag.from_sympy(expression)
    with pytest.raises(TypeError, match="not exact"):
        onag.from_sympy(W * 0.5)
