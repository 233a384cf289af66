"""`rollbook sheet` and `rollbook run`, through the same request function as the page."""

import json
import secrets
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rollbook.commands.game_cache import compiled_game
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.backup import Backup, read_backup
from rollbook.engine.model.character import Character, load
from rollbook.engine.model.fields import NAME
from rollbook.engine.model.game import NEW, Game
from rollbook.engine.model.paths import read_path
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.character import find_action
from rollbook.engine.requests.context import open_context
from rollbook.engine.requests.export_formats import as_csv, figure
from rollbook.engine.requests.request import Request
from rollbook.project.calculators import blaming_calculators
from rollbook.text.names import identifier

NOBODY = Backup([Character("", "", {})], None, ())


def characters_command(options: Namespace) -> str:
    game = compiled_game(options.game)
    action = find_action(game, identifier(options.action)).name if options.command == "run" else ""
    given, inputs = _assignments(game, action, options.values)
    with blaming_calculators():
        backup = _read_file(game, options.file) if options.file else NOBODY
        party = [
            _changed(game, each, given)._replace(id=str(number))
            for number, each in enumerate(backup.characters)
        ]
        if not action:
            sheets = [each.sheet(game) for each in party]
            return _json([s.flat() for s in sheets]) if options.json else _sheets(sheets)
        actors, party = _aimed(game, action, inputs, party)
        table = backup.table and backup.table.document(game)
        request = {"given": party[0].values, "inputs": inputs, "table": table}
        return _run(game, action, actors, party, request, options, given.get(NAME.name, ""))


def _changed(game: Game, character: Character, given: Mapping[str, str]) -> Character:
    sheet = character.sheet(game).changed(**given)
    return character._replace(
        name=sheet.name if NAME.name in given else character.name, values=sheet.stored
    )


def _aimed(
    game: Game, action: str, inputs: dict[str, str], party: list[Character]
) -> tuple[list[Character], list[Character]]:
    """Those who act, and everybody. Each target's name in `inputs` gives way to its id.

    A target is one of the file's characters, who then does not act, or else a fresh creature.
    """
    everybody, targets = list(party), set()
    for key in (f"{action}.{name}" for name in game.actions[action].targets):
        if not (name := inputs.get(key)):
            continue
        found = next((each for each in party if each.name.casefold() == name.casefold()), None)
        if not found and not game.roster.health:
            advice = nearest(name, (each.name for each in party if each.name))
            raise Refusal(f'No character in a --file is called "{name}". {advice}')
        if not found:
            from rollbook.engine.requests.creatures import add_creatures

            context = open_context(game, Request(id=key, seed=name))
            (found,) = add_creatures(context, name).saves
            everybody.append(found)
        inputs[key] = found.id
        targets.add(found.id)
    return [each for each in party if each.id not in targets] or party, everybody


def _read_file(game: Game, path: Path) -> Backup:
    """A file's characters. Any that are damaged are named on standard error, and left out."""
    data = path.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not UTF-8. Save it as UTF-8, or export it again.") from None
    backup = read_backup(game, text)
    for part in backup.damaged:
        print(f"{path}: {part.name} is left out. {part.why}", file=sys.stderr)
    if not backup.characters:
        raise Refusal(f"{path} holds rulings, but no characters.")
    return backup


def _assignments(
    game: Game, action: str, words: Sequence[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """NAME=VALUE sets the action's input of that name, or else the field."""
    controls = [control.name for control in game.actions[action].inputs] if action else []
    given, inputs = {}, {}
    for word in words:
        typed, equals, value = word.partition("=")
        name = ".".join(map(identifier, typed.split(".")))
        if not equals:
            raise Refusal(f'"{word}" is not of the form NAME=VALUE.')
        if name in controls:
            inputs[f"{action}.{name}"] = value
        elif name == NAME.name or read_path(name).name in game.fields:
            given[name] = value
        elif name in game.stats:
            raise Refusal(f'"{name}" is worked out from the fields, so it cannot be set.')
        else:
            advice = nearest(name, [*controls, *game.fields])
            raise Refusal(f'{game.title} has no field "{typed}". {advice}')
    return given, inputs


def _run(
    game: Game,
    action: str,
    actors: list[Character],
    party: list[Character],
    request: dict[str, Any],
    options: Namespace,
    name: str,
) -> str:
    """What is printed for an action. A `name` goes to any new characters, numbered if several."""
    from rollbook.engine.requests.handle import handle  # A sheet needs no Jinja2.

    documents = [each.document(game) for each in party]
    request |= {"seed": options.seed or secrets.token_hex(6), "faces": options.faces or ""}
    request |= {"id": "new", "character": actors[0].document(game), "party": documents}
    request["do"] = {"command": "act", "action": action}
    if options.count is not None:
        if action != NEW or options.faces:
            raise Refusal(f"--count goes with {NEW}, and not with --faces.")
        request["do"] = {"command": "batch"}
        request["inputs"]["count"] = options.count
    elif len(actors) > 1 and action != NEW:
        request["do"] |= {"command": "act_on", "ids": [each.id for each in actors]}
    response = handle(request, game)
    if response.get("refused"):
        raise Refusal(response["say"])
    saved = {document["id"]: load(game, document) for document in response["saves"]}
    after = list(saved.values()) if action == NEW else [saved.get(c.id, c) for c in party]
    if action == NEW and not options.file:
        _check_kept(party[0].values, after)
    if action == NEW and name:
        names = [name] if len(after) == 1 else [f"{name} {n + 1}" for n in range(len(after))]
        after = [each._replace(name=called) for each, called in zip(after, names, strict=True)]
    if options.save:
        with options.save.open("x", encoding="utf-8") as file:
            json.dump([each.document(game) for each in after], file, indent=1, ensure_ascii=False)
    sheets = [each.sheet(game) for each in after]
    said = "\n".join([response["say"], *response["lines"]])
    if options.csv:
        return as_csv(game, sheets, "\n")  # Printing gives each line the platform's own end.
    if options.json:
        values = [{"name": sheet.name, **sheet.flat()} for sheet in sheets]
        one = len(values) == 1 and options.count is None
        return json.dumps({"say": said, "values": values[0] if one else values})
    if response["verdict"].rstrip(".").casefold() not in said.casefold():
        said = f"{response['verdict'].rstrip('.')}. {said}"
    return "\n".join([said, *response["rolls"], "", _sheets(sheets)])


def _check_kept(given: Mapping[str, object], rolled: Sequence[Character]) -> None:
    for name, value in given.items():
        if any(each.values.get(name) != value for each in rolled):
            raise Refusal(f'{NEW} sets "{name}" itself. Leave it out, or use "rollbook sheet".')


def _json(values: Sequence[object]) -> str:
    return json.dumps(values[0] if len(values) == 1 else values)


def _sheets(sheets: Sequence[Sheet]) -> str:
    """Every value that is not blank, with its working."""
    parts = []
    for sheet in sheets:
        names = [name for name in sheet.game.figures if sheet.text(name)]
        width = max(map(len, names), default=0)
        lines = [sheet.name] if len(sheets) > 1 else []
        for name in names:
            note = sheet.entry(name).note
            lines.append(f"{name:{width}}  {figure(sheet, name)}{f'  ({note})' if note else ''}")
        parts.append("\n".join(lines) or "Nothing is filled in. Give values as NAME=VALUE.")
    return "\n\n".join(parts)
