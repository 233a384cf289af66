"""Imports a game's calculator, and names the file and line at which one fails."""

import importlib
import linecache
import sys
import traceback
import types
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import rollbook
from rollbook.engine.authoring import action, check, stat, table
from rollbook.engine.errors import DesignError, Refusal
from rollbook.project.folders import CALCULATORS
from rollbook.project.time_limit import SETTING, Overdue, limiting_calls_into, seconds_allowed

MARK_NAMES = [mark.__name__ for mark in (stat, check, table, action)]


@contextmanager
def blaming_calculators() -> Iterator[None]:
    """Turn a failure of a designer's Python into an error that names the file and line.

    An exception is one, and so is a function that ends the program or does not finish.
    """
    try:
        with limiting_calls_into(CALCULATORS):
            yield
    except (DesignError, Refusal):
        raise
    except (Exception, SystemExit, Overdue) as error:
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        for file, line in reversed(places):
            if Path(file).is_relative_to(CALCULATORS.absolute()):
                raise DesignError(in_site(file), line, _problem(error), _advice(error)) from None
        raise


def _problem(error: BaseException) -> str:
    if isinstance(error, Overdue):
        return f"This was still running after {seconds_allowed()} seconds."
    if isinstance(error, SystemExit):
        return "A calculator cannot end the program."
    return traceback.format_exception_only(error)[-1].strip().rstrip(".") + "."


def _advice(error: BaseException) -> str:
    if isinstance(error, Overdue):
        return f"Look for a loop that never ends, or set {SETTING} to more seconds."
    name = str(getattr(error, "name", ""))
    if isinstance(error, NameError) and name in rollbook.__all__:
        return f'Put "from rollbook import {name}" at the top of the file.'
    if isinstance(error, ImportError) and (found := next(CALCULATORS.rglob(f"{name}.py"), None)):
        return f"Import it by its whole name, {_module_name(found)}."
    if isinstance(error, SyntaxError | ImportError | NameError):
        return "Check its spelling and punctuation."
    if isinstance(error, TypeError) and str(error).partition("()")[0] in MARK_NAMES:
        return "Write the mark with no brackets after it."
    return "Mend that line, or raise Refusal there to tell the player what is wrong."


def forget_calculators() -> None:
    """Have every calculator imported afresh, since any of them may have been edited."""
    for name in [name for name in sys.modules if name.partition(".")[0] == CALCULATORS.name]:
        del sys.modules[name]
    importlib.invalidate_caches()
    linecache.checkcache()


def import_calculator(path: Path) -> dict[Path, types.ModuleType]:
    """A module, or every module in a package, by its file."""
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    files = sorted(path.rglob("*.py")) if path.is_dir() else [path]
    return {file: _import(_module_name(file)) for file in files}


def _module_name(file: Path) -> str:
    return ".".join(file.with_suffix("").parts).removesuffix(".__init__")


def _import(name: str) -> types.ModuleType:
    # Bytecode beside the source would set off the watcher, and can outlive a quick edit.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with blaming_calculators():
            return importlib.import_module(name)
    finally:
        sys.dont_write_bytecode = before


def in_site(file: str) -> Path:
    """A file's path from the site's folder, if it is in there."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
