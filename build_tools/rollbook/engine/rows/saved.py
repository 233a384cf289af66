"""The records that a reader saves for reuse. They are kept with the table, by field and name."""

from collections.abc import Mapping
from typing import Any

from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.model.backup import Backup
from rollbook.engine.model.character import Character
from rollbook.engine.model.fields import Field
from rollbook.engine.model.table_state import RECORDS, TableState
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.export_formats import pack
from rollbook.engine.requests.reply import Line, Reply
from rollbook.engine.rows.row import Row
from rollbook.engine.rows.stored import Stored

MOST_SAVED = 500  # for one field

Shelves = dict[str, dict[str, Stored]]  # by field, then by name


def saved_for(table: TableState, field: Field) -> dict[str, Stored]:
    """By name, with any that were saved under the field's earlier names."""
    shelves = _shelves(table.extra)
    owners = (*field.was, field.name)
    return {name: each for owner in owners for name, each in shelves.get(owner, {}).items()}


def find_saved(table: TableState, field: Field, name: str) -> Stored | None:
    saved = saved_for(table, field)
    in_any_case = (each for key, each in saved.items() if key.casefold() == name.strip().casefold())
    return saved.get(name) or next(in_any_case, None)


def save(context: Context, row: Row) -> Reply:
    """One with its name is replaced."""
    saved, name = saved_for(context.table, row.field), row.name.strip()
    if not name:
        raise Refusal("Give it a name first.")
    if name not in saved and len(saved) >= MOST_SAVED:
        raise Refusal(f"Up to {MOST_SAVED} can be saved for {row.field.label}. Forget one first.")
    record = {key: value for key, value in row.stored.items() if key != "id"} | {"name": name}
    say = f"Saved {name} again." if name in saved else f"Saved {name}, for any of your characters."
    return Reply(say, table=_with_shelf(context.table, row.field, saved | {name: record}))


def forget(context: Context, field: Field, name: str) -> Reply:
    """Characters keep their copies."""
    saved = saved_for(context.table, field)
    if saved.pop(name, None) is None:
        raise Refusal(f'"{name[:40]}" is not saved.')
    return Reply(f"{name} is no longer saved.", table=_with_shelf(context.table, field, saved))


def share(context: Context, field: Field) -> Reply:
    saved = saved_for(context.table, field)
    if not saved:
        raise Refusal(f"Nothing is saved for {field.label} yet.")
    document = TableState(extra={RECORDS: {field.name: saved}}).document(context.game)
    say = f"Whoever opens this link gets your {counted(len(saved), 'saved record')}:"
    return Reply(say, gives={"link": f"sheet/#character={pack(document)}"})


def travelling(context: Context, character: Character) -> Character:
    """The character for a link or a file, with the saved records that it has copies of."""
    sheet, shelves = character.sheet(context.game), {}
    for name, field in context.game.fields.items():
        if field.holds_records and sheet[name] is not None:
            names = {row.name for row in ([sheet[name]] if field.type == "pick" else sheet[name])}
            saved = saved_for(context.table, field)
            if used := {key: each for key, each in saved.items() if key in names}:
                shelves[name] = used
    return character._replace(extra={**character.extra, RECORDS: shelves}) if shelves else character


def adopt(context: Context, backup: Backup, reply: Reply) -> Reply:
    """An import's reply, with the file's saved records beside the reader's. None is replaced."""
    ours = _shelves(context.table.extra)
    added = 0
    extras = [each.extra for each in backup.characters]
    for extra in [*extras, backup.table.extra] if backup.table else extras:
        for owner, shelf in _shelves(extra).items():
            added += sum(_add(ours.setdefault(owner, {}), *each) for each in shelf.items())
    saves = [each._replace(extra=_without_records(each.extra)) for each in reply.saves]
    table = reply.table or (context.table if added else None)
    if table and ours:
        table = table._replace(extra={**table.extra, RECORDS: ours})
    reply = reply._replace(saves=saves, table=table)
    if not saves and backup.table and RECORDS in backup.table.extra:
        return reply._replace(say=f"Added {counted(added, 'saved record')} to yours.")
    lines = [Line("Saved records", f"{added} added to yours.")] if added else []
    return reply._replace(lines=[*reply.lines, *lines])


def _add(shelf: dict[str, Stored], name: str, record: Stored) -> bool:
    """Whether it is new. One that differs from another of its name gets a number."""
    free, number = name, 1
    while free in shelf:
        if shelf[free] == {**record, "name": free}:
            return False
        number += 1
        free = f"{name} ({number})"
    shelf[free] = {**record, "name": free}
    return True


def _shelves(extra: Mapping[str, Any]) -> Shelves:
    """A copy of the records in a document, so far as they can be read."""
    stored = extra.get(RECORDS)
    return {
        owner: {name: each for name, each in shelf.items() if isinstance(each, dict)}
        for owner, shelf in (stored.items() if isinstance(stored, dict) else ())
        if isinstance(shelf, dict)
    }


def _with_shelf(table: TableState, field: Field, saved: dict[str, Stored]) -> TableState:
    others = {key: each for key, each in _shelves(table.extra).items() if key not in field.was}
    return table._replace(extra={**table.extra, RECORDS: others | {field.name: saved}})


def _without_records(extra: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in extra.items() if key != RECORDS}
