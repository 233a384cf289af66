"""The fields that hold records, and the input through which an action gets one row."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import ChoiceField, Field, TextField
from rollbook.engine.model.game import Stat
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.rows.columns import NAME, NOTES, column_of
from rollbook.engine.rows.row import Row
from rollbook.engine.rows.row_list import EARLIER, Rows

LONGEST_NAME = 80  # that a pick makes of an old box's text


class RecordField(Field):
    """What a pick and rows share: their records' columns, and where records come from."""

    holds_records = True

    columns: Mapping[str, Field] = {}  # those that are stored
    worked: Mapping[str, Stat] = {}  # those that are worked out for each row
    spellings: Mapping[str, str] = {}  # other words for a column, each with its name
    catalogues: Sequence[str] = ()
    readings: Mapping[str, str] = {}  # what dice roll, where the book reads them its own way

    def __init__(self, name: str, label: str, **settings: Any) -> None:
        columns = {key: column_of(each) for key, each in settings.pop("columns", {}).items()}
        worked = {
            key: each if isinstance(each, Stat) else Stat(**each)
            for key, each in settings.pop("worked", {}).items()
        }
        super().__init__(name, label, columns=columns, worked=worked, **settings)

    @property
    def cells(self) -> dict[str, Field]:
        """All that a reader can type into one record."""
        return {NAME.name: NAME, **self.columns, NOTES.name: NOTES}

    def cell(self, key: str) -> Field:
        if key in self.worked:
            raise Refusal(f"{self.worked[key].label} is worked out, so it cannot be set.")
        if key not in self.cells:
            raise Refusal(f'{self.label} has no column "{key}". {nearest(key, self.cells)}')
        return self.cells[key]

    def on(self, sheet: Sheet, value: Any) -> Any:
        return value if value is None else value.on(sheet)


class PickField(RecordField):
    """One record, or None while it is blank. The path `NAME.COLUMN` leads to one of its values.

    Text that was saved before the field became a pick is the name of a record with no values.
    """

    type = "pick"

    names: Sequence[str] = ()  # of its catalogue's records
    fills: Sequence[str] = ()  # the fields whose values a saved record brings with it

    def accept(self, value: object) -> Row | None:
        if value is None or (isinstance(value, str) and not value.strip()):
            return None
        if isinstance(value, str) and (len(value) > LONGEST_NAME or "\n" in value):
            return Row(self, {"name": value.strip().splitlines()[0][:LONGEST_NAME], "notes": value})
        return Row(self, _as_stored(value))

    def to_store(self, sheet: Sheet, value: object) -> object:
        """A name stands for the catalogue's record. Text from the old box goes into its notes."""
        from rollbook.engine.rows import filling

        if isinstance(value, str) and value.strip():
            value = filling.from_name(sheet.game, self, value)
        if (picked := self.accept(value)) is None:
            return None
        earlier = sheet.stored.get(self.name)
        is_replaced = isinstance(earlier, str) and not isinstance(value, Row)
        if is_replaced and str(earlier).strip().casefold() not in picked.name.casefold():
            picked = picked.changed(notes=f"{earlier}\n{picked.notes}".strip())
        return picked.stored

    def spell(self, value: Row | None) -> str:
        return "" if value is None else value.name

    def part(self, value: Row | None, steps: Sequence[str]) -> Any:
        return None if value is None else value[".".join(steps)]

    def with_part(self, value: Row | None, steps: Sequence[str], part: object) -> Row:
        return (value or Row(self, {"name": ""})).changed(**{".".join(steps): part})


class RowsField(RecordField):
    """A list of records. The path `NAME.ID` leads to a row, and `NAME.ID.COLUMN` to a cell.

    Text that was saved before the field became rows stays whole, as the rows' `earlier` text.
    """

    type = "rows"

    def accept(self, value: object) -> Rows:
        if isinstance(value, Rows):
            return value
        if isinstance(value, list | tuple):
            return Rows.of(
                self, [each if type(each) is dict else _as_stored(each) for each in value]
            )
        return Rows(self, [], "" if value is None else str(value))

    def to_store(self, sheet: Sheet, value: object) -> object:
        """Text stands for the items that it lists, and so does each text in a list."""
        if isinstance(value, Rows):
            return value.within_limit().stored
        from rollbook.engine.rows import filling

        items = filling.split_items(value) if isinstance(value, str) else value
        if isinstance(items, list | tuple):
            filled = (
                filling.from_text(sheet.game, self, each) if isinstance(each, str) else each
                for each in items
            )
            value = list(filled)
        return self.accept(value).within_limit().stored

    def part(self, value: Rows, steps: Sequence[str]) -> Any:
        if steps[0] == EARLIER:
            return value.earlier
        row = value.with_id(steps[0])
        return row[".".join(steps[1:])] if steps[1:] else row

    def with_part(self, value: Rows, steps: Sequence[str], part: object) -> Rows:
        if steps[0] == EARLIER:
            return Rows(self, list(value), TextField(EARLIER, self.label).accept(part))
        return value.changed(value.with_id(steps[0]), **{".".join(steps[1:]): part})


class RowInput(TextField):
    """An action's input that holds the id or the name of one of the character's rows."""

    type = "row"

    wants: Sequence[str] = ()  # the cells that a row must have

    def fits(self, row: Row) -> bool:
        return all(map(row.has, self.wants))

    def fitting(self, rows: Rows) -> list[Row]:
        return [row for row in rows if self.fits(row)]

    def as_choice(self, rows: Rows, is_optional: bool) -> Field:
        """The list that the reader picks the row from."""
        choices = {row.id: row.name for row in self.fitting(rows)}
        first = None if is_optional else next(iter(choices), None)
        return ChoiceField(self.name, self.label, choices=choices, default=first)

    def row_in(self, rows: Rows, typed: str, is_optional: bool) -> Row | None:
        """With nothing typed, it is the first row that fits, unless the action needs none."""
        if is_optional and not typed.strip():
            return None
        field = rows.field
        labels = [(field.columns.get(key) or field.worked[key]).label for key in self.wants]
        wanted = " and ".join(labels)
        if not typed.strip():
            if row := next(filter(self.fits, rows), None):
                return row
            something = f"something with {wanted}" if wanted else "something"
            raise Refusal(f"Add {something} to {field.label} first.")
        row = next((each for each in rows if each.id == typed), None) or rows.find(typed)
        if not row:
            advice = nearest(typed, (each.name for each in rows))
            raise Refusal(f'{field.label} has no "{typed[:40]}". {advice}')
        if not self.fits(row):
            raise Refusal(f"{row.name} needs {wanted} for that.")
        return row


def _as_stored(value: object) -> Mapping[str, Any]:
    if isinstance(value, Row):
        return value.stored
    return value if isinstance(value, dict) else {"name": str(value)}


RECORD_TYPES: dict[str, type[Field]] = {
    each.type: each for each in (PickField, RowsField, RowInput)
}
