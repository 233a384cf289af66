"""The one way in: a request and its response, both JSON, with no state between them.

A request may hold:

    do         {"command": NAME, ...its arguments}; without it, widgets are only drawn
    character  the reader's document, or null for the sample
    table      the document with the table's rulings and fight
    party      more documents, for the roster and for actions that name another character
    inputs     what is typed in actions' controls, by "action.input"
    faces      typed faces, to use in place of a roll
    seed, id   a fresh seed and id; `names` lists the names already in use
    given      field values that a new character starts from
    widgets    the widgets on the page; `base` is the path from it to the game's first page
    drawn      the character, table and inputs that the page shows, so that less is drawn;
               with `same_party`, its roster shows the documents in `party`

The response holds `say`, `lines` and `rolls` (plain text), `result` (the same as HTML), `saves`
(documents), `active`, `gives`, `html` (by widget), `parts` (by id), `own` (false for the
sample) and `refused`.
"""

from collections.abc import Callable, Mapping
from typing import Any

from rollbook.engine.errors import Refusal
from rollbook.engine.html.environment import macros
from rollbook.engine.html.redraw import redraw
from rollbook.engine.model.game import Game
from rollbook.engine.requests import character, dice, exchange, fight, roster
from rollbook.engine.requests.context import Reply, open_visit

COMMANDS: dict[str, Callable[..., Reply]] = {
    command.__name__: command
    for command in (
        *(character.edit, character.act, character.load_example, character.copy),
        *(roster.batch, roster.reroll, roster.act_on, roster.follow_rulings),
        *(fight.start_fight, fight.join_fight, fight.next_turn),
        *(fight.end_fight, fight.break_tie),
        *(exchange.export_one, exchange.export_all, exchange.export_csv, exchange.copy_text),
        *(exchange.share_character, exchange.share_rulings, exchange.import_file),
        *(exchange.open_character, exchange.open_rulings),
    )
}


def handle(request: Mapping[str, Any], game: Game | None = None) -> dict[str, Any]:
    """Answer a request about a game or, with no game, about plain dice."""
    arguments = dict(request.get("do") or {})
    command = arguments.pop("command", None)
    try:
        if game is None:
            return dice.COMMANDS[command](request, **arguments)
        visit = open_visit(game, request)
        reply = COMMANDS[command](visit, **arguments) if command else Reply()
    except Refusal as refusal:
        say = str(refusal)
        return {"refused": True, "say": say, "result": str(macros("result").refusal(say))}
    then, visit = visit.drawn(), visit.after(reply)
    html, parts = redraw(visit, request.get("widgets", ()), then)
    return {
        "say": reply.say,
        "result": str(macros("result").reply(reply)) if reply.say else "",
        "lines": reply.lines,
        "rolls": [
            f"{roll.expression} = {roll.total} ({', '.join(map(str, roll.faces))})"
            for roll in reply.rolls
        ],
        "saves": [each.document(game) for each in reply.saves],
        "active": reply.active,
        "gives": reply.gives,
        "html": html,
        "parts": parts,
        "own": bool(visit.own),
    }
