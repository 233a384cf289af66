"""Fills a draft with what the sidecar and the calculator declare."""

from collections.abc import Mapping
from typing import Any

from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.engine.display import jsonable
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import Field, accept
from rollbook.engine.model.game import Action, Example, Pool, Ruling, Stat
from rollbook.project.calculators import Function
from rollbook.text.names import label_for

AMOUNT = Field("amount", "Amount", default=1, min=0)


def declare_fields(draft: Draft) -> None:
    sidecar = draft.sidecar
    for name, given in sidecar.section("fields").items():
        draft.claim(name, draft.declared("fields", name))
        plain = Field(name, sidecar.label("fields", name))
        draft.fields[name] = detailed(sidecar, ("fields", name), plain, given)
        draft.spell(name, draft.fields[name].label, *given.get("also", ()))
    for name, given in sidecar.section("rulings").items():
        draft.claim(name, draft.declared("rulings", name))
        label = sidecar.label("rulings", name)
        draft.rulings[name] = Ruling(label, given["text"], given.get("shows", ()))
        if readings := given.get("readings"):
            draft.fields[name] = Field(
                name, label, "choice", next(iter(readings)), choices=readings
            )
    for name, given in sidecar.section("examples").items():
        draft.claim(name, draft.declared("examples", name))
        label = sidecar.label("examples", name)
        draft.examples[name] = Example(label, given.get("given", {}), given["expect"])


def declare_functions(draft: Draft, functions: Mapping[str, Function]) -> None:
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
                draft.fields[name] = field._replace(min=0)
            for kind in ("lose", "regain"):
                action = f"{kind}_{name}"
                draft.claim(action, draft.declared("pools", name))
                label = f"{kind.title()} {field.label}"
                draft.actions[action] = Action(
                    action, label, kind, [name], inputs=[AMOUNT], field=name
                )
                actions.append(action)
        draft.pools[name] = Pool(given["of"], actions)


def _inputs(draft: Draft, name: str, function: Function, given: Mapping[str, Any]) -> list[Field]:
    """An input that shares a field's name takes that field's label, range and choices."""
    details, place = given.get("inputs", {}), ("actions", name, "inputs")
    for key in details:
        draft.sidecar.require((*place, key), key, [each.name for each in function.inputs], "input")
    inputs = []
    for control in function.inputs:
        if (field := draft.fields.get(control.name)) and control.type not in ("tile", "character"):
            control = field._replace(default=control.default, hint="")
        here = (*place, control.name)
        inputs.append(detailed(draft.sidecar, here, control, details.get(control.name, {})))
    return inputs


def detailed(sidecar: Sidecar, place: Place, field: Field, given: Mapping[str, Any]) -> Field:
    details = {key: value for key, value in given.items() if key in Field._fields}
    if choices := details.get("choices"):
        labelled = choices if isinstance(choices, dict) else {each: each for each in choices}
        details |= {"type": "choice", "choices": labelled}
    field = field._replace(**details)
    if field.type == "choice" and not field.choices:
        raise sidecar.error(place, f'"{field.name}" has no choices.', 'Add "choices: [a, b]".')
    if field.min > field.max:
        raise sidecar.error((*place, "min"), "The minimum is above the maximum.", "Swap them.")
    if field.default is None:
        return field
    try:
        return field._replace(default=jsonable(accept(field, field.default)))
    except Refusal as misfit:
        raise sidecar.error((*place, "default"), str(misfit), "Change the default.") from None
