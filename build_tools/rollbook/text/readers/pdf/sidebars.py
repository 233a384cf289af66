"""Text on a panel or in a frame of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rollbook.text.readers.pdf.grids import is_ruled
from rollbook.text.readers.pdf.page import (
    Area,
    Page,
    Piece,
    bounds,
    is_level,
    lines_of,
    shared_height,
    shared_width,
)

NARROWEST, LOWEST = 60, 22  # points
MOST_PANELS = 200  # Only the largest are looked at.
TOUCHING = 2.5


@dataclass(frozen=True, eq=False)
class Panel:
    """A sidebar's pieces, which take their place in the page's order as one."""

    pieces: tuple[Piece, ...]
    order: int
    limit: float  # how far to the right its lines could have run
    left: float
    top: float
    right: float
    bottom: float


def with_panels(page: Page, pieces: Sequence[Piece]) -> list[Piece | Panel]:
    """The pieces, with those of each sidebar gathered. A table's cells and stripes are none."""
    areas = {area for area in (*page.shapes, *page.pictures, *_framed(page)) if _is_large(area)}
    largest = sorted(areas, key=lambda area: (-_surface(area), area))[:MOST_PANELS]
    loose = list(pieces)
    panels = []
    for area in largest:
        if _surface(area) > 0.6 * page.width * page.height:
            continue
        touched = [
            p for p in loose if area.top < p.base < area.bottom and shared_width(area, p) > 0
        ]
        if len(touched) < 2 or not all(_holds(area, piece) for piece in touched):
            continue
        inside = set(touched)
        outside = [piece for piece in loose if piece not in inside]
        if not _is_part_of_table(area, touched, outside, largest):
            order = min(piece.order for piece in touched)
            text = bounds(touched)
            limit = max(text.right, area.right - (text.left - area.left))
            panels.append(Panel(tuple(touched), order, limit, *text))
            loose = outside
    return [*loose, *panels]


def _framed(page: Page) -> Iterator[Area]:
    """The frames that are drawn one side at a time."""
    uprights = sorted(
        (round(shape.top), round(shape.bottom), shape.left, shape.right)
        for shape in page.shapes
        if shape.right - shape.left < 2 * TOUCHING and shape.bottom - shape.top > LOWEST
    )
    for one, other in pairwise(uprights):
        area = Area(one[2], one[0], other[3], one[1])
        ends = area.top, area.bottom
        if one[:2] == other[:2] and all(is_ruled(page.shapes, area, y - 3, y + 3) for y in ends):
            yield area


def _is_large(area: Area) -> bool:
    return area.right - area.left > NARROWEST / 4 and area.bottom - area.top > LOWEST


def _surface(area: Area) -> float:
    return (area.right - area.left) * (area.bottom - area.top)


def _holds(area: Area, piece: Piece) -> bool:
    return area.left - 1 < piece.left and piece.right < area.right + TOUCHING


def _is_part_of_table(
    area: Area, inside: Sequence[Piece], outside: Sequence[Piece], others: Sequence[Area]
) -> bool:
    lines = lines_of(inside)
    if area.right - area.left < NARROWEST or len(lines) < 2 or len(lines[0]) > 1:
        return True
    if len(lines) < 8 and any(a.right < b.left or b.right < a.left for a, b in pairwise(inside)):
        return True
    if 3 * sum(b.order > a.order + 1 for a, b in pairwise(inside)) > len(inside):
        return True  # a column, drawn by turns with those beside it
    first, last, text = inside[0], inside[-1], bounds(inside)
    if text.right - text.left < max(NARROWEST / 2, (area.right - area.left) / 6):
        return True  # a stripe with only one cell, the rest of its row being on another page
    adjoining = [p for p in outside if _holds(area, p) and -shared_height(area, p) < p.size]
    if any(piece.right < text.left for piece in adjoining):
        return True  # a stripe that is empty under the first cell of the next row
    if len(inside) > 2 * len(lines) and any(len(line) > 2 for line in lines_of(adjoining)):
        return True  # the rows under a head
    for piece in outside:
        # The cell before is drawn just before, and the cell after just after.
        is_before = piece.order == first.order - 1 and piece.right < area.left
        is_after = piece.order == last.order + 1 and piece.left > area.right
        is_near = -shared_width(area, piece) < 1.2 * piece.size or is_level(piece, first)
        is_beside = is_near and area.top < piece.base < area.bottom
        if (is_before or is_after) and is_beside and len(lines) < 4:
            return True
    return any(
        abs(shared_width(area, other)) < 2 * TOUCHING
        and abs(area.top - other.top) + abs(area.bottom - other.bottom) < TOUCHING
        and shared_height(area, other) > 0
        for other in others
    )
