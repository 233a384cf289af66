"""Tables that go on in the next column, or on the next page."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.text.readers.pdf.columns import Column, columns_under, in_columns
from rollbook.text.readers.pdf.layout import Line, Part, PlacedGrid, Sidebar
from rollbook.text.readers.pdf.page import is_same_size
from rollbook.text.readers.pdf.rows import Grid, Row, pieces_in, stacked
from rollbook.text.readers.plain.wrapping import DANGLING

MARGINS_DIFFER = 12  # points, by which frames in one place may differ for what is in them


def with_tables_joined(parts: Sequence[Part]) -> list[Part]:
    """The parts, with each table whole and its head given once."""
    joined: list[Part] = []
    for part in parts:
        match joined[-2:]:
            case [PlacedGrid() as table, Line() as line] if _is_cut_row(table, line, part):
                table.grid.rows.append([[line.piece], *([] for _ in table.grid.columns[1:])])
                joined.pop()
        last = joined[-1] if joined else None
        if isinstance(last, PlacedGrid) and (whole := _joined(last, part)):
            joined[-1] = whole
        else:
            joined.append(part)
    return joined


def _is_cut_row(table: PlacedGrid, line: Line, part: Part) -> bool:
    """Whether a line under a table is a row's first cell, and the next frame has the others."""
    if not isinstance(part, PlacedGrid) or not line.measure is table.measure is not part.measure:
        return False
    is_in_first = columns_under(table.grid.columns, (line.piece.left, line.piece.right)) == [0]
    rows = _more_rows(table, part) if is_in_first else None
    return bool(rows and not rows[0][0])


def _joined(table: PlacedGrid, part: Part) -> PlacedGrid | None:
    if isinstance(part, Sidebar) or table.measure is part.measure:
        return None
    if (rows := _more_rows(table, part)) is None:
        return None
    _extend(table.grid.rows, rows)
    if isinstance(part, Line):
        return table
    # The next turn is judged against this part's place on its page.
    grid = replace(table.grid, columns=_columns_in(table, part))
    return replace(table, grid=grid, measure=part.measure)


def _columns_in(table: PlacedGrid, part: PlacedGrid | Line) -> list[Column]:
    """Where the table's columns are in the frame of a later part."""
    columns = table.grid.columns
    if isinstance(part, PlacedGrid) and len(part.grid.columns) == len(columns):
        return part.grid.columns
    lefts = [part.piece.left] if isinstance(part, Line) else [left for left, _ in part.grid.columns]

    def flush(shift: float) -> int:
        return sum(abs(start + shift - left) < 1 for start, _ in columns for left in lefts)

    frames_apart = part.measure.left - table.measure.left
    usual = frames_apart if abs(frames_apart) > MARGINS_DIFFER else 0
    shift = max((usual, 0, frames_apart), key=flush)
    return [(left + shift, right + shift) for left, right in columns]


def _more_rows(table: PlacedGrid, part: PlacedGrid | Line) -> list[Row] | None:
    columns, rows = _columns_in(table, part), table.grid.rows
    size = pieces_in(rows[-1])[0].size
    if isinstance(part, Line):
        # The end of a cell that was cut by the foot of the page.
        piece = part.piece
        starts = [index for index, (left, _) in enumerate(columns) if abs(left - piece.left) < 1]
        if not starts or not starts[0] or not is_same_size(piece.size, size):
            return None
        return [[[piece] if index == starts[0] else [] for index in range(len(columns))]]
    more = part.grid.rows
    if _words(more[0]) == _words(rows[0]):
        more = more[1:]
    elif part.caption or _has_own_head(part.grid, rows[-1]) or not _line_up(table, part):
        return None
    if len(part.grid.columns) == len(columns):
        return more
    return [_recut(row, columns) for row in more]


def _line_up(table: PlacedGrid, part: PlacedGrid) -> bool:
    """Whether a part has as many columns as the table, or each lies under one of the table's."""
    ours, theirs = table.grid.columns, part.grid.columns
    last, first = pieces_in(table.grid.rows[-1])[0], part.grid.pieces[0]
    if len(ours) == len(theirs) and is_same_size(last.size, first.size):
        return True
    shifts = (0, part.measure.left - table.measure.left, theirs[0][0] - ours[0][0])
    return len(theirs) <= len(ours) + 1 and any(
        all(
            sum(a + shift < right and left < b + shift for a, b in ours) == 1
            for left, right in theirs
        )
        for shift in shifts
    )


def _words(row: Row) -> list[str]:
    return [word.text.casefold() for piece in pieces_in(row) for word in piece.words]


def _has_own_head(grid: Grid, last_row: Row) -> bool:
    """Whether a grid opens with a head that is bold, or unlike the last row of the one before."""
    types = {piece.type for piece in pieces_in(grid.rows[0])}
    is_unlike = types.isdisjoint(piece.type for piece in pieces_in(last_row))
    return grid.has_head and (is_unlike or all(type_.bold for type_ in types))


def _recut(row: Row, columns: Sequence[Column]) -> Row:
    cells: Row = [[] for _ in columns]
    for whole in pieces_in(row):
        for column, piece in in_columns(whole, columns):
            cells[column].append(piece)
    return cells


def _extend(rows: list[Row], more: list[Row]) -> None:
    """Add rows, the first of which may be the rest of the last one so far."""
    if more and _is_rest(rows[-1], more[0]):
        rows[-1] = stacked(rows[-1], more[0])
        more = more[1:]
    rows += more


def _is_rest(last: Row, row: Row) -> bool:
    if not (last[0] and row[0]):
        return bool(last[0]) or not any(one and other for one, other in zip(last, row, strict=True))
    is_cut_off = [bool(cell and DANGLING.search(cell[-1].text)) for cell in last]
    if is_cut_off[0] or sum(is_cut_off) > 1:
        return True
    return not all(row) and row[0][0].text[0].islower() and not last[0][0].text[0].islower()
