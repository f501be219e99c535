"""The examples of the manual's page, and of the docstrings."""
import doctest
import importlib
import re

import pytest
import sympy

import onag
from support import ROOT

pytestmark = pytest.mark.filterwarnings("ignore::onag.Note")


def test_the_page():
    page = (ROOT / "docs/python.md").read_text()
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.S))
    test = doctest.DocTestParser().get_doctest(examples, {"__name__": __name__}, "page", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert failed == 0 and attempted == page.count("\n>>> ")


@pytest.mark.parametrize("name", ["onag", "onag.conversions", "onag.expressions", "onag.sessions"])
def test_the_docstrings(name):
    names = {"onag": onag, "w": onag.w, "sympy": sympy}
    failed, attempted = doctest.testmod(importlib.import_module(name), extraglobs=names)
    assert failed == 0 and attempted > 0
