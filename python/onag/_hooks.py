"""What the extension calls, by name, for the work that is better written in Python."""
from __future__ import annotations

import functools
import numbers
import operator
import os
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Callable, NoReturn

from . import _core, budgets, conversions, errors, expressions, texts
from .rulesets import Ruleset, StateTable
from .sessions import Report
from .values import CLASS_OF_KIND, Value

List = texts.List
Text = texts.Text
get_settings = budgets.get_cell

_table = StateTable()
enter_state = _table.enter
state_at = _table.state_at
find_moves = _table.find_moves
find_parts = _table.find_parts
describe_state = _table.describe
forget_states = _table.forget


def class_of(kind: str) -> type[Value]:
    return CLASS_OF_KIND.get(kind, Value)


def fail(status: str, message: str) -> NoReturn:
    raise errors.ERROR_OF_STATUS[status](message)


def warn(reports: list[tuple[Any, ...]]) -> None:
    errors.warn(note for fields in reports for note in Report(*fields).notes)


def recipe(value: Value) -> Callable[[], object]:
    restore, arguments = value.__reduce__()
    return functools.partial(restore, *arguments)


def as_operand(given: Any) -> Any:
    """A value, an int or a Fraction for what may stand beside an operator; else NotImplemented."""
    if isinstance(given, Ruleset):
        return _core.position(given)
    if isinstance(given, numbers.Rational):
        return Fraction(operator.index(given.numerator), operator.index(given.denominator))
    if isinstance(given, Decimal):
        return _from_decimal(given)
    if isinstance(given, numbers.Complex):
        raise errors.refusal_of_float(given)
    return NotImplemented


def _from_decimal(given: Decimal) -> Any:
    """The power of ten is left to the library, which has a limit on its size."""
    sign, digits, exponent = given.as_tuple()
    if not given.is_finite():
        raise errors.DomainError(f"{given} is not a number")
    return _core.call("pow", (10, exponent)) * int(Decimal((sign, digits, 0)))


def as_argument(given: Any) -> object:
    """Something nearer to what the extension converts itself."""
    if isinstance(given, Text):
        return given.handle
    if isinstance(given, (str, os.PathLike)):
        return str.__str__(os.fspath(given))
    operand = as_operand(given)
    if operand is not NotImplemented:
        return operand
    if type(given).__module__.startswith("sympy."):
        return conversions.from_sympy(given)
    if isinstance(given, Collection) and not isinstance(given, (bytes, bytearray, Mapping)):
        return _listed(given)
    if isinstance(given, Iterator):
        raise errors.NotAValue("an iterator may never end, so it is no value: pass a list")
    if expressions.is_formula(given):
        raise errors.NotAValue(f"{given!r} is a formula, and has no value here")
    raise TypeError(f"onag has no value for an object of type {type(given).__name__}")


def _listed(items: Collection[object]) -> list[object]:
    """A range can be longer than any list."""
    if isinstance(items, range) and items[2**25:]:
        raise errors.LimitError(f"past the limit of {2**25} items in a list")
    return list(items)
