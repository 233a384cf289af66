"""What calculators get for a pick or for rows. Neither changes: each method makes a new one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, overload

from rollbook.engine.display import jsonable, spell
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.catalogues import Record, find_record, plain_words
from rollbook.engine.model.fields import ChoiceField
from rollbook.engine.model.sheet import Entry, Sheet
from rollbook.engine.rows import filling
from rollbook.engine.rows.columns import DiceColumn, is_blank
from rollbook.engine.rows.wording import details_of, remarks_of
from rollbook.engine.tables.model import load_table

if TYPE_CHECKING:
    from rollbook.engine.rows.fields import RecordField

MOST_ROWS = 500
LONGEST_ID = 24  # before any number that tells it from others
EARLIER = "earlier_text"  # the id of the stored entry that holds the text of an old box


class Row(Mapping[str, Any]):
    """One record on a character: its `name`, its `notes`, and its cells by column.

    It is a copy, so it stays as it is when the book changes. A stored cell that no longer fits
    its column is kept, and reading it is refused.
    """

    def __init__(
        self, field: "RecordField", stored: Mapping[str, Any], sheet: Sheet | None = None
    ) -> None:
        self.field = field
        self.stored = stored
        self._sheet = sheet  # the character, for the columns that are worked out
        self._entries: dict[str, Entry] = {}

    @property
    def id(self) -> str:
        """No other row in its list has it, and it stays when the row is renamed or moved."""
        return str(self.stored.get("id", ""))

    @property
    def name(self) -> str:
        return spell(self.stored.get("name"))

    @property
    def notes(self) -> str:
        return spell(self.stored.get("notes"))

    @property
    def source(self) -> Mapping[str, Any]:
        """What it was copied from: the record's `name`, and its `catalogue` and `link` if any."""
        source = self.stored.get(filling.SOURCE)
        return source if isinstance(source, dict) else {}

    @property
    def tables(self) -> list[str]:
        """The names, for `dice.draw`, of the roll tables in its record's passage."""
        if self._sheet is None or not (record := filling.record_of(self._sheet.game, self)):
            return []
        return [load_table(self._sheet.game, id_).name for id_ in record.tables.values()]

    def __getitem__(self, key: str) -> Any:
        if (
            key not in self.field.columns
            and key not in self.field.worked
            and key not in self.field.cells
        ):
            raise KeyError(f'{self.field.label} has no column "{key}". {nearest(key, self)}')
        entry = self.entry(key)
        if entry.missing:
            raise Refusal(f"{self.name}: {entry.note}")
        if self.field.readings and isinstance(self.field.columns.get(key), DiceColumn):
            return self.field.readings.get(spell(entry.value).replace(" ", "").lower(), entry.value)
        return entry.value

    def __iter__(self) -> Iterator[str]:
        yield from self.field.cells
        yield from self.field.worked

    def __len__(self) -> int:
        return len(self.field.cells) + len(self.field.worked)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Row) and other.stored == self.stored

    def __str__(self) -> str:
        """As a book would write it: "Crossbow (d8, bulky)"."""
        details = ", ".join(filter(None, [details_of(self), *remarks_of(self)]))
        return f"{self.name} ({details})" if details else self.name

    def __repr__(self) -> str:
        return f"Row({self.stored!r})"

    def entry(self, key: str) -> Entry:
        """A cell with its working. If it cannot be had, it is `missing` and its note says why."""
        if key not in self._entries:
            self._entries[key] = self._worked(key) if key in self.field.worked else self._cell(key)
        return self._entries[key]

    def has(self, key: str) -> bool:
        return not is_blank(self.entry(key).value)

    def changed(self, /, **cells: object) -> "Row":
        """The row with new values in these cells. One that misfits its column is refused."""
        return Row(self.field, filling.with_cells(self.field, self.stored, cells), self._sheet)

    def on(self, sheet: Sheet) -> "Row":
        return Row(self.field, self.stored, sheet)

    def term(self, steps: Sequence[str]) -> int | Fraction | str:
        """A cell as a formula uses it. In a list, though not in a pick, a blank number is 0."""
        (key,) = steps
        value, column = self[key], self.field.columns.get(key)
        if value is None and self.field.type == "rows" and column and column.type == "number":
            return 0
        if value is None:
            label = (column or self.field.worked[key]).label
            raise Refusal(f"{self.name or self.field.label} has no {label}.")
        if isinstance(column, ChoiceField):
            return self._chosen_number(value)
        if not isinstance(value, int | Fraction) and not column:
            raise Refusal(f"{self.field.worked[key].label} is no number.")
        number_or_dice: int | Fraction | str = value * 1  # A flag is 1 or 0.
        return number_or_dice

    def as_json(self) -> dict[str, object]:
        """Every cell, with those that are worked out."""
        cells = {key: jsonable(self.entry(key).value) for key in self}
        return {"id": self.id, **cells} if self.id else cells

    def _chosen_number(self, choice: str) -> int | Fraction:
        number = self._sheet.number_called(choice) if self._sheet is not None else None
        if number is None:
            raise Refusal(f"Fill in {choice} first.")
        return number

    def _cell(self, key: str) -> Entry:
        column = self.field.columns.get(key) or self.field.cells[key]
        saved = self.stored.get(key, column.default)
        try:
            return Entry(column.accept(saved))
        except Refusal as misfit:
            note = f"The saved value, {str(saved)[:40]}, is kept but not used. {misfit}"
            return Entry(column.accept(None), note, [column.label])

    def _worked(self, key: str) -> Entry:
        stat = self.field.worked[key]
        if self._sheet is None:
            return Entry(None, "It is on no character.", [stat.label])
        entry = self._sheet.work_out(stat, {stat.row: self})
        return entry._replace(missing=[stat.label]) if entry.value is None and entry.note else entry


class Rows(Sequence[Row]):
    """A character's list of records, in the reader's order."""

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
        taken = {EARLIER, *(str(entry.get("id")) for entry in entries)}
        rows: dict[str, Row] = {}
        earlier = ""
        for entry in entries:
            id_ = entry.get("id")
            if id_ == EARLIER and not earlier and "text" in entry:
                earlier = spell(entry["text"])
                continue
            if not _is_id(id_) or id_ in rows:
                id_ = _fresh_id(spell(entry.get("name")), taken)
                taken.add(id_)
                entry = {**entry, "id": id_}
            rows[str(id_)] = Row(field, entry)
        return cls(field, list(rows.values()), earlier)

    @property
    def stored(self) -> list[Mapping[str, Any]]:
        return [*self._earlier_entry(), *(row.stored for row in self)]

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
        records = [Record(row.name, {}) for row in self]
        found = find_record(records, name)
        return self[records.index(found)] if found else None

    def with_id(self, id_: str) -> Row:
        if row := next((row for row in self if row.id == id_), None):
            return row
        raise Refusal(f'{self.field.label} has no row "{id_[:40]}". It may have been removed.')

    def having(self, column: str) -> list[Row]:
        """The rows in which a column is neither blank, nor no, nor 0."""
        return [row for row in self if row[column]]

    def total(self, column: str) -> int | Fraction:
        """The sum of a column, in which a blank counts as 0."""
        total: int | Fraction = sum(row[column] or 0 for row in self)
        return total

    def add(self, item: str | Row, /, **cells: object) -> "Rows":
        """With one more row at the end: a catalogue's record, or such as "Torch (3 uses)"."""
        if isinstance(item, Row):
            entry = item.stored
        else:
            game = None if self._sheet is None else self._sheet.game
            entry = filling.from_text(game, self.field, item)
        entry = filling.with_cells(self.field, entry, cells)
        id_ = _fresh_id(spell(entry.get("name")), {EARLIER, *(row.id for row in self)})
        row = Row(self.field, {**entry, "id": id_}, self._sheet)
        return self.arranged([*self, row]).within_limit()

    def without(self, row: Row) -> "Rows":
        return self.arranged([each for each in self if each.id != row.id])

    def changed(self, row: Row, /, **cells: object) -> "Rows":
        """With new values in some of one row's cells."""
        new = self.with_id(row.id).changed(**cells)
        return self.arranged([new if each.id == row.id else each for each in self])

    def arranged(self, rows: Iterable[Row]) -> "Rows":
        """With just these of its rows, in this order."""
        return Rows(self.field, list(rows), self.earlier, self._sheet)

    def within_limit(self) -> "Rows":
        if len(self) > MOST_ROWS:
            raise Refusal(f"{self.field.label} holds up to {MOST_ROWS} rows.")
        return self

    def on(self, sheet: Sheet) -> "Rows":
        return Rows(self.field, [row.on(sheet) for row in self], self.earlier, sheet)

    def term(self, steps: Sequence[str]) -> int | Fraction:
        """What a formula's count(), sum() or highest() comes to."""
        match steps:
            case ["count"]:
                return len(self)
            case ["count", column]:
                return len(self.having(column))
            case ["highest", column]:
                cells = (row[column] for row in self)
                return max((cell * 1 for cell in cells if cell is not None), default=0)
        return self.total(steps[1])

    def as_json(self) -> list[Mapping[str, object]]:
        return [*self._earlier_entry(), *(row.as_json() for row in self)]

    def _earlier_entry(self) -> list[Mapping[str, Any]]:
        return [{"id": EARLIER, "text": self.earlier}] if self.earlier.strip() else []


def _is_id(id_: object) -> bool:
    """Ids go into paths, and into the names of controls."""
    return isinstance(id_, str) and id_ != EARLIER and id_.replace("_", "").isalnum()


def _fresh_id(name: str, taken: set[str]) -> str:
    stem = "_".join(plain_words(name))[:LONGEST_ID].rstrip("_") or "row"
    id_, number = stem, 1
    while id_ in taken:
        number += 1
        id_ = f"{stem}_{number}"
    return id_
