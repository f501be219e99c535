"""A digest of a job, which is the same in every process and changes with its values or its code.

A pickle will not do: it depends on the order of sets, on which equal objects are the same object,
and on the name of a notebook's temporary file, and it knows an imported function by its name alone.
"""
from __future__ import annotations

import hashlib
import inspect
from collections.abc import Iterator, Set
from fractions import Fraction
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..rulesets import Ruleset


def digest(thing: object, enclosing: tuple[int, ...] = ()) -> str:
    if id(thing) in enclosing:
        return f"up {enclosing[::-1].index(id(thing))}"
    if thing is None or type(thing) in (bool, float, str, bytes):
        text = ascii(thing)
    elif type(thing) is int or type(thing) is Fraction:
        text = f"{thing.numerator:x}/{thing.denominator:x}"
    else:
        parts = [digest(part, (*enclosing, id(thing))) for part in _parts(thing)]
        text = " ".join(["set", *sorted(parts)] if isinstance(thing, Set) else ["parts", *parts])
    return hashlib.sha256(text.encode()).hexdigest()


def _parts(thing: Any) -> Any:
    if type(thing) is dict:
        return thing.items()
    if isinstance(thing, (list, tuple, Set)):
        return thing
    if isinstance(thing, ModuleType):
        return ["module", thing.__name__]
    if isinstance(thing, CodeType):
        return ["code", thing.co_code, thing.co_consts, thing.co_names]
    if isinstance(thing, (type, FunctionType)):
        return ["defined", thing.__module__, thing.__qualname__, *_definition(thing)]
    try:
        reduced = thing.__reduce_ex__(4)
    except TypeError:
        return ["opaque", type(thing)]
    if isinstance(reduced, str):
        return ["named", reduced, getattr(thing, "__wrapped__", None)]
    return ["made", *(list(part) if isinstance(part, Iterator) else part for part in reduced)]


def _definition(thing: Any) -> list[object]:
    """What a ruleset or a function consists of. Those of libraries are known by their names."""
    if isinstance(thing, type):
        members = inspect.getmembers(thing) if issubclass(thing, Ruleset) else []
        return [member for member in members if not member[0].startswith(("__", "_abc"))]
    if thing.__module__ in ("copyreg", "onag") or str(thing.__module__).startswith("onag."):
        return []
    enclosed = inspect.getclosurevars(thing).nonlocals
    names = _names_in(thing.__code__) if thing.__module__ == "__main__" else []
    used = {name: thing.__globals__[name] for name in names if name in thing.__globals__}
    return [thing.__code__, thing.__defaults__, thing.__kwdefaults__, enclosed, used]


def _names_in(code: CodeType) -> list[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [*code.co_names, *(name for part in inner for name in _names_in(part))]
