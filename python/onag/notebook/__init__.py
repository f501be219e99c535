"""What onag adds to IPython: the magics %onag and %%onag, progress bars, and short notes.

Importing onag there sets them up. Only `bars` and `magics` import IPython.
"""
from __future__ import annotations

import sys
import warnings
from typing import Any

from .. import budgets
from ..errors import Note
from ..sessions import Session

session = Session()
"""The variables and functions of the magics."""


def _shorten_notes() -> None:
    """A warning would name the cell's temporary file, and repeat its line."""
    show_other = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
        if category is Note:
            print(f"note: {message}", flush=True)
        else:
            show_other(message, category, *where, **more)

    warnings.showwarning = show


def load_ipython_extension(shell: Any) -> None:
    """For %load_ext onag."""
    from .bars import Bar
    from .magics import OnagMagics

    shell.register_magics(OnagMagics)
    _shorten_notes()
    # A terminal cannot redraw an output.
    if hasattr(shell, "kernel") and budgets.configure().progress is None:
        budgets.configure(progress=Bar(shell))


def join_running_shell() -> None:
    shell = sys.modules["IPython"].get_ipython() if sys.modules.get("IPython") else None
    if shell is not None:
        load_ipython_extension(shell)
