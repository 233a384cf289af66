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


def restore() -> None:
    for name in UNUSED:
        del sys.modules[name]
    sys.excepthook = sys.__excepthook__
    gc.freeze()
    gc.enable()


gc.disable()  # Nothing that is imported becomes garbage.
for unused in UNUSED:
    sys.modules[unused] = type(sys)(unused)
    vars(sys.modules[unused]).update(__getattr__=Anything().__getattr__)
vars(sys.modules["_pyodide.docstring"]).update(get_cmeth_docstring=lambda function: "")
vars(sys.modules["textwrap"]).update(dedent=lambda text: text)
vars(sys.modules["threading"]).update(Lock=_thread.allocate_lock)
