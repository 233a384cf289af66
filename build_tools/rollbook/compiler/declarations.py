"""Fills a draft with what the sidecar and the calculator declare."""

from collections.abc import Mapping
from typing import Any

from rollbook.compiler.draft import Draft, Origin
from rollbook.compiler.rows.fields import kind_of
from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.compiler.signatures import Signature
from rollbook.engine.display import jsonable
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import (
    NAME,
    ChoiceField,
    Field,
    NumberField,
    RangedField,
    field_of,
    settings_of,
)
from rollbook.engine.model.game import NEW, ROLLED, Action, Example, Pool, Ruling, Stat
from rollbook.text.names import label_for

AMOUNT = NumberField("amount", "Amount", default=1, min=0)


def declare_fields(draft: Draft) -> None:
    sidecar = draft.sidecar
    for name, given in sidecar.section("fields").items():
        if name == NAME.name and "table" in given:
            continue  # Every character has one, and this only says how it is rolled.
        draft.claim(name, draft.declared("fields", name))
        plain = NumberField(name, sidecar.label("fields", name))
        # A pick or rows only keeps its place among the fields until the catalogues are known.
        details = {} if kind_of(given) else given
        draft.fields[name] = detailed(sidecar, ("fields", name), plain, details)
        draft.spell(name, draft.fields[name].label, *given.get("also", ()))
    for name, given in sidecar.section("rulings").items():
        draft.claim(name, draft.declared("rulings", name))
        label = sidecar.label("rulings", name)
        draft.rulings[name] = Ruling(label, given["text"], given.get("shows", ()))
        if readings := given.get("readings"):
            draft.fields[name] = ChoiceField(
                name, label, default=next(iter(readings)), choices=readings
            )
    for name, given in sidecar.section("examples").items():
        draft.claim(name, draft.declared("examples", name))
        label = sidecar.label("examples", name)
        draft.examples[name] = Example(label, given.get("given", {}), given["expect"])


def declare_functions(draft: Draft, functions: Mapping[str, Signature]) -> None:
    sidecar = draft.sidecar
    for name, function in functions.items():
        draft.claim(name, (function.file, function.line))
        section = "actions" if function.kind == "action" else "stats"
        given = sidecar.section(section).get(name, {})
        wiring: dict[str, Any] = {"needs": function.needs, "optional": function.optional}
        wiring |= {"about": given.get("about", function.about), "module": function.module}
        if section == "stats":
            draft.stats[name] = Stat(name, sidecar.label(section, name), function.kind, **wiring)
            draft.spell(name, draft.stats[name].label, *given.get("also", ()))
            continue
        inputs = _inputs(draft, name, function, given)
        tiles = given.get("tiles", ())
        if bool(tiles) != any(control.type == "tile" for control in inputs):
            problem = f'"{name}" needs both Tile inputs and a list of tiles.'
            raise sidecar.error(("actions", name), problem, 'Give it "tiles" under "actions".')
        label = given.get("label") or label_for(name).capitalize()
        if name == NEW and ROLLED in function.needs and ROLLED not in draft.fields:
            needs = [need for need in function.needs if need != ROLLED]
            wiring |= {"needs": needs, "builds_on_rolls": True}
        wiring["ignores_order"] = function.ignores_order
        draft.actions[name] = Action(name, label, inputs=inputs, tiles=tiles, **wiring)
    for section in ("stats", "actions"):
        own = [
            name for name, f in functions.items() if (f.kind == "action") == (section == "actions")
        ]
        for name, given in sidecar.section(section).items():
            if "formula" not in given and name not in own:
                problem = f'"{name}" has no formula, and no function in the calculator.'
                raise sidecar.error((section, name), problem, f"Add one. {nearest(name, own)}")


def declare_pools(draft: Draft) -> None:
    sidecar = draft.sidecar
    for name, given in sidecar.section("pools").items():
        if name not in draft.values:
            advice = f'Add it under "fields". {nearest(name, draft.values)}'
            raise sidecar.error(("pools", name), f'"{name}" is no field or stat.', advice)
        sidecar.require(("pools", name, "of"), given["of"], draft.values, "field or stat")
        for part in (name, given["of"]):
            if part in draft.fields and draft.fields[part].type != "number":
                raise sidecar.error(("pools", name), f'"{part}" is no number.', "Name one that is.")
        actions = given.get("actions", [])
        sidecar.require(("pools", name, "actions"), actions, draft.actions, "action")
        if name in draft.fields and "actions" not in given:
            field = draft.fields[name]
            if "min" not in sidecar.section("fields").get(name, {}):
                draft.fields[name] = field.replace(min=0)
            actions = declare_lose_and_regain(draft, name, draft.declared("pools", name))
        draft.pools[name] = Pool(given["of"], actions)


def declare_lose_and_regain(draft: Draft, name: str, origin: Origin) -> list[str]:
    """Gives a number field its two actions, and returns their names."""
    actions = {f"{kind}_{name}": kind for kind in ("lose", "regain")}
    for action, kind in actions.items():
        draft.claim(action, origin)
        label = f"{kind.title()} {draft.fields[name].label}"
        draft.actions[action] = Action(action, label, kind, [name], inputs=[AMOUNT], field=name)
    return list(actions)


def declare_generator(draft: Draft) -> None:
    """A game with anything to store or do makes characters, by the fields' rolls if need be."""
    if NEW not in draft.actions and (draft.fields or draft.actions):
        rolls = any(action.rolls_field for action in draft.actions.values())
        draft.claim(NEW, (draft.sidecar.path, None))
        label = "Roll a character" if rolls else "New character"
        draft.actions[NEW] = Action(NEW, label, "generate", ["dice"])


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
        inputs.append(detailed(draft.sidecar, here, control, details.get(control.name, {})))
    return inputs


def detailed(sidecar: Sidecar, place: Place, field: Field, given: Mapping[str, Any]) -> Field:
    """The field with what the sidecar says of it, which may change its type."""
    settings = settings_of(field) | dict(given)
    if choices := given.get("choices"):
        labelled = choices if isinstance(choices, dict) else {each: each for each in choices}
        settings |= {"type": "choice", "choices": labelled}
    field = field_of(settings)
    if isinstance(field, ChoiceField) and not field.choices:
        raise sidecar.error(place, f'"{field.name}" has no choices.', 'Add "choices: [a, b]".')
    if isinstance(field, RangedField) and field.min > field.max:
        raise sidecar.error((*place, "min"), "The minimum is above the maximum.", "Swap them.")
    if field.default is None:
        return field
    try:
        return field.replace(default=jsonable(field.accept(field.default)))
    except Refusal as misfit:
        raise sidecar.error((*place, "default"), str(misfit), "Change the default.") from None
