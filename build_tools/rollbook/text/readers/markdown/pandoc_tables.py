"""The tables that pandoc draws with dashes: simple, multiline and grid."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from markdown_it.rules_block import StateBlock

from rollbook.text.readers.markdown.line_rules import row_text
from rollbook.text.readers.markdown.pipe_tables import push_table

COLUMNS = re.compile(r"-{2,}+(?: ++-{2,}+)++")
RULE = re.compile(r"-{3,}+")
BORDER = re.compile(r"\+(?:[-=:]++\+)++")
LONGEST_HEADER = 8  # lines
DASHES = re.compile(r"(?<![-<!])(-{2,3})(?![->])")

Rows = list[list[str]]
Found = tuple[list[str], Rows, int] | None  # the header, the rows, and the line after them


def pandoc_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The rule for all three kinds."""
    if state.is_code_block(start) and not RULE.match(row_text(state, start + 1)):
        return False
    lines = _Lines(state, end)
    if not (found := _grid(lines, start) or _ruled(lines, start) or _simple(lines, start)):
        return False
    head, rows, state.line = found
    push_table(state, start, _with_dashes(head), list(map(_with_dashes, rows)), [])
    return True


class _Lines:
    """The lines of the container that a table is in. Past its end they are None."""

    def __init__(self, state: StateBlock, end: int) -> None:
        self._state, self._end = state, end

    def __getitem__(self, row: int) -> str | None:
        if row >= self._end:
            return None
        text = row_text(self._state, row)
        indent = self._state.sCount[row] - self._state.blkIndent
        if not text:
            return ""
        return " " * indent + text if indent >= 0 else None

    def fits(self, row: int, *patterns: re.Pattern[str]) -> bool:
        text = (self[row] or "").strip()
        return any(pattern.fullmatch(text) for pattern in patterns)

    def between(self, start: int, end: int) -> list[str]:
        return [self[row] or "" for row in range(start, end)]


def _simple(lines: _Lines, start: int) -> Found:
    """A header, dashes under each column, and a row on each line."""
    if not (lines.fits(start + 1, COLUMNS) and lines[start + 2]):
        return None
    end = start + 2
    while lines[end] and not lines.fits(end, RULE, COLUMNS):
        end += 1
    head, columns, *body = lines.between(start, end)
    rows = [_cells([line], columns) for line in body]
    return _cells([head], columns), rows, end + 1 if lines[end] else end


def _ruled(lines: _Lines, start: int) -> Found:
    """Dashes above and below, any header under the first, and blank lines between long rows."""
    under = start
    if lines.fits(start, RULE):
        under += 1
        while lines[under] and under - start <= LONGEST_HEADER and not lines.fits(under, COLUMNS):
            under += 1
    if not (lines.fits(under, COLUMNS) and lines[under + 1]):
        return None
    end = under + 1
    while not lines.fits(end, RULE, COLUMNS):
        if lines[end] is None:
            return None
        end += 1
    columns, body = lines[under] or "", lines.between(under + 1, end)
    if len(lines[end] or "") != len(columns):
        return None  # Two dividers, with prose between them.
    groups = [list(group) for filled, group in groupby(body, bool) if filled]
    if under == start and len(groups) == 1:
        groups = [[line] for line in body if line]
    head = _cells(lines.between(start + 1, under), columns) if under > start else []
    return head, [_cells(group, columns) for group in groups], end + 1


def _cells(lines: Sequence[str], columns: str) -> list[str]:
    """The cells of one row's lines, under dashes that show the columns. No word is cut."""
    starts = [dashes.start() for dashes in re.finditer("-+", columns)]
    cut_lines = []
    for line in lines:
        inner = (line.rfind(" ", 0, at + 1) + 1 if at < len(line) else at for at in starts[1:])
        cut_lines.append([line[left:right] for left, right in pairwise([0, *inner, len(line)])])
    return [_joined(pieces) for pieces in zip(*cut_lines, strict=True)]


def _grid(lines: _Lines, start: int) -> Found:
    """Every cell has a border, and the header's lower one is of equals signs."""
    if not lines.fits(start, BORDER):
        return None
    end = start
    while (lines[end] or "").lstrip().startswith(("+", "|")):
        end += 1
    head: list[str] = []
    rows: Rows = []
    border = lines[start] or ""
    bands = groupby(lines.between(start, end), lambda line: line.lstrip().startswith("+"))
    for is_border, group in bands:
        if not is_border:
            cut_lines = [_grid_pieces(line, border) for line in group]
            rows.append([_joined(pieces) for pieces in zip(*cut_lines, strict=True)])
        elif "=" in next(group) and len(rows) == 1 and not head:
            head = rows.pop()
    return (head, rows, end) if head or rows else None


def _grid_pieces(line: str, border: str) -> list[str]:
    count = border.count("+") - 1
    pieces = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    if len(pieces) > count:  # Some of the bars are the cells' own.
        corners = [at for at, sign in enumerate(border) if sign == "+"]
        pieces = [line[left + 1 : right] for left, right in pairwise(corners)]
        pieces[-1] = line[corners[-2] + 1 :].removesuffix("|")
    return pieces + [""] * (count - len(pieces))


def _joined(pieces: Sequence[str]) -> str:
    """A cell's lines. Each of its paragraphs and items starts a new line."""
    text = "\n".join(piece.strip() for piece in pieces).strip()
    text = re.sub(r"(?m)^[-*+] +", "• ", text)
    return re.sub(r"\\\n|\n\n+|\n(?=• )", "<br>", text).replace("\n", " ")


def _with_dashes(cells: Sequence[str]) -> list[str]:
    """Pandoc spells the range "1–3" with two hyphens, and a long dash with three."""
    return [DASHES.sub(lambda run: "–" if len(run[0]) == 2 else "—", cell) for cell in cells]
