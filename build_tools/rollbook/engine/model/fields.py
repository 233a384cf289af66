"""A field is one stored value. This module decides what fits in one."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.engine.dice import read_faces
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.errors import Refusal, nearest

LARGEST = 1_000_000_000
LONGEST_TEXT = 20_000
MOST_FACES = 1_000

FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True)
FLAGS |= dict.fromkeys(("false", "no", "off", "0", ""), False)


class Field(NamedTuple):
    name: str
    label: str
    type: str = "number"  # or choice, flag, text, notes, faces; for inputs, tile or character
    default: Any = None
    min: int = -LARGEST
    max: int = LARGEST
    usual: Sequence[int] = ()  # the lowest and highest value that draw no warning
    choices: Mapping[str, str] = {}  # each stored key, with its label
    group: int = 1  # faces are written in groups of this many
    hint: str = ""
    outside: bool = False  # the rules leave this value to the table
    roll: str = ""  # what a new character rolls for it, when no calculator says
    was: Sequence[str] = ()
    picks: Sequence[tuple[int, str]] = ()  # from a table: each range's top total, and its choice

    @property
    def is_number(self) -> bool:
        """Whether a formula can use it."""
        return self.type in ("number", "flag")


def accept(field: Field, value: object) -> Any:
    """The value to store, from typed text or from a value that is already of the right kind."""
    if type(value) is int and field.type == "number":
        return _number(field, value)
    if field.type == "flag":
        flag = FLAGS.get("" if value is None else str(value).strip().casefold())
        if flag is None:
            raise Refusal(f"{field.label} is either yes or no.")
        return flag
    if field.type in ("text", "notes", "tile", "character"):
        return _text(field, "" if value is None else value)
    if field.type == "faces":
        return _faces(field, () if value is None else value)
    if value is None or not str(value).strip():
        return None
    return _choice(field, value) if field.type == "choice" else _number(field, value)


def _text(field: Field, value: object) -> str:
    if not isinstance(value, str):
        raise Refusal(f"{field.label} takes text.")
    if len(value) > LONGEST_TEXT:
        raise Refusal(f"{field.label} holds up to {LONGEST_TEXT:,} characters.")
    return value


def _faces(field: Field, value: object) -> tuple[int, ...]:
    faces = read_faces(value) if isinstance(value, str) else value
    if not isinstance(faces, list | tuple) or len(faces) > MOST_FACES:
        raise Refusal(f"{field.label} takes up to {MOST_FACES:,} faces, such as 4 2 6.")
    return tuple(_number(field, face) for face in faces)


def _choice(field: Field, value: object) -> str:
    wanted = str(value).strip()
    if wanted in field.choices:
        return wanted
    for key, label in field.choices.items():
        if wanted.casefold() in (key.casefold(), label.casefold()):
            return key
    raise Refusal(f'{field.label} cannot be "{wanted[:40]}". {nearest(wanted, field.choices)}')


def _number(field: Field, value: object) -> int:
    if type(value) is not int:
        typed = re.fullmatch(r"([-+]?) *(\d{1,99})", str(value).translate(PLAIN_MINUS).strip())
        if not typed:
            raise Refusal(f"{field.label} must be a whole number.")
        value = int(typed[1] + typed[2])
    if value < field.min:
        raise Refusal(f"{field.label} cannot be below {field.min:,}.")
    if value > field.max:
        raise Refusal(f"{field.label} cannot be above {field.max:,}.")
    return value
