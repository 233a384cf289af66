"""Reading order: a page is cut at its gutters into frames, each of which reads from the top down.

White space alone cannot tell a gutter from the gap between a table's columns. The drawing order
can: a table is drawn row by row, and columns of text one after the other.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rollbook.text.readers.pdf.page import Area, Piece, bounds, shared_height, strips
from rollbook.text.readers.pdf.sidebars import Panel

Thing = Piece | Panel

# As shares of the type's size.
NARROWEST_GUTTER = 0.6
NARROWEST_COLUMN = 4.5
TALLEST_ROW = 16
PROSE = 24  # characters, which a line of a column of text has at least
MOST_GUTTERS = 12  # places that are tried for one cut
DEEPEST = 40


class Frame(NamedTuple):
    """Things that are read from the top down."""

    things: Sequence[Thing]
    limit: float  # how far to the right its lines could have run


class Cut(NamedTuple):
    above: list[Thing]
    left: list[Thing]
    right: list[Thing]
    below: list[Thing]


def frames(things: Sequence[Thing], limit: float, size: float, depth: int = 0) -> Iterator[Frame]:
    """The frames of a page or a sidebar in reading order. `size` is that of the body's type."""
    if not things:
        return
    rows = strips(things)
    cuts = (cut for x in _edges(things) for cut in _cuts(things, rows, x, size))
    cut = max(cuts, key=_worth, default=None) if depth < DEEPEST else None
    if not cut:
        yield Frame(things, limit)
        return
    gutter = min(thing.left for thing in cut.right) - 1.5 * size
    for part, edge in zip(cut, (limit, gutter, limit, limit), strict=True):
        yield from frames(part, edge, size, depth + 1)


def _worth(cut: Cut) -> float:
    """The tallest gutter is cut first."""
    left, right = bounds(cut.left), bounds(cut.right)
    return shared_height(left, right) + (right.bottom - right.top + left.bottom - left.top) / 4


def _edges(things: Sequence[Thing]) -> list[float]:
    """Where a column may start: at a left edge that has something beside it."""
    first_end = min(thing.right for thing in things)
    counts: Counter[int] = Counter()
    for thing in things:
        if thing.left > first_end:
            counts[int(thing.left)] += (
                5 if isinstance(thing, Panel) else 1 + (len(thing.text) > PROSE)
            )
    return [x for x, count in counts.most_common(MOST_GUTTERS) if count > 1]


def _cuts(things: Sequence[Thing], rows: list[list[Thing]], x: float, size: float) -> Iterator[Cut]:
    """A cut for each stretch of the page in which a gutter runs just left of `x`."""
    middle = x - NARROWEST_GUTTER * size
    is_clear = [not any(each.left < middle < each.right for each in row) for row in rows]
    clear = [each for row, ok in zip(rows, is_clear, strict=True) if ok for each in row]
    if not any(each.left >= middle for each in clear):
        return
    tabled = _in_rows(clear, middle, size)
    end = 0
    flags = (ok and tabled.isdisjoint(row) for row, ok in zip(rows, is_clear, strict=True))
    for is_open, run in groupby(flags):
        start, end = end, end + len(list(run))
        if is_open and (cut := _cut(rows, start, end, middle, size)):
            yield cut


def _in_rows(things: Sequence[Thing], x: float, size: float) -> set[Thing]:
    """The pieces that are drawn as a table's rows across `x`: some left, some right, and again."""
    pieces = sorted((each for each in things if isinstance(each, Piece)), key=lambda p: p.order)
    sides = [list(side) for _, side in groupby(pieces, lambda piece: piece.left >= x)]
    steps = []
    for index, (left, right) in enumerate(pairwise(sides)):
        if left[0].left < x and 0 < right[0].order - left[-1].order <= 2:
            after = sides[index + 2][0] if index + 2 < len(sides) else None
            if step := _row_step(left, right, after, size):
                steps.append(step)
    found: set[Thing] = set()
    for step in steps:
        area = bounds(step)
        near = (other for other in steps if other is not step)
        has_neighbour = any(_follows(area, other, size) for other in near)
        if has_neighbour or all(len(piece.text) < PROSE for piece in step[:2]):
            found.update(step)
    return set() if _is_prose_side_by_side(steps) else found


def _row_step(
    left: list[Piece], right: list[Piece], after: Piece | None, size: float
) -> list[Piece]:
    """The pieces of a row that is drawn across the gutter here, if there is one."""
    last, first = left[-1], right[0]
    if not -TALLEST_ROW * size / 2 < last.base - first.base < TALLEST_ROW * size:
        return []
    cells = [first]
    for piece in right[1:]:
        if piece.order != cells[-1].order + 1 or piece.base - cells[-1].base > 2.2 * piece.size:
            break
        cells.append(piece)
    area = bounds(cells)
    if area.bottom - area.top > TALLEST_ROW * size or max(last.size, first.size) > 1.3 * min(
        last.size, first.size
    ):
        return []
    if after and after.order == right[-1].order + 1 and after.base < area.bottom - size:
        return []  # a note in the margin, with the text going on beside it
    beside = [piece for piece in left if piece.bottom > area.top]
    return [beside[-1], *cells, *beside[:-1]] if beside else []


def _follows(area: Area, step: Sequence[Piece], size: float) -> bool:
    return -shared_height(area, bounds(step)) < 3.5 * size


def _is_prose_side_by_side(steps: Sequence[Sequence[Piece]]) -> bool:
    """Whether the rows are really the lines of two columns, drawn straight across the page."""
    running = sum(
        all(len(piece.text) > PROSE and piece.text[0].islower() for piece in step[:2])
        and abs(step[0].base - step[1].base) < step[0].size
        for step in steps
    )
    return len(steps) > 8 and running > 0.3 * len(steps)


def _cut(rows: list[list[Thing]], start: int, end: int, x: float, size: float) -> Cut | None:
    right = [each for row in rows[start:end] for each in row if each.left >= x]
    left = [each for row in rows[start:end] for each in row if each.left < x]
    if not (left and right):
        return None
    # A heading under both columns may be too short to cross the gutter. It is drawn after them.
    last, foot = max(each.order for each in right), max(each.bottom for each in right)
    if min(each.order for each in left) < last:
        while all(each.order > last and each.top > foot for each in rows[end - 1]):
            end -= 1
    # And one over them, if it is set to the right, is drawn before them.
    first, head = min(each.order for each in left), min(each.top for each in left)
    if last > first:
        while all(each.order < first and each.bottom < head for each in rows[start]):
            start += 1
    right = [each for row in rows[start:end] for each in row if each.left >= x]
    left = [each for row in rows[start:end] for each in row if each.left < x]
    if not (left and right):
        return None
    one, other = bounds(left), bounds(right)
    is_narrow = min(one.right - one.left, other.right - other.left) < NARROWEST_COLUMN * size
    if is_narrow or shared_height(one, other) <= 0:
        return None
    above = [each for row in rows[:start] for each in row]
    return Cut(above, left, right, [each for row in rows[end:] for each in row])
