"""Formulas that are not worked out yet: general terms, claims, the argument of a limit.

A Python function becomes one by being called once, with an Expression for each parameter. The
result is the formula for all values, since asking anything about an Expression is an error.
"""
from __future__ import annotations

import enum
import inspect
import itertools
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, Callable, NoReturn, Union

from . import _core
from .errors import LimitError, SyntaxError
from .sessions import evaluate

MOST_FROM_ITERATOR = 10_000
_LONG_NUMERAL = 10**18


class Name:
    """Gets a spelling of its own when the formula is written, so that none captures another."""

    def __init__(self, hint: str) -> None:
        self.hint = hint


class Variable(Name):
    def __init__(self, hint: str, is_spelling_fixed: bool = False) -> None:
        super().__init__(hint)
        self.is_spelling_fixed = is_spelling_fixed


class Constant(Name):
    def __init__(self, value: object, hint: str | None = None) -> None:
        super().__init__(hint or "given")
        self.value = value
        self.is_named = hint is not None


class Level(enum.IntEnum):
    """How tightly a formula binds."""

    SEQUENCE = 0
    LOGIC = 1
    RELATION = 2
    SUM = 3
    PRODUCT = 4
    POWER = 5
    ATOM = 6


Part = Union[str, Name, "Expression"]
Operator = Callable[["Expression", object], "Expression"]


def infix(a: object, sign: str, b: object, level: Level) -> Expression:
    """Brackets go wherever the language has a rule of its own, as for 3/4*1/2 and w^1/2."""
    least_on_right = Level.ATOM if sign in ("/", "^") else Level(level + 1)
    least_on_left = level if sign in (" + ", " - ") else least_on_right
    left, right = lift(a).bracketed(least_on_left), lift(b).bracketed(least_on_right)
    return Expression([left, sign, right], level)


def _operator(sign: str, level: Level) -> Operator:
    return lambda self, other: infix(self, sign, other, level)


def _reflected(sign: str, level: Level) -> Operator:
    return lambda self, other: infix(other, sign, self, level)


class Expression:
    """A formula in the parameters of a function. Write &, | and ~ for and, or and not."""

    def __init__(
        self, parts: Iterable[Part], level: Level = Level.ATOM, binds: Iterable[Variable] = ()
    ) -> None:
        self.level = level
        self.parts: list[str | Name] = []
        self.free: set[Variable] = set()
        for part in parts:
            if isinstance(part, Expression):
                self.parts += part.parts
                self.free |= part.free
            else:
                self.parts.append(part)
                self.free |= {part} if isinstance(part, Variable) else set()
        self.free -= set(binds)

    def bracketed(self, least: Level) -> Expression:
        return self if self.level >= least else Expression(["(", self, ")"])

    def written(self, names: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """The text, and `names` with the constants that it needs."""
        used = dict.fromkeys(part for part in self.parts if isinstance(part, Name))
        spellings: dict[Name, str] = {
            name: name.hint
            for name in used
            if isinstance(name, Variable) and name.is_spelling_fixed
        }
        taken = {*names, *spellings.values()}
        for serial, name in enumerate(used):
            if name not in spellings:
                spellings[name] = name.hint
                while spellings[name] in taken:
                    spellings[name] += f"_{serial}"
                taken.add(spellings[name])
        constants = {spellings[name]: name.value for name in used if isinstance(name, Constant)}
        text = "".join(part if isinstance(part, str) else spellings[part] for part in self.parts)
        return text, {**names, **constants}

    def worked_out(self, names: dict[str, Any] | None = None, is_claim: bool = False) -> Any:
        """The value, unless this is a part of a larger formula whose variables it has."""
        if self.free and names:
            raise TypeError("keywords cannot name values in a part of a general term")
        return self if self.free else evaluate(*self.written(names or {}), {}, is_claim)

    def __repr__(self) -> str:
        return self.written({})[0]

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError(
            f"{self!r} stands for all of its values at once, so Python cannot test, count or loop "
            "with it: use &, | and ~ for and, or and not, and onag's functions for those of math"
        )

    __bool__ = __index__ = __float__ = __iter__ = __hash__ = _refuse

    def __xor__(self, other: object) -> NoReturn:
        raise TypeError("^ is not a power in Python: write **")

    __rxor__ = __xor__
    __add__, __radd__ = _operator(" + ", Level.SUM), _reflected(" + ", Level.SUM)
    __sub__, __rsub__ = _operator(" - ", Level.SUM), _reflected(" - ", Level.SUM)
    __mul__, __rmul__ = _operator("*", Level.PRODUCT), _reflected("*", Level.PRODUCT)
    __truediv__, __rtruediv__ = _operator("/", Level.PRODUCT), _reflected("/", Level.PRODUCT)
    __pow__, __rpow__ = _operator("^", Level.POWER), _reflected("^", Level.POWER)
    __and__, __rand__ = _operator(" and ", Level.LOGIC), _reflected(" and ", Level.LOGIC)
    __or__, __ror__ = _operator(" or ", Level.LOGIC), _reflected(" or ", Level.LOGIC)
    __lt__, __le__ = _operator(" < ", Level.RELATION), _operator(" <= ", Level.RELATION)
    __gt__, __ge__ = _operator(" > ", Level.RELATION), _operator(" >= ", Level.RELATION)
    __eq__ = _operator(" == ", Level.RELATION)  # type: ignore[assignment]
    __ne__ = _operator(" != ", Level.RELATION)  # type: ignore[assignment]

    def __pos__(self) -> Expression:
        return self

    def __neg__(self) -> Expression:
        return Expression(["-", self.bracketed(Level.ATOM)], Level.SUM)

    def __invert__(self) -> Expression:
        return Expression(["not ", self.bracketed(Level.ATOM)], Level.LOGIC)

    def __abs__(self) -> Expression:
        return call_of("abs", [self])

    def __floor__(self) -> Expression:
        return call_of("floor", [self])

    def __ceil__(self) -> Expression:
        return call_of("ceil", [self])

    def __floordiv__(self, other: object) -> Expression:
        return (self / other).__floor__()

    def __mod__(self, other: object) -> Expression:
        return self - self // other * other


def joined(items: Iterable[Part], separator: str = ", ") -> Expression:
    parts = [part for item in items for part in (separator, item)]
    return Expression(parts[1:], Level.SEQUENCE)


def call_of(
    function: str | Name, arguments: Iterable[object], binds: Iterable[Variable] = ()
) -> Expression:
    return Expression([function, "(", joined(map(lift, arguments)), ")"], binds=binds)


# ---- From Python's objects ----

omega: object = None  # onag.w, which formulas spell as the language does


def is_python_function(given: object) -> bool:
    return callable(given) and not isinstance(given, (_core.Handle, type))


def is_formula(given: object) -> bool:
    if isinstance(given, (list, tuple)):
        return any(map(is_formula, given))
    return given is ... or isinstance(given, (Expression, Iterator)) or is_python_function(given)


def _drained(iterator: Iterator[object]) -> list[object]:
    items = list(itertools.islice(iterator, MOST_FROM_ITERATOR + 1))
    if len(items) > MOST_FROM_ITERATOR:
        raise LimitError(
            f"the iterator has over {MOST_FROM_ITERATOR} items, and may never end: pass a list, or "
            "for an infinite sequence its general term, such as lambda n: 1/2**n"
        )
    return items


def lift(given: Any) -> Expression:
    """The formula for an object. A Python function is the general term of a sequence."""
    if isinstance(given, Expression):
        return given
    if given is ...:
        return Expression(["..."])
    if given is omega:
        return Expression(["w"])
    if type(given) in (int, Fraction) and abs(given.numerator) * given.denominator < _LONG_NUMERAL:
        return Expression([str(given)], Level.ATOM if str(given).isdigit() else Level.SUM)
    if is_python_function(given):
        return sequence(given)
    if isinstance(given, Iterator):
        return lift(_drained(given))
    if is_formula(given):
        return Expression(["[", joined(map(lift, given)), "]"])
    return Expression([Constant(given)])


def parameters_of(function: Callable[..., object]) -> list[str]:
    """Those that have no default."""
    return [
        name
        for name, given in inspect.signature(function).parameters.items()
        if given.default is given.empty and given.kind <= given.POSITIONAL_OR_KEYWORD
    ]


def _runs(script: str, /, **names: object) -> bool:
    try:
        evaluate(script, names, {})
    except SyntaxError:
        return False
    return True


def spelling_for(parameter: str) -> str:
    """The same name, unless the language has a meaning for it, as it has for e and v."""
    for spelling in (parameter, parameter.upper()):
        if not _runs(spelling) and _runs("0", **{spelling: 0}):
            return spelling
    return "variable"


def trace(function: Callable[..., object], names: Iterable[Name]) -> Expression:
    body = function(*(Expression([name]) for name in names))
    if body is None:
        raise TypeError(f"{function!r} returned nothing")
    return lift(body)


def trace_one(function: Callable[..., object]) -> tuple[Variable, Expression]:
    parameters = parameters_of(function)
    if len(parameters) != 1:
        raise TypeError(f"the function needs one parameter, and has {len(parameters)}")
    variable = Variable(spelling_for(parameters[0]))
    return variable, trace(function, [variable])


def sequence(term: Callable[[Any], object], start: object = 0) -> Expression:
    """The infinite sequence term(start), term(start + 1), ..., for `cut`, `sum` and `sup`.

    >>> onag.cut([0], onag.sequence(lambda n: 1/n, start=1))
    1/w
    """
    index, body = trace_one(term)
    parts: list[Part] = [body, " for ", index, " >= ", lift(start).bracketed(Level.ATOM)]
    return Expression(parts, Level.SEQUENCE, [index])


def braces(left: object, right: object) -> Expression:
    def side(options: Any) -> Expression:
        options = _drained(options) if isinstance(options, Iterator) else options
        is_written_out = isinstance(options, (list, tuple)) and is_formula(options)
        return joined(map(lift, options if is_written_out else [options]))

    return Expression(["{", side(left), " | ", side(right), "}"])


# ---- Notation of the language that Python has no operator for ----


def confused(g: object, h: object, /) -> Any:
    """Whether neither g <= h nor g >= h."""
    return infix(g, " <> ", h, Level.RELATION).worked_out()


def identical(f: object, g: object, /) -> Any:
    """Whether two forms are the same, option for option."""
    return infix(f, " === ", g, Level.RELATION).worked_out()


def implies(condition: object, claim: object, /) -> Any:
    """Whether the condition is false or the claim is true."""
    return infix(condition, " implies ", claim, Level.LOGIC).worked_out()


def nimber(size: object, /) -> Any:
    """The value of a heap of Nim: *size."""
    return Expression(["*(", lift(size), ")"], Level.SUM).worked_out()
