"""One record on a character, as calculators get it: the value of a pick, or one of some rows."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from rollbook.engine.display import jsonable, spell
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import ChoiceField
from rollbook.engine.model.sheet import Entry, Sheet
from rollbook.engine.rows.columns import DiceColumn, is_blank
from rollbook.engine.rows.stored import SOURCE, with_cells
from rollbook.engine.rows.wording import details_of, remarks_of

if TYPE_CHECKING:
    from rollbook.engine.rows.fields import RecordField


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
        source = self.stored.get(SOURCE)
        return source if isinstance(source, dict) else {}

    @property
    def tables(self) -> list[str]:
        """The names, for `dice.draw`, of the roll tables in its record's passage."""
        from rollbook.engine.rows import filling
        from rollbook.engine.tables.model import load_table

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
        return Row(self.field, with_cells(self.field, self.stored, cells), self._sheet)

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
