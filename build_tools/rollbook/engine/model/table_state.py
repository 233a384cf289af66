"""What a group of players shares: its rulings and its fight, in one stored document."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.engine.model.character import Character, load
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet

TABLE = "table"  # the document's id
RECORDS = "records"  # the key for the records that the reader has saved for reuse
DAMAGED_FIGHT = "damaged_fight"  # the key under which a fight that cannot be read is kept
DAMAGED_TABLES = "damaged_tables"  # the key for earlier tables that could not be read at all


class Fight(NamedTuple):
    """Who is fighting and how far they have got. Characters are named by id."""

    round: int = 0  # 0 while there is no fight
    turn: str = ""
    fighters: Sequence[str] = ()
    acted: Sequence[str] = ()  # whose turn has passed this round
    ties: Mapping[str, int | None] = {}
    rolled: Mapping[str, int] = {}  # for turn order
    turned: Sequence[str] = ()  # characters who are among the foes, and creatures who are not

    def among(self, ids: Mapping[str, str]) -> "Fight":
        """The fight of just these characters, under their new ids. With no fighter it is over."""
        fighters = [ids[each] for each in self.fighters if each in ids]
        turned = [ids[each] for each in self.turned if each in ids] or ()
        if self.round and not fighters:
            return Fight(turned=turned)
        acted = [ids[each] for each in self.acted if each in ids]
        ties = {ids[each]: number for each, number in self.ties.items() if each in ids}
        rolled = {ids[each]: total for each, total in self.rolled.items() if each in ids}
        return Fight(self.round, ids.get(self.turn, ""), fighters, acted, ties, rolled, turned)

    def document(self) -> dict[str, Any]:
        """Rolls and sides are left out while there are none."""
        parts = self._asdict().items()
        return {key: part for key, part in parts if part or key not in ("rolled", "turned")}


class TableState(NamedTuple):
    """The readings that a table has picked, and its fight. It is stored in a character's format."""

    picked: Mapping[str, Any] = {}
    fight: Fight = Fight()
    extra: Mapping[str, Any] = {}  # keys that this version does not know, to be written back

    def rulings(self, game: Game) -> dict[str, str]:
        """The reading of every ruling that can be switched, be it picked or the default."""
        return readings(Sheet(game, self.picked))

    @property
    def damaged_tables(self) -> list[object]:
        """The unreadable documents whose place this table has taken."""
        kept = self.extra.get(DAMAGED_TABLES, [])
        return kept if isinstance(kept, list) else [kept]

    def keeping(self, damaged: Sequence[object]) -> "TableState":
        """The table with these unreadable ones inside it, so that storing it loses none of them."""
        kept = self.damaged_tables
        if more := [each for each in damaged if each not in kept]:
            return self._replace(extra={**self.extra, DAMAGED_TABLES: kept + more})
        return self

    def document(self, game: Game) -> dict[str, Any]:
        fight = {} if self.fight == Fight() else {"fight": self.fight.document()}
        return Character(TABLE, "", self.picked, {**self.extra, **fight}).document(game)


def readings(sheet: Sheet) -> dict[str, str]:
    """The reading that a sheet has of every ruling that can be switched."""
    return {name: sheet[name] or sheet.game.fields[name].default for name in sheet.game.switches}


def load_table(game: Game, document: object) -> TableState:
    """The table in a stored document. A damaged fight is set aside, and costs it no ruling."""
    stored = load(game, document)
    extra = dict(stored.extra)
    written = extra.pop("fight", {})
    fight = _read_fight(written)
    if fight is None:
        extra[DAMAGED_FIGHT] = written
    return TableState(stored.values, fight or Fight(), extra)


def _read_fight(stored: object) -> Fight | None:
    if isinstance(stored, dict):
        fight = Fight(**{key: stored[key] for key in Fight._fields if key in stored})
        if (
            type(fight.round) is int
            and isinstance(fight.fighters, list | tuple)
            and isinstance(fight.acted, list | tuple)
            and isinstance(fight.turned, list | tuple)
            and isinstance(fight.ties, dict)
            and isinstance(fight.rolled, dict)
            and all(isinstance(id_, str) for id_ in fight.turned)
            and all(isinstance(total, int) for total in fight.rolled.values())
            and all(isinstance(id_, str) for id_ in (fight.turn, *fight.fighters, *fight.acted))
            and all(isinstance(number, int | None) for number in fight.ties.values())
        ):
            return fight
    return None
