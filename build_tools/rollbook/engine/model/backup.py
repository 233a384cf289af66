"""An exported file: one character, or all that a browser holds of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character, load, read_parts
from rollbook.engine.model.game import Game
from rollbook.engine.model.table_state import TABLE, TableState, load_table


class Damaged(NamedTuple):
    """A part of a file that cannot be read."""

    name: str
    why: str
    document: object


class Backup(NamedTuple):
    characters: Sequence[Character]
    table: TableState | None
    damaged: Sequence[Damaged]


def read_backup(game: Game, text: str) -> Backup:
    """All that can be read in a file, and what cannot. It is refused only if nothing can."""
    characters, table, damaged = [], None, []
    for number, document in enumerate(read_parts(text), 1):
        keys = document if isinstance(document, dict) else {}
        try:
            if keys.get("id") == TABLE:
                table = load_table(game, document)
            else:
                characters.append(load(game, document))
        except Refusal as refusal:
            name = str(keys.get("name") or f"Part {number} of the file")[:60]
            damaged.append(Damaged(name, str(refusal), document))
    if not characters and not table:
        raise Refusal(damaged[0].why)
    return Backup(characters, table, damaged)
