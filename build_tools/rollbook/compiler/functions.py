"""Declares the calculator's marked functions as stats and actions."""

from collections.abc import Mapping
from typing import Any

from rollbook.compiler.declarations import with_settings
from rollbook.compiler.draft import Draft
from rollbook.compiler.signatures import Signature
from rollbook.engine.errors import nearest
from rollbook.engine.model.fields import Field
from rollbook.engine.model.game import NEW, ROLLED, Action, Stat
from rollbook.text.names import label_for


def declare_functions(draft: Draft, functions: Mapping[str, Signature]) -> None:
    """Raises DesignError if the sidecar has a stat or action with neither formula nor function."""
    for name, function in functions.items():
        draft.claim(name, (function.file, function.line))
        declare = _declare_action if function.kind == "action" else _declare_stat
        declare(draft, name, function)
    for section, declared in (("stats", draft.stats), ("actions", draft.actions)):
        own = [name for name in functions if name in declared]
        for name, given in draft.sidecar.section(section).items():
            if "formula" not in given and name not in own:
                problem = f'"{name}" has no formula, and no function in the calculator.'
                advice = f"Add one. {nearest(name, own)}"
                raise draft.sidecar.error((section, name), problem, advice)


def _declare_stat(draft: Draft, name: str, function: Signature) -> None:
    given = draft.sidecar.section("stats").get(name, {})
    label = draft.sidecar.label("stats", name)
    draft.stats[name] = Stat(
        name,
        label,
        function.kind,
        needs=function.needs,
        optional=function.optional,
        about=given.get("about", function.about),
        module=function.module,
    )
    draft.spell(name, label, *given.get("also", ()))


def _declare_action(draft: Draft, name: str, function: Signature) -> None:
    given = draft.sidecar.section("actions").get(name, {})
    inputs = _inputs(draft, name, function, given)
    tiles = given.get("tiles", ())
    if bool(tiles) != any(control.type == "tile" for control in inputs):
        problem = f'"{name}" needs both Tile inputs and a list of tiles.'
        raise draft.sidecar.error(("actions", name), problem, 'Give it "tiles" under "actions".')
    builds_on_rolls = name == NEW and ROLLED in function.needs and ROLLED not in draft.fields
    draft.actions[name] = Action(
        name,
        given.get("label") or label_for(name).capitalize(),
        needs=[need for need in function.needs if not (builds_on_rolls and need == ROLLED)],
        optional=function.optional,
        inputs=inputs,
        tiles=tiles,
        about=given.get("about", function.about),
        module=function.module,
        builds_on_rolls=builds_on_rolls,
        sees=function.sees,
    )


def _inputs(draft: Draft, name: str, function: Signature, given: Mapping[str, Any]) -> list[Field]:
    """An input that shares a field's name takes that field's label, range and choices."""
    details, place = given.get("inputs", {}), ("actions", name, "inputs")
    for key in details:
        draft.sidecar.require((*place, key), key, [each.name for each in function.inputs], "input")
    inputs = []
    for control in function.inputs:
        field = draft.fields.get(control.name)
        if field and not field.holds_records and control.type not in ("tile", "character"):
            control = field.replace(default=control.default, hint="")
        here = (*place, control.name)
        inputs.append(with_settings(draft.sidecar, here, control, details.get(control.name, {})))
    return inputs
