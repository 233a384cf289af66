"""A saved pick that brings the values of other fields with it, as a race brings a size.

The sidecar lists those fields under the pick's `fills`. Once filled, they are the character's own.
"""

from typing import Any

from rollbook.engine.display import jsonable, listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.model.table_state import TableState
from rollbook.engine.rows.fields import PickField
from rollbook.engine.rows.row import Row
from rollbook.engine.rows.row_list import Rows
from rollbook.engine.rows.saved import find_saved
from rollbook.engine.rows.stored import PRESET, Stored


def filled_by(game: Game, pick: str) -> list[str]:
    """The fields that a pick fills, and those that any pick among them fills in its turn."""
    names = [pick]
    for name in names:
        if isinstance(field := game.fields[name], PickField):
            names += [each for each in field.fills if each not in names]
    return names[1:]


def with_preset(sheet: Sheet, pick: Row) -> Row:
    """The record to save: the pick, with the character's values of the fields that it fills."""
    values = {name: _stored(sheet[name]) for name in filled_by(sheet.game, pick.field.name)}
    return Row(pick.field, {**pick.stored, PRESET: values}) if values else pick


def choose_by_name(sheet: Sheet, table: TableState, name: str, chosen: str) -> tuple[Sheet, str]:
    """What `choose` gives for the reader's saved record of that name, or else the book's."""
    if record := find_saved(table, sheet.game.fields[name], chosen):
        return choose(sheet, name, record)
    return sheet.changed(**{name: chosen}), ""


def choose(sheet: Sheet, pick: str, saved: Stored) -> tuple[Sheet, str]:
    """The sheet with a saved record picked, and a sentence on what else that changed, if anything.

    Rows gain those whose names they lack, and lose none. A value that no longer fits is left out.
    """
    game, values = sheet.game, saved.get(PRESET)
    after = sheet.changed(**{pick: {key: each for key, each in saved.items() if key != PRESET}})
    if not isinstance(values, dict):
        return after, ""
    changed, misfits = [], []
    for name in filled_by(game, pick):
        if name not in values:
            continue
        try:
            after = after.changed(**{name: _filled(after, name, values[name])})
        except Refusal as misfit:
            misfits.append(f"{game.label(name)} stays as it was. {misfit}")
        if after[name] != sheet[name]:
            changed.append(game.label(name))
    news = [f"{after.text(pick)} fills in {listing(changed)}."] if changed else []
    return after, " ".join([*news, *misfits])


def _stored(value: Any) -> object:
    if isinstance(value, Rows):
        return [row.stored for row in value]
    return value.stored if isinstance(value, Row) else jsonable(value)


def _filled(sheet: Sheet, name: str, value: object) -> object:
    own = sheet[name]
    if not isinstance(own, Rows):
        return value
    rows = own
    for row in own.field.accept(value):
        if own.find(row.name) is None:
            rows = rows.add(row)
    return rows
