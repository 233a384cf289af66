"""The stored character: the one document that goes into storage, files and links."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import TextField
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet

FORMAT = 1
LARGEST_FILE = 20_000_000
MOST_CHARACTERS = 2_000
DEEPEST = 20

NAME = TextField("name", "Name")


class Character(NamedTuple):
    id: str
    name: str
    values: Mapping[str, Any]
    extra: Mapping[str, Any] = {}  # keys that this version does not know, to be written back

    def sheet(self, game: Game) -> Sheet:
        return Sheet(game, self.values, self.name or "Unnamed")

    def document(self, game: Game) -> dict[str, Any]:
        known = {"format": FORMAT, "game": game.id, "id": self.id, "name": self.name}
        return {**known, "values": self.values, **self.extra}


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
    if owner != game.id:
        raise Refusal(f'That character belongs to the game "{owner[:40]}", not to {game.title}.')
    values = dict(values)
    for field in game.fields.values():
        for old in field.was:
            if old in values and field.name not in values:
                values[field.name] = values.pop(old)
    return Character(id_, name, values, extra)


def load_file(game: Game, text: str) -> list[Character]:
    """The characters in an exported file: one document, or an array of them."""
    if len(text) > LARGEST_FILE:
        raise Refusal(f"That file is too large: the limit is {LARGEST_FILE // 10**6} MB.")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
        # What cannot be written back (NaN, half a character) cannot be kept either.
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
        _check_depth(data)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(
            f"That is damaged{where}, or is not an exported Rollbook character."
        ) from None
    documents = data if isinstance(data, list) else [data]
    if not 0 < len(documents) <= MOST_CHARACTERS:
        raise Refusal(f"A file must hold from 1 to {MOST_CHARACTERS:,} characters.")
    return [load(game, document) for document in documents]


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
