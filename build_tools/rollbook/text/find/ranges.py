"""The totals that a table's cells name, such as "4–5" or "12+", and the columns that hold them."""

import re
from itertools import pairwise

from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.text.blocks import Table

Span = tuple[int | None, int | None]  # the lowest and the highest total; None is open
Cells = dict[tuple[int, int], tuple[Span, ...]]  # (row, column) -> the totals named there
_NUMBER = r"([-+]?[0-9]{1,7})"
_BETWEEN = re.compile(rf"{_NUMBER}(?: ?(?:-{{1,2}}?|to|\.\.\.?|…) ?{_NUMBER})?")
_FROM = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|greater|better))")
_UP_TO = re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer|worse))")
_COMPARED = re.compile(rf"([<>]=?|[≤≥]|up to) ?{_NUMBER}")


def spans_of(cell: str) -> tuple[Span, ...]:
    """The totals that a cell names. Empty if it holds anything else."""
    text = " ".join(cell.translate(PLAIN_MINUS).lower().split()).rstrip(".:)*")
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


def _column(table: Table, column: int) -> Cells:
    """The column's totals, if most of its cells are totals and they mostly run one way."""
    filled = {row: cells[column] for row, cells in enumerate(table.rows) if any(cells[column:][:1])}
    found = {(row, column): spans for row, cell in filled.items() if (spans := spans_of(cell))}
    steps = [_start(after) - _start(before) for before, after in pairwise(found.values())]
    one_way = max(sum(step > 0 for step in steps), sum(step < 0 for step in steps))
    if not steps or 3 * len(found) < 2 * len(filled) or 3 * one_way < 2 * len(steps):
        return {}
    return found


def die_cells(table: Table, column: int) -> Cells:
    """The column, and any to its right that carry on its numbers."""
    cells = _column(table, column)
    last = column
    for other in range(column + 2, max(map(len, table.rows)) - 1):
        if cells and other > last + 1 and (more := _column(table, other)):
            end = [*cells.values()][-1][-1][1]
            if end is not None and _start(next(iter(more.values()))) in (end + 1, end + 5):
                cells, last = cells | more, other  # a d66 goes from 36 to 41
    return cells
