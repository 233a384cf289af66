"""Rules for tables whose columns were lost in copying."""

from collections.abc import Sequence

from rollbook.text.blocks import Table
from rollbook.text.phrases import ends_sentence
from rollbook.text.plain.markers import marker_of
from rollbook.text.plain.page import Found, Page
from rollbook.text.plain.rows import DICE, KEY, make_table, shape
from rollbook.text.plain.tables import kept_lines
from rollbook.text.plain.wrapping import join, paragraph_end

MOST_COLUMNS = 10


def keyed_table(page: Page, at: int) -> Found:
    """Lines that open with rising numbers, under a header of up to three lines."""
    lines = page.lines
    top = at
    while not _key(lines[top].text):
        if (
            top - at == 3
            or not page.below(top)
            or ends_sentence(lines[top].text)
            or lines[top].text.endswith(":")
            or lines[top].text.startswith("Table")
        ):
            return None
        top += 1
    end = top + 1
    while (
        (below := page.below(end - 1))
        and _key(below.text)
        and _rises(lines[end - 1].text, below.text)
    ):
        end += 1
    if end - top < 3:
        return None
    rows = [line.text.split(" ", 1) for line in lines[top:end]]
    head = lines[at].text.split(" ", 1)
    if top == at:
        return make_table(lines[at].number, rows, False), end
    if top - at == 1 and len(head) == 2 and (DICE.match(head[0]) or head[0] == "Roll"):
        return make_table(lines[at].number, [head, *rows], True), end
    if (
        top - at == 1
        and len(lines[at].text.split()) < 3
        or top - at == 2
        and DICE.match(lines[top - 1].text)
    ):
        return None  # a heading
    return kept_lines(lines[at:end]), end


def _key(text: str) -> bool:
    first, _, rest = text.partition(" ")
    return bool(rest[:1].isalnum() and KEY.fullmatch(first))


def _rises(above: str, below: str) -> bool:
    """Whether one line's number or range starts where the other's stopped."""
    last = _numbers(above.partition(" ")[0])[-1]
    return _numbers(below.partition(" ")[0])[0] in (last + 1, (last + 1) % 100)


def _numbers(key: str) -> list[int]:
    return [int(n) for n in "".join(c if c.isdecimal() else " " for c in key).split()]


def stacked_table(page: Page, at: int) -> Found:
    """Each cell on lines of its own, as a PDF's text comes out: row by row, or column by column."""
    return None
