"""A plain text as the rules see it: its lines, without blank lines, rules or page numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rollbook.text.blocks import Block
from rollbook.text.readers.corrections import corrected_kinds

PAGE_NUMBER = re.compile(
    r"(?:[-–—\[] ?)?(?:page |p\. ?)?(\d{1,4})(?: (?:of|/) \d{1,4})?(?: ?[-–—\]])?"
)
SHORTEST_PAGE = 15  # in lines

Found = tuple[Block, int] | None  # what a rule gives: a block, and the index of the line after it


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    raw: str  # with its indent and tabs
    text: str  # with single spaces between its words
    indent: int
    gap: int  # how many blank lines are above it; none are counted across a page break
    new_page: bool = False
    kind: str = ""  # the designer's correction

    @property
    def follows(self) -> bool:
        """Whether the line is right under the one before, and free to share its block."""
        return not self.gap and self.kind in ("", "continued")


@dataclass(frozen=True)
class Page:
    lines: Sequence[Line]
    wrap: int  # the width of its hard wraps; 0 when each paragraph is one line
    spaced: bool  # whether blank lines part its paragraphs
    paged: bool  # whether it came from printed pages

    def below(self, at: int) -> Line | None:
        """The line right under the one at an index, if there is no gap between them."""
        return (
            self.lines[at + 1] if at + 1 < len(self.lines) and self.lines[at + 1].follows else None
        )

    def run_end(self, at: int, limit: int | None = None) -> int:
        """The index after a run of lines with no gap in it, looking at `limit` lines at most."""
        end = at + 1
        while self.below(end - 1) and end - at != limit:
            end += 1
        return end


def read_lines(text: str, corrections: Mapping[str, str]) -> list[Line]:
    rows = text.split("\n")
    lines = list(_lines(rows, _page_numbers(rows)))
    for index, kind in corrected_kinds([line.text for line in lines], corrections).items():
        lines[index] = replace(lines[index], kind=kind)
    return lines


def _lines(rows: Sequence[str], page_numbers: set[int]) -> Iterator[Line]:
    gap, new_page = 1, False
    for index, row in enumerate(rows):
        new_page = new_page or "\f" in row or index in page_numbers
        raw = row.lstrip("\f").replace("\f", " ").rstrip(" ")
        if index in page_numbers or not raw.strip():
            gap += 1
            continue
        indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
        yield Line(index + 1, raw, " ".join(raw.split()), indent, 0 if new_page else gap, new_page)
        gap, new_page = 0, False


def _page_numbers(rows: Sequence[str]) -> set[int]:
    """The rows that hold only a number, and stand by a form feed or count up a page apart."""
    filled = [index for index, row in enumerate(rows) if row.strip()]
    numbers = {
        place: int(match[1])
        for place, index in enumerate(filled)
        if len(text := rows[index].strip()) < 20 and (match := PAGE_NUMBER.fullmatch(text.lower()))
    }
    edges = [-1, *filled, len(rows) - 1]
    feet = {p for p in numbers if "\f" in "".join(rows[filled[p] + 1 : edges[p + 2] + 1])}
    heads = {p for p in numbers if "\f" in "".join(rows[edges[p] + 1 : filled[p] + 1])}
    if feet or heads:
        # A table's cell can be a number at the other edge of the page.
        return {filled[place] for place in max(feet, heads, key=len)}
    alone = [p for p in numbers if not rows[filled[p] - 1].strip()]
    counting = set()
    for one, other in pairwise(alone):
        if numbers[other] == numbers[one] + 1 and other - one >= SHORTEST_PAGE:
            counting |= {filled[one], filled[other]}
    return counting
