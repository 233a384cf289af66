"""Imports a game's calculator and reads its functions' signatures."""

import importlib
import inspect
import linecache
import sys
import traceback
import types
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rollbook
from rollbook.compiler.signatures import Signature
from rollbook.engine.authoring import MARK, Tile, action, check, stat, table
from rollbook.engine.errors import DesignError, Refusal
from rollbook.engine.model.fields import (
    CharacterInput,
    ChoiceField,
    Field,
    FlagField,
    NumberField,
    TextField,
    TileInput,
)
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.rows.row import Row
from rollbook.project.face_order import traits_seen
from rollbook.project.folders import CALCULATORS
from rollbook.project.portability import refuse_what_browsers_lack
from rollbook.project.time_limit import SETTING, Overdue, limiting_calls_into, seconds_allowed
from rollbook.text.names import label_for

MARK_NAMES = [mark.__name__ for mark in (stat, check, table, action)]
CONTROLS: dict[object, type[Field]] = {
    int: NumberField,
    bool: FlagField,
    str: TextField,
    Tile: TileInput,
    Sheet: CharacterInput,
}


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
                raise DesignError(_relative(file), line, _problem(error), _advice(error)) from None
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


def read_calculator(path: Path) -> dict[str, Signature]:
    """The marked functions of a module, or of every module in a package, by name."""
    modules = import_calculator(path)
    found: dict[str, Signature] = {}
    for module in modules.values():
        for name, value in vars(module).items():
            if inspect.isfunction(value) and hasattr(value, MARK):
                function = _read(value)
                first = found.setdefault(name, function)
                if (first.file, first.line) != (function.file, function.line):
                    problem = f'"{name}" is in {first.file} too.'
                    raise DesignError(function.file, function.line, problem, "Rename one of them.")
                if name != value.__name__:  # Only this module has it under this name.
                    function = function._replace(module=module.__name__)
                found[name] = function
    marked = {function.file for function in found.values()}
    refuse_what_browsers_lack(f for f in modules if f in marked or f.stem == "__init__")
    return found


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


def _read(function: Callable[..., Any]) -> Signature:
    code, kind = function.__code__, getattr(function, MARK)
    file, line = _relative(code.co_filename), code.co_firstlineno
    try:
        hints = typing.get_type_hints(function)
    except NameError as error:
        raise DesignError(file, line, f"In a type hint, {error}.", "Import it.") from None
    needs, optional, inputs, rows = [], [], [], []
    for name, parameter in inspect.signature(function).parameters.items():
        default = None if parameter.default is parameter.empty else parameter.default
        hint = hints.get(name, int if default is None else type(default))
        union = typing.get_origin(hint) in (typing.Union, types.UnionType)
        options = typing.get_args(hint) if union else (hint,)
        if type(None) in options or parameter.default is None:
            optional.append(name)
        if Row in options:
            rows.append(name)
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD or Row in options:
            needs.append(name)
        elif parameter.kind is not parameter.KEYWORD_ONLY or kind != "action":
            advice = "Name a field or stat in each parameter. Only an action has inputs after *."
            raise DesignError(file, line, f'The parameter "{name}" cannot be wired.', advice)
        elif control := _control(name, options[0], default):
            inputs.append(control)
        else:
            advice = "Use int, bool, str, Literal[...], Tile, Sheet or Row."
            raise DesignError(file, line, f'No control fits the type of "{name}".', advice)
    about = " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split())
    place = function.__module__, file, line
    return Signature(kind, needs, optional, inputs, rows, about, *place, traits_seen(function))


def _control(name: str, hint: object, default: object) -> Field | None:
    if typing.get_origin(hint) is typing.Literal:
        options = typing.get_args(hint)
        if not all(isinstance(option, str) for option in options):
            return None
        choices = {option: label_for(option) for option in options}
        return ChoiceField(name, label_for(name), choices=choices, default=default or options[0])
    return CONTROLS[hint](name, label_for(name), default=default) if hint in CONTROLS else None


def _relative(file: str) -> Path:
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
