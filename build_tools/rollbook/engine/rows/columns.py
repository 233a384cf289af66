"""The types of column. A column is a field whose value is one cell of a row."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rollbook.engine.dice import parse
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import (
    ChoiceField,
    Field,
    FlagField,
    NotesField,
    NumberField,
    TextField,
)

# "Name" is the label of the character's own name, and of nothing else in a page.
NAME = TextField("name", "Called")
NOTES = NotesField("notes", "Notes")

_NUMBER = re.compile(r"[-+]?(?:\d{1,12}(?:\.\d{1,6})?|\.\d{1,6}|\d{1,6}/[1-9]\d{0,6})")
_THOUSANDS = re.compile(r"[-+]?\d{1,3}(?:,\d{3})+")


class NumberColumn(NumberField):
    """A number that may be a fraction, as a weight is."""

    ticks: bool = False  # whether it counts uses, which are ticked off one by one

    def accept(self, value: object) -> Any:
        if value is None or type(value) is int:
            return super().accept(value)
        typed = str(value).translate(PLAIN_MINUS).strip()
        if _THOUSANDS.fullmatch(typed):
            typed = typed.replace(",", "")
        if not typed or self.ticks:
            return super().accept(typed)
        if not _NUMBER.fullmatch(typed):
            raise Refusal(f"{self.label} must be a number.")
        number = Fraction(typed)
        self.whole_number(number // 1)
        self.whole_number(-(-number // 1))
        return int(number) if number.denominator == 1 else number


class DiceColumn(Field):
    """Dice notation or a plain number, or None while it is blank."""

    type = "dice"
    is_number = True

    def accept(self, value: object) -> str | None:
        typed = "" if value is None else " ".join(str(value).split())
        if not typed:
            return None
        try:
            parse(typed)
        except Refusal:
            raise Refusal(f"{self.label} takes dice, such as d8 or 2d6+1.") from None
        return typed


COLUMN_TYPES: dict[str, type[Field]] = {
    each.type: each
    for each in (NumberColumn, DiceColumn, TextField, NotesField, FlagField, ChoiceField)
}


def column_of(settings: Field | Mapping[str, Any]) -> Field:
    """The column that a game's JSON describes."""
    if isinstance(settings, Field):
        return settings
    own = {key: value for key, value in settings.items() if key != "type"}
    return COLUMN_TYPES[settings["type"]](**own)


def ticks(column: Field) -> bool:
    return isinstance(column, NumberColumn) and column.ticks


def is_blank(cell: object) -> bool:
    """Whether a cell says nothing. A zero says something."""
    return cell is None or cell is False or cell == ""
