"""Declares the sidecar's fields, rulings and examples, and the action that makes a character."""

from collections.abc import Mapping
from typing import Any

from rollbook.compiler.draft import Draft
from rollbook.compiler.rows.fields import kind_of
from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.engine.display import jsonable
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import (
    NAME,
    ChoiceField,
    Field,
    NumberField,
    RangedField,
    field_of,
    settings_of,
)
from rollbook.engine.model.game import NEW, Action, Example, Ruling


def declare_fields(draft: Draft) -> None:
    sidecar = draft.sidecar
    for name, given in sidecar.section("fields").items():
        if name == NAME.name and "table" in given:
            continue  # Every character has one, and this only says how it is rolled.
        draft.claim(name, draft.declared("fields", name))
        plain = NumberField(name, sidecar.label("fields", name))
        # A pick or rows only keeps its place among the fields until the catalogues are known.
        details = {} if kind_of(given) else given
        draft.fields[name] = with_settings(sidecar, ("fields", name), plain, details)
        draft.spell(name, draft.fields[name].label, *given.get("also", ()))


def declare_rulings(draft: Draft) -> None:
    """A ruling with readings is also a field, which holds the one that was picked."""
    sidecar = draft.sidecar
    for name, given in sidecar.section("rulings").items():
        draft.claim(name, draft.declared("rulings", name))
        label = sidecar.label("rulings", name)
        draft.rulings[name] = Ruling(label, given["text"], given.get("shows", ()))
        if readings := given.get("readings"):
            first = next(iter(readings))
            draft.fields[name] = ChoiceField(name, label, default=first, choices=readings)


def declare_examples(draft: Draft) -> None:
    sidecar = draft.sidecar
    for name, given in sidecar.section("examples").items():
        draft.claim(name, draft.declared("examples", name))
        label = sidecar.label("examples", name)
        draft.examples[name] = Example(label, given.get("given", {}), given["expect"])


def declare_generator(draft: Draft) -> None:
    """Add `new_character` to a game that has any field or action, unless its calculator has one."""
    if NEW not in draft.actions and (draft.fields or draft.actions):
        rolls = any(action.rolls_field for action in draft.actions.values())
        draft.claim(NEW, (draft.sidecar.path, None))
        label = "Roll a character" if rolls else "New character"
        draft.actions[NEW] = Action(NEW, label, "generate", ["dice"])


def with_settings(sidecar: Sidecar, place: Place, field: Field, given: Mapping[str, Any]) -> Field:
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
