"""Where the browser's Python finds its modules. It is shipped as `rollbook_library`.

Compiled modules are held in one dictionary, since `zipimport` takes longer to find and read a
module than Python takes to run it. The build fills in `CODE` and `LEFT_OUT`.
"""

import marshal
import os
import sys
import zipimport

TYPE_CHECKING = False  # Importing `typing` here would be importing it the slow way.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
else:
    ModuleSpec = type(__spec__)

FULL_LIBRARY = "/lib/python_stdlib.zip"

CODE: "dict[str, bytes]" = {}  # marshalled, by the path of its source
LEFT_OUT: "set[str]" = set()  # the standard library's other modules


class NotFetched(BaseException):
    """Not an Exception, so that no `except ImportError` mistakes it for a module's absence."""


class Finder:
    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: object = None
    ) -> "ModuleSpec | None":
        *packages, last = name.split(".")
        if name in LEFT_OUT:
            if not os.path.exists(FULL_LIBRARY):
                raise NotFetched
            return zipimport.zipimporter("/".join([FULL_LIBRARY, *packages])).find_spec(name)
        stem = f"{path[0]}/{last}" if path else last
        file = next((file for file in (f"{stem}/__init__.py", f"{stem}.py") if file in CODE), None)
        if not file and not any(each.startswith(f"{stem}/") for each in CODE):
            return None
        # With no file, it is a folder with no __init__.py, such as calculators/.
        spec = ModuleSpec(name, self if file else None, origin=file)  # type: ignore[arg-type]
        spec.has_location = bool(file)
        spec.submodule_search_locations = None if file == f"{stem}.py" else [stem]
        return spec

    def create_module(self, spec: "ModuleSpec") -> None:
        """The usual kind will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(CODE[module.__file__ or ""]), vars(module))


sys.meta_path.insert(-1, Finder())
