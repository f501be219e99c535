"""Every built-in of the language, made from the library's tables. The build writes the stub."""
from . import _core
from .catalogue import CATALOGUE, make_function

for _builtin in CATALOGUE:
    _made = _core.call(_builtin.name, ()) if _builtin.is_constant else make_function(_builtin)
    globals().update(dict.fromkeys(_builtin.python_names, _made))

__all__ = [name for builtin in CATALOGUE for name in builtin.python_names]
