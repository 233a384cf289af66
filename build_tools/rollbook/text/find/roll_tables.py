"""Finds the roll tables among a text's blocks, by what stands above each."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rollbook.text.blocks import Block, Heading, Table
from rollbook.text.find.dice import find_dice
from rollbook.text.find.ranges import spans_of
from rollbook.text.find.table_dice import RollTable, roll_table


def roll_tables(blocks: Sequence[Block]) -> Iterator[tuple[int, Table, RollTable]]:
    """Each one's index, and the table as it is rolled on: with its totals down a column."""
    headings: list[Heading] = []
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            headings = [*(above for above in headings if above.level < block.level), block]
        elif isinstance(block, Table):
            context = _introduction(blocks[max(index - 2, 0) : index])
            section = " ".join(heading.text for heading in headings)
            for table in _readings(block):
                if found := roll_table(table, context, section):
                    yield index, table, found
                    break


def _introduction(before: Sequence[Block]) -> str:
    if before and isinstance(before[-1], Heading):  # Prose above it is another section's.
        before = [block for block in before if isinstance(block, Heading)]
    return " ".join(block.text for block in before if not isinstance(block, Table))


def _readings(table: Table) -> Iterator[Table]:
    """The table itself and, if totals run along its top, the table turned upright."""
    if not table.head and table.rows and find_dice(table.rows[0][0]):
        table = Table(table.line, table.rows[0], table.rows[1:])
    lines = [line for line in (table.head, *table.rows) if line]
    if not (len(lines) > 1 and len(lines[0]) > 2 and all(map(spans_of, lines[0][1:]))):
        yield table
        return
    columns = tuple(zip_longest(*lines, fillvalue=""))
    labelled = not spans_of(columns[0][0])
    # Totals along both edges make a grid, which is read by its rows if at all.
    if not all(map(spans_of, columns[0][1:])):
        yield Table(table.line, columns[0] if labelled else (), columns[labelled:])
    yield table
