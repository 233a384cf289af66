"""Cutting a table's pieces into rows of cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rollbook.text.readers.pdf.columns import Column, columns_of, in_columns
from rollbook.text.readers.pdf.grids import WRAP_GAP, is_ruled
from rollbook.text.readers.pdf.page import Area, Piece, bounds, is_level, lines_of
from rollbook.text.readers.plain.wrapping import DANGLING

Cell = list[Piece]  # its lines, in order
Row = list[Cell]


class Look(NamedTuple):
    """What tells a head from the other rows."""

    is_bold: bool
    has_numbers: bool


@dataclass
class Grid:
    """A table, or as much of one as is in one frame."""

    page: int
    columns: list[Column]
    rows: list[Row]
    has_head: bool  # whether the first row is set apart by its type, or by a rule

    @property
    def pieces(self) -> list[Piece]:
        return [piece for row in self.rows for piece in pieces_in(row)]


def pieces_in(row: Row) -> list[Piece]:
    return [piece for cell in row for piece in cell]


def is_split(row: Row) -> bool:
    """Whether a row has words in more than one cell."""
    return sum(map(bool, row)) > 1


def stacked(above: Row, below: Row) -> Row:
    """Two rows as one."""
    return [upper + lower for upper, lower in zip(above, below, strict=True)]


def make_grid(page: int, pieces: Sequence[Piece], rules: Sequence[Area]) -> Grid:
    columns, area = columns_of(pieces), bounds(pieces)
    rules = [rule for rule in rules if rule.bottom > area.top and rule.top < area.bottom]
    rows = _rows(sorted(pieces, key=lambda piece: piece.order), columns, rules, area)
    areas = [bounds(pieces_in(row)) for row in rows]
    if any(below.top < above.bottom - 0.5 * pieces[0].size for above, below in pairwise(areas)):
        # It is not drawn row by row.
        rows = _rows([piece for line in lines_of(pieces) for piece in line], columns, rules, area)
    rows = _with_head_joined(_with_wraps_joined(rows, rules, area), rules, area)
    return Grid(page, columns, rows, len(rows) > 1 and _has_head(rows, rules, area))


def _rows(
    pieces: Sequence[Piece], columns: Sequence[Column], rules: Sequence[Area], area: Area
) -> list[Row]:
    """A row ends where the pieces go back to an earlier column, or on past a rule or a gap."""
    rows: list[Row] = []
    last_column, foot = len(columns), 0.0

    def is_under_row(piece: Piece, column: int) -> bool:
        gap, slack = piece.top - foot, piece.size / 5
        if gap <= 0:
            return False
        if gap > (2 if column else 1) * WRAP_GAP * piece.size:
            return True
        if len(rows) == 1 and is_split(rows[0]) and _look(rows[0]).is_bold and not piece.type.bold:
            return True  # The head is over, though this row may have no first cell.
        if column == 0:
            above = rows[-1][0][-1]
            is_subhead = len(columns) > 1 and above.right > columns[1][0]
            if is_subhead or above.type != piece.type:
                return True
        return is_ruled(rules, area, foot - slack, piece.top + slack)

    for whole in pieces:
        for column, piece in in_columns(whole, columns):
            if column < last_column or is_under_row(piece, column):
                rows.append([[] for _ in columns])
                foot = piece.bottom
            elif column and not last_column and _has_rows_above(rows, piece):
                *above, key = rows.pop()[0]
                rows += ([[each], *([] for _ in columns[1:])] for each in (*above, key))
            rows[-1][column].append(piece)
            last_column, foot = column, max(foot, piece.bottom)
    return rows


def _has_rows_above(rows: Sequence[Row], second: Piece) -> bool:
    """Whether the lines of the last row's first cell are rows, all empty but that of `second`.

    They are as far apart as rows are, and the second cell starts beside the last of them.
    """
    lines = rows[-1][0]
    if len(rows) < 2 or len(lines) < 2 or not is_level(lines[-1], second):
        return False
    gap = lines[0].top - bounds(pieces_in(rows[-2])).bottom
    return all(
        below.top - above.bottom > min(gap - 1, WRAP_GAP * below.size / 1.5)
        and not below.text[0].islower()
        for above, below in pairwise(lines)
    )


def _gaps(rows: Sequence[Row], rules: Sequence[Area], area: Area) -> list[tuple[float, bool]]:
    """For each row but the first, the gap above it and whether a rule runs there."""
    areas = [bounds(pieces_in(row)) for row in rows]
    return [
        (below.top - above.bottom, is_ruled(rules, area, above.bottom - 2, below.top + 2))
        for above, below in pairwise(areas)
    ]


def _with_wraps_joined(rows: list[Row], rules: Sequence[Area], area: Area) -> list[Row]:
    """Rows made whole, where a table is drawn line by line and each line was taken for one."""
    gaps = _gaps(rows, rules, area)
    if not gaps or any(map(_is_drawn_by_cell, rows)):
        return rows
    size = pieces_in(rows[-1])[0].size
    whole = [gap for (gap, _), row in zip(gaps, rows[1:], strict=True) if all(row)]
    usual = sorted(whole)[len(whole) // 2] if whole else 0
    is_lined = sum(ruled for _, ruled in gaps) >= max(2, len(whole) * 0.8)
    joined = rows[:1]
    for row, (gap, ruled) in zip(rows[1:], gaps, strict=True):
        cells = [cell for cell in row if cell]
        runs_on = all(cell[0].text[0].islower() for cell in cells) and not all(row)
        lacks_key = not row[0] and not _starts_afresh(joined[-1], row)
        is_wrap = is_lined or lacks_key or runs_on or gap < usual - 0.2 * size
        leaves_head = _look(joined[-1]).is_bold and not _look(row).is_bold
        is_next = _is_number(joined[-1][-1]) and _is_number(row[-1])
        if is_wrap and not (leaves_head or is_next or ruled) and gap < WRAP_GAP * size:
            joined[-1] = stacked(joined[-1], row)
        else:
            joined.append(row)
    return joined


def _starts_afresh(above: Row, row: Row) -> bool:
    """Whether several cells each open with a capital or a number, under one that is finished."""
    pairs = [(upper, cell) for upper, cell in zip(above, row, strict=True) if cell]
    return len(pairs) > 1 and all(
        (cell[0].text[0].isupper() or cell[0].text[0].isdigit())
        and not (upper and DANGLING.search(upper[-1].text))
        and not _look([cell]).is_bold
        for upper, cell in pairs
    )


def _with_head_joined(rows: list[Row], rules: Sequence[Area], area: Area) -> list[Row]:
    """A head of two lines as one row: both are set alike, and unlike all the rows under them."""
    if len(rows) < 4:
        return rows
    (gap, ruled), *_ = _gaps(rows[:2], rules, area)
    first, second, *others = [_look(row) for row in rows[:5]]
    are_bold = first.is_bold and second.is_bold and not any(look.is_bold for look in others)
    are_words = first == second and first not in others and not first.has_numbers
    is_head = (are_bold or are_words) and is_split(rows[1])
    if is_head and not ruled and gap < WRAP_GAP * pieces_in(rows[1])[0].size:
        return [stacked(rows[0], rows[1]), *rows[2:]]
    return rows


def _is_number(cell: Cell) -> bool:
    return len(cell) == 1 and cell[0].text.isdigit()


def _look(row: Row) -> Look:
    pieces = pieces_in(row)
    return Look(all(p.type.bold for p in pieces), any(p.text[0].isdigit() for p in pieces))


def _is_drawn_by_cell(row: Row) -> bool:
    """Whether a cell of several lines is finished before the next cell is begun."""
    filled = [cell for cell in row if cell]
    return any(cell[-1].top > cell[0].base for cell in filled[:-1])


def _has_head(rows: Sequence[Row], rules: Sequence[Area], area: Area) -> bool:
    first, last = ({piece.type for piece in pieces_in(row)} for row in (rows[0], rows[-1]))
    is_bolder = _look(rows[0]).is_bold and not _look(rows[-1]).is_bold
    ruled = [ruled for _, ruled in _gaps(rows, rules, area)]
    has_only_rule = ruled[0] and len(ruled) > 1 and not any(ruled[1:])
    return first.isdisjoint(last) or is_bolder or has_only_rule
