"""Commands that take characters and rulings out of the browser, and bring them in."""

import json
from collections.abc import Sequence

from rollbook.engine.display import counted, listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character, load_file
from rollbook.engine.requests import export_formats
from rollbook.engine.requests.context import TABLE, Reply, Visit


def export_one(visit: Visit) -> Reply:
    character = visit.character
    return _file(f"{character.name or visit.game.id}.json", character.document(visit.game))


def export_all(visit: Visit) -> Reply:
    """Every stored document as it is, so that one we cannot read is rescued too."""
    if not visit.request.get("party"):
        raise Refusal("There are no saved characters to export yet.")
    return _file(f"{visit.game.id}-characters.json", visit.request["party"])


def export_csv(visit: Visit) -> Reply:
    game = visit.game
    # The byte order mark tells Excel that the file is UTF-8.
    text = "\ufeff" + export_formats.as_csv(game, (each.sheet(game) for each in visit.party))
    return Reply("Exported the roster.", gives={"file": f"{game.id}-roster.csv", "text": text})


def copy_text(visit: Visit) -> Reply:
    text = export_formats.as_text(visit.character.sheet(visit.game))
    return Reply("The character, as plain text:", gives={"copy": text})


def share_character(visit: Visit) -> Reply:
    link = "sheet/#character=" + export_formats.pack(visit.character.document(visit.game))
    return Reply("Whoever opens this link gets a copy of the character:", gives={"link": link})


def share_rulings(visit: Visit) -> Reply:
    table = Character(TABLE, "", visit.rulings)
    link = "rulings/#rulings=" + export_formats.pack(table.document(visit.game))
    return Reply("Whoever opens this link is offered your rulings:", gives={"link": link})


def import_file(visit: Visit, text: str) -> Reply:
    """Add copies. Nothing that is already saved is ever replaced."""
    found = load_file(visit.game, text)
    fresh = visit.newcomers(len(found))
    saves = [each._replace(id=new.id) for each, new in zip(found, fresh, strict=True)]
    who = saves[0].sheet(visit.game).name if len(saves) == 1 else counted(len(saves), "character")
    return Reply(f"Added {who} to your characters.", saves, saves[0].id)


def open_character(visit: Visit, link: str) -> Reply:
    return import_file(visit, export_formats.unpack(link))


def open_rulings(visit: Visit, link: str, accepted: bool = False) -> Reply:
    """Say what a link would change. Only once accepted does it change the table's rulings."""
    game = visit.game
    sheet = load_file(game, export_formats.unpack(link))[0].sheet(game)
    names: Sequence[str] = [name for name in visit.disagreements(sheet) if sheet[name]]
    if not names:
        return Reply("Your table already uses the rulings in this link.")
    if not accepted:
        lines = [f"{game.label(name)}: {sheet.text(name)}" for name in names]
        return Reply("This link has rulings that differ from your table's:", lines=lines,
                     gives={"offer": link})  # fmt: skip
    table = visit.table._replace(values={**visit.table.values, **{n: sheet[n] for n in names}})
    return Reply(f"Your table now follows the link on {listing(map(game.label, names))}.", [table])


def _file(name: str, data: object) -> Reply:
    text = json.dumps(data, indent=1, ensure_ascii=False)
    return Reply(f"Exported {name}.", gives={"file": name, "text": text})
