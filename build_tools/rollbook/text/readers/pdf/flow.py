"""Joining lines into paragraphs and tables' parts into tables, across columns and pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollbook.text.readers.pdf.habits import Habits, spare_room
from rollbook.text.readers.pdf.layout import Line, Part, PlacedGrid, Sidebar
from rollbook.text.readers.pdf.page import is_same_size, lines_of, merged
from rollbook.text.readers.pdf.paragraphs import continues, is_finished, runs_on
from rollbook.text.readers.pdf.rows import Grid, is_split, pieces_in
from rollbook.text.readers.pdf.split_tables import with_tables_joined
from rollbook.text.readers.typography import LARGER

LONGEST_INTERRUPTION = 12  # units


@dataclass(frozen=True, eq=False)
class Prose:
    """The lines of a paragraph, a list item or a heading."""

    lines: list[Line]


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
        elif (prose and continues(prose.lines, part, habits)) or (
            prose := _interrupted(units, part, habits, prose)
        ):
            prose.lines.append(part)
        else:
            prose = Prose([part])
            units.append(prose)
    return units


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
    for part in parts:
        if isinstance(part, PlacedGrid):
            yield from part.caption
        if isinstance(part, PlacedGrid) and sum(map(is_split, part.grid.rows)) < 2:
            for row in part.grid.rows:
                is_tall = sum(len(cell) > 1 for cell in row) > 1
                for pieces in row if is_tall else [pieces_in(row)]:
                    yield from (Line(merged(line), part.measure) for line in lines_of(pieces))
        else:
            yield part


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
    if above.measure is not line.measure and isinstance(last, Aside):
        return continues(prose.lines, line, habits)
    is_full = spare_room(above, line) < line.piece.size and len(above.piece.text) > 20
    is_cut_off = isinstance(last, Aside) and not (is_finished(above) or line.piece.type.bold)
    return is_full and (is_cut_off or runs_on(above, line))
