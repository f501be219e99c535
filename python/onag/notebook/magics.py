"""%onag and %%onag: the calculator's language in a notebook."""
from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from IPython.core import magic, magic_arguments
from IPython.core.error import UsageError
from IPython.display import display as publish

from .. import budgets, display
from ..errors import Error
from ..sessions import Report, Session
from . import session

_MARKED, _UNMARKED = "\x1b[1;31m", "\x1b[0m"


def _read_options(line: str) -> Any:
    parser = magic_arguments.MagicArgumentParser(prog="%%onag")
    names = {"nargs": "+", "action": "extend", "default": [], "metavar": "NAME"}
    parser.add_argument("-i", "--input", **names)
    parser.add_argument("-o", "--output", **names)
    parser.add_argument("--timeout", type=float)
    for flag in ("--keep-going", "--reset", "--text"):
        parser.add_argument(flag, action="store_true")
    return parser.parse_args(line.replace(",", " ").split())


def _explain_error(report: Report) -> str:
    """The line at fault, with the part marked."""
    place = f"{report.included_file}, " * (report.included_file is not None) + f"line {report.line}"
    heading = f"{_MARKED}error ({report.status}){_UNMARKED}: {report.message}"
    if report.excerpt is None:
        return heading
    start = report.excerpt_column - 1
    rest = report.excerpt[start:]
    part = rest[:report.end_column - report.column] if report.end_line == report.line else rest
    marked = report.excerpt[:start] + _MARKED + part + _UNMARKED + rest[len(part):]
    carets = " " * (len(place) + 2 + start) + "^" * max(len(part), 1)
    return f"{heading}\n{place}: {marked}\n{carets}"


def _show(report: Report, is_typeset: bool) -> None:
    for note in report.notes:
        print(f"note: {note}", flush=True)
    if report.svg is not None:
        publish({"image/svg+xml": report.svg, "text/plain": "<a picture>"}, raw=True)
    elif report.latex is not None:
        latex = display.formula(report.latex) if is_typeset else None
        publish({"text/plain": report.ascii, **({"text/latex": latex} if latex else {})}, raw=True)


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    """They would only lead into this package. IPython asks an exception for something better."""
    try:
        yield
    except (Error, KeyboardInterrupt) as ending:
        report = getattr(ending, "report", None)
        text = _explain_error(report) if report else str(ending) or "interrupted"
        vars(ending)["_render_traceback_"] = lambda: [text]
        raise


def _run(script: str, keeps_going: bool, is_typeset: bool) -> None:
    def show(report: Report) -> None:
        _show(report, is_typeset)
        if keeps_going and report.error is not None:
            print(_explain_error(report), file=sys.stderr, flush=True)

    reports = session.run(script, keep_going=keeps_going, on_report=show)
    error = reports[-1].error if reports and not keeps_going else None
    if error is not None:
        raise error


@magic.magics_class
class OnagMagics(magic.Magics):  # type: ignore[misc]
    @magic.no_var_expand  # type: ignore[misc]
    @magic.line_cell_magic  # type: ignore[misc]
    def onag(self, line: str, cell: str | None = None) -> Any:
        """Runs the calculator's language. Its variables last, in onag.notebook.session.variables.

        %onag SCRIPT gives Python the value of the last statement, as in: x = %onag {0, 1, ... |}

        %%onag shows the result of each statement in the cell. Its options are:

          -i NAME...     first take these variables from Python
          -o NAME...     afterwards give these variables to Python
          --timeout S    allow each statement so many seconds
          --keep-going   show each error, and go on
          --reset        first forget all variables
          --text         show text that reads back, and no LaTeX
        """
        with _without_tracebacks():
            if cell is None:
                return session.eval(line)
            self._run_cell(_read_options(line), cell)
        return None

    def _run_cell(self, options: Any, script: str) -> None:
        given = _pick(self.shell.user_ns, options.input, "Python")
        for name, value in given.items():
            _require_storable(name, value)
        with budgets.settings(**{} if options.timeout is None else {"timeout": options.timeout}):
            if options.reset:
                session.variables.clear()
            session.variables.update(given)
            _run(script, options.keep_going, not options.text)
        self.shell.push(_pick(session.variables, options.output, "onag"))


def _require_storable(name: str, value: object) -> None:
    """What a session cannot hold would, once among its variables, fail every later cell."""
    trial = Session()
    trial.variables[name] = value
    try:
        trial.run("")
    except (Error, TypeError) as refusal:
        raise UsageError(f"cannot take {name} from Python: {refusal}") from None


def _pick(variables: dict[str, Any], names: list[str], owner: str) -> dict[str, Any]:
    for name in names:
        if name not in variables:
            raise UsageError(f"{owner} has no variable {name}")
    return {name: variables[name] for name in names}
