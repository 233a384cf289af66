"""The rule for tables whose cells came out one under another, as a PDF's text does.

Blank lines part such a table into stacks. A stack is one cell or a piece of one column, and as
many stacks as there are columns make a band of rows. The number of columns is found by trying each.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from rollbook.text.blocks import Heading
from rollbook.text.phrases import ends_sentence, is_formula
from rollbook.text.readers.plain.cells import DICE, KEY, Cells, count_up, make_table, shape
from rollbook.text.readers.plain.columns import has_columns, is_rule
from rollbook.text.readers.plain.headings import is_title
from rollbook.text.readers.plain.levels import UNKNOWN
from rollbook.text.readers.plain.markers import marker_of
from rollbook.text.readers.plain.page import Found, Line, Page
from rollbook.text.readers.plain.wrapping import join

MOST_COLUMNS = 12
SAMPLE = 48  # how many stacks decide the number of columns
TALLEST_STACK = 120
LONGEST_LABEL = 45
AMOUNT = re.compile(r"[-+−–]?\d[\d,./–-]{0,9}(?: [a-zA-Z]{2}\.?)?|\d*d\d+")


@dataclass(frozen=True)
class Stack:
    """The lines between two blank ones, with those that wrap joined into cells."""

    cells: list[str]
    end: int  # the index of the line after it


def stacked_table(page: Page, at: int) -> Found:
    """Short stacks that fall into columns of like cells."""
    rows, end = _best_reading(page, at)
    if not rows:
        return None
    # A heading can pass for the first cell, and push every other cell along by one.
    below = page.below(at)
    if is_title(page.lines[at].text) and (not below or below.new_page):
        without, _ = _best_reading(page, at + 1)
        if without and _likeness(without) >= _likeness(rows):
            return None
    return make_table(page.lines[at].number, rows), end


def _best_reading(page: Page, at: int) -> tuple[list[Cells], int]:
    """The likeliest rows from a line on, if any, and the index of the line after them."""
    if not is_label(page.lines[at]):
        return [], at
    opening = [stack.cells[0] for stack in islice(_stacks(page, at), 2)]
    if len(opening) < 2 or not (KEY.fullmatch(opening[0]) or _is_short(opening[1])):
        return [], at
    sample = list(islice(_stacks(page, at), SAMPLE))
    readings = [_read(sample, width)[0] for width in range(2, MOST_COLUMNS + 1)]
    likely = [rows for rows in readings if _is_table(rows, sample, page.paged)]
    if not likely:
        return [], at
    best = max(likely, key=lambda rows: (_likeness(rows), len(rows[0])))
    return _read(_stacks(page, at), len(best[0]))


def heading_over_stacks(page: Page, at: int) -> Found:
    """The line above such a table, which would otherwise pass for one more scrap of it."""
    line = page.lines[at]
    if not (page.paged and at + 1 < len(page.lines) and is_label(line) and is_title(line.text)):
        return None
    if not stacked_table(page, at + 1):
        return None
    return Heading(line.number, line.text, UNKNOWN), at + 1


def is_label(line: Line) -> bool:
    """Whether a line could be a cell of a table's first column."""
    return _is_short(line.text) and _is_bare(line) and not is_formula(line.text)


def _is_short(text: str) -> bool:
    if len(text) > LONGEST_LABEL or ": " in text or text.endswith(":"):
        return False
    return not ends_sentence(text) or len(text) < 6 or text[0].isdigit() or text.endswith("...")


def _is_bare(line: Line) -> bool:
    """Whether a line has no correction, marker, columns or rule to say what it is."""
    return not (line.kind or marker_of(line) or has_columns(line) or is_rule(line))


def _stacks(page: Page, at: int) -> Iterator[Stack]:
    """Those from a line on, up to one that is too tall or has a line that is not bare."""
    lines = page.lines
    while at < len(lines):
        below = range(at + 1, min(at + TALLEST_STACK + 1, len(lines)))
        end = next((each for each in below if lines[each].gap or lines[each].new_page), len(lines))
        if end - at > TALLEST_STACK or not all(map(_is_bare, lines[at:end])):
            return
        cells: list[list[str]] = []
        for line in lines[at:end]:
            if cells and _wraps(cells[-1][-1], line.text):
                cells[-1].append(line.text)
            else:
                cells.append([line.text])
        yield Stack([join(cell) for cell in cells], end)
        at = end


def _wraps(above: str, text: str) -> bool:
    if len(above) > LONGEST_LABEL and not ends_sentence(above):
        return True
    is_lower = text[0].islower() and shape(text) == "words" and not above.islower()
    return is_lower or text[0] == "(" or above.endswith((",", " or", " and", " of", " the"))


def _read(stacks: Iterable[Stack], width: int) -> tuple[list[Cells], int]:
    """The rows for as long as they fit a number of columns, and the index of the line after."""
    rows: list[Cells] = []
    end, remaining = 0, iter(stacks)
    while len(band := list(islice(remaining, width))) == width:
        heights = {len(stack.cells) for stack in band}
        found: list[Cells]
        if len(heights) == 1:
            found = list(zip(*(stack.cells for stack in band), strict=True))
        elif not rows and len(band[0].cells) > 1 and " " in band[0].cells[0]:
            break  # That is the table's heading.
        elif min(heights) == 1 and all(_is_one_cell(stack.cells) for stack in band):
            found = [[join(stack.cells) for stack in band]]
        else:
            break
        first_and_latest = rows if len(rows) < 2 else [rows[0], rows[-1]]
        if not all(_fits(first_and_latest, row) for row in found):
            break
        rows += found
        end = band[-1].end
    return rows, end


def _is_one_cell(parts: Cells) -> bool:
    if len(parts) > 1 and (KEY.fullmatch(parts[-1]) or DICE.fullmatch(parts[-1])):
        return False
    return len(parts) < 3 or all(len(part) > LONGEST_LABEL for part in parts[:-1])


def _fits(above: Sequence[Cells], row: Cells) -> bool:
    """Whether a row belongs under a table's first row and its latest."""
    if not _is_short(row[0]) or (above and list(row) == list(above[0])):
        return False
    if len(above) < 2:
        return True
    changed = [shape(a) != shape(b) for a, b in zip(above[1], row, strict=True)]
    is_numbered = row[0][0].isdigit()
    turns_to_prose = len(above[1][-1]) < 20 and len(row[-1]) > LONGEST_LABEL
    if turns_to_prose and ends_sentence(row[-1]) and not is_numbered:
        return False  # a heading and its paragraph
    lost_key = KEY.fullmatch(above[1][0]) and shape(row[0]) == "words" and len(row[0]) > 1
    return not lost_key and sum(changed) <= (len(row) - 1) / 2 + (1 if is_numbered else 0)


def _form(cell: str) -> str:
    return "prose" if len(cell) > LONGEST_LABEL else shape(cell)


def _is_table(rows: Sequence[Cells], sample: Sequence[Stack], paged: bool) -> bool:
    """Whether rows have numbers, repeats or even stacks, unlike headings and paragraphs."""
    if len(rows) < 2:
        return False
    if count_up(rows[0]) and len(rows[0]) > 2:
        return True
    if len({bool(KEY.fullmatch(cell)) for cell in rows[0][1:]}) > 1 and DICE.fullmatch(rows[0][0]):
        return False  # The header has run on into the first row.
    columns = list(zip(*rows[1:], strict=True))
    if len(rows) > 2 and any(map(_are_amounts, columns)):
        return True
    stacks = sample[: len(rows[0]) * 2]
    even = any(len(a.cells) == len(b.cells) > 1 for a, b in pairwise(stacks))
    repeats = sum(a == b for column in columns for a, b in pairwise(column))
    return paged and (even or repeats > 1) and all(_is_short(cell) for row in rows for cell in row)


def _are_amounts(cells: Cells) -> bool:
    return sum(bool(AMOUNT.fullmatch(cell)) for cell in cells) > 0.7 * len(cells)


def _likeness(rows: Sequence[Cells]) -> float:
    """How well each cell agrees with the one above it. A header's words agree with anything."""
    if count_up(rows[0]) and len(rows[0]) > 2:
        return 3 * len(rows[0])
    headed = all(shape(cell) == "words" for cell in rows[0][1:]) and not KEY.fullmatch(rows[0][0])
    score = len(rows[0]) * (2.0 if headed else 1.0)
    for above, row in pairwise(rows[1:] if headed else rows):
        score += sum(1 if _form(a) == _form(b) else -1 for a, b in zip(above, row, strict=True))
        score += 0.5 * sum(a == b for a, b in zip(above, row, strict=True))
        if count_up([above[0], row[0]]):
            score += 0.5 * len(row)
    return score
