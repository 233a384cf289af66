"""The rule for tables whose columns are only lined up with spaces."""

from collections.abc import Sequence
from itertools import filterfalse, islice, pairwise

from rollbook.text.blocks import Lines, Table
from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.plain.cells import is_more_rows, shape
from rollbook.text.readers.plain.columns import (
    CELL,
    has_columns,
    is_rule,
    split_columns,
    starts_words,
    under_any_rule,
    word_runs,
)
from rollbook.text.readers.plain.markers import marker_of
from rollbook.text.readers.plain.page import Found, Line, Page
from rollbook.text.readers.plain.rows import unwrap
from rollbook.text.readers.plain.tables import MOST_COLUMNS, kept_lines, table_or_lines

LONGEST_LINE = 10 * MOST_COLUMNS


def spaced_table(page: Page, at: int) -> Found:
    """Two or more lines with wide gaps that fall under one another."""
    lines = page.lines
    top = under_any_rule(page, at)
    model = _first_row(page, top)
    if not model or is_rule(lines[top]) or marker_of(lines[top]) or _is_justified(page, top):
        return None
    end = _table_end(page, top, model)
    rows = (line for line in lines[top:end] if has_columns(line) or _is_packed(model, line))
    if len(list(islice(filterfalse(is_rule, rows), 2))) < 2:
        return None
    return spaced_block(lines[at:end]), end


def spaced_block(lines: Sequence[Line]) -> Table | Lines:
    """The table that some lines make. Each printed page may have set its columns differently."""
    if any(len(line.raw) > LONGEST_LINE for line in lines):
        return kept_lines(lines)
    sheets: list[list[str]] = []  # the lines on each printed page
    for line in lines:
        if not is_rule(line):
            if line.new_page or not sheets:
                sheets.append([])
            sheets[-1].append(line.raw.expandtabs(8))
    cells = [row for sheet in sheets for row in split_columns(sheet)]
    width = max(map(len, cells), default=0)
    if not 1 < width <= MOST_COLUMNS:
        return kept_lines(lines)
    return table_or_lines(lines, unwrap([row + [""] * (width - len(row)) for row in cells]))


def _column_starts(line: Line) -> list[int]:
    return [start for start, _ in word_runs(line.raw[:LONGEST_LINE])[1:]]


def _is_packed(row: Line, line: Line) -> bool:
    """Whether a line with single spaces has a word wherever a cell of the row starts."""
    starts = _column_starts(row)
    return bool(starts) and starts_words(line.raw, starts)


def _first_row(page: Page, top: int) -> Line | None:
    """The line that shows the columns: the first, or one under a header with no wide gap."""
    head = page.lines[top]
    if has_columns(head):
        return head
    if not head.text[-1].isalnum():
        return None
    for row in page.lines[top + 1 : top + 6]:
        if row.kind or row.gap > (1 if page.paged else 0) or "\t" in row.raw:
            break
        if has_columns(row) and row.indent == head.indent:
            starts = [start for start in _column_starts(row) if start < len(head.raw)]
            lined_up = starts and starts_words(head.raw, starts)
            return row if lined_up and not any(head.raw[at].islower() for at in starts) else None
        if row.indent <= head.indent and "  " not in row.raw.strip():
            break
    return None


def _is_justified(page: Page, top: int) -> bool:
    """Whether lines are prose padded to an even margin, whose narrow gaps do not line up."""
    lines = [line for line in page.lines[top : page.run_end(top, 5)] if not is_rule(line)]
    if any("    " in line.raw.strip() or "\t" in line.raw for line in lines):
        return False
    cells = [line.raw[start] for line in lines for start in _column_starts(line)]
    if sum(map(str.islower, cells)) <= len(cells) / 2:
        return False
    return not all(_is_packed(a, b) for a, b in pairwise(lines) if has_columns(a))


def _table_end(page: Page, top: int, row: Line) -> int:
    """The index after a table. `row` is the line that shows its columns."""
    lines, end = page.lines, top + 1
    while end < len(lines):
        line = lines[end]
        if line.kind or line.gap > 1 or line.text == lines[top].text:
            break
        fits = _resumes(row, line) if line.gap or line.new_page else _goes_on(page, end, row)
        if not (fits or _labels_rows(page, end, lines[top], row)):
            break
        if has_columns(line) and not is_rule(line) and line.indent <= row.indent + 3:
            row = line
        end += 1
    return end


def _goes_on(page: Page, at: int, row: Line) -> bool:
    """Whether a line right under a table is part of it."""
    line, below = page.lines[at], page.below(at)
    if has_columns(line) or is_rule(line) or _is_packed(row, line):
        return True
    starts = _column_starts(row)
    if marker_of(line) and line.indent not in starts:
        return False
    in_one_column = line.indent > row.indent + 1 or len(line.raw) < min(starts, default=0)
    return in_one_column or bool(below and has_columns(below) and not ends_sentence(line.text))


def _resumes(row: Line, line: Line) -> bool:
    """Whether the table goes on after a blank line or a page break."""
    above, found = word_runs(row.raw), word_runs(line.raw)
    if is_rule(line):
        return False
    if line.indent > row.indent + 3 and line.indent in _column_starts(row):
        return True
    if line.new_page and line.indent > row.indent + 3 and not marker_of(line):
        return True
    if not has_columns(line) or len(found) > min(len(above), MOST_COLUMNS):
        return False
    if line.new_page:
        return len(found) > len(above) / 2
    lined_up = all(any(abs(start - s) < 2 or end == e for s, e in above) for start, end in found)
    had_numbers = any(shape(row.raw[start:end]) == "number" for start, end in above)
    has_numbers = any(shape(line.raw[start:end]) == "number" for start, end in found)
    return lined_up and (has_numbers or not had_numbers)


def _labels_rows(page: Page, at: int, head: Line, row: Line) -> bool:
    """Whether a label stands between rows of one printed table, not over a new one."""
    if not page.paged or at + 1 == len(page.lines) or ends_sentence(page.lines[at].text):
        return False
    line, below = page.lines[at : at + 2]
    in_table = line.indent >= row.indent and below.gap < 2 and _resumes(row, below)
    return in_table and is_more_rows(CELL.findall(head.raw), CELL.findall(below.raw))
