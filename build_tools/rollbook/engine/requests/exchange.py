"""Commands that take characters out of the browser, and bring them in."""

import json
from collections.abc import Mapping
from typing import Any

from rollbook.engine.display import counted
from rollbook.engine.model.backup import Backup, read_backup
from rollbook.engine.model.table_state import DAMAGED_FIGHT, Fight, TableState, readings
from rollbook.engine.requests import export_formats, rulings, turn_order
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.names import told_apart
from rollbook.engine.requests.reply import Line, Reply


def export_one(context: Context) -> Reply:
    character = context.character
    name = f"{character.name or context.game.id}.json"
    text = json.dumps(_travelling(context), indent=1, ensure_ascii=False)
    return Reply(f"Exported {name}.", gives={"file": name, "text": text})


def export_csv(context: Context) -> Reply:
    game = context.game
    sheets = (each.sheet(game) for each in context.party.values())
    # The byte order mark tells Excel that the file is UTF-8.
    text = "\ufeff" + export_formats.as_csv(game, sheets, for_readers=True)
    return Reply("Exported the roster.", gives={"file": f"{game.id}-roster.csv", "text": text})


def copy_text(context: Context) -> Reply:
    text = export_formats.as_text(context.character.sheet(context.game))
    return Reply("The character, as plain text:", gives={"copy": text})


def share_character(context: Context) -> Reply:
    link = "sheet/#character=" + export_formats.pack(_travelling(context))
    return Reply("Whoever opens this link gets a copy of the character:", gives={"link": link})


def _travelling(context: Context) -> dict[str, Any]:
    """The reader's character as a document, with any saved records that it uses."""
    if not context.game.has_records:
        return context.character.document(context.game)
    from rollbook.engine.rows.saved import travelling  # Only games with records have it.

    return travelling(context, context.character).document(context.game)


def _with_records(context: Context, backup: Backup, reply: Reply) -> Reply:
    if not context.game.has_records:
        return reply
    from rollbook.engine.rows.saved import adopt

    return adopt(context, backup, reply)


def open_character(context: Context, link: str) -> Reply:
    """Add a copy of the character in a link. The table's rulings stay as they are."""
    backup = read_backup(context.game, export_formats.unpack(link))
    return _with_records(context, backup, _added(context, backup))


def import_file(context: Context, text: str) -> Reply:
    """Add a file's characters, and restore its rulings and fight.

    Nothing saved is replaced: a table that has rulings or a fight of its own keeps them, and is
    offered the file's rulings.
    """
    backup = read_backup(context.game, text)
    return _with_records(context, backup, _restored(context, backup))


def _restored(context: Context, backup: Backup) -> Reply:
    reply = _added(context, backup)
    ids = {old.id: new.id for old, new in zip(backup.characters, reply.saves, strict=True)}
    theirs = backup.table or _implied_table(context, backup)
    if theirs is None:
        return reply
    if DAMAGED_FIGHT in theirs.extra:
        reply = reply._replace(lines=[*reply.lines, Line("The fight", "Too damaged to go on.")])
    if theirs.damaged_tables:
        line = Line("An earlier table", "Kept, but its rulings and fight cannot be read.")
        reply = reply._replace(lines=[*reply.lines, line])
    if _is_empty(context):
        table = theirs._replace(fight=theirs.fight.among(ids))
        return reply._replace(table=table.keeping(context.table.damaged_tables))
    return _beside_ours(context, theirs, ids, reply)


def _is_empty(context: Context) -> bool:
    return not context.everybody and not context.table.picked


def _implied_table(context: Context, backup: Backup) -> TableState | None:
    """An empty browser takes the rulings on which all of a file's characters agree."""
    first, *others = (readings(each.sheet(context.game)) for each in backup.characters)
    if _is_empty(context) and first != context.rulings and all(each == first for each in others):
        return TableState(first)
    return None


def _beside_ours(
    context: Context, theirs: TableState, ids: Mapping[str, str], reply: Reply
) -> Reply:
    say, table, restored = reply.say, None, theirs.fight.among(ids)
    if restored.round and turn_order.current(context).round:
        say += " Your fight goes on, so the file's was not restored."
    elif restored != Fight() and not turn_order.current(context).round:
        ties = {**context.table.fight.ties, **restored.ties}
        table = context.table._replace(fight=restored._replace(ties=ties))
    if theirs.damaged_tables:
        table = (table or context.table).keeping(theirs.damaged_tables)
    offer = rulings.offer(context, theirs.rulings(context.game))
    if offer.lines:
        say += " The file has rulings that differ from your table's:"
    lines = [*offer.lines, *reply.lines]
    return reply._replace(say=say, table=table, lines=lines, gives=offer.gives)


def _added(context: Context, backup: Backup) -> Reply:
    """Copies under fresh ids. A damaged part is stored too, so that the next backup has it."""
    fresh = (each.id for each in context.newcomers(len(backup.characters) + len(backup.damaged)))
    raw, lines = {}, []
    for name, why, document in backup.damaged:
        id_ = next(fresh)
        raw[id_] = {**document, "id": id_} if isinstance(document, dict) else document
        lines.append(Line(name, f"Kept, but it cannot be shown. {why}"))
    named = told_apart(backup.characters, context.request.names)
    saves = [each._replace(id=next(fresh)) for each in named]
    if not saves:
        return Reply("The file holds no characters.", raw=raw, lines=lines)
    who = saves[0].sheet(context.game).name if len(saves) == 1 else counted(len(saves), "character")
    played = next((each.id for each in saves if not each.is_creature), "")
    return Reply(f"Added {who} to your characters.", saves, played, raw=raw, lines=lines)
