"""Results that are Python's own str and list, and also have a LaTeX form."""
from __future__ import annotations

from typing import Any

from . import _core, display, storage


class Text(str):
    """A text of the language: an outcome, a sign expansion, a thermograph, a working."""

    _unicode: str
    _latex: str
    handle: _core.Handle

    def __new__(cls, ascii: str, unicode: str, latex: str, handle: _core.Handle) -> Text:
        self = super().__new__(cls, ascii)
        self._unicode, self._latex, self.handle = unicode, latex, handle
        return self

    def unicode(self) -> str:
        return self._unicode

    def latex(self) -> str:
        return self._latex

    def __repr__(self) -> str:
        """A report of several lines is shown as it prints."""
        return str(self) if "\n" in self else super().__repr__()

    def _repr_latex_(self) -> str | None:
        """A notebook would prefer this to a picture."""
        return None if self._repr_svg_() else display.formula(self._latex)

    def _repr_svg_(self) -> str | None:
        return display.thermograph(self)

    def _stored(self) -> tuple[object, ...]:
        return _core.query(self.handle, "exact"), str(self), self._unicode, self._latex

    def __reduce__(self) -> tuple[Any, ...]:
        return storage.reduction("text", self._stored())


class Verdict(Text):
    """The answer of `check` or `prove`. It is true if the claim holds."""

    counterexample: dict[str, Any] | None
    notes: tuple[str, ...]

    def __new__(
        cls, text: Text, counterexample: dict[str, Any] | None, notes: tuple[str, ...]
    ) -> Verdict:
        self = str.__new__(cls, text)
        vars(self).update(vars(text), counterexample=counterexample, notes=notes)
        return self

    def __bool__(self) -> bool:
        return self.counterexample is None

    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str | None:
        lines = [self._repr_latex_() or f"`{self}`", *(f"note: `{note}`" for note in self.notes)]
        return "  \n".join(lines) if self.notes else None

    def __reduce__(self) -> tuple[Any, ...]:
        return storage.reduction("verdict", (*self._stored(), self.counterexample, self.notes))


class List(list[Any]):
    """A list that a notebook typesets."""

    __slots__ = ()
    __module__ = "onag"

    def latex(self) -> str:
        return _core.query(self, "latex")

    def _can_be_typeset(self) -> bool:
        """Typesetting a position would solve it, and hide its board."""
        return all(
            item._can_be_typeset() if isinstance(item, List)
            else isinstance(item, bool) or getattr(item, "_repr_latex_", None) is not None
            for item in self
        )

    def _repr_latex_(self) -> str | None:
        return display.typeset(self) if display.is_small(self) and self._can_be_typeset() else None

    def _repr_html_(self) -> str | None:
        return display.illustrated(self) if display.is_small(self) else None
