"""Finds what works in the build and would fail for every reader: other packages, and files."""

import ast
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from rollbook.engine.errors import DesignError
from rollbook.project.folders import CALCULATORS

IN_THE_BROWSER = {*sys.stdlib_module_names, CALCULATORS.name, "rollbook", "jinja2", "markupsafe"}
FILE_READERS = {"open", ".read_text", ".read_bytes"}


def refuse_what_browsers_lack(files: Iterable[Path]) -> None:
    """Looks through these files, and those in calculators/ that they import."""
    waiting = list(files)
    for file in waiting:
        nodes = list(_unguarded(ast.parse(file.read_bytes())))
        own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        for node in nodes:
            if isinstance(node, ast.Call) and _called(node) in FILE_READERS - own:
                problem = "A calculator has no files to read in the reader's browser."
                raise DesignError(file, node.lineno, problem, "Put the data in a .py file.")
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            for path in _imported(node, file):
                if path.parts[0] not in IN_THE_BROWSER:
                    problem = f'The reader\'s browser has no package "{path.parts[0]}".'
                    advice = "Use only rollbook, the standard library and files in calculators/."
                    raise DesignError(file, node.lineno, problem, advice)
                ours = path.with_suffix(".py"), path / "__init__.py"
                waiting += [each for each in ours if each.is_file() and each not in waiting]


def _unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """What is under an `if` or a `try` may be meant for the designer's own machine."""
    yield node
    if not isinstance(node, ast.If | ast.Try):
        for child in ast.iter_child_nodes(node):
            yield from _unguarded(child)


def _called(call: ast.Call) -> str:
    """A function's name, or a method's after a dot."""
    return getattr(call.func, "id", None) or f".{getattr(call.func, 'attr', '')}"


def _imported(node: ast.Import | ast.ImportFrom, file: Path) -> list[Path]:
    """Each name that may be a module, as a path."""
    if isinstance(node, ast.Import):
        return [Path(*alias.name.split(".")) for alias in node.names]
    package = file.parts[: -node.level] if node.level else ()
    module = Path(*package, *(node.module or "").split("."))
    return [module, *(module / alias.name for alias in node.names)]
