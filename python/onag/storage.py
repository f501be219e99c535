"""Pickles, and getting back the memory of games. Both rest on exact texts.

Stored pickles name `restore` in this module, so neither may ever be renamed.
"""
from __future__ import annotations

import functools
import gc
import operator
from typing import Any, Callable

from . import _core
from .errors import UnsupportedError

VERSION = 1


def restore(version: int, kind: str, content: Any) -> Any:
    """In version 1, the kinds and their contents are:

    "exact"    an exact text
    "sum"      summands: each an exact text, or an instance of Ruleset and whether it is negated
    "text"     an exact text, and the ASCII, Unicode and LaTeX that it was shown as
    "verdict"  the same, then its counterexample or None, and its notes
    """
    from .texts import Text, Verdict

    if version > VERSION:
        raise UnsupportedError(
            f"this pickle has format {version}, and onag {_core.version} reads up to {VERSION}"
        )
    if kind == "exact":
        return _core.read(content)
    if kind == "sum":
        return functools.reduce(operator.add, map(_restore_summand, content))
    exact, ascii, unicode, latex, *judgement = content
    text = Text(ascii, unicode, latex, _core.read(exact).handle)
    return text if kind == "text" else Verdict(text, *judgement)


def _restore_summand(summand: str | tuple[object, bool]) -> Any:
    if isinstance(summand, str):
        # An exact text makes a game a position by adding it to an empty heap.
        return _core.summands(_core.read(summand))[-1]
    state, is_negated = summand
    return -_core.position(state) if is_negated else _core.position(state)


def reduction(kind: str, content: object) -> tuple[Callable[..., Any], tuple[object, ...]]:
    """What `__reduce__` returns."""
    return restore, (VERSION, kind, content)


def collect() -> int:
    """Frees every game, form and solved position, and returns how many bytes that gave back.

    Values that are still in use keep their exact texts, and are made again when next needed.
    """
    gc.collect()
    before = _core.memory()
    _core.collect()
    return max(before - _core.memory(), 0)


def memory() -> int:
    """The bytes that the library holds, as counted against `max_memory`."""
    return _core.memory()
