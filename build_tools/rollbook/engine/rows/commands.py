"""What the buttons of picks and rows do. A cell is edited like any other field, by its path."""

from collections.abc import Callable

from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.html.environment import macros
from rollbook.engine.model.catalogues import Record, search_records
from rollbook.engine.model.paths import read_path
from rollbook.engine.requests.character import change
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Reply
from rollbook.engine.rows import filling, presets, saved
from rollbook.engine.rows.acting import actions_for, forecast_for
from rollbook.engine.rows.fields import RecordField
from rollbook.engine.rows.row import Row
from rollbook.engine.rows.row_list import Rows

MOST_SUGGESTED = 8


def run(context: Context, verb: str, path: str, **arguments: str) -> Reply:
    """The command `records`. `path` leads to the field, the row or the cell that it is about."""
    name, steps = read_path(path)
    field = context.game.fields.get(name)
    if not isinstance(field, RecordField):
        raise Refusal(f'{context.game.title} has no list "{name[:40]}". Reload the page.')
    return VERBS[verb](context, field, *steps, **arguments)


def _rows(context: Context, field: RecordField) -> Rows:
    rows: Rows = context.character.sheet(context.game)[field.name]
    return rows


def _with(context: Context, rows: Rows, say: str) -> Reply:
    return change(context, {rows.field.name: rows})._replace(say=say)


def add(context: Context, field: RecordField, typed: str, catalogue: str = "") -> Reply:
    """The record of that name in `catalogue`. With none, whatever is typed, item by item."""
    rows = before = _rows(context, field)
    if catalogue:
        for name, record in filling.records_of(context.game, field):
            if (name, record.name) == (catalogue, typed):
                rows = rows.add(Row(field, filling.from_record(field, name, record)))
                break
    if rows is before:
        rows = _with_items(context, rows, typed)
    new = rows[len(before) :]
    return _with(context, rows, f"Added {new[0] if len(new) == 1 else counted(len(new), 'row')}.")


def _with_items(context: Context, rows: Rows, text: str) -> Rows:
    field = rows.field
    is_one = saved.find_saved(context.table, field, text)
    for item in [text] if is_one else filling.split_items(text) or [""]:
        own = saved.find_saved(context.table, field, item)
        rows = rows.add(Row(field, own) if own else item)
    return rows


def split_earlier(context: Context, field: RecordField) -> Reply:
    """Make rows of the text that was saved while the field was a box."""
    rows = _rows(context, field)
    if not rows.earlier:
        raise Refusal("That text has been made into rows already.")
    # Its words stay as they are, so no name is looked up.
    items = filling.split_items(rows.earlier)
    new = [filling.from_text(None, field, item) for item in items]
    rows = Rows.of(field, [*(row.stored for row in rows), *new])
    return _with(context, rows, f"Made {counted(len(new), 'row')} of the earlier text.")


def remove(context: Context, field: RecordField, id_: str) -> Reply:
    rows = _rows(context, field)
    row = rows.with_id(id_)
    return _with(context, rows.without(row), f"Removed {row.name}.")


def move(context: Context, field: RecordField, id_: str, way: str) -> Reply:
    """One place "up" or "down"."""
    rows = _rows(context, field)
    row, order = rows.with_id(id_), list(rows)
    place = order.index(row) + (-1 if way == "up" else 1)
    if place not in range(len(order)):
        raise Refusal(f"{row.name} is {'first' if way == 'up' else 'last'} already.")
    order.remove(row)
    order.insert(place, row)
    return _with(
        context, rows.arranged(order), f"{row.name} is number {place + 1} of {len(order)}."
    )


def use(context: Context, field: RecordField, id_: str, column: str) -> Reply:
    """Tick off one use."""
    rows = _rows(context, field)
    row = rows.with_id(id_)
    if not row[column]:
        raise Refusal(f"{row.name} is used up.")
    left = row[column] - 1
    say = f"{row.name}: {left} left." if left else f"{row.name} is now used up."
    return _with(context, rows.changed(row, **{column: left}), say)


def odds(context: Context, field: RecordField, id_: str) -> Reply:
    """The odds of each action that a row has, with the inputs as they stand."""
    sheet = context.character.sheet(context.game)
    row = sheet[field.name].with_id(id_)
    actions = actions_for(row, context.game)
    forecasts = [(action, forecast_for(row, action, context, sheet)) for action in actions]
    return Reply(result=macros("rows").odds(forecasts))


def save(context: Context, field: RecordField, id_: str = "") -> Reply:
    sheet = context.character.sheet(context.game)
    value = sheet[field.name]
    if value is None:
        raise Refusal("Give it a name first.")
    return saved.save(context, value.with_id(id_) if id_ else presets.with_preset(sheet, value))


def forget(context: Context, field: RecordField, typed: str) -> Reply:
    return saved.forget(context, field, typed)


def search(context: Context, field: RecordField, typed: str) -> Reply:
    """Suggestions for what is typed: the reader's own records, and then the book's."""
    own = saved.saved_for(context.table, field)
    mine = search_records([Record(name, stored) for name, stored in own.items()], typed)
    records = filling.records_of(context.game, field)
    catalogue_of = {id(record): catalogue for catalogue, record in records}
    theirs = search_records((record for _, record in records), typed)
    found = [("", Row(field, record.values)) for record in mine[:MOST_SUGGESTED]]
    for record in theirs[: MOST_SUGGESTED - len(found)]:
        catalogue = catalogue_of[id(record)]
        found.append((catalogue, Row(field, filling.from_record(field, catalogue, record))))
    more = len(mine) + len(theirs) - len(found)
    return Reply(result=macros("rows").suggestions(field, found, more))


VERBS: dict[str, Callable[..., Reply]] = {
    "add": add,
    "split_earlier": split_earlier,
    "remove": remove,
    "move": move,
    "use": use,
    "odds": odds,
    "save": save,
    "forget": forget,
    "share": saved.share,
    "search": search,
}
