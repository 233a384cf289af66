"""Recognises a table that is rolled on, and checks its rows against its die."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from rollbook.engine.dice import Odds, odds
from rollbook.engine.errors import Refusal
from rollbook.text.blocks import Table
from rollbook.text.find.dice import find_dice
from rollbook.text.find.ranges import Cells, Span, die_cells


@dataclass(frozen=True)
class Entry:
    """A cell that names totals."""

    row: int
    column: int
    spans: tuple[Span, ...]
    chance: Fraction


@dataclass(frozen=True)
class RollTable:
    """A list printed in two halves, side by side, has two `entries` in each row."""

    expression: str
    column: int
    problems: tuple[str, ...]
    entries: tuple[Entry, ...]


_ROLL_HEADER = re.compile(r"(?i)\b(?:roll(?:s|ed)?|die|dice)\b")
_NEUTRAL_HEADER = re.compile(r"(?i)|#|no\.?|number|result|total")
_SCALE_HEADER = re.compile(r"(?i)\b(?:level|lvl|rank|tier|score|step|round|day|age)s?\b")
_POOL = re.compile(r"(?i)\b(?:highest|lowest|pool|number of dice)\b")
_USUAL_DICE = (
    *(f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100, 66, 666, 3)),
    *(f"2d{sides}" for sides in (4, 6, 8, 10, 12)),
    *("3d6", "4dF"),
)


def roll_table(table: Table, context: str = "", section: str = "") -> RollTable | None:
    """None unless the table is rolled on.

    `context` is the heading or sentence before it. `section` is the headings that it is under,
    whose dice count only if the rows fit them.
    """
    for column in range(max(map(len, table.rows), default=0)):
        cells = die_cells(table, column)
        header = table.head[column].strip() if column < len(table.head) else ""
        if cells and (die := _die(cells, header, context, section, first=column == 0)):
            try:
                return _checked(table, column, cells, die, header)
            except Refusal:
                return None
    return None


def _die(cells: Cells, header: str, context: str, section: str, *, first: bool) -> str | None:
    """The die named in the header, else in the context, else the one that is unmistakable."""
    if in_header := find_dice(header):
        return in_header[0].expression
    rolled = bool(_ROLL_HEADER.search(header))
    if not rolled and (not first or _SCALE_HEADER.search(header)):
        return None
    invited = rolled or bool(_NEUTRAL_HEADER.fullmatch(header) and _ROLL_HEADER.search(context))
    named = [found.expression for found in find_dice(context)]
    above = [found.expression for found in find_dice(section)]
    if fitting := [die for die in (*above, *named) if _fits(cells, die)]:
        return fitting[-1]
    if named and invited:
        return named[-1]
    usual = _usual_die(cells)
    # Nothing but a roll is numbered 11 to 66 in sixes. Other runs of numbers could be anything.
    if usual in ("d66", "d666") and len(cells) >= 36:
        return usual
    if usual == "d100" and _NEUTRAL_HEADER.fullmatch(header) and len(cells) < 100:
        return usual
    return usual if invited and not _POOL.search(context) else None


def _usual_die(cells: Cells) -> str | None:
    """The common die that the rows fit, provided that they show where its totals end."""
    bounds = [bound for spans in cells.values() for span in spans for bound in span]
    return None if None in bounds else next((die for die in _USUAL_DICE if _fits(cells, die)), None)


def _fits(cells: Cells, die: str) -> bool:
    """Whether the rows run from the die's lowest total to its highest, and all can be rolled."""
    try:
        result = odds(die)
    except Refusal:
        return False
    cells = _as_printed(cells, result)
    covered = _covered(cells, result)
    ends = {min(result.weights), max(result.weights)}
    return ends <= set().union(*covered.values()) and not _out_of_reach(cells, covered, result)


def _as_printed(cells: Cells, result: Odds) -> Cells:
    """On a d10, a 0 in the table is the face that is printed 0, which counts as 10."""
    if (result.min, result.max) != (1, 10):
        return cells
    return {
        place: tuple(
            (10 if low == high == 0 else low, 10 if high == 0 and low is not None else high)
            for low, high in spans
        )
        for place, spans in cells.items()
    }


def _covered(cells: Cells, result: Odds) -> dict[tuple[int, int], set[int | Fraction]]:
    totals = list(result.weights)

    def within(low: int | None, high: int | None) -> list[int | Fraction]:
        start = 0 if low is None else bisect_left(totals, low)
        return totals[start : None if high is None else bisect_right(totals, high)]

    return {place: {t for span in spans for t in within(*span)} for place, spans in cells.items()}


def _out_of_reach(
    cells: Cells, covered: dict[tuple[int, int], set[int | Fraction]], result: Odds
) -> list[tuple[int, int]]:
    """The cells naming totals that cannot come up. An open end allows for modifiers."""
    lowest, highest = min(result.weights), max(result.weights)
    return [
        place
        for place, spans in cells.items()
        for low, high in spans
        if low is not None and high is not None
        if not covered[place] or low < lowest or high > highest
    ]


def _checked(table: Table, column: int, cells: Cells, die: str, header: str) -> RollTable:
    result = odds(die)
    cells = _as_printed(cells, result)
    covered = _covered(cells, result)

    def chance(place: tuple[int, int]) -> Fraction:
        endless = any(high is None for _, high in cells[place])
        tail = result.tail if endless and result.tail_lies == "above" else 0
        weight = sum(result.weights[total] for total in covered[place])
        return Fraction(weight, result.denominator) + tail

    times = Counter(total for totals in covered.values() for total in totals)
    problems = []
    if gaps := _runs(result, {total for total in result.weights if not times[total]}):
        problems.append(f"No row covers a roll of {gaps} on {die}.")
    if twice := _runs(result, {total for total, rows in times.items() if rows > 1}):
        problems.append(f"More than one row covers a roll of {twice} on {die}.")
    modified = re.search(r"[+−]\s*[^\W\d]", header)  # as in "d20 + Charisma"
    if not modified and (beyond := dict.fromkeys(_out_of_reach(cells, covered, result))):
        labels = _some([f'"{table.rows[row][column].strip()}"' for row, column in beyond])
        problems.append(f"{die} cannot roll all of {labels}.")
    if problems and not _fits(cells, die) and (usual := _usual_die(cells)):
        problems.append(f"The rows fit {usual}, so {die} may be the wrong die.")
    entries = tuple(Entry(*place, spans, chance(place)) for place, spans in cells.items())
    return RollTable(die, column, tuple(problems), entries)


def _runs(result: Odds, chosen: set[int | Fraction]) -> str:
    """Such as "3, 7–9"."""
    runs = [list(run) for inside, run in groupby(result.weights, chosen.__contains__) if inside]
    return _some([str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs])


def _some(items: list[str]) -> str:
    return ", ".join(items if len(items) <= 6 else [*items[:5], f"and {len(items) - 5} more"])
