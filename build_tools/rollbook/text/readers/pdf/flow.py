"""Joining lines into paragraphs and tables' parts into tables, across columns and pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rollbook.text.phrases import is_finished
from rollbook.text.readers.pdf.habits import Habits, spare_room
from rollbook.text.readers.pdf.layout import Line, Part, PlacedGrid, Sidebar
from rollbook.text.readers.pdf.page import Piece, is_same_size, lines_of, merged
from rollbook.text.readers.pdf.paragraphs import continues, runs_on
from rollbook.text.readers.pdf.rows import Grid, is_split, pieces_in
from rollbook.text.readers.pdf.split_tables import with_tables_joined
from rollbook.text.readers.typography import LARGER

LONGEST_INTERRUPTION = 12  # units


@dataclass(frozen=True, eq=False)
class Prose:
    """The lines of a paragraph, a list item or a heading."""

    lines: list[Line]

    @property
    def page(self) -> int:
        return self.lines[0].measure.page

    @property
    def footnote(self) -> str:
        """Its label, if it is a footnote."""
        return self.lines[0].piece.words[0].footnote


@dataclass(frozen=True)
class Aside:
    page: int
    units: Sequence["Unit"]


Unit = Prose | Grid | Aside


def flow(parts: Sequence[Part], habits: Habits) -> list[Unit]:
    """The units in reading order. Whatever interrupts a paragraph comes after it."""
    units: list[Unit] = []
    prose = None  # the paragraph that the last part went into
    for part in _without_false_tables(with_tables_joined(_with_sidebars_joined(parts))):
        if isinstance(part, Sidebar):
            units.append(Aside(part.page, flow(part.parts, habits)))
            prose = None
        elif isinstance(part, PlacedGrid):
            units.append(part.grid)
            prose = None
        else:
            prose = _continued(units, prose, part, habits)
            if prose:
                prose.lines.append(part)
            else:
                prose = Prose([part])
                units.append(prose)
    return units


def _continued(units: list[Unit], last: Prose | None, line: Line, habits: Habits) -> Prose | None:
    """The paragraph that a line is more of: the `last` one, or one that was interrupted."""
    if line.piece.words[0].footnote:
        return None
    if last and continues(last.lines, line, habits):
        return last
    return _interrupted(units, line, habits, last)


def _with_sidebars_joined(parts: Sequence[Part]) -> list[Part]:
    """A sidebar that breaks off in mid-sentence, with its rest from the next column or page."""
    joined: list[Part] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(last, Sidebar):
            rest = part.parts if isinstance(part, Sidebar) else [part]
            if _is_cut_between(last.parts[-1], rest[0]):
                joined[-1] = Sidebar(last.page, [*last.parts, *rest])
                continue
        joined.append(part)
    return joined


def _is_cut_between(above: Part, line: Part) -> bool:
    if not (isinstance(above, Line) and isinstance(line, Line)):
        return False
    is_turn = above.measure.page < line.measure.page or above.piece.base > line.piece.base
    is_full = spare_room(above, line) < line.piece.size
    return is_turn and is_full and above.piece.type == line.piece.type and runs_on(above, line)


def _without_false_tables(parts: Sequence[Part]) -> Iterator[Part]:
    """One row makes no table: it is a line with a wide gap in it. A caption is a line too."""
    for before, part in zip([None, *parts], parts, strict=False):
        if not isinstance(part, PlacedGrid):
            yield part
            continue
        yield from part.caption
        if sum(map(is_split, part.grid.rows)) > 1 and not _is_stretched(before, part.grid):
            yield part
            continue
        for row in part.grid.rows:
            is_tall = sum(len(cell) > 1 for cell in row) > 1
            for pieces in row if is_tall else [pieces_in(row)]:
                yield from (Line(merged(line), part.measure) for line in lines_of(pieces))


def _is_stretched(before: Part | None, grid: Grid) -> bool:
    """Whether a grid is more of a justified paragraph, with a few words spread over each line."""
    if not isinstance(before, Line) or is_finished(before.piece.text):
        return False
    ends = (line[-1].right for line in lines_of(grid.pieces) if len(line) > 1)
    is_flush = all(abs(end - before.piece.right) < 1.5 for end in ends)
    is_spread = len(before.piece.words) > 4 and all(map(_is_spread, lines_of(grid.pieces)))
    return is_flush and (is_spread or grid.pieces[0].text[0].islower()) and not grid.has_head


def _is_spread(line: Sequence[Piece]) -> bool:
    """Whether a line is single words, evenly spaced, as Word sets the one before a line break."""
    gaps = [piece.left - last.right for last, piece in pairwise(line)]
    are_words = not any(" " in piece.text for piece in line)
    return are_words and bool(gaps) and max(gaps) - min(gaps) < 1


def _interrupted(
    units: list[Unit], line: Line, habits: Habits, ended: Prose | None
) -> Prose | None:
    """An earlier paragraph that a line is more of, given that it is no more of `ended`."""
    for distance, unit in enumerate(reversed(units[-LONGEST_INTERRUPTION:])):
        if not isinstance(unit, Prose):
            continue
        above = unit.lines[-1]
        if above.piece.size > LARGER * line.piece.size:
            if distance and isinstance(units[-distance], Grid):
                continue  # a table's title
            return None  # a heading
        one, other = above.piece.type, line.piece.type
        if is_same_size(one.size, other.size) and one.face == other.face:
            return unit if unit is not ended and _resumes(unit, line, units[-1], habits) else None
    return None


def _resumes(prose: Prose, line: Line, last: Unit, habits: Habits) -> bool:
    """Whether a paragraph goes on after a sidebar, a table or a note in other type."""
    above = prose.lines[-1]
    is_footnote = isinstance(last, Prose) and last.footnote
    if above.measure is not line.measure and (is_footnote or isinstance(last, Aside)):
        return continues(prose.lines, line, habits)
    is_full = spare_room(above, line) < line.piece.size and len(above.piece.text) > 20
    is_cut_off = isinstance(last, Aside) and not (
        is_finished(above.piece.text) or line.piece.type.bold
    )
    return is_full and (is_cut_off or runs_on(above, line))
