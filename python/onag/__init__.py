"""Exact surreal numbers, ordinals and combinatorial games.

>>> from onag import w
>>> (w + 1)*(w - 1) == w**2 - 1
True

Every built-in of the calculator is a function here, and onag.eval runs its language.
"""
import atexit as _atexit
import builtins as _builtins
import os as _os
from types import ModuleType as _ModuleType

from . import _core, _hooks, expressions, notebook as notebook

_core.start(_hooks)
_atexit.register(_core.close)
_os.register_at_fork(
    before=_core.before_fork,
    after_in_parent=_core.after_fork,
    after_in_child=_core.after_fork_in_child,
)

from .budgets import configure as configure, settings as settings
from .cluster.censuses import Census as Census, boards as boards, census as census
from .conversions import from_sympy as from_sympy, to_sympy as to_sympy
from .errors import (
    DomainError as DomainError,
    Error as Error,
    IOError as IOError,
    LimitError as LimitError,
    Note as Note,
    SyntaxError as SyntaxError,
    UndecidedError as UndecidedError,
    UnsupportedError as UnsupportedError,
)
from .expressions import (
    confused as confused,
    identical as identical,
    implies as implies,
    nimber as nimber,
    sequence as sequence,
)
from .functions import *
from .notebook import load_ipython_extension as load_ipython_extension
from .rulesets import Ruleset as Ruleset
from .sessions import Report as Report, Session as Session, eval as eval
from .storage import collect as collect, memory as memory
from .texts import List as List, Text as Text, Verdict as Verdict
from .values import (
    Form as Form,
    Function as Function,
    Game as Game,
    LoopyGame as LoopyGame,
    Misere as Misere,
    Number as Number,
    Ordinal as Ordinal,
    Picture as Picture,
    Position as Position,
    Value as Value,
)

__version__ = _core.version

w = omega = expressions.omega = Number("w")
eps = Number("eps")
pi = Number("pi")
e = Number("e")
star = Game("*")
up = Game("^")
down = Game("v")

notebook.join_running_shell()

# `from onag import *` leaves Python's own sum, len, print and the rest alone.
__all__ = [
    name
    for name, member in globals().items()
    if not (name.startswith("_") or isinstance(member, _ModuleType) or name in vars(_builtins))
]
