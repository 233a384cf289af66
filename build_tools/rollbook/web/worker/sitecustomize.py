"""Python imports this first in the browser. It keeps what we never use from being imported.

Pyodide and Jinja2 import much that the engine never calls: an event loop, a package installer, a
template compiler. While they start, those modules are stand-ins. Then `restore` takes the
stand-ins away, so that a calculator which imports one gets the real thing.
"""

import _thread
import gc
import sys

EARLIER = set(sys.modules)
__import__("rollbook_library")

UNUSED = (
    *("pyodide._package_loader", "pyodide._state", "pyodide.code", "pyodide.webloop"),
    *("_pyodide.docstring", "_pyodide.jsbind"),
    *("jinja2.bccache", "jinja2.compiler", "jinja2.lexer", "jinja2.parser"),
    *("asyncio", "inspect", "linecache", "random", "textwrap", "threading", "tokenize"),
    *("traceback", "urllib.parse"),
)
NEEDED_TO_START: "dict[str, dict[str, object]]" = {
    "_pyodide.docstring": {"get_cmeth_docstring": lambda function: ""},
    "textwrap": {"dedent": lambda text: text},
    "threading": {"Lock": _thread.allocate_lock},
}


class Anything:
    """Can be called, subclassed, subscripted and put in a union, and is always itself."""

    def __call__(self, *arguments: object, **keywords: object) -> "Anything":
        return self

    def __getattr__(self, name: str) -> "Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return ()

    def __iter__(self) -> object:
        return iter(())

    __or__ = __ror__ = __getitem__ = __call__


def _stand_in(name: str) -> object:
    module = type(sys)(name)
    vars(module).update(NEEDED_TO_START.get(name, {}), __getattr__=Anything().__getattr__)
    return module


def restore() -> None:
    """Take away every stand-in, so that a use of one fails and cannot give a wrong answer."""
    stand_ins = {id(sys.modules.pop(name)) for name in STAND_INS}
    for name, module in sys.modules.items():
        if name.partition(".")[0] in ("jinja2", "pyodide", "_pyodide"):
            held = vars(module)
            for key, value in list(held.items()):
                if type(value) is Anything or id(value) in stand_ins:
                    del held[key]
    STAND_INS.clear()
    sys.excepthook = sys.__excepthook__
    gc.freeze()
    gc.enable()


gc.disable()  # Nothing that is imported becomes garbage.
STAND_INS = {name: _stand_in(name) for name in UNUSED}
sys.modules.update(STAND_INS)  # type: ignore[arg-type]
