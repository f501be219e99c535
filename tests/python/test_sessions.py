"""Scripts, from Python."""
import pytest

import onag
from onag import w


def test_eval_binds_keywords_and_keeps_nothing():
    assert onag.eval("y = x + 1; [y, s]", x=w, s="a") == [w + 1, "a"]
    with pytest.raises(onag.SyntaxError):
        onag.eval("y")
    with pytest.raises(onag.SyntaxError, match="cannot be the name"):
        onag.eval("w", w=1)


def test_an_error_has_its_place():
    with pytest.raises(onag.SyntaxError) as raised:
        onag.eval("1\n2 + nonsense")
    assert (raised.value.line, raised.value.column) == (2, 5)


def test_a_session_keeps_variables_and_functions():
    session = onag.Session(k=3)
    session.eval("f(n) := if n == 0 then k else {f(n - 1) | }; sqrt = 2")
    assert session.eval("f(2)") == session.variables["f"](2) == 5
    assert onag.sqrt(4) == 2
    with pytest.raises(onag.DomainError):
        session.eval("a = 1; b = 1/0")
    assert sorted(session.variables) == ["a", "f", "k", "sqrt"]


def test_a_function_of_the_language_goes_into_formulas():
    half = onag.eval("half(x) := x/2")
    assert onag.cut(lambda n: n, lambda n: half(w) - n) == w / 4
    assert onag.iterate(half, 8, 2) == 2


def test_what_a_function_remembers_survives_a_failure_elsewhere():
    f = onag.eval("f(n) := {n | -n} + ^")
    with pytest.raises(onag.DomainError):
        onag.eval("[f(77), 1/0]", f=f)
    assert f(77) == onag.Game([77], [-77]) + onag.up


def test_run_reports_on_each_statement():
    session = onag.Session()
    heard = []
    reports = session.run("x = w; x^2\ncheck(y > 0, [0]); draw(1); 1/0; 2", on_report=heard.append)
    assert heard == reports
    assignment, square, check, picture, error = reports
    assert assignment.kind is None and (square.ascii, square.unicode) == ("w^2", "ω²")
    assert check.counterexample == {"y": 0} and "<svg" in picture.svg
    assert isinstance(error.error, onag.DomainError) and error.line == 2
    assert session.run("1/0; x; _ + 1", keep_going=True)[-1].ascii == "w + 1"


def test_a_listener_may_raise_but_not_compute():
    session = onag.Session()
    with pytest.raises(RuntimeError, match="while it computes"):
        session.run("a = 1; b = 2", on_report=lambda report: w + 1)
    assert session.variables == {"a": 1}


def test_files(tmp_path):
    script = tmp_path / "script.onag"
    script.write_text("double(x) := 2*x")
    assert onag.include(script).eval("double(w)") == 2 * w
    onag.draw(w, tmp_path / "w.svg")
    assert "<svg" in (tmp_path / "w.svg").read_text()
