"""The records of a table, one to a row."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from rollbook.engine.model.items import read_item
from rollbook.text.blocks import Block, Paragraph, Table
from rollbook.text.find.records.entries import Entry, Group, Values
from rollbook.text.find.records.sections import Section
from rollbook.text.spans import spans_in

FEWEST_ROWS = 2
GROUP_LABEL = "Group"  # for a row of one cell, which heads the rows below it
BLANKS = ("", "-", "–", "—")
AMOUNT = re.compile(r"[-+−<>≤≥]? ?(?:\d*d)?\d", re.IGNORECASE)
SEVERAL = re.compile(r"(.+),? etc\.?")


def table_groups(section: Section, spent: Container[int]) -> Iterator[Group]:
    """A group for each of a section's own tables that lists things, unless its id is `spent`."""
    before: Block | None = None
    for index, block in section.own:
        if isinstance(block, Table) and id(block) not in spent:
            titles = (section.title, _caption(before))
            path = (*section.path, *dict.fromkeys(filter(None, titles)))
            entries = [
                Entry(name, values, path, section.part, index, index, ())
                for name, values in _rows(block)
            ]
            if len(entries) >= FEWEST_ROWS:
                yield Group(path, entries, is_table=True)
        before = block


def _caption(before: Block | None) -> str:
    is_short = isinstance(before, Paragraph) and len(before.text) <= 50
    return str(before.text) if before and is_short and before.text[-1:].isalnum() else ""


def _rows(table: Table) -> Iterator[tuple[str, Values]]:
    head, rows = table.head, table.rows
    if not head and rows and all(_is_bold(cell) for cell in rows[0] if cell):
        head, rows = rows[0], rows[1:]
    column = _name_column([row for row in rows if sum(map(bool, row)) > 1])
    if column is None:
        return
    heading: Values = {}
    for row in rows:
        if sum(map(bool, row)) == 1 and row[0]:
            heading = {GROUP_LABEL: str(row[0])}
        elif column < len(row) and row[column]:
            name, bracketed = read_item(row[column])
            values: Values = {
                _label(head, number): " ".join(cell.split())
                for number, cell in enumerate(row)
                if number != column and cell.strip() not in BLANKS
            }
            # Under a header, "Rope (50 feet)" is a name; with none, brackets do a column's work.
            name = name if not head else " ".join(row[column].split())
            several = SEVERAL.fullmatch(name)
            for each in several[1].rstrip(",").split(", ") if several else [name]:
                yield each, {**bracketed, **values, **heading}


def _label(head: Sequence[str], column: int) -> str:
    label = " ".join(head[column].split()).rstrip("*:") if column < len(head) else ""
    return label or f"Column {column + 1}"


def _name_column(rows: Sequence[Sequence[str]]) -> int | None:
    """The first column, if it holds names; or the second, beside the totals of a roll."""
    width = min(map(len, rows), default=0)
    columns = [[row[number] for row in rows] for number in range(width)]
    if width < 2 or len(rows) < FEWEST_ROWS:
        return None
    if _are_names(columns[0]):
        return 0
    if width < 3 or not _are_amounts(columns[0]) or not _are_names(columns[1]):
        return None
    if width > 3 and _are_amounts(columns[2]) and _are_names(columns[3]) and _goes_on(columns):
        return None
    # Columns of words beside a die are as often lists of their own, each rolled apart.
    describes = any(map(_are_amounts, columns[2:])) or all(map(_is_bold, columns[1]))
    return 1 if describes else None


def _goes_on(columns: Sequence[Sequence[str]]) -> bool:
    """Whether the third column's numbers only rise, as in a list that is printed in two halves."""
    starts = [int(match[0]) for cell in columns[2] if (match := re.match(r"\d{1,9}", cell))]
    return all(before < after for before, after in pairwise(starts))


def _are_names(cells: Sequence[str]) -> bool:
    names = [read_item(cell).name for cell in cells]
    fit = [name for name in names if name[:1].isalpha() and len(name.split()) <= 7]
    return len(set(cells)) >= 0.8 * len(cells) and len(fit) >= 0.8 * len(cells)


def _are_amounts(cells: Sequence[str]) -> bool:
    return sum(bool(AMOUNT.match(cell)) for cell in cells) >= 0.8 * len(cells)


def _is_bold(cell: str) -> bool:
    return any(span.style == "strong" and not span.start for span in spans_in(cell))
