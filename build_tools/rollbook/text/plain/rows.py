"""From lines of cells to a table: which lines are one row, and whether the first is a header."""

import re
from collections.abc import Sequence

from rollbook.text.blocks import Table
from rollbook.text.phrases import ends_sentence
from rollbook.text.plain.wrapping import join

Cells = Sequence[str]

KEY = re.compile(r"[-+−–<>≤≥]?\d{1,4}(?: ?[-–—/] ?\d{1,4})?(?:\+|%|st|nd|rd|th| or \w{4,6})?")
DICE = re.compile(r"\d*[dD](?:\d+|%)\b")
NUMBER = re.compile(r"[-+−–<>≤≥×$£€]? ?\d")


def make_table(line: int, rows: Sequence[Cells], headed: bool | None = None) -> Table:
    """A table of even width. `headed` is left out when only the cells can tell."""
    width = max(map(len, rows))
    even = [(*row, *[""] * (width - len(row))) for row in rows]
    if len(even) > 1 and (is_header(even[0], even[1:]) if headed is None else headed):
        return Table(line, even[0], tuple(even[1:]))
    return Table(line, (), tuple(even))


def shape(cell: str) -> str:
    return "dice" if DICE.match(cell) else "number" if NUMBER.match(cell) else "words"


def is_header(first: Cells, body: Sequence[Cells]) -> bool:
    """A header holds labels: it is unlike the cells under it, or it and they are all words."""
    if KEY.fullmatch(first[0]):
        return all(KEY.fullmatch(cell) for cell in first) and not KEY.fullmatch(body[0][0])
    if not first[0]:
        return True
    for column, cell in enumerate(first):
        under = [shape(row[column]) for row in body[:20] if column < len(row) and row[column]]
        if cell and under and under.count(shape(cell)) < len(under) / 2:
            return True
    return all(shape(cell) == "words" and len(cell) < 30 for cell in first)


def merge_lines(lines: Sequence[Cells]) -> list[str]:
    """The row that some lines of wrapped cells make."""
    return [join(column) for column in zip(*lines, strict=True)]


def unwrap(lines: Sequence[Cells]) -> list[list[str]]:
    """Put wrapped cells back together, where nothing is drawn between the rows."""
    body = [cells for cells in lines if any(cells[1:])] or lines
    widths = [max(map(len, column)) for column in zip(*body, strict=True)]
    can_wrap = [any(" " in cell for cell in column) for column in zip(*body, strict=True)]

    def overflows(above: Cells, cells: Cells) -> bool:
        return all(
            over and wraps and len(over) + 1 + len(cell.split()[0]) > 0.85 * width
            for over, cell, width, wraps in zip(above, cells, widths, can_wrap, strict=True)
            if cell
        )

    rows: list[list[Cells]] = []
    for cells in lines:
        if rows and not cells[0]:
            rows[-1].append(cells)
        elif rows and _may_continue(rows[-1], cells, widths) and overflows(rows[-1][-1], cells):
            rows[-1].append(cells)
        else:
            rows.append([cells])
    return [merge_lines(row) for row in _recentre(rows)]


def _may_continue(row: Sequence[Cells], cells: Cells, widths: Sequence[int]) -> bool:
    if KEY.fullmatch(cells[0]) or len(cells[0]) > widths[0]:
        return False
    fewer = sum(map(bool, cells)) < sum(map(bool, row[0]))
    return fewer or (cells[0][0].islower() and not row[0][0][:1].islower())


def _recentre(rows: list[list[Cells]]) -> list[list[Cells]]:
    """Where a first cell is level with the middle of its row, give it the lines above it."""

    def starts_midway(cells: Cells) -> bool:
        return any(cell[:1].islower() for cell in cells[1:])

    def opens(above: Cells, cells: Cells) -> bool:
        return not cells[0] and any(
            cell[:1].isupper() and (ends_sentence(over) or not over)
            for over, cell in zip(above, cells, strict=True)
        )

    under_header = len(rows[0]) > 1 and not rows[0][-1][0]
    if len(rows) < 2 or not under_header or not any(starts_midway(row[0]) for row in rows[1:]):
        return rows
    centred: list[list[Cells]] = []
    lead: list[Cells] = []
    for row in rows[:-1]:
        # As many lines hang below the first cell as stand above it, or one more.
        end = len(lead) + 1
        if centred and end < len(row) and not opens(row[end - 1], row[end]):
            end += 1
        centred.append(lead + row[:end])
        lead = row[end:]
    return [*centred, lead + rows[-1]]
