"""The command that rolls a table, or a section of them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rollbook.engine.dice import Dice, Roll, roll
from rollbook.engine.html.environment import macros
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.creatures import offer_creatures
from rollbook.engine.requests.dice import typed_number
from rollbook.engine.requests.reply import Reply
from rollbook.engine.tables.chances import chances
from rollbook.engine.tables.drawing import Drawing, Task
from rollbook.engine.tables.results import Drawn, Line

MOST_CHANCES = 8  # rows of a modified table whose chances are listed with its result


class Shown(NamedTuple):
    """A line of a result, for the template."""

    line: Line
    rolls: Sequence[Roll]
    is_held: bool
    title: str  # where it is the first of its table in a section


def draw(
    context: Context,
    table: str,
    column: str = "",
    modifier: str = "",
    lines: Sequence[Sequence[Any]] = (),
    held: Sequence[int] = (),
    only: int | None = None,
) -> Reply:
    """Roll the table with this id. Nothing is saved.

    `lines` are the last result's, as its reply gave them. Those that are `held` are kept or, if one
    is the `only` one to roll, all the others. The reply also gives the `places` to mark.
    """
    dice = Dice(context.request.seed, context.request.typed_faces)
    drawing = Drawing(context.character.sheet(context.game), dice)
    typed = typed_number("The modifier", modifier)
    tasks = drawing.tasks(table, column)
    kept = held if only is None else [number for number in range(len(lines)) if number != only]
    drawn = Drawn(
        [
            Line.from_json(lines[number]) if number in kept else drawing.line(task, typed)
            for number, task in enumerate(tasks)
        ]
    )
    dice.finish()
    odds = _chances(tasks[0], drawing.amount(tasks[0].table, typed)) if len(tasks) == 1 else []
    is_section = tasks[0].table.id != table
    result = macros("tables").result(_shown(drawn.lines, held, is_section), odds)
    if context.game.roster.health:
        result += offer_creatures(context.game, drawn.values)
    places = [place for line in drawn.lines for place in line.places]
    gives = {"lines": drawn.lines, "places": places, "text": str(drawn)}
    say = str(drawn) if is_section else f"{tasks[0].table.name}: {drawn}"
    return Reply(say, result=result, gives=gives)


def _shown(lines: Sequence[Line], held: Sequence[int], is_section: bool) -> list[Shown]:
    shown = []
    for number, line in enumerate(lines):
        rolls = [roll(expression, faces=faces) for expression, faces in line.throws]
        is_first = not number or lines[number - 1].table != line.table
        title = line.title if is_section and is_first else ""
        shown.append(Shown(line, rolls, number in held, title))
    return shown


def _chances(task: Task, amount: int) -> list[tuple[str, Fraction]]:
    """The page cannot print a modified table's chances, since they are the reader's own."""
    entries = task.lookup.entries
    if not task.table.modifier or len(entries) > MOST_CHANCES:
        return []
    names = [", ".join(_range(*each) for each in entry.totals[0]) for entry in entries]
    return list(zip(names, chances(task.lookup, amount), strict=True))


def _range(low: int | None, high: int | None) -> str:
    if low is None or high is None:
        return f"{high} or less" if low is None else f"{low} or more"
    return str(low) if low == high else f"{low} to {high}"
