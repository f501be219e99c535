"""An exception for each of the library's statuses, and a warning for its notes."""
from __future__ import annotations

import builtins
import sys
import warnings
from collections.abc import Iterable
from types import FrameType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .sessions import Report


class Error(Exception):
    """No answer was given. An error in a script has its `line` and `column`, counted from 1."""

    line: int | None = None
    column: int | None = None
    report: Report | None = None


class SyntaxError(Error, ValueError):
    """The text cannot be read, is ambiguous or names something unknown."""


class DomainError(Error, ArithmeticError, ValueError):
    """No such value exists."""


class UndecidedError(Error, ArithmeticError):
    """A needed equality or sign could not be proved."""


class UnsupportedError(Error, NotImplementedError):
    """The value exists, outside what is represented."""


class LimitError(Error):
    """Past a limit of time, memory, size or depth."""


class IOError(Error, builtins.OSError):
    """A file could not be read or written."""


class Note(UserWarning):
    """How something was read, where it may have been meant otherwise."""


class NotAValue(TypeError):
    """An argument has to be written out in the language, as a general term does."""


ERROR_OF_STATUS: dict[str, type[Error]] = {
    "syntax": SyntaxError,
    "domain": DomainError,
    "undecided": UndecidedError,
    "unsupported": UnsupportedError,
    "limit": LimitError,
    "io": IOError,
}


def refusal_of_float(number: object) -> TypeError:
    return TypeError(
        f"the float {number!r} is not exact: write a fraction as onag.Number(1)/3 or "
        "Fraction(1, 3), and a decimal as onag.Number('0.1'). As the base of a power, a Fraction "
        "may turn itself into a float, so use a Number there"
    )


def warn(notes: Iterable[str]) -> None:
    """Warns at the line that called into this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    for note in notes:
        warnings.warn(note, Note, stacklevel=level)
