"""What a notebook shows. One kernel runs all the cells; test_install.py runs the tour."""
import re
import warnings
from dataclasses import dataclass
from fractions import Fraction

import nbformat
import pytest
from IPython.core.formatters import DisplayFormatter
from nbclient import NotebookClient
from support import ENDLESS, ROOT, SAMPLES, Takeaway

import onag
from onag import w

LATEX, SVG, HTML, MARKDOWN = "text/latex", "image/svg+xml", "text/html", "text/markdown"


def shown(value):
    """What IPython would send, other than plain text. It hides a failure, and warns of it."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for method in ("_repr_latex_", "_repr_svg_", "_repr_html_", "_repr_markdown_"):
            (getattr(value, method, None) or str)()
    bundle, _ = DisplayFormatter().format(value)
    assert bundle.pop("text/plain")
    return bundle


@pytest.mark.parametrize("kind", SAMPLES)
def test_every_kind_has_its_display(kind):
    special = {
        "position": [HTML], "long_nim": [SVG], "picture": [SVG], "text": [SVG], "list": [HTML],
        "function": [],
    }
    assert list(shown(onag.eval(SAMPLES[kind]))) == special.get(kind, [LATEX])


@pytest.mark.parametrize("script, latex", [
    ("[1/2, [w, true]]", r"\left[\frac{1}{2}, \left[\omega, \mathrm{true}\right]\right]"),
    ("explain({0|1})", r"\begin{array}{l}"),
    ('table([[w]], ["x"])', r"\hline"),
    ('check(x*x >= x for x in numbers(2))', r"\text{fails: } x = \frac{1}{2}"),
])
def test_formulas_are_typeset(script, latex):
    assert latex in shown(onag.eval(script))[LATEX]


@pytest.mark.parametrize("script", [
    "outcome(*)", "help day", 'print("a_b", 1/2)', "1..257", "[1..200, 1..200]", "7^100000",
])
def test_words_and_long_values_stay_text(script):
    assert shown(onag.eval(script)) == {}


def test_a_verdict_shows_its_notes():
    markdown = shown(onag.check("x*x >= x", [Fraction(1, 2)]))[MARKDOWN]
    assert markdown.endswith("note: `variables: x`  \nnote: `x*x is 1/4, and x is 1/2`")


@dataclass(frozen=True)
class Unsolvable(onag.Ruleset):
    label: str

    def moves(self, player):
        raise AssertionError("showing a position must not solve it")


class Drawn(Unsolvable):
    def _repr_svg_(self):
        return "<svg/>"


def test_positions_are_drawn_and_never_solved():
    large = onag.domineering(20, 20)
    assert list(shown(large)) == [SVG]
    html = shown(large - large + Fraction(1, 2) + Unsolvable("<b>") + Drawn(""))[HTML]
    assert re.sub("<img.*?>", "B", html) == (
        "<div>B − B + 1/2 + Unsolvable(label=&#x27;&lt;b&gt;&#x27;) + B</div>"
    )
    nested = onag.List([large, [onag.draw(w), -large], Unsolvable("")])
    assert shown(nested)[HTML].count("<img") == 3
    assert shown(onag.nim(w) + large) == {}
    assert shown(onag.Position(Drawn(""))) == {SVG: "<svg/>"}
    assert shown(Takeaway(2) + Takeaway(3)) == shown(onag.domineering(200, 200)) == {}


def test_a_census_is_a_table():
    html = shown(onag.census(onag.outcome, [onag.nim(1), onag.nim(2)]))[HTML]
    assert "<tr><td>N</td><td>2</td><td><img" in html
    assert "and 44 more" in shown(onag.census(onag.value, range(300)))[HTML]


def test_the_tour_is_stored_without_outputs():
    tour = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    nbformat.validate(tour)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in tour.cells)


# ---- In a kernel ----


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a cell, and gives its outputs."""
    folder = tmp_path_factory.mktemp("kernel")
    notebook = nbformat.v4.new_notebook()
    client = NotebookClient(
        notebook, kernel_name="python3", allow_errors=True, timeout=300, startup_timeout=300,
        shutdown_kernel="immediate", resources={"metadata": {"path": str(folder)}},
    )

    def run_cell(source):
        notebook.cells.append(nbformat.v4.new_code_cell(source))
        return client.execute_cell(notebook.cells[-1], len(notebook.cells) - 1).outputs

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IPYTHONDIR", str(folder))
        with client.setup_kernel():
            assert run_cell("import onag") == []
            yield run_cell


def plain(outputs):
    """Each output as text, with brackets for red."""
    texts = [
        "\n".join(output.get("traceback", [])) or output.get("text") or output.data["text/plain"]
        for output in outputs
    ]
    return [text.replace("\x1b[1;31m", "«").replace("\x1b[0m", "»") for text in texts]


def test_a_cell_shows_each_statement_with_its_notes(run):
    outputs = run("%%onag\nx = {0|1}\nx + w; w^1/2\ndraw(x)\n[print(k, x) for k in 1..2]")
    assert plain(outputs)[0] == "w + 1/2"
    assert outputs[0].data[LATEX] == r"$\displaystyle \omega + \frac{1}{2}$"
    assert plain(outputs)[1].startswith("note: ")
    assert "<svg" in outputs[3].data[SVG]
    assert outputs[4].data[LATEX].endswith("\\end{array}}$")
    assert list(run("%%onag --text\nw")[0].data) == ["text/plain"]


def test_a_note_from_python_is_short_and_other_warnings_are_not(run):
    assert plain(run("x = onag.cut([0, 1, 2, ...], [])")) == [
        "note: read 0, 1, 2, ... as n for n >= 0\n"
    ]
    assert "UserWarning: mine" in plain(run("import warnings; warnings.warn('mine')"))[0]


def test_variables_last_and_pass_both_ways(run):
    run("a, b = onag.w, [1, 2]")
    assert run("%%onag --reset -i a, b -o c\nf(x) := x + a\nc = f(b[2])") == []
    assert plain(run("d = %onag {f(c) | }\n(c, d, sorted(onag.notebook.session.variables))")) == [
        "(w + 2, 2*w + 3, ['a', 'b', 'c', 'f'])"
    ]
    assert plain(run("%load_ext onag\n%onag c")) == ["w + 2"]
    assert "unknown name c" in plain(run("%%onag --reset\nc"))[0]


def test_an_error_is_marked_in_place_and_stops_the_cell(run):
    outputs = run("%%onag\nk = 1; k\nω + birthdy(2)\nk = 2")
    assert (outputs[1].ename, plain(outputs)[1].splitlines()[1:]) == (
        "SyntaxError", ["line 2: ω + «birthdy(2)»", "            ^^^^^^^^^^"]
    )
    assert plain(run("%onag k")) == ["1"]
    assert plain(run("%onag 1 + 1/0"))[0].startswith("«error (domain)»: division by zero\nline 1: ")
    assert plain(run("%%onag --keep-going\n1/0\n7"))[-1] == "7"
    run("open('rules.onag', 'w').write('1\\n1/0')")
    assert "rules.onag, line 2: " in plain(run('%%onag\ninclude("rules.onag")'))[-1]


@pytest.mark.parametrize("options, complaint", [
    ("-i absent", "Python has no variable absent"), ("-o absent", "onag has no variable absent"),
    ("-i inexact", "is not exact"), ("-i pi", "cannot take pi"),
    ("--loud", "unrecognized arguments"), ("--timeout -1", "must be positive"),
])
def test_bad_options_leave_the_session_usable(run, options, complaint):
    run("inexact, pi = 0.5, 3")
    assert complaint in plain(run(f"%%onag {options}\nk = 3"))[0]
    assert plain(run("%onag 1 + 1")) == ["2"]


def test_a_cell_can_be_timed_out_or_interrupted(run):
    assert "time limit of 0.05 s" in plain(run(f"%%onag --timeout 0.05\n{ENDLESS}"))[-1]
    run("""
        import os, signal
        bar = onag.configure().progress
        onag.configure(progress=lambda unit, *_: unit and os.kill(os.getpid(), signal.SIGINT))
    """)
    outputs = run(f"%%onag\nbefore = 5\n{ENDLESS}\nbefore = 6")
    run("onag.configure(progress=bar)")
    assert (outputs[-1].ename, plain(outputs)) == ("KeyboardInterrupt", ["interrupted"])
    assert plain(run("%onag before")) == ["5"]


def test_a_bar_appears_by_itself_and_goes(run):
    """A hook sees each drawing on its way to the notebook, and ends the work after the second."""
    outputs = run(f"""
        publisher, drawings = get_ipython().display_pub, []
        def hook(message):
            drawings.append(message["content"]["data"]["text/html"])
            if len(drawings) == 2:
                raise StopIteration
            return message
        publisher.register_hook(hook)
        try:
            onag.eval({ENDLESS!r})
        except StopIteration:
            publisher.unregister_hook(hook)
    """)
    assert plain(outputs) == [""]
    drawn = r'<progress value="\d+" max="\d+"></progress> [\d,]+ of [\d,]+ cases, \d+ s'
    assert re.fullmatch(f"({drawn}\n){{2}}", plain(run("print(*drawings[:2], sep='\\n')"))[0])


def test_there_is_no_bar_outside_a_notebook():
    assert onag.configure().progress is None
