"""The library's table of built-ins, and the Python function, help and stub of each."""
from __future__ import annotations

import inspect
import itertools
import keyword
import re
import textwrap
from inspect import Parameter
from pathlib import Path
from typing import Any, Callable, NamedTuple

from . import _core, expressions, special_forms
from .errors import NotAValue


class _Optional:
    def __repr__(self) -> str:
        return "..."


class Builtin(NamedTuple):
    name: str
    aliases: str
    area: str
    usage: str
    help: str
    example: str
    result: str
    least_arguments: int
    most_arguments: int  # negative if there is no limit
    reads_expressions: bool

    @property
    def is_constant(self) -> bool:
        return self.most_arguments == 0

    @property
    def python_names(self) -> list[str]:
        """The aliases in other cases are CGSuite's spellings, which Python has no use for."""
        aliases = re.findall(r"\b[a-z_]+\b", self.aliases)
        return [self.name + "_" * keyword.iskeyword(self.name), *aliases]

    @property
    def form(self) -> special_forms.Form | None:
        """How it is called, if not with plain values."""
        if self.name in special_forms.SPECIAL_FORMS:
            return special_forms.SPECIAL_FORMS[self.name][0]
        return special_forms.written if self.reads_expressions else None

    @property
    def signature(self) -> inspect.Signature:
        listed = re.sub(r"\[.*\]", "vertex", self.usage.partition("(")[2])
        words = [re.findall(r"\w+", part) for part in listed.split(",")]
        names = [w[0] if len(w[0]) == 1 else w[0].lower() for w in words if w]
        # The Python forms of special ones differ in how many arguments they take.
        is_open = self.most_arguments < 0 or self.form is not None
        count = 1 if self.form else self.least_arguments if is_open else self.most_arguments
        names += [f"argument{place + 1}" for place in range(len(names), count)]
        parameters = [
            Parameter(
                name,
                Parameter.POSITIONAL_ONLY,
                default=Parameter.empty if place < self.least_arguments else _Optional(),
            )
            for place, name in enumerate(names[:count])
        ]
        parameters += [Parameter("more", Parameter.VAR_POSITIONAL)] * is_open
        parameters += [Parameter("names", Parameter.VAR_KEYWORD)] * (self.form is not None)
        return inspect.Signature(parameters)

    @property
    def summary(self) -> str:
        return f"{self.usage}: {self.help}."

    @property
    def doc(self) -> str:
        paragraphs = [textwrap.fill(self.summary, 88)]
        paragraphs.append(f"In the calculator, {self.example} gives {self.result}")
        if self.name in special_forms.SPECIAL_FORMS:
            paragraphs.append(f"In Python, {special_forms.SPECIAL_FORMS[self.name][1]}")
        return "\n\n".join(paragraphs)

    @property
    def stub(self) -> str:
        name, *aliases = self.python_names
        if self.is_constant:
            lines = [f"{name}: values.{type(_core.call(self.name, ())).__name__}"]
        else:
            parameters = self.signature.parameters.values()
            typed = inspect.Signature([p.replace(annotation=object) for p in parameters])
            returned = "bool" if self.result in ("true", "false") and name[:3] == "is_" else "Any"
            summary = textwrap.wrap(f'r"""{self.summary}"""', 92)
            lines = [f"def {name}{typed} -> {returned}:", *(f"    {line}" for line in summary)]
        return "\n".join([*lines, *(f"{alias} = {name}" for alias in aliases)])


CATALOGUE = [
    Builtin(*row)
    for row in itertools.takewhile(bool, map(_core.builtin_at, itertools.count()))
    if row is not None
]


def write_stubs() -> None:
    """Writes functions.pyi, as the last step of a build."""
    heading = "# Written by the build, from the tables in calc/.\nfrom typing import Any"
    stubs = [heading, "from . import values", *(builtin.stub for builtin in CATALOGUE)]
    Path(__file__).with_name("functions.pyi").write_text("\n\n".join(stubs) + "\n", "utf-8")


def call(function: str | _core.Handle, arguments: tuple[object, ...]) -> Any:
    """Calls a built-in or a function of the language, with values or with formulas."""
    try:
        return _core.call(function, arguments)
    except NotAValue:
        pass
    if isinstance(function, str):
        return expressions.call_of(function, arguments).worked_out()
    return expressions.call_of(expressions.Constant(function, "f"), arguments).worked_out()


def make_function(builtin: Builtin) -> Callable[..., Any]:
    name, form = builtin.name, builtin.form

    def plain(*arguments: object) -> Any:
        return call(name, arguments)

    def special(first: object, /, *more: object, **names: object) -> Any:
        assert form is not None
        return form(name, (first, *more), names)

    function: Any = plain if form is None else special
    function.__name__ = function.__qualname__ = name
    function.__module__ = __package__
    function.__doc__ = builtin.doc
    function.__signature__ = builtin.signature
    return function  # type: ignore[no-any-return]
