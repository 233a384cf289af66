"""Prose that was printed in columns, and copied with its lines side by side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from rollbook.text.document import Note
from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.plain.columns import word_runs
from rollbook.text.readers.plain.page import Line, make_line

SHORTEST_LINE = 24  # of a column of prose
FEWEST_LINES = 3
WIDEST_PAGE = 400


def in_reading_order(lines: Sequence[Line]) -> list[Line]:
    """The lines, with those of each column of prose after those of the column to its left."""
    ordered: list[Line] = []
    done = 0
    for at, line in enumerate(lines):
        if at < done or not (gutter := _gutter(line)):
            continue
        start, end, cut = _stretch(lines, at, gutter, done)
        left = _side(lines[start:end], slice(cut))
        right = in_reading_order(_side(lines[start:end], slice(cut, None)))
        if _is_prose(left) and _is_prose(right) and not _are_rows(left, right):
            # A sentence runs on from one column to the next as it does over a page break.
            ordered += [*lines[done:start], *left, replace(right[0], gap=0, new_page=True)]
            ordered += right[1:]
        else:
            ordered += lines[done:end]
        done = end
    return [*ordered, *lines[done:]]


def notes_on_columns(lines: Sequence[Line]) -> list[Note]:
    """A note on the first place where `in_reading_order` has moved lines."""
    words = (
        "This text was printed in columns, and their order is a guess. "
        "If it comes from a PDF, use the PDF itself."
    )
    moved = (line for above, line in pairwise(lines) if line.number <= above.number)
    return [Note(line.number, words) for line in islice(moved, 1)]


def _gutter(line: Line) -> set[int]:
    """The places between a line's first two runs of words, if both could be lines of prose."""
    if "  " not in line.raw or "\t" in line.raw or len(line.raw) > WIDEST_PAGE:
        return set()
    runs = word_runs(line.raw)[:2]
    if len(runs) < 2 or any(end - start < SHORTEST_LINE for start, end in runs):
        return set()
    return set(range(runs[0][1] + 2, runs[1][0] + 1))


def _stretch(lines: Sequence[Line], at: int, places: set[int], first: int) -> tuple[int, int, int]:
    """The start and end of the lines of a page that leave a gutter free, and where to cut them."""

    def free(line: Line) -> set[int]:
        return {place for place in places if not line.raw[place - 2 : place].strip()}

    start, end = at, at + 1
    while start > first and not lines[start].new_page and free(lines[start - 1]):
        start -= 1
        places = free(lines[start])
    while end < len(lines) and not lines[end].new_page and free(lines[end]):
        places = free(lines[end])
        end += 1
    cut = max(places)
    if end < len(lines) and not lines[end].new_page:
        # What stands apart under both columns belongs with the text that follows.
        last = next(index for index in range(end - 1, at - 1, -1) if lines[index].raw[cut:])
        end = next((index for index in range(last + 1, end) if lines[index].gap), end)
    return start, end, cut


def _side(lines: Sequence[Line], columns: slice) -> list[Line]:
    side: list[Line] = []
    gap = 0
    for line in lines:
        gap += line.gap
        if raw := line.raw[columns].rstrip():
            # Columns whose lines are not level take turns, which leaves gaps in mid-sentence.
            above = side[-1].text if side else ""
            is_turn = gap == 1 and len(above) >= SHORTEST_LINE and not ends_sentence(above)
            side.append(make_line(line.number, raw, 0 if is_turn else gap, line.new_page))
        gap = 0 if raw else gap + 1
    return side


def _is_prose(lines: Sequence[Line]) -> bool:
    """Whether a column has wrapped sentences in it, beside any headings and tables."""
    long = sum(len(line.text) >= SHORTEST_LINE for line in lines)
    wraps = sum(_runs_on(above, line) for above, line in pairwise(lines))
    return long >= FEWEST_LINES and wraps >= min(len(lines) / 6, FEWEST_LINES)


def _are_rows(left: Sequence[Line], right: Sequence[Line]) -> bool:
    """Whether the two sides keep starting afresh on the same lines, as a table's cells do."""
    starts = [
        {line.number for above, line in pairwise(side) if line.gap or ends_sentence(above.text)}
        for side in (left, right)
    ]
    shared = len(starts[0] & starts[1])
    return shared >= FEWEST_LINES and shared > 0.8 * min(map(len, starts))


def _runs_on(above: Line, line: Line) -> bool:
    is_full = len(above.text) >= SHORTEST_LINE and not ends_sentence(above.text)
    return is_full and not line.gap and line.text[0].islower()
