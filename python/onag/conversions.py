"""To and from SymPy, in which w is a positive symbol that tends to infinity."""
from __future__ import annotations

import math
from fractions import Fraction
from typing import Any

from . import catalogue
from .errors import DomainError, UnsupportedError, refusal_of_float
from .values import Number

_SHARED = "exp log sin cos tan asin acos atan sinh cosh tanh floor sign factorial binomial".split()
_BUILTIN_OF_CLASS = {**dict(zip(_SHARED, _SHARED)), "Abs": "abs", "ceiling": "ceil"}


def to_sympy(x: object, /) -> Any:
    """A number as an expression in Symbol("w", positive=True), exp and log.

    >>> onag.to_sympy(w**w + 1/w)
    exp(w) + 1/w
    """
    import sympy
    from sympy.parsing.sympy_parser import auto_number, convert_xor, parse_expr

    def numbered_roots(polynomial: Any, unknown: Any) -> dict[int, Any]:
        if sympy.Poly(polynomial, unknown).domain not in (sympy.ZZ, sympy.QQ):
            raise UnsupportedError(f"SymPy cannot number the roots of {polynomial}")
        return dict(enumerate(dict.fromkeys(sympy.real_roots(polynomial, unknown)), 1))

    number = Number(x)
    text = str(catalogue.call("explog", (number,)))
    names = {name: getattr(sympy, name) for name in [*_SHARED, "sqrt", "pi", "Integer"]}
    names.update(w=sympy.Symbol("w", positive=True), x=sympy.Symbol("x"), e=sympy.E)
    names.update(pow=sympy.Pow, root=sympy.real_root, roots=numbered_roots, __builtins__={})
    try:
        return parse_expr(text, global_dict=names, transformations=(auto_number, convert_xor))
    except (NameError, SyntaxError):
        raise UnsupportedError(f"SymPy has no expression for {number}") from None


def from_sympy(expression: Any, /, **symbols: object) -> Any:
    """The value of an expression or an ordinal. Keywords give values to symbols other than w.

    >>> onag.from_sympy(sympy.sqrt(sympy.Symbol("x")**2), x=-w)
    w
    """
    import sympy
    from sympy.sets.ordinals import Ordinal

    w = Number("w")
    values: dict[str, object] = {"w": w, "omega": w, **symbols}

    def convert(part: Any) -> Any:
        if part.is_Rational:
            return Number(Fraction(part.p, part.q))
        if part.is_Float:
            raise refusal_of_float(part)
        if part.is_Symbol and part.name in values:
            return values[part.name]
        if part.is_Symbol:
            raise DomainError(f"{part} has no value: give it one, as in from_sympy(..., {part}=w)")
        if part in (sympy.pi, sympy.E):
            return Number("pi" if part is sympy.pi else "e")
        if isinstance(part, Ordinal):
            terms = [w ** convert(sympy.S(term.exp)) * int(term.mult) for term in part.terms]
            return catalogue.call("ord", (sum(terms),))
        if isinstance(part, sympy.CRootOf) and part.is_real:
            # Its polynomial is irreducible, and its real roots come first, in ascending order.
            coefficients = enumerate(reversed(part.poly.all_coeffs()))
            polynomial = " + ".join(f"({c})*x^{power}" for power, c in coefficients)
            return Number(f"roots({polynomial}, x)[{part.index + 1}]")
        if part.is_Add or part.is_Mul:
            operands = [Number(0 if part.is_Add else 1), *map(convert, part.args)]
            return sum(operands) if part.is_Add else math.prod(operands)
        # SymPy's power is exp(y*log(x)), even where x is w.
        name = "pow" if part.is_Pow else _BUILTIN_OF_CLASS.get(type(part).__name__)
        if name is None or isinstance(part, sympy.core.function.AppliedUndef):
            raise UnsupportedError(f"onag has no number for {part}")
        return catalogue.call(name, tuple(map(convert, part.args)))

    return convert(sympy.sympify(expression, strict=True))
