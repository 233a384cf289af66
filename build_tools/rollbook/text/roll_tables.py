"""Recognises a table that is rolled on, and checks its rows against its die."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise

from rollbook.engine.dice import Odds, odds
from rollbook.engine.errors import Refusal
from rollbook.text.blocks import Table
from rollbook.text.prose import find_dice

Span = tuple[int | None, int | None]  # the lowest and the highest total; None is open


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
    ranges: tuple[tuple[Span, ...], ...]  # for each row
    chances: tuple[Fraction, ...]  # for each row
    problems: tuple[str, ...]
    entries: tuple[Entry, ...]


_Cells = dict[tuple[int, int], tuple[Span, ...]]  # (row, column) -> the totals named there

_NUMBER = r"([-+]?[0-9]{1,7})"
_BETWEEN = re.compile(rf"{_NUMBER}(?: ?(?:-{{1,2}}?|to|\.\.\.?|…) ?{_NUMBER})?")
_FROM = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|greater|better))")
_UP_TO = re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer|worse))")
_COMPARED = re.compile(rf"([<>]=?|[≤≥]|up to) ?{_NUMBER}")
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")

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
        cells = _die_cells(table, column)
        header = table.head[column].strip() if column < len(table.head) else ""
        if cells and (die := _die(cells, header, context, section, first=column == 0)):
            try:
                return _checked(table, column, cells, die, header)
            except Refusal:
                return None
    return None


def spans_of(cell: str) -> tuple[Span, ...]:
    """The totals that a cell names. Empty if it holds anything else."""
    text = " ".join(cell.translate(_DASHES).lower().split()).rstrip(".:)*")
    spans: list[Span] = []
    for part in re.split(r" ?[,/] ?(?:or )?| or (?=[-+]?[0-9])", text):
        if match := _BETWEEN.fullmatch(part):
            low, high = _total(match[1]), _total(match[2] or match[1])
            if low > high and not match[1].strip("0"):  # "00–05" goes round the corner
                spans.append((low, low))
                low = 1
            spans.append((low, high))
        elif match := _FROM.fullmatch(part):
            spans.append((_total(match[1]), None))
        elif match := _UP_TO.fullmatch(part):
            spans.append((None, _total(match[1])))
        elif match := _COMPARED.fullmatch(part):
            bound = _total(match[2]) + {"<": -1, ">": 1}.get(match[1], 0)
            spans.append((bound, None) if match[1][0] in ">≥" else (None, bound))
        else:
            return ()
    return tuple(spans)


def _total(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits, int(digits))


def _start(spans: tuple[Span, ...]) -> int:
    low, high = spans[-1]
    return (high or 0) if low is None else low


def _column(table: Table, column: int) -> _Cells:
    """The column's totals, if most of its cells are totals and they mostly run one way."""
    filled = {row: cells[column] for row, cells in enumerate(table.rows) if any(cells[column:][:1])}
    found = {(row, column): spans for row, cell in filled.items() if (spans := spans_of(cell))}
    steps = [_start(after) - _start(before) for before, after in pairwise(found.values())]
    one_way = max(sum(step > 0 for step in steps), sum(step < 0 for step in steps))
    if not steps or 3 * len(found) < 2 * len(filled) or 3 * one_way < 2 * len(steps):
        return {}
    return found


def _die_cells(table: Table, column: int) -> _Cells:
    """The column, and any to its right that carry on its numbers."""
    cells = _column(table, column)
    last = column
    for other in range(column + 2, max(map(len, table.rows)) - 1):
        if cells and other > last + 1 and (more := _column(table, other)):
            end = [*cells.values()][-1][-1][1]
            if end is not None and _start(next(iter(more.values()))) in (end + 1, end + 5):
                cells, last = cells | more, other  # a d66 goes from 36 to 41
    return cells


def _die(cells: _Cells, header: str, context: str, section: str, *, first: bool) -> str | None:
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


def _usual_die(cells: _Cells) -> str | None:
    """The common die that the rows fit, provided that they show where its totals end."""
    bounds = [bound for spans in cells.values() for span in spans for bound in span]
    return None if None in bounds else next((die for die in _USUAL_DICE if _fits(cells, die)), None)


def _fits(cells: _Cells, die: str) -> bool:
    """Whether the rows run from the die's lowest total to its highest, and all can be rolled."""
    try:
        result = odds(die)
    except Refusal:
        return False
    cells = _as_printed(cells, result)
    covered = _covered(cells, result)
    ends = {min(result.weights), max(result.weights)}
    return ends <= set().union(*covered.values()) and not _out_of_reach(cells, covered, result)


def _as_printed(cells: _Cells, result: Odds) -> _Cells:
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


def _covered(cells: _Cells, result: Odds) -> dict[tuple[int, int], set[int | Fraction]]:
    totals = list(result.weights)

    def within(low: int | None, high: int | None) -> list[int | Fraction]:
        start = 0 if low is None else bisect_left(totals, low)
        return totals[start : None if high is None else bisect_right(totals, high)]

    return {place: {t for span in spans for t in within(*span)} for place, spans in cells.items()}


def _out_of_reach(
    cells: _Cells, covered: dict[tuple[int, int], set[int | Fraction]], result: Odds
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


def _checked(table: Table, column: int, cells: _Cells, die: str, header: str) -> RollTable:
    result = odds(die)
    cells = _as_printed(cells, result)
    covered = _covered(cells, result)

    def chance(places: list[tuple[int, int]]) -> Fraction:
        totals = set().union(*(covered[place] for place in places))
        endless = any(high is None for place in places for _, high in cells[place])
        tail = result.tail if endless and result.tail_lies == "above" else 0
        return Fraction(sum(result.weights[total] for total in totals), result.denominator) + tail

    in_row: list[list[tuple[int, int]]] = [[] for _ in table.rows]
    for place in cells:
        in_row[place[0]].append(place)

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
    return RollTable(
        die,
        column,
        tuple(tuple(span for place in places for span in cells[place]) for places in in_row),
        tuple(map(chance, in_row)),
        tuple(problems),
        tuple(Entry(*place, spans, chance([place])) for place, spans in cells.items()),
    )


def _runs(result: Odds, chosen: set[int | Fraction]) -> str:
    """Such as "3, 7–9"."""
    runs = [list(run) for inside, run in groupby(result.weights, chosen.__contains__) if inside]
    return _some([str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs])


def _some(items: list[str]) -> str:
    return ", ".join(items if len(items) <= 6 else [*items[:5], f"and {len(items) - 5} more"])
