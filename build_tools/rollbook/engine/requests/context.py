"""What one request is about, and what a command gives back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.engine.dice import Dice, Roll, read_faces
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character, load
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet

TABLE = "table"  # the id of the document that holds a table's rulings and its fight


class Reply(NamedTuple):
    say: str = ""
    saves: Sequence[Character] = ()
    active: str = ""  # the character to switch to
    rolls: Sequence[Roll] = ()
    lines: Sequence[str] = ()  # a sentence for each of several characters
    gives: Mapping[str, str] = {}  # a file to save, or text or a link to copy


class Visit(NamedTuple):
    game: Game
    request: Mapping[str, Any]
    own: Character | None  # None while the reader is looking at the sample
    table: Character
    party: Sequence[Character]
    unreadable: Sequence[str]  # why some stored characters were left out

    @property
    def rulings(self) -> dict[str, Any]:
        """The table's reading of every ruling that can be switched."""
        sheet = self.table.sheet(self.game)
        return {name: sheet[name] or self.game.fields[name].default for name in self.game.switches}

    @property
    def character(self) -> Character:
        return self.own or Character("", "Sample", {**self.game.sample, **self.rulings})

    def sheet_of(self, id_: str) -> Sheet | None:
        return next((each.sheet(self.game) for each in self.party if each.id == id_), None)

    def blank(self) -> Sheet:
        """Where a new character starts. Defaults that say something are stored with it."""
        defaults = {
            name: field.default for name, field in self.game.fields.items() if field.default
        }
        return Sheet(self.game, defaults | self.rulings | self.request.get("given", {}))

    def dice_for(self, who: str) -> Dice:
        """Dice of their own for one of several characters."""
        return Dice(f"{self.request.get('seed')}/{who}")

    def newcomers(self, count: int, stem: str = "Character") -> list[Character]:
        """Empty characters with fresh ids, and names that nobody has yet."""
        taken = set(self.request.get("names", ()))
        names = (f"{stem} {number}" for number in range(1, count + len(taken) + 1))
        free = [name for name in names if name not in taken]
        return [
            Character(f"{self.request.get('id', '')}-{i:04}", free[i], {}) for i in range(count)
        ]

    def chosen(self, ids: Sequence[str]) -> list[Character]:
        wanted = set(ids)
        if chosen := [each for each in self.party if each.id in wanted]:
            return chosen
        raise Refusal("Tick at least one character first.")

    def disagreements(self, sheet: Sheet) -> list[str]:
        """The rulings on which a sheet differs from the table."""
        return [name for name, reading in self.rulings.items() if sheet[name] != reading]

    def drawn(self) -> "Visit | None":
        """What the page showed when it sent the request, if it says."""
        if (drawn := self.request.get("drawn")) is None:
            return None
        party = self.party if drawn.get("same_party") else ()
        return open_visit(self.game, drawn)._replace(party=party)

    def after(self, reply: Reply) -> "Visit":
        saved = {each.id: each for each in reply.saves}
        table = saved.pop(TABLE, self.table)
        own = saved.get(reply.active or self.character.id, self.own)
        party = [saved.pop(each.id, each) for each in self.party] + list(saved.values())
        return self._replace(own=own, table=table, party=party)


def typed_faces(request: Mapping[str, Any]) -> list[int] | None:
    typed = request.get("faces", "").strip()
    return read_faces(typed) if typed else None


def open_visit(game: Game, request: Mapping[str, Any]) -> Visit:
    """A stored document that cannot be read is reported and left untouched."""
    unreadable: dict[str, None] = {}

    def read(document: object) -> Character | None:
        try:
            return None if document is None else load(game, document)
        except Refusal as refusal:
            unreadable[f"A saved character is kept but cannot be shown. {refusal}"] = None
            return None

    own = read(request.get("character"))
    table = read(request.get("table")) or Character(TABLE, "", {})
    party = [each for each in map(read, request.get("party", ())) if each]
    return Visit(game, request, own, table, party, list(unreadable))
