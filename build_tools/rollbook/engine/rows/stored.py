"""A row as it is stored: its cells by column, and the keys that are no column."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rollbook.engine.display import jsonable
from rollbook.engine.model.fields import Field
from rollbook.engine.rows.columns import NAME, is_blank

if TYPE_CHECKING:
    from rollbook.engine.rows.fields import RecordField

SOURCE = "copied_from"  # the stored key for the record that a row is a copy of
PRESET = "preset_values"  # a saved pick's key for the values that it gives other fields

Stored = dict[str, Any]


def with_cells(
    field: "RecordField", stored: Mapping[str, Any], cells: Mapping[str, object]
) -> Stored:
    """A blank cell is not stored, unless that would bring back its column's default."""
    changed = dict(stored)
    for key, typed in cells.items():
        column = field.cell(key)
        changed[key] = jsonable(column.accept(typed))
        if is_blank(changed[key]) and not column.default and column is not NAME:
            del changed[key]
    return changed


def first_dice(field: "RecordField") -> Field | None:
    """The column for dice that no word beside them names."""
    return next((each for each in field.columns.values() if each.type == "dice"), None)
