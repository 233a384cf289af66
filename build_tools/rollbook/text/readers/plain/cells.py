"""What a table's cells hold, and whether its first row is a header."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rollbook.text.blocks import Table
from rollbook.text.spans import spans_in

Cells = Sequence[str]

# What a row is looked up by: "4", "2-5", "10+", "3rd" or "7 or more".
KEY = re.compile(r"[-+−–<>≤≥]?\d{1,4}(?: ?[-–—/] ?\d{1,4})?(?:\+|%|st|nd|rd|th| or \w{4,6})?")
DICE = re.compile(r"\d*+[dD](?:\d++|%)(?!\w)")
NUMBER = re.compile(r"[-+−–<>≤≥×$£€]? ?\d")


def shape(cell: str) -> str:
    """What a cell opens with: "dice", a "number" or "words"."""
    if DICE.match(cell):
        return "dice"
    return "number" if NUMBER.match(cell) else "words"


def count_up(keys: Cells) -> bool:
    """Whether each is a number or a range that starts after the one before it. 00 is 100."""
    if not all(KEY.fullmatch(key) for key in keys):
        return False
    numbers = [[int(digits) for digits in re.findall(r"\d+", key)] for key in keys]
    return all((b[0] or 100) == a[-1] + 1 for a, b in pairwise(numbers))


def is_header(first: Cells, body: Sequence[Cells]) -> bool:
    """A header holds labels: it is unlike the cells under it, or it and they are all words."""
    if KEY.fullmatch(first[0]):
        return all(KEY.fullmatch(cell) for cell in first) and not KEY.fullmatch(body[0][0])
    if not first[0]:
        return not any(span.style == "picture" for span in spans_in(first[0]))
    for column, cell in enumerate(first):
        under = [shape(row[column]) for row in body[:20] if row[column]]
        if cell and under and under.count(shape(cell)) < len(under) / 2:
            return True
    return all(shape(cell) == "words" and len(cell) < 30 for cell in first)


def is_more_rows(head: Cells, cells: Cells) -> bool:
    """Whether cells carry on under a header, rather than being the top of another table."""
    if len(cells) != len(head) or cells == head or KEY.fullmatch(head[0]) or cells[0] == "1":
        return False
    return any(shape(cell) != "words" for cell in cells[1:]) and is_header(head, [cells])


def make_table(line: int, rows: Sequence[Cells], *, headed: bool = False) -> Table:
    """A table of even width. `headed` says that the layout has already shown a header."""
    width = max(map(len, rows))
    even = [(*row, *[""] * (width - len(row))) for row in rows]
    if len(even) > 1 and (headed or is_header(even[0], even[1:])):
        return Table(line, even[0], tuple(even[1:]))
    return Table(line, (), tuple(even))
