"""The types of field. Each class decides what fits in a field of its type, and how it is shown."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rollbook.engine.dice import read_faces
from rollbook.engine.dice.faces import without_signs
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.dice.tree import Total
from rollbook.engine.display import jsonable, spell
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.frozen import Frozen

LARGEST = 1_000_000_000
LONGEST_TEXT = 20_000
MOST_FACES = 1_000

FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True)
FLAGS |= dict.fromkeys(("false", "no", "off", "0", ""), False)


class Field(Frozen):
    """The description of one value that is stored for a character, or typed in for an action.

    A field holds no value itself. Its settings are its class's attributes, named as in the sidecar.
    """

    type: ClassVar[str]  # as a sidecar and the game's JSON name it
    is_number: ClassVar[bool] = False  # whether a formula can use it
    holds_records: ClassVar[bool] = False  # whether it is a pick or rows

    name: str
    label: str
    default: Any = None
    hint: str = ""
    outside: bool = False  # the rules leave this value to the table
    roll: str = ""  # what a new character rolls for it, when no calculator says
    was: Sequence[str] = ()  # its earlier names
    survives_reroll: bool = False  # whether rolling a character afresh keeps its value

    def __init__(self, name: str, label: str, **settings: Any) -> None:
        super().__init__(name=name, label=label, **settings)

    @property
    def bare_label(self) -> str:
        """What is lost or regained in it: the field "Stamina left" holds "Stamina"."""
        return re.sub(r"(?i) left$", "", self.label)

    def accept(self, value: object) -> Any:
        """The value in use for typed text, a stored value or None. One that misfits is refused."""
        raise NotImplementedError

    def to_store(self, sheet: Any, value: object) -> object:
        """The JSON that a sheet stores when it is given this value. One that misfits is refused."""
        return jsonable(self.accept(value))

    def on(self, sheet: Any, value: Any) -> Any:
        """An accepted value as this sheet hands it out."""
        return value

    def spell(self, value: Any) -> str:
        """An accepted value as a reader sees it, and would type it."""
        return spell(value)

    def warning(self, value: Any) -> str:
        """What is odd about an accepted value, or nothing."""
        return ""

    def rolled(self, total: Total) -> Any:
        """The value that a total of its roll stands for."""
        return self.accept(total)

    def part(self, value: Any, steps: Sequence[str]) -> Any:
        """The part of an accepted value that the rest of a path leads to."""
        raise Refusal(f"{self.label} has no parts.")

    def with_part(self, value: Any, steps: Sequence[str], part: object) -> Any:
        """The value with that part replaced, ready for `accept`."""
        raise Refusal(f"{self.label} has no parts.")


class RangedField(Field):
    """A field of whole numbers, each within a range."""

    min: int = -LARGEST
    max: int = LARGEST

    def whole_number(self, value: object) -> int:
        if type(value) is not int:
            typed = re.fullmatch(r"([-+]?) *(\d{1,99})", str(value).translate(PLAIN_MINUS).strip())
            if not typed:
                raise Refusal(f"{self.label} must be a whole number.")
            value = int(typed[1] + typed[2])
        if value < self.min:
            raise Refusal(f"{self.label} cannot be below {self.min:,}.")
        if value > self.max:
            raise Refusal(f"{self.label} cannot be above {self.max:,}.")
        return value


class NumberField(RangedField):
    """A whole number, or None while it is blank."""

    type = "number"
    is_number = True

    usual: Sequence[int] = ()  # the lowest and highest value that draw no warning

    def accept(self, value: object) -> int | None:
        return None if _is_blank(value) else self.whole_number(value)

    def warning(self, value: int | None) -> str:
        if not self.usual or value is None or self.usual[0] <= value <= self.usual[1]:
            return ""
        return f"Outside the usual {self.usual[0]} to {self.usual[1]}."


class DieField(NumberField):
    """A kind of die, held as its number of sides. It is typed as "d10", "1d10" or "10"."""

    type = "die"

    min: int = 2
    max: int = 1_000

    def accept(self, value: object) -> int | None:
        if _is_blank(value):
            return None
        typed = re.fullmatch(r"(?:1? *d *)?(\d+|%)", str(value).strip(), re.IGNORECASE)
        if not typed:
            raise Refusal(f"{self.label} is one die, such as d10.")
        return self.whole_number(100 if typed[1] == "%" else typed[1])

    def spell(self, value: int | None) -> str:
        return "" if value is None else f"d{value}"


class FacesField(RangedField):
    """The faces of some dice. The path `NAME.1` leads to the first."""

    type = "faces"

    group: int = 1  # faces are written in groups of this many

    def accept(self, value: object) -> tuple[int, ...]:
        faces = self._typed(value) if isinstance(value, str) else () if value is None else value
        if not isinstance(faces, list | tuple) or len(faces) > MOST_FACES:
            raise Refusal(f"{self.label} takes up to {MOST_FACES:,} faces, such as 4 2 6.")
        return tuple(map(self.whole_number, faces))

    def _typed(self, text: str) -> list[int]:
        faces = read_faces(text)
        could_be_fate = self.min < 0 and all(abs(face) <= 1 for face in faces)
        return list(map(int, faces if could_be_fate else without_signs(faces)))

    def spell(self, value: Sequence[int] | None) -> str:
        faces = [str(face) for face in value or ()]
        starts = range(0, len(faces), self.group)
        return ", ".join(" ".join(faces[start : start + self.group]) for start in starts)

    def part(self, value: Sequence[int], steps: Sequence[str]) -> int:
        return value[self._index(value, steps)]

    def with_part(self, value: Sequence[int], steps: Sequence[str], part: object) -> list[object]:
        index = self._index(value, steps)
        return [*value[:index], part, *value[index + 1 :]]

    def _index(self, faces: Sequence[int], steps: Sequence[str]) -> int:
        numbers = [str(index + 1) for index in range(len(faces))]
        if (wanted := ".".join(steps)) not in numbers:
            raise Refusal(f"{self.label} has no face number {wanted}.")
        return numbers.index(wanted)


class ChoiceField(Field):
    """The key of one of some choices, or None while it is blank."""

    type = "choice"

    choices: Mapping[str, str] = {}  # each stored key, with its label
    table: str = ""  # the id of the roll table that gives the choices, and rolls it
    column: str = ""
    takes_any: bool = False  # its table can give words that are none of the choices

    def accept(self, value: object) -> str | None:
        if _is_blank(value):
            return None
        wanted = str(value).strip()
        if wanted in self.choices:
            return wanted
        for key, label in self.choices.items():
            if wanted.casefold() in (key.casefold(), label.casefold()):
                return key
        if self.takes_any:
            return TextField(self.name, self.label).accept(value)
        raise Refusal(f'{self.label} cannot be "{wanted[:40]}". {nearest(wanted, self.choices)}')

    def spell(self, value: str | None) -> str:
        return "" if value is None else self.choices.get(value, value)

    def rolled(self, total: Total) -> str:
        """A total picks a choice by its number."""
        if total not in range(1, len(self.choices) + 1):
            raise Refusal(f"{self.label} has no choice number {total}.")
        return list(self.choices)[int(total) - 1]


class FlagField(Field):
    """Yes or no. It is never blank, and counts as 1 or 0."""

    type = "flag"
    is_number = True

    def accept(self, value: object) -> bool:
        flag = FLAGS.get("" if value is None else str(value).strip().casefold())
        if flag is None:
            raise Refusal(f"{self.label} is either yes or no.")
        return flag


class TextField(Field):
    """A line of text, which is empty while it is blank."""

    type = "text"
    survives_reroll = True

    def accept(self, value: object) -> str:
        if value is None:
            return ""
        if not isinstance(value, str):
            raise Refusal(f"{self.label} takes text.")
        if len(value) > LONGEST_TEXT:
            raise Refusal(f"{self.label} holds up to {LONGEST_TEXT:,} characters.")
        return value


class NotesField(TextField):
    """Text of several lines."""

    type = "notes"


class TileInput(TextField):
    """An action's input that holds the name of the tile that the reader tapped."""

    type = "tile"


class CharacterInput(TextField):
    """An action's input that holds the id of another character."""

    type = "character"


NAME = TextField("name", "Name")  # of a character

STORED_TYPES = (NumberField, DieField, ChoiceField, FlagField, TextField, NotesField, FacesField)
TYPES: dict[str, type[Field]] = {
    each.type: each for each in (*STORED_TYPES, TileInput, CharacterInput)
}


def field_of(settings: Mapping[str, Any]) -> Field:
    """The field of the `type` that the settings name. Those that it has no use for are left out."""
    kind = TYPES.get(settings["type"])
    if kind is None:
        from rollbook.engine.rows.fields import RECORD_TYPES  # Only games with records have it.

        kind = RECORD_TYPES[settings["type"]]
    own = {key: value for key, value in settings.items() if key != "type" and hasattr(kind, key)}
    return kind(settings["name"], settings["label"], **own)


def settings_of(field: Field) -> dict[str, Any]:
    """What `field_of` makes the same field from."""
    return {"type": field.type, **vars(field)}


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
