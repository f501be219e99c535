"""What a notebook shows for a value; None means plain text. No position is solved for this."""
from __future__ import annotations

import base64
import html
import re
from collections.abc import Iterable, Sequence
from typing import Any

from . import _core
from .errors import Error

MOST_ITEMS = 256
_MOST_LATEX = 40_000
_MOST_HTML = 2**21

_PROSE = re.compile(r"\\text\{[^{}]*\}|\\\\|\s")
# What MathJax or KaTeX lacks: commands within \text, and an array aligned at its top.
_BEYOND_NOTEBOOKS = re.compile(r"\\text\{[^{}]*\\|\\begin\{array\}\[")


def formula(latex: str) -> str | None:
    """Words alone are better as text, which wraps."""
    if len(latex) > _MOST_LATEX or _BEYOND_NOTEBOOKS.search(latex) or not _PROSE.sub("", latex):
        return None
    if "\n" in latex:
        latex = f"{{\\def\\arraystretch{{1.4}}\\begin{{array}}{{l}}\n{latex}\n\\end{{array}}}}"
    return f"$\\displaystyle {latex}$"


def typeset(value: object) -> str | None:
    try:
        return formula(_core.query(value, "latex"))
    except Error:
        return None


def drawing(value: object) -> str | None:
    try:
        return str(_core.call("draw", (value,)))
    except Error:
        return None


def thermograph(text: object) -> str | None:
    """Signs can be drawn too, as their number, but they are better read."""
    try:
        return drawing(text) if _core.query(text, "exact").startswith("thermograph(") else None
    except Error:
        return None


def board(position: Any) -> str | None:
    """The SVG of a single board. An instance of a Ruleset may bring its own."""
    shape = _core.query(position, "shape")
    if shape == "state":
        return _own_picture(position.state)
    # Infinite heaps may have other games beside them, and then `draw` would draw the value.
    is_board = shape == "board" or (shape == "long_nim" and ") + " not in repr(position))
    return drawing(position) if is_board else None


def _own_picture(thing: object) -> str | None:
    picture: str | None = getattr(thing, "_repr_svg_", lambda: None)()
    return picture


# ---- HTML, for what has pictures among its parts ----


def _image(svg: str, description: object) -> str:
    """As an image, it shares no ids with the other pictures of the page."""
    source = base64.b64encode(svg.encode()).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{source}" alt="{html.escape(repr(description))}" '
        'style="display: inline; vertical-align: middle; max-height: 8em; margin: 2px">'
    )


def _term(summand: Any) -> str:
    sign = " + "
    if _core.query(summand, "shape") == "negative":
        sign, summand = " − ", -summand
    svg = board(summand)
    if svg is not None:
        return sign + _image(svg, summand)
    is_solved = _core.query(summand, "shape") == "game"
    return sign + html.escape(str(summand.unicode()) if is_solved else repr(summand))


def _inline(thing: Any) -> str:
    if isinstance(thing, (list, tuple)):
        return f"[{', '.join(map(_inline, thing))}]"
    if hasattr(thing, "summands"):
        if not 0 < len(_core.summands(thing)) <= MOST_ITEMS:
            return html.escape(repr(thing))
        return "".join(map(_term, thing.summands())).removeprefix(" + ")
    svg = _own_picture(thing)
    if svg is not None:
        return _image(svg, thing)
    return html.escape(str(thing.unicode() if hasattr(thing, "unicode") else thing))


def is_small(items: Sequence[object]) -> bool:
    """Whether a list has few enough items to lay out, with those of the lists in it."""
    waiting = list(items[:MOST_ITEMS + 1])
    for count, item in enumerate(waiting):
        if count == MOST_ITEMS:
            return False
        if isinstance(item, (list, tuple)):
            waiting += item[:MOST_ITEMS + 1]
    return True


def illustrated(thing: object) -> str | None:
    """A sum of positions or a list, if there is a picture in it."""
    written = _inline(thing)
    return f"<div>{written}</div>" if "<img" in written and len(written) <= _MOST_HTML else None


def table(headings: Iterable[str], rows: Sequence[Iterable[object]]) -> str:
    """Past the limit, the last rows are only counted."""
    lines = ["".join(f"<th>{heading}</th>" for heading in headings)]
    lines += ["".join(f"<td>{_inline(cell)}</td>" for cell in row) for row in rows[:MOST_ITEMS]]
    lines += [f"<td>and {len(rows) - MOST_ITEMS} more</td>"] * (len(rows) > MOST_ITEMS)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
