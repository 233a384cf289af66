"""Build time, inside Pyodide: packs the modules that the engine uses, compiled, in one zip.

The stock library is source, to be compiled at every start. /work/source holds our packages.
"""

import sys

__import__("rollbook.web.bridge")
__import__("sitecustomize").restore()
# Small, and imported late: for an export, by Counter.most_common, and by calculators.
for late in ("csv", "heapq", "bisect"):
    __import__(late)
USED = set(sys.modules)

# Compiling the templates takes the whole of Jinja2, so start again with nothing left out.
for name in USED:
    if name.startswith(("jinja2", "rollbook")):
        del sys.modules[name]

import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

from rollbook.engine.markup import TEMPLATES, environment  # noqa: E402
from rollbook.web.bytecode import pyc  # noqa: E402

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
FROZEN = "importlib._bootstrap"  # Built into Python itself.


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def sources() -> dict[str, bytes]:
    with zipfile.ZipFile(LIBRARY) as library:
        stock = {path: library.read(path) for path in library.namelist() if path.endswith(".py")}
    loader = environment.loader.loaders[1]  # type: ignore[union-attr]
    environment.overlay(loader=loader).compile_templates(TEMPLATES, zip=None, ignore_errors=False)
    root = Path("/work/source")
    ours = {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*.py")}
    left_out = sorted({module_name(path) for path in stock} - USED)
    wanted = {
        path: source
        for path, source in (stock | ours).items()
        if (module_name(path) in USED and not module_name(path).startswith(FROZEN))
        or path.startswith("rollbook/")
    }
    return wanted | {"rollbook_left_out.py": f"MODULES = {left_out}".encode()}


# Stored, not deflated: the server's gzip does better, and Python has nothing to unpack.
with zipfile.ZipFile("/work/library.zip", "w") as bundle:
    for path, source in sorted(sources().items()):
        bundle.writestr(zipfile.ZipInfo(f"{path}c"), pyc(path, source, optimize=2))
