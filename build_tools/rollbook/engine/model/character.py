"""The stored character: the one document that goes into storage, files and links."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import Action, Game
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.model.stat_block import CREATURE, printed_stats

FORMAT = 1
LARGEST_FILE = 20_000_000
MOST_PARTS = 50_000  # more than a browser's storage holds
DEEPEST = 20
MADE = "made"  # the key for what was typed in to make a character


class Character(NamedTuple):
    """What was typed or rolled for one character. All else is worked out, on its `sheet`."""

    id: str
    name: str
    values: Mapping[str, Any]  # by field, with any that no field claims
    extra: Mapping[str, Any] = {}  # the document's other keys, to be written back

    @property
    def is_creature(self) -> bool:
        return CREATURE in self.extra

    def sheet(self, game: Game) -> Sheet:
        printed = printed_stats(self.extra[CREATURE]) if self.is_creature else None
        return Sheet(game, self.values, self.name or "Unnamed", self.id, printed)

    def document(self, game: Game) -> dict[str, Any]:
        known = {"format": FORMAT, "game": game.id, "id": self.id, "name": self.name}
        return {**known, "values": self.values, **self.extra}

    def unclaimed(self, game: Game) -> dict[str, Any]:
        """The stored values that belong to no field, as after one is renamed or removed."""
        return {name: value for name, value in self.values.items() if name not in game.fields}

    def made_with(self, action: Action, typed: Mapping[str, object]) -> "Character":
        """The character, remembering the inputs of the action that makes it."""
        made = {
            control.name: typed.get(f"{action.name}.{control.name}", control.default)
            for control in action.inputs
        }
        return self._replace(extra={**self.extra, MADE: made}) if made else self

    def making_inputs(self, action: Action) -> dict[str, object]:
        """The inputs that made it. If it does not remember, fields of their names stand in."""
        made = self.extra.get(MADE)
        known = made if isinstance(made, dict) else self.values
        names = (control.name for control in action.inputs)
        return {f"{action.name}.{name}": known[name] for name in names if name in known}


def load(game: Game, document: object) -> Character:
    """The character in a document, with renamed fields followed and all else kept."""
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise Refusal("That is not a Rollbook character.")
    extra = dict(document)
    if extra.pop("format") > FORMAT:
        raise Refusal(
            "That character comes from a newer version of this site. "
            "Reload the page while online, then try again."
        )
    owner, values = extra.pop("game", None), extra.pop("values", None)
    id_, name = extra.pop("id", ""), extra.pop("name", "")
    texts = all(isinstance(text, str) for text in (owner, id_, name))
    if document["format"] < 1 or not texts or not isinstance(values, dict):
        raise Refusal("That character is damaged: its game, name or values cannot be read.")
    if owner != game.id and owner not in game.was:
        raise Refusal(f'That character belongs to the game "{owner[:40]}", not to {game.title}.')
    values = dict(values)
    for field in game.fields.values():
        for old in field.was:
            if old in values and field.name not in values:
                values[field.name] = values.pop(old)
    return Character(id_, name, values, extra)


def read_parts(text: str) -> list[object]:
    """The documents in an exported file, each still unread. It holds one, or an array of them."""
    if len(text) > LARGEST_FILE:
        raise Refusal(f"That file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
    text = text.removeprefix("\ufeff")
    if text.startswith(('"name",', '"Name",')):
        raise Refusal("That is a CSV, which is for spreadsheets. Import a backup instead.")
    try:
        data = json.loads(text)
        # What cannot be written back (NaN, half a character) cannot be kept either.
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
        _check_depth(data)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(
            f"That is damaged{where}, or is not an exported Rollbook character."
        ) from None
    documents = data if isinstance(data, list) else [data]
    if not 0 < len(documents) <= MOST_PARTS:
        raise Refusal(f"A file must hold from 1 to {MOST_PARTS:,} characters.")
    return documents


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(DEEPEST):
        boxes = (
            box.values() if isinstance(box, dict) else box
            for box in level
            if isinstance(box, dict | list)
        )
        level = [inner for box in boxes for inner in box]
    if level:
        raise RecursionError
