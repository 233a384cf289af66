"""Rules for tables whose cells are marked: by borders, by tabs or by a ruler of dashes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rollbook.text.blocks import Block, Lines, Table
from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.plain.cells import Cells, count_up, is_more_rows, make_table
from rollbook.text.readers.plain.columns import cut_cells, has_columns, is_rule, under_any_rule
from rollbook.text.readers.plain.markers import marker_of
from rollbook.text.readers.plain.page import Found, Line, Page
from rollbook.text.readers.plain.rows import merge_lines, unwrap

BAR = re.compile("[|│┃║]")
RULER = re.compile(r"[-=─—]{2,}+(?: [-=─—]++)++")
MOST_COLUMNS = 60


def kept_lines(lines: Sequence[Line]) -> Lines:
    """Some lines as they were typed, without the margin that they share."""
    margin = min(line.indent for line in lines)
    rows = (line.raw.expandtabs(4)[margin:].rstrip() for line in lines)
    return Lines(lines[0].number, "\n".join(rows))


def table_or_lines(
    lines: Sequence[Line], rows: Sequence[Cells], *, headed: bool = False
) -> Table | Lines:
    """A table of the rows or, with one column or too many, the lines that they came from."""
    if 1 < max(map(len, rows)) <= MOST_COLUMNS:
        return make_table(lines[0].number, rows, headed=headed)
    return kept_lines(lines)


def rejoined(above: Block, block: Block, line: Line) -> Table | None:
    """One table of two, where `line` repeats the header on a new page or over the next numbers."""
    if not (isinstance(above, Table) and isinstance(block, Table)) or line.kind:
        return None
    if not (above.head and above.head == block.head) or above.rows[0][0] == block.rows[0][0]:
        return None
    if line.new_page or count_up([above.rows[-1][0], block.rows[0][0]]):
        return replace(above, rows=above.rows + block.rows)
    return None


def bordered_table(page: Page, at: int) -> Found:
    """Cells between upright bars. If rules part all the rows, the lines between two are one row."""
    lines = page.lines
    if not (BAR.search(lines[at].text) or BAR.search(lines[under_any_rule(page, at)].text)):
        return None
    end = at + 1
    while (below := page.below(end - 1)) and (BAR.search(below.text) or is_rule(below)):
        end += 1
    bands = [
        [_between_bars(line) for line in band]
        for drawn, band in groupby(lines[at:end], is_rule)
        if not drawn
    ]
    rows = [cells for band in bands for cells in band]
    if len(rows) < 2:
        return None
    if len({len(cells) for cells in rows}) > 1:
        if len(bands) == 1:
            return kept_lines(lines[at:end]), end
    elif len(bands) > 2:
        rows = [merge_lines(band) for band in bands]
    elif is_rule(lines[at]) and any(not cells[0] for cells in rows[1:]):
        rows = [row for band in bands for row in unwrap(band)]
    return table_or_lines(lines[at:end], rows, headed=len(bands) == 2 and len(bands[0]) == 1), end


def _between_bars(line: Line) -> list[str]:
    cells = [cell.strip() for cell in BAR.split(line.text)]
    start = 0 if cells[0] else 1
    end = None if cells[-1] else -1
    return cells[start:end] or [""]


def tab_table(page: Page, at: int) -> Found:
    """One row a line, with tabs between the cells, as browsers and word processors paste."""
    lines, end = page.lines, at + 1
    corner = lines[at].raw.startswith("\t") and lines[at].raw.count("\t") > 1
    if not ("\t" in lines[at].raw.lstrip() or corner) or marker_of(lines[at]):
        return None
    while page.below(end - 1) and _is_tab_row(page, at, end):
        end += 1
    written = [line for line in lines[at:end] if not is_rule(line)]
    if len(written) < 2 or not any("\t" in line.raw.strip() for line in written):
        return None
    rows = [[" ".join(cell.split()) for cell in line.raw.split("\t")] for line in written]
    filled = [[cell for cell in row if cell] for row in rows]
    uneven = len({len(row) for row in rows if len(row) > 1}) > 1
    if len({len(row) for row in filled[1:]}) == 1 and (uneven or len(filled[0]) == len(filled[1])):
        # The tabs were typed to line the columns up, rather than one for each cell.
        missing = 0 if rows[0][0] else len(filled[1]) - len(filled[0])
        rows = [[""] * missing + filled[0], *filled[1:]]
    return table_or_lines(lines[at:end], rows), end


def _is_tab_row(page: Page, top: int, at: int) -> bool:
    line, head = page.lines[at], page.lines[top].raw
    if line.new_page and line.raw == head:
        return False
    if marker := marker_of(line):
        # A dash may be an empty first cell, and "1." the key of a row under a header.
        is_key = not marker.is_bullet and (at == top + 1 or bool(marker_of(page.lines[at - 1])))
        return (is_key or marker.text in "-–—") and line.raw.count("\t") == head.count("\t")
    if "\t" in line.raw.lstrip() or line.raw.count("\t") == head.count("\t") or is_rule(line):
        return True
    # A line with no tabs labels more rows of this table, unless a new table starts under it.
    below = page.below(at)
    if not below or ends_sentence(line.text):
        return False
    return is_more_rows(head.split("\t"), below.raw.split("\t"))


def ruler_table(page: Page, at: int) -> Found:
    """A broken line of dashes shows the columns. Inside an outer rule, gaps part the rows."""
    lines = page.lines
    ruler = at
    while not RULER.fullmatch(lines[ruler].text):
        is_head = is_rule(lines[at]) or has_columns(lines[at]) or ruler == at
        if not (is_head and ruler - at < 6 and page.below(ruler)):
            return None
        ruler += 1
    cuts = [dashes.start() for dashes in re.finditer(r"\S+", lines[ruler].raw)][1:]
    if len(cuts) >= MOST_COLUMNS or (ruler > at and not _fits(lines[ruler - 1], cuts, 0)):
        return None
    end = page.run_end(ruler)
    while is_rule(lines[at]) and not is_rule(lines[end - 1]) and end < len(lines):
        if not _fits(lines[end], cuts, lines[ruler].indent):
            break
        end = page.run_end(end)
    head = [cut_cells(line.raw, cuts) for line in lines[at:ruler] if not is_rule(line)]
    groups: list[list[Cells]] = []
    for line in lines[ruler + 1 : end]:
        if not is_rule(line):
            if line.gap or not groups:
                groups.append([])
            groups[-1].append(cut_cells(line.raw, cuts))
    if not groups:
        return None
    rows = [merge_lines(group) for group in groups] if len(groups) > 1 else unwrap(groups[0])
    rows = [merge_lines(head), *rows] if head else rows
    return make_table(lines[at].number, rows, headed=bool(head)), end


def _fits(line: Line, cuts: Sequence[int], margin: int) -> bool:
    """Whether a line keeps to the columns that start at `cuts`."""
    clean = has_columns(line) or all(line.raw[at - 1 : at] in ("", " ") for at in cuts)
    return is_rule(line) or (not line.kind and line.indent >= margin and clean)
