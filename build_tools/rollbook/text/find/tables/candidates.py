"""Every table and list of a text, tidied for reading, with what stands above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from rollbook.text.blocks import Block, Box, Footnote, Heading, ItemList, Table, walk
from rollbook.text.find.dice import find_dice
from rollbook.text.find.dice_spelling import UNKNOWN_HABITS, Habits
from rollbook.text.find.ranges import spans_of
from rollbook.text.spans import cut, spans_in

LONGEST_CAPTION = 60

_LEADING_TOTALS = re.compile(r"(.{1,20}?)(?:[:：]\s*|[.)]\s+|\s+[-–—]\s+)(?![0-9]+[:.])(?=\S)")


@dataclass(frozen=True)
class Candidate:
    """A block that may be rolled on, or one of the tables that are stacked in one block.

    In `table` every row is as wide as the widest, and so is the head unless it is empty.
    """

    block: Table | ItemList
    number: int  # among the tables that are stacked in the block
    table: Table  # a list is a table of each item's totals and its words
    headings: tuple[Heading, ...]  # that it is under, outermost first
    caption: str = ""
    lead: str = ""  # the heading, paragraph or list item directly above it
    nearby: str = ""  # the two blocks above it, and its caption
    above: Block | None = None  # the block before it
    habits: Habits = UNKNOWN_HABITS  # its book's

    def header(self, column: int) -> str:
        return self.table.head[column].strip() if self.table.head else ""

    @property
    def width(self) -> int:
        return len(self.table.rows[0])


def candidates(blocks: Sequence[Block], habits: Habits = UNKNOWN_HABITS) -> Iterator[Candidate]:
    """In reading order, at any depth."""
    headings: tuple[Heading, ...] = ()
    before: list[Block] = []
    for block in walk(blocks):
        if isinstance(block, Heading):
            headings = (*(above for above in headings if above.level < block.level), block)
        elif isinstance(block, Table | ItemList):
            caption, lead, nearby = _surroundings(before[-3:])
            tables = unstacked(block) if isinstance(block, Table) else [_list_as_table(block)]
            for number, table in enumerate(tables):
                if table.rows:
                    above = before[-1] if before else None
                    words = caption, lead, nearby
                    yield Candidate(block, number, _even(table), headings, *words, above, habits)
                caption = lead = ""
        if isinstance(block, Box) and block.title:
            before.append(Heading(block.line, block.title, 6))
        elif not isinstance(block, Box | Footnote):
            before.append(block)


def upright(candidate: Candidate) -> Candidate | None:
    """A table whose totals run along its top, turned so that they run down its side."""
    table = candidate.table
    lines = [line for line in (table.head, *table.rows) if line]
    if len(lines) < 2 or len(lines[0]) < 3 or not all(map(spans_of, lines[0][1:])):
        return None
    columns = tuple(zip_longest(*lines, fillvalue=""))
    if all(map(spans_of, columns[0][1:])):  # Totals along both edges make a grid.
        return None
    head, rows = ((), columns) if spans_of(columns[0][0]) else (columns[0], columns[1:])
    return replace(candidate, table=Table(table.line, head, rows))


def numbered(candidate: Candidate) -> Candidate:
    """With a first column that counts its rows from 1."""
    table = candidate.table
    rows = tuple((str(number), *row) for number, row in enumerate(table.rows, 1))
    return replace(candidate, table=Table(table.line, table.head and ("", *table.head), rows))


def _surroundings(before: Sequence[Block]) -> tuple[str, str, str]:
    caption = ""
    if before and _is_caption(before[-1]):
        caption, before = str(before[-1].text), before[:-1]
    before = before[-2:]
    if before and isinstance(before[-1], Heading):  # Prose above it is another section's.
        before = [each for each in before if isinstance(each, Heading)]
    nearby = [each.text for each in before if not isinstance(each, Table)]
    lead = nearby[-1].rpartition("\n")[2] if before and not isinstance(before[-1], Table) else ""
    return caption.strip(" :"), f"{lead}\n{caption}".strip(), "\n".join([*nearby, caption])


def _is_caption(block: Block) -> bool:
    """A short line that is all in bold, or starts "Table 3"."""
    text = block.text
    if isinstance(block, Heading | Table | ItemList) or len(text) > LONGEST_CAPTION:
        return False
    bold = any(each.style == "strong" and each[:2] == (0, len(text)) for each in spans_in(text))
    return bool(bold or re.match(r"Table\b", text)) and not re.search(r"\.$|^Roll\b", text)


def unstacked(table: Table) -> Iterator[Table]:
    """The table with its true header. A second header, above totals that start again, ends it."""
    head = table.head if any(table.head) else ()
    rows = [row for row in table.rows if any(row)]
    if not head and len(rows) > 1 and _is_header(rows[0], rows[1]):
        head = rows.pop(0)
    own: list[tuple[str, ...]] = []
    for row, following in pairwise([*rows, ("",)]):
        if not (own and _is_die(row[0]) and spans_of(following[0])):
            own.append(row)
        elif row != head or following[0] == own[0][0]:
            yield replace(table, head=head, rows=tuple(own))
            head, own = row, []
    yield replace(table, head=head, rows=tuple(own))


def _is_header(row: Sequence[str], following: Sequence[str]) -> bool:
    if find_dice(row[0]) and (_is_die(row[0]) or spans_of(following[0])):
        return True
    return not any(map(spans_of, row)) and bool(spans_of(following[0]))


def _is_die(cell: str) -> bool:
    return any(found.end - found.start == len(cell.strip()) for found in find_dice(cell))


def _list_as_table(block: ItemList) -> Table:
    """The totals are the items' numbers, or open their words, as in "- 1–2: Rain"."""
    items = [item for item in block.items if not item.depth]
    openings = [_LEADING_TOTALS.match(item.text) for item in items]
    rows: list[tuple[str, ...]]
    if all(spans_of(item.marker.lstrip("(")) for item in items):
        rows = [(item.marker.strip("()."), item.text) for item in items]
    elif all(opening and spans_of(opening[1]) for opening in openings):
        pairs = zip(items, openings, strict=True)
        rows = [(opening[1], cut(item.text, opening.end())) for item, opening in pairs if opening]
    else:
        rows = [(item.text,) for item in items]
    return Table(block.line, (), tuple(rows))


def _even(table: Table) -> Table:
    width = max(map(len, (table.head, *table.rows)))

    def padded(row: tuple[str, ...]) -> tuple[str, ...]:
        return (*row, *[""] * (width - len(row)))

    return replace(
        table, head=table.head and padded(table.head), rows=tuple(map(padded, table.rows))
    )
