"""The calculator's language, from Python."""
from __future__ import annotations

from typing import Any, Callable, NamedTuple

from . import _core
from .errors import ERROR_OF_STATUS, Error, warn
from .texts import Text, Verdict


class Report(NamedTuple):
    """What came of one statement. An error, an assignment or a definition has no kind or text."""

    status: str
    message: str | None
    notes: tuple[str, ...]
    failing_case: _core.Handle | None  # a list of [name, value], as the library holds it
    line: int
    column: int
    kind: str | None
    ascii: str | None
    unicode: str | None
    latex: str | None
    svg: str | None
    end_line: int  # just past the statement, or the part of it that is at fault
    end_column: int
    excerpt: str | None  # the line around an error, which starts at excerpt_column in it
    excerpt_column: int
    included_file: str | None

    @property
    def has_counterexample(self) -> bool:
        return self.failing_case is not None

    @property
    def counterexample(self) -> dict[str, Any] | None:
        """The values for which a claim in the statement fails."""
        if self.failing_case is None:
            return None
        return {str(name): value for name, value in _core.query(self.failing_case, "value")}

    @property
    def error(self) -> Error | None:
        if self.status == "ok":
            return None
        error = ERROR_OF_STATUS[self.status](self.message)
        error.line, error.column, error.report = self.line, self.column, self
        return error


def evaluate_quietly(
    script: str, names: dict[str, Any], variables: dict[str, Any], is_claim: bool
) -> tuple[Any, tuple[str, ...]]:
    """The value, and the notes."""
    reports: list[Report] = []

    def listen(fields: tuple[Any, ...]) -> bool:
        reports.append(Report(*fields))
        return reports[-1].status == "ok"

    try:
        result = _core.evaluate(script, names, variables, listen)
    except Error as error:
        if reports and reports[-1].status != "ok" and reports[-1].line > 0:
            error.line, error.column = reports[-1].line, reports[-1].column
            error.report = reports[-1]
        raise
    notes = tuple(note for report in reports for note in report.notes)
    failures = [report for report in reports if report.has_counterexample]
    # A failed check must not come back as a text, which Python takes to be true.
    if isinstance(result, Text) and (is_claim or failures):
        result = Verdict(result, failures[-1].counterexample if failures else None, notes)
    return result, notes


def evaluate(
    script: str, names: dict[str, Any], variables: dict[str, Any], is_claim: bool = False
) -> Any:
    result, notes = evaluate_quietly(script, names, variables, is_claim)
    if not isinstance(result, Verdict):
        warn(notes)
    return result


def eval(script: str, /, **names: object) -> Any:
    """The value of the last statement of a script, in which each keyword names a value.

    >>> onag.eval("{0, x | w}", x=3)
    4
    """
    return evaluate(script, names, {})


class Session:
    """Runs scripts that share their variables and functions, which are in `variables`."""

    def __init__(self, **variables: object) -> None:
        self.variables: dict[str, Any] = variables

    def eval(self, script: str, /, **names: object) -> Any:
        """As onag.eval. What the script assigns is kept."""
        return evaluate(script, names, self.variables)

    def run(
        self,
        script: str,
        /,
        *,
        keep_going: bool = False,
        on_report: Callable[[Report], object] | None = None,
    ) -> list[Report]:
        """Runs a script as the calculator does, up to its first error, which is not raised.

        `on_report` gets each report as its statement ends. It must not compute with onag.
        """
        reports: list[Report] = []

        def listen(fields: tuple[Any, ...]) -> bool:
            reports.append(Report(*fields))
            if on_report is not None:
                on_report(reports[-1])
            return bool(keep_going) or reports[-1].status == "ok"

        _core.run(script, self.variables, listen)
        return reports
