"""Build time, inside Pyodide: packs the modules that the engine uses, compiled, in one zip.

The stock library is source, to be compiled at every start. /host/source holds our packages.
"""

import os
import sys

__import__("rollbook.web.worker.bridge")
__import__("sitecustomize").restore()
# What the engine imports only for some requests must be there too.
for file in os.listdir("/host/source/rollbook/engine/requests"):  # noqa: PTH208
    __import__(f"rollbook.engine.requests.{file.removesuffix('.py')}".removesuffix(".__init__"))
# Small, and imported late: for an export, by Counter.most_common, and by calculators.
for late in ("csv", "heapq", "bisect"):
    __import__(late)
USED, EARLIER = set(sys.modules), sys.modules["sitecustomize"].EARLIER

# Compiling the templates takes the whole of Jinja2, so start again with nothing left out.
for name in USED:
    if name.startswith(("jinja2", "rollbook")) and name != "rollbook_library":
        del sys.modules[name]

import ast  # noqa: E402
import binascii  # noqa: E402
import json  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

from jinja2 import ModuleLoader  # noqa: E402

from rollbook.engine.html.environment import TEMPLATES, environment  # noqa: E402
from rollbook.web.precompile.bytecode import marshalled  # noqa: E402

STOCK = next(path for path in sys.path if path.endswith(".zip"))
FROZEN = "importlib._bootstrap"  # Built into Python itself.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # with no source to check against


class WithoutTypes(ast.NodeTransformer):
    """Python 3.14 compiles each set of annotations as a function, which our packages never call."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """It stays an annotated name, which is what makes it a named tuple's field."""
        node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node.annotation)
        return self.generic_visit(node)


def compiled(path: str, source: bytes) -> bytes:
    tree = WithoutTypes().visit(ast.parse(source)) if path in ours else source
    return marshalled(path, tree, optimize=2)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


with zipfile.ZipFile(STOCK) as library:
    stock = {path: library.read(path) for path in library.namelist() if path.endswith(".py")}
loader = environment.loader.loaders[1]  # type: ignore[union-attr]
environment.overlay(loader=loader).compile_templates(TEMPLATES, zip=None, ignore_errors=False)
root = Path("/host/source")
ours = {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*.py")}
finder = ours.pop("rollbook_library.py").decode()
code = {
    path: compiled(path, source)
    for path, source in sorted((stock | ours).items())
    if (module_name(path) in USED and not module_name(path).startswith(FROZEN))
    or path.startswith("rollbook/")
}

# The code for picks, rows and tracks goes only into the bundles of the games that have them.
ROWS = ("rollbook/engine/rows/", ModuleLoader.get_module_filename("rows.html"))
rows = {path: code.pop(path) for path in list(code) if any(part in path for part in ROWS)}
in_base64 = {path: binascii.b2a_base64(content).decode() for path, content in rows.items()}
Path("/host/rows.json").write_text(json.dumps(in_base64))

# What Python imports before it has our finder must be in the zip itself.
first = {path: code.pop(path) for path in list(code) if module_name(path) in EARLIER}
left_out = sorted({module_name(path) for path in stock} - USED)
finder += f"CODE.update({code})\nLEFT_OUT.update({left_out})\n"
first["rollbook_library.py"] = marshalled("rollbook_library.py", finder, optimize=2)

# Stored, not deflated: the server's gzip does better, and Python has nothing to unpack.
with zipfile.ZipFile("/host/library.zip", "w") as bundle:
    for path, content in first.items():
        bundle.writestr(zipfile.ZipInfo(f"{path}c"), HEADER + content)
