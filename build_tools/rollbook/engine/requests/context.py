"""A request with its documents read: whose character, at which table, in what company."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from rollbook.engine.dice import Dice
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character, load
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.model.table_state import TableState, load_table, readings
from rollbook.engine.requests.reply import Reply
from rollbook.engine.requests.request import Request

Document = TypeVar("Document", Character, TableState)


class Context(NamedTuple):
    """All that a command or a template may know. It never changes; `after` makes the next one."""

    game: Game
    request: Request
    own: Character | None  # None while the reader is looking at the sample
    table: TableState
    party: Mapping[str, Character]  # by id, oldest first
    unreadable: Sequence[str]  # why some documents that the page would show were left out
    sheets: dict[int, Sheet]  # those worked out so far in the request, by the id() of their values

    @property
    def rulings(self) -> dict[str, str]:
        """The table's reading of every ruling that can be switched."""
        return self.table.rulings(self.game)

    @property
    def character(self) -> Character:
        """The reader's own, or else the sample."""
        return self.own or Character("", "Sample", {**self.game.sample, **self.rulings})

    @property
    def everybody(self) -> dict[str, Character]:
        """The party and the reader's own character, by id."""
        return {**self.party, self.own.id: self.own} if self.own else dict(self.party)

    def sheet_of(self, id_: str) -> Sheet | None:
        return self.sheet_for(self.party[id_]) if id_ in self.party else None

    def sheet_for(self, character: Character) -> Sheet:
        """Its sheet, on which no stat is worked out twice in one request."""
        sheet = self.sheets.get(id(character.values))
        if sheet is None or (sheet.id, sheet.name) != (character.id, character.name):
            sheet = self.sheets[id(character.values)] = character.sheet(self.game)
        return sheet

    def reuse(self, known: Mapping[str, Sheet]) -> None:
        """Let `sheet_for` give those of these earlier sheets, by id, that are still right."""
        for id_ in known.keys() & self.party.keys():
            character, old = self.party[id_], known[id_]
            new = character.sheet(self.game)
            if old.game is new.game and (old.stored, old.printed) == (new.stored, new.printed):
                self.sheets[id(character.values)] = old

    def with_sheet(self, character: Character, sheet: Sheet) -> Character:
        """The character with this sheet's values. The sheet is kept for `sheet_for`."""
        self.sheets[id(sheet.stored)] = sheet
        return character._replace(values=sheet.stored)

    def blank(self) -> Sheet:
        """Where a new character starts: under the table's rulings, with what the party shares.

        Defaults that say something are stored with it.
        """
        fields = self.game.fields
        values = {name: field.default for name, field in fields.items() if field.default}
        return Sheet(self.game, {**values, **self.rulings, **self._shared(), **self.request.given})

    def _shared(self) -> dict[str, Any]:
        """The commonest values of the fields in the roster's `same`, taken together."""
        names = [name for name in self.game.roster.same if name in self.game.fields]
        if not names:
            return {}
        sheets = [each.sheet(self.game) for each in self.everybody.values() if not each.is_creature]
        if not sheets:
            return {}
        shown = [tuple(map(sheet.text, names)) for sheet in sheets]
        ((commonest, _),) = Counter(shown).most_common(1)
        model = sheets[shown.index(commonest)]
        return dict(Sheet(self.game, {}).changed(**{name: model[name] for name in names}).stored)

    def dice_for(self, who: str) -> Dice:
        """Dice of their own for one of several characters."""
        return Dice(f"{self.request.seed}/{who}")

    def newcomers(self, count: int, stem: str = "Character") -> list[Character]:
        """Empty characters with fresh ids, and names that nobody has yet."""
        taken = set(self.request.names)
        names = (f"{stem} {number}" for number in range(1, count + len(taken) + 1))
        free = [name for name in names if name not in taken]
        return [Character(f"{self.request.id}-{i:05}", free[i], {}) for i in range(count)]

    def chosen(self, ids: Sequence[str]) -> list[Character]:
        """The characters that are ticked, in the order in which the page shows them."""
        if chosen := [self.party[id_] for id_ in dict.fromkeys(ids) if id_ in self.party]:
            return chosen
        raise Refusal("Tick at least one character first.")

    def disagreements(self, sheet: Sheet) -> list[str]:
        """The rulings on which a sheet differs from the table."""
        own = readings(sheet)
        return [name for name, reading in self.rulings.items() if own[name] != reading]

    def drawn(self) -> "Context | None":
        """What the page showed when it sent the request, if it says."""
        if (drawn := self.request.drawn) is None:
            return None
        then = Request(character=drawn.character, table=drawn.table, inputs=drawn.inputs)
        party = self.party if drawn.same_party else {}
        return open_context(self.game, then)._replace(party=party, sheets=self.sheets)

    def after(self, reply: Reply) -> "Context":
        """The context once the reply's saves are stored. Its `raw` documents stay unread."""
        saved = {each.id: each for each in reply.saves}
        return self._replace(
            own=saved.get(reply.active or self.character.id, self.own),
            table=reply.table or self.table,
            party={**self.party, **saved},
        )


def open_context(game: Game, request: Request) -> Context:
    """Read a request's documents. One that cannot be read is reported, and left as it is."""
    unreadable: dict[str, None] = {}

    def read(loader: Callable[[Game, object], Document], document: object) -> Document | None:
        try:
            return None if document is None else loader(game, document)
        except Refusal as refusal:
            what = "A saved character" if loader is load else "Your saved table"
            unreadable[f"{what} is kept but cannot be shown. {refusal}"] = None
            return None

    own = read(load, request.character)
    table = read(load_table, request.table)
    if table is None:
        table = TableState().keeping([] if request.table is None else [request.table])
    on_any_page = list(unreadable)
    party = {each.id: each for document in request.party if (each := read(load, document))}
    reported = list(unreadable) if "roster" in request.widgets else on_any_page
    return Context(game, request, own, table, party, reported, {})
