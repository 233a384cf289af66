"""What `rollbook draw` prints."""

import json
from argparse import Namespace
from typing import Any

from rollbook.commands.game_cache import compiled_game
from rollbook.engine.dice import Dice, read_faces
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.dice import typed_number
from rollbook.engine.tables.drawing import Drawing
from rollbook.engine.tables.model import RollTable, load_table
from rollbook.engine.tables.names import INDEX, find_table
from rollbook.engine.tables.results import Drawn
from rollbook.project.calculators import blaming_calculators
from rollbook.text.names import identifier

COUNT = NumberField("count", "--count", min=1, max=10_000)


def draw_command(options: Namespace) -> str:
    """With --count, the JSON is a list. A seed gives the same results, whatever their number."""
    game = compiled_game(options.game)
    found = find_table(game.part(INDEX), options.table)
    table = load_table(game, found.id)
    column, modifier, given = _settings(game, table, options.values)
    count = COUNT.accept(options.count)
    typed = None if options.faces is None else Dice(faces=read_faces(options.faces))
    results = []
    with blaming_calculators():
        sheet = Sheet(game, {}).changed(**given)
        for number in range(count or 1):
            seed = f"{options.seed}/{number}" if number and options.seed else options.seed
            drawing = Drawing(sheet, typed or Dice(seed))
            results.append(drawing.draw(table.id, modifier, column or found.column))
    if typed:
        typed.finish()
    if options.json:
        objects = [_as_json(table, drawn) for drawn in results]
        return json.dumps(objects if count else objects[0], ensure_ascii=False)
    return ("\n\n" if table.members else "\n").join(results)


def _settings(
    game: Game, table: RollTable, words: list[str]
) -> tuple[str, int | None, dict[str, str]]:
    """The column, the modifier and the fields' values that some NAME=VALUE words give."""
    column, modifier, given = "", None, {}
    own = {"modifier", identifier(table.modifier.label) if table.modifier else "modifier"}
    for word in words:
        typed, equals, value = word.partition("=")
        name = identifier(typed)
        if not equals:
            advice = "Put a table's name in quotation marks."
            raise Refusal(f'"{word}" is not of the form NAME=VALUE. {advice}')
        if name == "column":
            column = value
        elif name in game.fields:
            given[name] = value
        elif name in own:
            modifier = typed_number(typed, value)
        else:
            advice = nearest(name, ["column", *sorted(own), *game.fields])
            raise Refusal(f'{table.name} takes no "{typed}". {advice}')
    return column, modifier, given


def _as_json(table: RollTable, drawn: Drawn) -> dict[str, Any]:
    throws = [throw for line in drawn.lines for throw in line.throws]
    return {
        "table": table.name,
        "text": drawn,
        "total": drawn.total,
        "columns": drawn.columns,
        "rolls": [expression for expression, _ in throws],
        "faces": [face for _, faces in throws for face in faces],
    }
