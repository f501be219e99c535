"""The classes of values. Arithmetic, order and hashes are inherited from the extension."""
from __future__ import annotations

import math
import operator
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, NoReturn, TypeVar

from . import _core, catalogue, display, expressions, sessions, storage
from .errors import DomainError

V = TypeVar("V", bound="Value")


def _given(source: object) -> Any:
    return sessions.eval(source) if isinstance(source, str) else source


def _require(cls: type[V], value: object, wanted: str) -> V:
    if not isinstance(value, cls):
        raise DomainError(f"{value!r} is not {wanted}")
    return value


class Value(_core.Handle):
    """An immutable value of the language."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        if cls.__module__ != __name__:
            raise TypeError("onag's results have its own classes, so these cannot be subclassed")

    def __str__(self) -> str:
        return _core.query(self, "ascii")

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def unicode(self) -> str:
        return _core.query(self, "unicode")

    def latex(self) -> str:
        return _core.query(self, "latex")

    def exact_text(self) -> str:
        """Text that onag.eval, in this release or a later one, reads as an equal value."""
        return _core.query(self, "exact")

    def _repr_latex_(self) -> str | None:
        return display.typeset(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return storage.reduction("exact", self.exact_text())

    def __copy__(self: V) -> V:
        return self

    def __deepcopy__(self: V, memo: object) -> V:
        return self

    def __xor__(self, other: object) -> NoReturn:
        raise TypeError("^ is not a power in Python: write **, or onag.nim_add for a nim sum")

    __rxor__ = __xor__


class Game(Value):
    """A game. Game(x) is the value of x, which may be text; Game(left, right) is {left | right}."""

    __slots__ = ()

    def __new__(cls, source: object = 0, right: object = None, /) -> Game:
        if right is not None:
            source = expressions.braces(source, right).worked_out()
        return _require(cls, _core.call("value", (_given(source),)), f"a {cls.__name__}")

    def __bool__(self) -> bool:
        return self != 0

    def __pos__(self: V) -> V:
        return self


class LoopyGame(Game):
    """A game in which play may go on for ever."""

    __slots__ = ()


class Number(Game):
    """A surreal number. Number(x) takes an int, a Fraction, a Decimal or text."""

    __slots__ = ()

    def as_integer_ratio(self) -> tuple[int, int]:
        """The numerator and the denominator of a rational; DomainError for any other number."""
        return _core.query(self, "ratio")

    def as_fraction(self) -> Fraction:
        return Fraction(*self.as_integer_ratio())

    def __index__(self) -> int:
        if not _core.call("is_integer", (self,)):
            raise TypeError(f"{self} is not a finite integer")
        return self.as_integer_ratio()[0]

    def __int__(self) -> int:
        whole = self.__trunc__()
        if not _core.call("is_finite", (whole,)):
            raise DomainError(f"{self} is infinite, so it is no int")
        return whole.as_integer_ratio()[0]

    def __float__(self) -> float:
        nearest = _core.query(self, "float")
        if math.isinf(nearest):
            raise OverflowError("the number is too large for a float")
        return nearest

    def __abs__(self) -> Number:
        return _require(Number, _core.call("abs", (self,)), "a number")

    def __floor__(self) -> Number:
        return _require(Number, _core.call("floor", (self,)), "a number")

    def __ceil__(self) -> Number:
        return _require(Number, _core.call("ceil", (self,)), "a number")

    def __trunc__(self) -> Number:
        return self.__ceil__() if self < 0 else self.__floor__()

    def __round__(self, places: int | None = None) -> Number:
        """To the nearest omnific integer, or multiple of 10**-places; a tie goes to even."""
        unit = Fraction(10) ** -operator.index(places or 0)
        raised = self / unit + Fraction(1, 2)
        nearest = raised.__floor__()
        if nearest == raised and nearest % 2 != 0:
            nearest -= 1
        return _require(Number, nearest * unit, "a number")

    def __floordiv__(self, other: Any) -> Any:
        return math.floor(self / other)

    def __rfloordiv__(self, other: Any) -> Any:
        return math.floor(other / self)

    def __mod__(self, other: Any) -> Any:
        return self - self // other * other

    def __rmod__(self, other: Any) -> Any:
        return other - other // self * self

    def __divmod__(self, other: Any) -> tuple[Any, Any]:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> tuple[Any, Any]:
        return other // self, other % self

    def __format__(self, specification: str) -> str:
        """As for a str; or as for an int with d, or for a real rounded to N places with .Nf."""
        fixed = re.search(r"(?:\.(\d+))?f$", specification)
        if fixed is not None:
            digits = _core.call("decimal", (self, int(fixed[1] or 6)))
            return format(Decimal(digits), specification)
        if specification.endswith("d"):
            return format(operator.index(self), specification)
        return super().__format__(specification)

    def _sympy_(self) -> Any:
        from .conversions import to_sympy

        return to_sympy(self)


class Ordinal(Number):
    """A number that prints in Cantor's normal form. For Cantor's arithmetic, see onag.ord."""

    __slots__ = ()

    def __new__(cls, source: object = 0, /) -> Ordinal:
        """Text is read with Cantor's operators."""
        written = expressions.Expression([source]) if isinstance(source, str) else source
        return _require(cls, expressions.call_of("ord", [written]).worked_out(), "an ordinal")


class Form(Game):
    """A game with its options as they were given: Form(left, right), or Form(text) for conway."""

    __slots__ = ()

    def __new__(cls, source: object = 0, right: object = None, /) -> Form:
        if right is not None:
            source = expressions.braces(source, right)
        written = expressions.Expression([source]) if isinstance(source, str) else source
        return _require(cls, expressions.call_of("conway", [written]).worked_out(), "a form")


class Position(Game):
    """A position of a ruleset, or a sum of them. It is solved only when its value is needed.

    `repr` gives its board, and `str` its value.
    """

    __slots__ = ()

    def __new__(cls, source: object = 0, /) -> Position:
        source = _given(source)
        if not isinstance(source, cls):
            source = _core.query(source, "position")
        return _require(cls, source, "a position")

    @property
    def state(self) -> Any:
        """The instance of a Ruleset that this position is."""
        summands = _core.summands(self)
        if len(summands) != 1 or not isinstance(summands[0], tuple) or summands[0][1]:
            raise AttributeError(f"{self!r} is not one position of a Ruleset, so it has no state")
        return summands[0][0]

    def summands(self) -> list[Position]:
        return [storage.restore(storage.VERSION, "sum", [part]) for part in self._stored()]

    def _stored(self) -> list[str | tuple[Any, bool]]:
        return [
            part if isinstance(part, tuple) else _core.query(part, "exact")
            for part in _core.summands(self)
        ]

    def __repr__(self) -> str:
        parts = self._stored()
        if all(isinstance(part, str) for part in parts):
            return self.exact_text()
        return "".join(
            f" + {part}" if isinstance(part, str) else f" {'+-'[part[1]]} {part[0]!r}"
            for part in parts
        ).lstrip(" +")

    def __reduce__(self) -> tuple[Any, ...]:
        if any(isinstance(part, tuple) for part in _core.summands(self)):
            return storage.reduction("sum", self._stored())
        return super().__reduce__()

    _repr_latex_ = None  # type: ignore[assignment]

    def _repr_svg_(self) -> str | None:
        return display.board(self)

    def _repr_html_(self) -> str | None:
        is_composite = _core.query(self, "shape") in ("sum", "negative")
        return display.illustrated(self) if is_composite else None


class Misere(Value):
    """The misere canonical form of an impartial game."""

    __slots__ = ()


class Function(Value):
    """A function that a script has defined."""

    __slots__ = ()

    def __call__(self, *arguments: object) -> Any:
        return catalogue.call(self, arguments)


class Picture(Value):
    """What onag.draw gives. `str` is its SVG."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "<a picture>"

    _repr_latex_ = None  # type: ignore[assignment]

    def _repr_svg_(self) -> str:
        return str(self)


# Any other kind is a plain Value.
CLASS_OF_KIND: dict[str, type[Value]] = {
    "number": Number,
    "ordinal": Ordinal,
    "game": Game,
    "mixed": Game,
    "loopy": LoopyGame,
    "loopy_graph": LoopyGame,
    "form": Form,
    "cut": Form,
    "position": Position,
    "long_nim": Position,
    "misere": Misere,
    "function": Function,
    "picture": Picture,
}
