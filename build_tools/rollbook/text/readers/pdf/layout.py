"""One page as a sequence of lines, tables and sidebars, in reading order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from rollbook.text.readers.pdf.grids import has_bullet, stretches
from rollbook.text.readers.pdf.order import Frame, Thing, frames
from rollbook.text.readers.pdf.page import MOST_PIECES, Page, Piece, bounds, lines_of, merged
from rollbook.text.readers.pdf.rows import Grid, make_grid
from rollbook.text.readers.pdf.sidebars import Panel, with_panels
from rollbook.text.readers.pdf.tiers import with_one_tier


@dataclass(frozen=True, eq=False)
class Measure:
    """The margins of one frame."""

    page: int
    left: float
    right: float
    is_justified: bool
    is_crowded: bool = False  # whether it is a whole page that was not laid out

    @property
    def width(self) -> float:
        return self.right - self.left


@dataclass(frozen=True, slots=True)
class Line:
    piece: Piece
    measure: Measure

    @property
    def indent(self) -> float:
        return self.piece.left - self.measure.left


@dataclass(frozen=True)
class PlacedGrid:
    grid: Grid
    measure: Measure
    caption: Sequence[Line] = ()


@dataclass(frozen=True)
class Sidebar:
    page: int
    parts: Sequence["Part"]


Part = Line | PlacedGrid | Sidebar


def lay_out(page: Page, pieces: Sequence[Piece], size: float) -> list[Part]:
    """The parts of a page. `size` is that of the body's type."""
    if not pieces:
        return []
    area = bounds(pieces)
    if len(pieces) > MOST_PIECES:
        measure = Measure(page.number, area.left, area.right, is_justified=False, is_crowded=True)
        return [Line(merged(line), measure) for line in lines_of(pieces)]
    # Until its lines show otherwise, a page's right margin is about as wide as its left.
    limit = max(area.right, page.width - 1.3 * area.left)
    return list(_parts(page, with_panels(page, pieces), limit, size))


def _parts(page: Page, things: Sequence[Thing], limit: float, size: float) -> Iterator[Part]:
    for frame in frames(things, limit, size, page.shapes):
        measure = _measure(page.number, frame)
        downwards = sorted(frame.things, key=lambda thing: thing.top)
        for _, run in groupby(downwards, type):
            found = list(run)
            for panel in (each for each in found if isinstance(each, Panel)):
                inner = list(_parts(page, panel.pieces, panel.limit, size))
                is_table = all(isinstance(part, PlacedGrid) for part in inner)
                yield from inner if is_table else [Sidebar(page.number, inner)]
            pieces = [each for each in found if isinstance(each, Piece)]
            for is_table, stretch in stretches(pieces, page.shapes):
                if is_table and (lists := _lists_in(stretch)):
                    for column in lists:
                        own = _measure(page.number, Frame(column, bounds(column).right))
                        yield from (Line(piece, own) for piece in column)
                    continue
                prose, cells = with_one_tier(stretch) if is_table else (stretch, [])
                lines = [Line(merged(line), measure) for line in lines_of(prose)]
                if cells:
                    yield PlacedGrid(make_grid(page.number, cells, page.shapes), measure, lines)
                else:
                    yield from lines


def _lists_in(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The columns of what looks like a table, if each is drawn whole and is a list with bullets."""
    drawn = sorted(pieces, key=lambda piece: piece.order)
    turns = [at for at in range(1, len(drawn)) if drawn[at].base < drawn[at - 1].base + 1]
    columns = [drawn[start:end] for start, end in pairwise([0, *turns, len(drawn)])]
    are_apart = all(bounds(one).right < bounds(other).left for one, other in pairwise(columns))
    return columns if are_apart and all(has_bullet(column[0]) for column in columns) else []


def _measure(page: int, frame: Frame) -> Measure:
    pieces = [each for each in frame.things if isinstance(each, Piece)]
    area = bounds(pieces or frame.things)
    long = [piece for piece in pieces if len(piece.text) > 20]
    ends = Counter(round(piece.right) for piece in long)
    edge = max(ends, key=lambda end: (ends[end] + ends[end - 1], end), default=0)
    flush = sum(abs(piece.right - edge) < 1.5 for piece in long)
    if flush >= max(3, 0.4 * len(long)) and edge > area.right - 0.1 * (area.right - area.left):
        return Measure(page, area.left, edge, is_justified=True)
    # A line that breaks off in mid-sentence had no room for more.
    downwards = sorted(pieces, key=lambda piece: piece.base)
    wraps = any(
        len(above.text) > 20 and below.text[0].islower() and below.left < above.right
        for above, below in pairwise(downwards)
    )
    return Measure(page, area.left, area.right if wraps else max(area.right, frame.limit), False)
