"""Finds what works in the build and would fail or mislead in a reader's browser."""

import ast
import random
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from rollbook.engine.errors import DesignError
from rollbook.project.discovery import find_games
from rollbook.project.folders import CALCULATORS

IN_THE_BROWSER = {*sys.stdlib_module_names, CALCULATORS.name, "rollbook", "markupsafe"}
UNSEEDED = {*random.__all__, "*"} - {"Random"}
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
            if isinstance(node, ast.Attribute | ast.ImportFrom) and _uses_unseeded_chance(node):
                problem = "A roll made with random would have no seed, and its odds would be wrong."
                advice = 'Give the action a parameter "dice", and use dice.roll.'
                raise DesignError(file, node.lineno, problem, advice)
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            for path in _imported(node, file):
                if path.parts[0] not in IN_THE_BROWSER:
                    problem = f'The reader\'s browser has no package "{path.parts[0]}".'
                    advice = "Use only rollbook, the standard library and files in calculators/."
                    raise DesignError(file, node.lineno, problem, advice)
                if _is_another_games(path, waiting[0]):
                    problem = f"{_entry(path)} is another game's, and readers get only their own."
                    advice = "Move what both need to a file such as calculators/common.py."
                    raise DesignError(file, node.lineno, problem, advice)
                ours = path.with_suffix(".py"), path / "__init__.py"
                waiting += [each for each in ours if each.is_file() and each not in waiting]


def _uses_unseeded_chance(node: ast.AST) -> bool:
    """The functions of `random` are; its class `Random` can be given a seed."""
    match node:
        case ast.Attribute(value=ast.Name(id="random"), attr=name):
            return name in UNSEEDED
        case ast.ImportFrom(module="random", level=0, names=names):
            return any(alias.name in UNSEEDED for alias in names)
    return False


def _is_another_games(module: Path, own: Path) -> bool:
    if module.parts[0] != CALCULATORS.name or _entry(module) in (CALCULATORS, _entry(own)):
        return False
    calculators = (game.calculator for game in find_games().values())
    return _entry(module) in {_entry(path) for path in calculators if path}


def _entry(path: Path) -> Path:
    """The module or package in calculators/ that this is, or is in."""
    return Path(*path.parts[:2]).with_suffix("")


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
