"""Reads what a calculator's marked functions ask for, from their signatures."""

import inspect
import types
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rollbook.compiler.signatures import Signature
from rollbook.engine.authoring import MARK, Tile
from rollbook.engine.errors import DesignError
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
from rollbook.project.calculators import import_calculator, in_site
from rollbook.project.face_order import traits_seen
from rollbook.project.portability import refuse_what_browsers_lack
from rollbook.text.names import label_for

CONTROLS: dict[object, type[Field]] = {
    int: NumberField,
    bool: FlagField,
    str: TextField,
    Tile: TileInput,
    Sheet: CharacterInput,
}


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


def _read(function: Callable[..., Any]) -> Signature:
    code, kind = function.__code__, getattr(function, MARK)
    file, line = in_site(code.co_filename), code.co_firstlineno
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
