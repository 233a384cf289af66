"""Telling the gap between a table's columns from the gutter between columns of text.

White space alone cannot. The drawing order can: a table is drawn row by row, and columns of text
one after the other.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise

from rollbook.text.readers.pdf.grids import WIDEST_ROW_GAP, are_ruled_rows
from rollbook.text.readers.pdf.page import Area, Piece, bounds, is_level, shared_height

TALLEST_ROW = 16  # as a share of the type's size
PROSE = 24  # characters, which a line of a column of text has at least

Step = list[Piece]  # a row's last piece left of the gap, its first on the right, then all others


def is_long(piece: Piece) -> bool:
    return len(piece.text) > PROSE


def across(pieces: Sequence[Piece], x: float, size: float, rules: Sequence[Area]) -> set[Piece]:
    """The pieces that are drawn as rows across `x`: some left of it, some right, and again."""
    drawn = sorted(pieces, key=lambda piece: piece.order)
    sides = [list(side) for _, side in groupby(drawn, lambda piece: piece.left >= x)]
    steps = []
    for index, (left, right) in enumerate(pairwise(sides)):
        if left[0].left < x and 0 < right[0].order - left[-1].order <= 2:
            after = sides[index + 2][0] if index + 2 < len(sides) else None
            if step := _step(left, right, after, size):
                steps.append(step)
    if _is_prose_side_by_side(steps):
        return set()
    found = {piece for step in steps if _is_row_by_itself(step, x) for piece in step}
    for above, below in pairwise(steps):
        areas = bounds(above), bounds(below)
        if -shared_height(*areas) < WIDEST_ROW_GAP * size or are_ruled_rows(rules, *areas):
            found.update(above, below)
    return found


def _step(left: list[Piece], right: list[Piece], after: Piece | None, size: float) -> Step:
    """The row that is drawn across the gap between two runs of pieces, if there is one."""
    last, first = left[-1], right[0]
    is_near = -TALLEST_ROW * size / 2 < last.base - first.base < TALLEST_ROW * size
    if not is_near or max(last.size, first.size) > 1.2 * min(last.size, first.size):
        return []
    cells = [first]
    for piece in right[1:]:
        if piece.order != cells[-1].order + 1 or piece.base - cells[-1].base > 2.2 * piece.size:
            break
        cells.append(piece)
    area = bounds(cells)
    if area.bottom - area.top > TALLEST_ROW * size:
        return []
    if after and after.order == right[-1].order + 1 and after.base < area.bottom - size:
        return []  # a note in the margin, with the text going on beside it
    lowest = max(area.bottom, last.bottom) + TALLEST_ROW * size / 2
    beside = [piece for piece in left if area.top < piece.bottom < lowest]
    return [beside[-1], *cells, *beside[:-1]] if beside else []


def _is_row_by_itself(step: Step, x: float) -> bool:
    """Whether a step is a row, though none is next to it: it is low, with short words on a side."""
    last, first = step[:2]
    sides = {piece.left >= x for piece in step if is_long(piece)}
    return abs(last.base - first.base) < 2 * first.size and len(sides) < 2


def _is_prose_side_by_side(steps: Sequence[Step]) -> bool:
    """Whether the rows are really the lines of two columns, drawn straight across the page."""
    running = sum(
        is_level(*step[:2]) and all(is_long(each) and each.text[0].islower() for each in step[:2])
        for step in steps
    )
    return len(steps) > 8 and running > 0.3 * len(steps)
