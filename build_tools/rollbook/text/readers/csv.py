"""Reading a spreadsheet's export (.csv, .tsv): tables, with any titles and remarks around them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from rollbook.engine.errors import DesignError
from rollbook.text.blocks import Block, Heading, Table
from rollbook.text.document import Document, Note
from rollbook.text.names import label_for
from rollbook.text.phrases import ends_sentence, prose_block
from rollbook.text.readers.block_corrections import apply_corrections
from rollbook.text.readers.files import read_text
from rollbook.text.readers.plain.cells import KEY, make_table
from rollbook.text.readers.plain.headings import is_title

SEPARATORS = ("\t", ";", ",", "|")  # of two that fit as well, the first is the less likely in text
DECLARED = re.compile(r"\A\"?sep=(.)\"? *(?=\n)")  # Excel's own first line
SAMPLE = 50_000  # characters
FENCE = re.compile(r"(?m)^```\w*$")  # around a table that was copied out of Markdown
MOST_REMARKS = 12  # lines above a header
MOST_CELLS = 2_000_000


class Row(NamedTuple):
    line: int
    cells: list[str]  # without the empty ones at its end
    width: int  # with them

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_csv(path: Path, corrections: Mapping[str, str]) -> Document:
    """Each table in a file. If no title stands above the first, the file's name is its title."""
    text, doubts = read_text(path)
    text = FENCE.sub("", text)
    declared = DECLARED.match(text)
    separator = declared[1] if declared else _separator(text)
    rows = list(_rows(DECLARED.sub("", text), separator, path))
    if len(rows) * max((len(row.cells) for row in rows), default=0) > MOST_CELLS:
        problem = f"This file has more than the limit of {MOST_CELLS:,} cells."
        raise DesignError(path, None, problem, "Split it into several.")
    blocks = _titled(list(_blocks(rows)), label_for(re.sub(r"^\d+[-_ .]+", "", path.stem)))
    notes = [*doubts, *_overflows(rows, separator)]
    return Document(apply_corrections(blocks, corrections), notes=notes)


def _titled(blocks: list[Block], name: str) -> list[Block]:
    """A first heading is the title of the whole, unless it is one of several over their tables."""
    if not blocks:
        return []
    first, *rest = blocks if isinstance(blocks[0], Heading) else [Heading(1, name, 2), *blocks]
    are_headings = [isinstance(block, Heading) for block in rest]
    has_peers = any(are_headings) and not are_headings[0]
    return [Heading(first.line, first.text, 2 if has_peers else 1), *rest]


def _overflows(rows: Sequence[Row], separator: str) -> Iterator[Note]:
    """A note on each row that is wider than most, as a separator in a bare cell makes it."""
    widths = Counter(row.width for row in rows if row.width > 1)
    usual = max(widths, key=widths.__getitem__, default=0)
    for row in rows:
        if usual and len(row.cells) > usual and widths[row.width] < widths[usual] / 2:
            advice = f'Put quotation marks around any cell with "{separator}" in it.'
            yield Note(row.line, f"This row has more cells than the others. {advice}")


def _separator(text: str) -> str:
    """The one that gives most rows the same width. `csv.Sniffer` is misled by a title."""

    def agreement(separator: str) -> int:
        rows = csv.reader(io.StringIO(text[:SAMPLE]), delimiter=separator, skipinitialspace=True)
        widths = Counter(map(len, rows))
        return max((count for width, count in widths.items() if width > 1), default=0)

    return max(SEPARATORS, key=agreement)


def _rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    # Text that is parted by tabs is often not quoted at all, whatever marks it holds.
    is_quoted = separator != "\t" or _is_well_quoted(text)
    after_closing_mark = re.compile(f'(?m)(?<=") +(?=$|{re.escape(separator)})')
    reader = csv.reader(
        io.StringIO(after_closing_mark.sub("", text)),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for written in reader:
            cells = [re.sub(r"[^\S\n]+", " ", cell.strip()) for cell in written]
            while cells and not cells[-1]:
                cells.pop()
            yield Row(line, cells, len(written))
            line = reader.line_num + 1
    except csv.Error as error:
        problem = "A cell that opens with a quotation mark does not end with one."
        advice = 'Close it, and write each mark inside a cell twice: "a ""lucky"" coin".'
        raise DesignError(path, line, problem, advice) from error


def _is_well_quoted(text: str) -> bool:
    try:
        return bool(list(csv.reader(io.StringIO(text), delimiter="\t", strict=True)))
    except csv.Error:
        return False


def _blocks(rows: Sequence[Row]) -> Iterator[Block]:
    """A blank row ends a table only if a title or another header comes after it."""
    groups = [list(group) for filled, group in groupby(rows, lambda row: bool(row.cells)) if filled]
    has_columns = any(len(row.filled) > 1 for row in rows)
    header = _header_under_remarks(rows)
    table: list[Row] = []
    for group in groups:
        in_table = (row.line >= header and _is_row(row, has_columns) for row in group)
        top = next((at for at, is_in in enumerate(in_table) if is_in), len(group))
        if table and (top or _starts_table(group[0], table)):
            yield _table(table)
            table = []
        yield from map(_remark, group[:top])
        table += group[top:]
    if table:
        yield _table(table)


def _header_under_remarks(rows: Sequence[Row]) -> int:
    """The line of a wide header that has only pairs such as "Author, Ann" above it, or else 0."""
    wide = next((at for at, row in enumerate(rows[:MOST_REMARKS]) if len(row.filled) > 2), 0)
    if not 0 < wide < len(rows) - 1 or len(rows[wide + 1].cells) <= 2:
        return 0
    has_keys_above = any(KEY.fullmatch(row.filled[0]) for row in rows[:wide] if row.cells)
    is_header = all(map(_is_label, rows[wide].filled)) and not has_keys_above
    return rows[wide].line if is_header else 0


def _is_row(row: Row, has_columns: bool) -> bool:
    """Whether a row belongs in a table, and is no title or remark."""
    return len(row.filled) > 1 or not has_columns or bool(KEY.fullmatch(row.filled[0]))


def _remark(row: Row) -> Block:
    """What a row outside any table is: a heading or a paragraph."""
    words = " ".join(" ".join(row.filled).removeprefix("# ").split())
    if len(row.filled) == 1 and is_title(words) and not (ends_sentence(words) or ": " in words):
        return Heading(row.line, words, 2)
    return prose_block(row.line, words)


def _starts_table(row: Row, table: Sequence[Row]) -> bool:
    """Whether a row has words in every column where the table above it has had numbers."""
    numeric = [at for at, cell in enumerate(table[-1].cells) if KEY.fullmatch(cell)]
    cells = [cell for at, cell in enumerate(row.cells) if at in numeric and cell]
    is_repeat = row.cells == table[0].cells
    return bool(cells) and not is_repeat and all(_is_label(cell) for cell in cells)


def _is_label(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not KEY.fullmatch(cell)


def _table(rows: Sequence[Row]) -> Table:
    """Without empty columns or repeats of the header. A header is a first row with no number."""
    first = rows[0]
    rows = [first, *(row for row in rows[1:] if row.cells != first.cells)]
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    cells = [[row.cells[at] for at in used if at < len(row.cells)] for row in rows]
    return make_table(first.line, cells, headed=not any(map(KEY.fullmatch, first.cells)))
