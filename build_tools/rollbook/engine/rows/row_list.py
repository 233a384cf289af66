"""The value of a rows field, as calculators get it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import compress
from typing import TYPE_CHECKING, Any, overload

from rollbook.engine.display import spell
from rollbook.engine.errors import Refusal
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.rows.row import Row
from rollbook.engine.rows.stored import with_cells

if TYPE_CHECKING:
    from rollbook.engine.rows.fields import RecordField
    from rollbook.engine.tables.results import Drawn

MOST_ROWS = 500
LONGEST_ID = 24  # before any number that tells it from others
EARLIER = "earlier_text"  # the id of the stored entry that holds the text of an old box


class Rows(Sequence[Row]):
    """A character's list of records, in the reader's order. Its methods make new lists."""

    def __init__(
        self,
        field: "RecordField",
        rows: Sequence[Row],
        earlier: str = "",
        sheet: Sheet | None = None,
    ) -> None:
        self.field = field
        self.earlier = earlier  # what was saved while the field was a text box
        self._rows = rows
        self._sheet = sheet

    @classmethod
    def of(cls, field: "RecordField", entries: Iterable[Mapping[str, Any]]) -> "Rows":
        """The rows in a stored list. Any that lacks an id of its own gets one."""
        entries = list(entries)
        ids = [entry.get("id") for entry in entries]
        if _are_ids(ids):
            return cls(field, [Row(field, entry) for entry in entries])
        taken = {EARLIER, *map(str, ids)}
        rows: dict[str, Row] = {}
        earlier = ""
        for entry in entries:
            id_ = entry.get("id")
            if id_ == EARLIER and not earlier and "text" in entry:
                earlier = spell(entry["text"])
                continue
            if not _are_ids([id_]) or id_ in rows:
                id_ = _fresh_id(spell(entry.get("name")), taken)
                taken.add(id_)
                entry = {**entry, "id": id_}
            rows[str(id_)] = Row(field, entry)
        return cls(field, list(rows.values()), earlier)

    @property
    def stored(self) -> list[Mapping[str, Any]]:
        return [*self._earlier_entry(), *[row.stored for row in self._rows]]

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self._rows[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and other.stored == self.stored

    def __str__(self) -> str:
        return "; ".join(filter(None, [self.earlier, *map(str, self)]))

    def __repr__(self) -> str:
        return f"Rows({self.stored!r})"

    def find(self, name: str) -> Row | None:
        """The first row with this name, in any letter case, singular or plural.

        Brackets may be left off.
        """
        from rollbook.engine.model.catalogues import Record, find_record

        records = [Record(row.name, {}) for row in self]
        found = find_record(records, name)
        return self[records.index(found)] if found else None

    def with_id(self, id_: str) -> Row:
        if row := next((row for row in self._rows if row.stored.get("id") == id_), None):
            return row
        raise Refusal(f'{self.field.label} has no row "{id_[:40]}". It may have been removed.')

    def having(self, column: str) -> list[Row]:
        """The rows in which a column is neither blank, nor no, nor 0."""
        return list(compress(self, self._cells(column)))

    def total(self, column: str) -> int | Fraction:
        """The sum of a column, in which a blank counts as 0."""
        total: int | Fraction = sum(filter(None, self._cells(column)))
        return total

    def add(self, item: str | Row, /, **cells: object) -> "Rows":
        """With one more row at the end: a catalogue's record, or such as "Torch (3 uses)"."""
        from rollbook.engine.rows import filling

        if isinstance(item, Row):
            entry = item.stored
        else:
            game = None if self._sheet is None else self._sheet.game
            entry = filling.from_text(game, self.field, item)
        entry = with_cells(self.field, entry, cells)
        id_ = _fresh_id(spell(entry.get("name")), {EARLIER, *(row.id for row in self)})
        row = Row(self.field, {**entry, "id": id_}, self._sheet)
        return self.arranged([*self, row]).within_limit()

    def take(self, result: "Drawn", *, itself: bool = False) -> "Rows":
        """With the things that a table's result plainly hands out: "Take a **Net** (2 uses)".

        If `itself`, a result that hands out nothing, and opens with a name in bold, is that thing.
        """
        from rollbook.engine.rows import filling
        from rollbook.engine.tables.gifts import things_in  # Few games ask.

        text, is_known = "\n".join(result.values), partial(filling.fills_a_cell, self.field)
        rows = self
        for item in things_in(text, result.bold, is_known, itself=itself):
            rows = rows.add(item)
        return rows

    def without(self, row: Row) -> "Rows":
        return self.arranged([each for each in self if each.id != row.id])

    def changed(self, row: Row, /, **cells: object) -> "Rows":
        """With new values in some of one row's cells."""
        old = self.with_id(row.id)
        new = old.changed(**cells)
        return self.arranged([new if each is old else each for each in self._rows])

    def arranged(self, rows: Iterable[Row]) -> "Rows":
        """With just these of its rows, in this order."""
        return Rows(self.field, list(rows), self.earlier, self._sheet)

    def within_limit(self) -> "Rows":
        if len(self) > MOST_ROWS:
            raise Refusal(f"{self.field.label} holds up to {MOST_ROWS} rows.")
        return self

    def on(self, sheet: Sheet) -> "Rows":
        return Rows(
            self.field,
            [Row(self.field, row.stored, sheet) for row in self._rows],
            self.earlier,
            sheet,
        )

    def term(self, steps: Sequence[str]) -> int | Fraction:
        """What a formula's count(), sum() or highest() comes to."""
        match steps:
            case ["count"]:
                return len(self)
            case ["count", column]:
                return len(self.having(column))
            case ["highest", column]:
                cells = self._cells(column)
                return max((cell * 1 for cell in cells if cell is not None), default=0)
        return self.total(steps[1])

    def as_json(self) -> list[Mapping[str, object]]:
        return [*self._earlier_entry(), *(row.as_json() for row in self)]

    def _cells(self, column: str) -> list[Any]:
        """Each row's value. A stored value that many rows share is checked only once."""
        if column not in self.field.columns:
            return [row[column] for row in self]
        checked: dict[object, Any] = {}
        cells = []
        for row in self._rows:
            saved = row.stored.get(column, ())
            key = (type(saved), saved if type(saved) not in (list, dict) else row.id)
            if key not in checked:
                checked[key] = row[column]
            cells.append(checked[key])
        return cells

    def _earlier_entry(self) -> list[Mapping[str, Any]]:
        return [{"id": EARLIER, "text": self.earlier}] if self.earlier.strip() else []


def _are_ids(ids: Sequence[Any]) -> bool:
    """Whether they all differ, and are fit to go into paths and the names of controls."""
    if not set(map(type, ids)) <= {str} or len({EARLIER, "", *ids}) != len(ids) + 2:
        return False
    return "".join(["x", *ids]).replace("_", "").isalnum()


def _fresh_id(name: str, taken: set[str]) -> str:
    from rollbook.engine.model.catalogues import plain_words

    stem = "_".join(plain_words(name))[:LONGEST_ID].rstrip("_") or "row"
    id_, number = stem, 1
    while id_ in taken:
        number += 1
        id_ = f"{stem}_{number}"
    return id_
