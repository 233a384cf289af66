"""Rules for tables that kept their shape: with borders, tabs, a ruler or runs of spaces."""

import re
from collections.abc import Sequence
from itertools import groupby

from rollbook.text.blocks import Lines, Table
from rollbook.text.phrases import ends_sentence
from rollbook.text.plain.columns import cut, has_columns, is_rule, spans, split_columns
from rollbook.text.plain.markers import marker_of
from rollbook.text.plain.page import Found, Line, Page
from rollbook.text.plain.rows import KEY, is_header, make_table, merge_lines, shape, unwrap

BAR = re.compile("[|│┃║]")
MOST_COLUMNS = 60


def bordered_table(page: Page, at: int) -> Found:
    """Cells between upright bars."""
    lines, end = page.lines, at
    while end < len(lines) and (end == at or lines[end].follows):
        if not (BAR.search(lines[end].text) or is_rule(lines[end])):
            break
        end += 1
    bands = [[_between_bars(line) for line in band] for band in _bands(lines[at:end])]
    rows = [cells for band in bands for cells in band]
    if len(rows) < 2 or not 1 < len(rows[0]) <= MOST_COLUMNS:
        return None
    if len({len(cells) for cells in rows}) > 1:
        if len(bands) == 1:
            return None
    elif len(bands) > 2:
        rows = [merge_lines(band) for band in bands]
    else:
        rows = [row for band in bands for row in (unwrap(band) if _is_padded(band) else band)]
    headed = True if len(bands) == 2 and len(bands[0]) == 1 else None
    return _table(lines[at:end], rows, headed), end


def _is_padded(band: Sequence[Sequence[str]]) -> bool:
    return any(not cells[0] for cells in band[1:])


def _bands(lines: Sequence[Line]) -> list[list[Line]]:
    return [list(band) for drawn, band in groupby(lines, is_rule) if not drawn]


def _between_bars(line: Line) -> list[str]:
    cells = [cell.strip() for cell in BAR.split(line.text)]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _table(
    lines: Sequence[Line], rows: Sequence[Sequence[str]], headed: bool | None
) -> Table | Lines:
    if 1 < max(map(len, rows)) <= MOST_COLUMNS:
        return make_table(lines[0].number, rows, headed)
    return kept_lines(lines)


def kept_lines(lines: Sequence[Line]) -> Lines:
    margin = min(line.indent for line in lines)
    return Lines(
        lines[0].number, "\n".join(line.raw.expandtabs(4)[margin:].rstrip() for line in lines)
    )


def tab_table(page: Page, at: int) -> Found:
    """One row a line, with tabs between the cells, as browsers and word processors paste."""
    lines, end = page.lines, at + 1
    if not _has_tabs(lines[at]):
        return None
    while below := page.below(end - 1):
        if not (_has_tabs(below) or is_rule(below) or _is_subheading(page, at, end)):
            break
        end += 1
    written = [line for line in lines[at:end] if not is_rule(line)]
    if len(written) < 2:
        return None
    rows = [[" ".join(cell.split()) for cell in line.raw.split("\t")] for line in written]
    if len({len(row) for row in rows if len(row) > 1}) > 1:
        # Tabs typed to line the columns up, rather than one for each cell.
        filled = [[cell for cell in row if cell] for row in rows]
        if len({len(row) for row in filled[1:]}) == 1:
            rows = [
                [""] * (len(filled[1]) - len(filled[0])) * (not rows[0][0]) + filled[0],
                *filled[1:],
            ]
    margin = min(next(i for i, cell in enumerate(row) if cell) for row in rows)
    return _table(lines[at:end], [row[margin:] for row in rows], None), end


def _has_tabs(line: Line) -> bool:
    if "\t" not in line.raw.lstrip():
        return False
    return (
        not marker_of(line)
        or "\t" in line.raw.strip().partition("\t")[2].strip()
        or line.text[0] in "-–—+"
        and line.raw.count("\t") > 1
    )


def _is_subheading(page: Page, top: int, at: int) -> bool:
    """Whether a line without tabs labels more rows of one table, rather than a new table."""
    head, below = page.lines[top].raw.split("\t"), page.below(at)
    if not below or ends_sentence(page.lines[at].text) or KEY.fullmatch(head[0]):
        return False
    cells = below.raw.split("\t")
    numbers = any(shape(cell) != "words" for cell in cells[1:])
    return len(cells) == len(head) and numbers and cells != head and is_header(head, [cells])


def ruler_table(page: Page, at: int) -> Found:
    """A broken line of dashes shows the columns. With an outer rule, blank lines part the rows."""
    lines = page.lines
    ruler = next((i for i in range(at, page.run_end(at, 6)) if _is_ruler(lines[i])), None)
    if ruler is None or not all(
        is_rule(lines[at]) or line.indent or has_columns(line) or i == ruler - 1
        for i, line in enumerate(lines[at:ruler], at)
    ):
        return None
    cuts = [match.start() for match in re.finditer(r"\S+", lines[ruler].raw)][1:]
    end = page.run_end(ruler)
    if is_rule(lines[at]):
        while (
            not is_rule(lines[end - 1])
            and end < len(lines)
            and _fits(lines[end], lines[ruler], cuts)
        ):
            end = page.run_end(end)
    head = [cut(line.raw, cuts) for line in lines[at:ruler] if not is_rule(line)]
    body = [line for line in lines[ruler + 1 : end] if not is_rule(line)]
    if not body or len(cuts) >= MOST_COLUMNS:
        return None
    groups: list[list[list[str]]] = []
    for line in body:
        if line.gap or not groups:
            groups.append([])
        groups[-1].append(cut(line.raw, cuts))
    rows = [merge_lines(group) for group in groups] if len(groups) > 1 else unwrap(groups[0])
    rows = [merge_lines(head), *rows] if head else rows
    return make_table(lines[at].number, rows, True if head else None), end


def _is_ruler(line: Line) -> bool:
    return " " in line.text and bool(re.fullmatch(r"[-=─—]{2,}+(?: [-=─—]++)++", line.text))


def _fits(line: Line, ruler: Line, cuts: Sequence[int]) -> bool:
    clean = all(line.raw[at - 1 : at] in ("", " ") for at in cuts)
    return is_rule(line) or (not line.kind and line.indent >= ruler.indent and clean)


def spaced_table(page: Page, at: int) -> Found:
    """Columns lined up with spaces. Each printed page may line them up differently."""
    lines = page.lines
    top = at + is_rule(lines[at])
    if top == len(lines) or not has_columns(lines[top]) or is_rule(lines[top]):
        return None
    end = _spaced_end(page, top)
    written = [line for line in lines[top:end] if not is_rule(line)]
    if sum(len(spans(line.raw)) > 1 for line in written) < 2 or _is_justified(written):
        return None
    return spaced_block(lines[at:end]), end


def spaced_block(lines: Sequence[Line]) -> Table | Lines:
    sheets: list[list[str]] = []
    for line in lines:
        if line.new_page or not sheets:
            sheets.append([])
        if not is_rule(line):
            sheets[-1].append(line.raw.expandtabs(8))
    if not any(sheets) or any(len(spans(row)) > MOST_COLUMNS for sheet in sheets for row in sheet):
        return kept_lines(lines)
    cells = [row for sheet in sheets if sheet for row in split_columns(sheet)]
    width = max(map(len, cells))
    if width > MOST_COLUMNS:
        return kept_lines(lines)
    return _table(lines, unwrap([row + [""] * (width - len(row)) for row in cells]), None)


def _is_justified(lines: Sequence[Line]) -> bool:
    """Prose padded to an even right margin has many narrow gaps, and none in line."""
    if any("    " in line.raw.strip() or "\t" in line.raw for line in lines):
        return False
    starts = [{start for start, _ in spans(line.raw)[1:]} for line in lines]
    ends = [{end for _, end in spans(line.raw)[1:]} for line in lines]
    in_line = sum(
        bool(a & b) for edges in (starts, ends) for a, b in zip(edges, edges[1:], strict=False)
    )
    return (
        in_line < len(lines) / 3
        or len({len(line.raw) for line in lines[:-1]}) == 1
        and sum(map(len, starts)) > 3 * len(lines)
        and len({len(s) for s in starts}) > 2
    )


def _spaced_end(page: Page, top: int) -> int:
    lines, end = page.lines, top + 1
    row = lines[top]  # the last line that had several cells
    while end < len(lines) and not lines[end].kind:
        line, below = lines[end], page.below(end)
        found = spans(line.raw)
        if (
            line.text == lines[top].text
            or line.gap > 1
            or (marker_of(line) and not has_columns(line))
        ):
            break
        if is_rule(line):
            fits = not line.gap
        elif line.gap or line.new_page:
            fits = _resumes(row, line)
        elif len(found) > 1 and (has_columns(line) or _shares_column(row, line)):
            fits = True
        else:
            second = spans(row.raw)[1][0] if len(spans(row.raw)) > 1 else len(row.raw)
            in_column = line.indent > lines[top].indent + 1 or len(line.raw) < second
            fits = (
                in_column
                or _shares_column(row, line)
                or bool(below and has_columns(below) and not ends_sentence(line.text))
                or bool(below and below.new_page and has_columns(below))
            )
        if not fits:
            break
        row = (
            line
            if len(found) > 1
            and not is_rule(line)
            and (not line.indent > row.indent + 3 or end == top + 1)
            else row
        )
        end += 1
    return end


def _shares_column(row: Line, line: Line) -> bool:
    """Whether a word starts wherever a cell of the row above does."""
    starts = [start for start, _ in spans(row.raw)[1:]]
    return bool(starts) and all(re.fullmatch(r" \S", line.raw[at - 1 : at + 1]) for at in starts)


def _resumes(row: Line, line: Line) -> bool:
    """Whether the table goes on after a blank line or a page break."""
    if not has_columns(line):
        return line.new_page and line.indent > row.indent + 3
    above, found = spans(row.raw), spans(line.raw)
    if line.new_page:
        return len(found) == len(above) or line.indent > row.indent + 3
    cells = [line.raw[start:end] for start, end in found]
    lined_up = len(found) <= len(above) and all(
        any(abs(start - s) < 2 or end == e for s, e in above) for start, end in found
    )
    new_header = all(shape(cell) != "number" for cell in cells) and any(
        shape(row.raw[s:e]) == "number" for s, e in above
    )
    return lined_up and not new_header
