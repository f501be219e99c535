"""The built-ins that work on their arguments as they are written.

Each takes text, with keywords for the names in it, or a Python function.
"""
from __future__ import annotations

import os
import string
from typing import Any, Callable

from . import _core, expressions
from .cluster import checks
from .errors import UnsupportedError
from .expressions import Constant, Expression, Level, Part, Variable
from .sessions import Session

Arguments = tuple[Any, ...]
Names = dict[str, Any]
Form = Callable[[str, Arguments, Names], Any]


def _source(argument: object) -> object:
    return Expression([argument]) if type(argument) is str else argument


def _require_formula(name: str, argument: object, example: str) -> None:
    if type(argument) is not str and not expressions.is_formula(argument):
        raise TypeError(
            f"{name} needs what is written, and Python has already worked that out: "
            f"pass text or a function, as in onag.{name}({example})"
        )


def _only(name: str, arguments: Arguments) -> Any:
    if len(arguments) != 1:
        raise TypeError(f"{name} takes one argument, and keywords for the names in it")
    return arguments[0]


def written(name: str, arguments: Arguments, names: Names) -> Any:
    """For a function that also takes plain values."""
    if names or any(type(given) is str or expressions.is_formula(given) for given in arguments):
        return expressions.call_of(name, map(_source, arguments)).worked_out(names)
    return _core.call(name, arguments)


def _mode(name: str, arguments: Arguments, names: Names) -> Any:
    """ord, conway and explain, which give their own meaning to the operators."""
    _require_formula(name, _only(name, arguments), "lambda x, y: x*y, x=2, y=w")
    if not expressions.is_python_function(arguments[0]):
        return written(name, arguments, names)
    parameters = expressions.parameters_of(arguments[0])
    if not parameters or set(parameters) != set(names):
        raise TypeError(f"{name} needs a function with parameters, and a keyword for each of them")
    body = expressions.trace(
        arguments[0], [Constant(names[p], expressions.spelling_for(p)) for p in parameters]
    )
    for part in body.parts:
        if isinstance(part, Constant) and not part.is_named:
            raise TypeError(
                f"Python worked out {part.value!r} by ordinary arithmetic before {name} saw it: "
                "let values other than w, integers and fractions come in through parameters"
            )
    return expressions.call_of(name, [body]).worked_out()


def _check(name: str, arguments: Arguments, names: Names) -> Any:
    options = {key: names.pop(key) for key in ("client", "record", "shards") if key in names}
    is_ordinal = bool(names.pop("ordinal", False))
    formula = _check_formula(name, arguments)
    if not options and not is_ordinal:
        return formula.worked_out(names, is_claim=True)
    if formula.free:
        raise TypeError("a check within a general term takes no options")
    return checks.run(checks.Check(*formula.written(names), is_ordinal), **options)


def _check_formula(name: str, arguments: Arguments) -> Expression:
    claim, *lists = arguments
    _require_formula(name, claim, "lambda x, y: x*y == y*x, onag.numbers(3)")
    if not expressions.is_python_function(claim):
        return expressions.call_of(name, map(_source, arguments))
    variables = [Variable(expressions.spelling_for(p)) for p in expressions.parameters_of(claim)]
    if not variables or len(lists) not in (1, len(variables)):
        raise TypeError("check needs one list for all the parameters of the claim, or one for each")
    parts: list[Part] = [expressions.trace(claim, variables)]
    for group, values in zip([variables] if len(lists) == 1 else [[v] for v in variables], lists):
        parts += [" for ", expressions.joined(group), " in ", expressions.lift(_source(values))]
    cases = Expression(parts, Level.SEQUENCE, variables)
    return expressions.call_of(name, [cases])


def _prove(name: str, arguments: Arguments, names: Names) -> Any:
    claim = _only(name, arguments)
    _require_formula(name, claim, "lambda x, y: x*y == y*x")
    variables = []
    if expressions.is_python_function(claim):
        # The variables of a proof are single letters.
        parameters = expressions.parameters_of(claim)
        letters = [c for c in string.ascii_letters if c not in "evw"]
        spare = (c for c in letters if c not in parameters)
        variables = [Variable(p if p in letters else next(spare)) for p in parameters]
        claim = expressions.trace(claim, variables)
    return expressions.call_of(name, [_source(claim)], variables).worked_out(names, is_claim=True)


def _in_a_variable(name: str, arguments: Arguments, names: Names) -> Any:
    """limit and roots, whose second argument a function's parameter stands in for."""
    formula, *rest = arguments
    _require_formula(name, formula, "lambda x: x**2 - 2")
    bound = []
    if expressions.is_python_function(formula):
        variable, formula = expressions.trace_one(formula)
        rest.insert(0, Expression([variable]))
        bound = [variable]
    # The fourth argument of limit is a side, and no formula.
    written_out = [*map(_source, [formula, *rest[:2]]), *rest[2:]]
    return expressions.call_of(name, written_out, bound).worked_out(names)


def _with_function_of_x(name: str, arguments: Arguments, names: Names) -> Any:
    """iterate and sort, which take a formula in x."""
    x = Variable("x", is_spelling_fixed=True)
    written_out = [
        expressions.trace(given, [x]) if expressions.is_python_function(given) else _source(given)
        for given in arguments
    ]
    formula = expressions.call_of(name, written_out, [x])
    if any(outer.is_spelling_fixed for outer in formula.free):
        raise UnsupportedError(f"{name} cannot use the parameter of an iterate or a sort around it")
    return formula.worked_out(names)


def _sum(name: str, arguments: Arguments, names: Names) -> Any:
    terms = _only(name, arguments)
    if isinstance(terms, (list, tuple)) and any(term is ... for term in terms):
        written_out = (expressions.lift(term).bracketed(Level.PRODUCT) for term in terms)
        return expressions.joined(written_out, " + ").worked_out(names)
    return written(name, arguments, names)


def _cut(name: str, arguments: Arguments, names: Names) -> Any:
    if len(arguments) == 2:
        return expressions.braces(*arguments).worked_out(names)
    return written(name, arguments, names)


def _include(name: str, arguments: Arguments, names: Names) -> Any:
    session = Session(**names)
    session.eval("include(path)", path=os.fspath(_only(name, arguments)))
    return session


# How each is called, and what its help adds to the library's.
SPECIAL_FORMS: dict[str, tuple[Form, str]] = {
    "ord": (_mode, 'ord("a + b", a=1, b=w), or ord(lambda a, b: a + b, a=1, b=w)'),
    "conway": (_mode, 'conway("x*y", x=w, y=eps), or conway(lambda x, y: x*y, x=w, y=eps)'),
    "explain": (_mode, 'explain("{0|1}"), or explain(lambda x: x*x, x=Fraction(1, 2))'),
    "check": (
        _check,
        'check("x*x >= x", numbers(2)), or check(lambda x: x*x >= x, numbers(2)).\n'
        "ordinal=True reads it as inside ord; client, record and shards are as for census",
    ),
    "prove": (_prove, 'prove("x*y == y*x"), or prove(lambda x, y: x*y == y*x)'),
    "limit": (_in_a_variable, 'limit("sin(x)/x", "x", 0), or limit(lambda x: sin(x)/x, 0)'),
    "roots": (_in_a_variable, 'roots("x^2 - w", "x"), or roots(lambda x: x**2 - w)'),
    "iterate": (_with_function_of_x, "iterate(lambda x: (x + 2/x)/2, 2, 3)"),
    "sort": (_with_function_of_x, "sort(day(3), lambda x: abs(x))"),
    "sum": (_sum, "sum(lambda k: 1/w**k) and sum([1, 1/w, 1/w**2, ...]) are infinite sums"),
    "cut": (_cut, "cut(left, right) is {left | right}: cut([0, 1, 2, ...], lambda n: w/2**n)"),
    "include": (_include, "include(path) gives the Session in which the script has run"),
}
