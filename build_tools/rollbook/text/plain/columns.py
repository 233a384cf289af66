"""Cutting lines into cells at the columns of spaces that run between them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rollbook.text.plain.markers import MARKER
from rollbook.text.plain.page import Line

RULE = re.compile(r"[-=_~*—–―─-╿+|: ]{3,}")
CELL = re.compile(r"\S++(?: \S++)*+")
# Typists put two spaces after a sentence, and justified text has them anywhere.
COLUMN_GAP = re.compile(r"\S(?:[ ]*+\t|[ ]{3})|[^\s.!?:;,\"”’)][ ]{2}")


def is_rule(line: Line) -> bool:
    """Whether a line is drawn rather than written."""
    return bool(RULE.fullmatch(line.text)) and bool(line.text.strip("|│ "))


def has_columns(line: Line) -> bool:
    """Whether a line has a gap in it that is wider than prose would have."""
    if "  " not in line.raw and "\t" not in line.raw:
        return False
    marker = MARKER.match(line.raw)
    return bool(COLUMN_GAP.search(line.raw, marker.end() if marker else 0))


def spans(row: str) -> list[tuple[int, int]]:
    """Where the runs of words are, that two or more spaces part."""
    return [match.span() for match in CELL.finditer(row)]


def split_columns(rows: Sequence[str]) -> list[list[str]]:
    """The cells of each line, as many for each. A line across the columns fills only its first."""
    pieces = [CELL.findall(row) for row in rows]
    if len({len(cells) for cells in pieces}) == 1:
        return pieces
    parted = [row for row, cells in zip(rows, pieces, strict=True) if len(cells) > 1]
    # A header is often centred, or wider than its column, so it has a say only if it agrees.
    cuts = max(_gutters(parted), _gutters(parted[1:]), key=len)
    if len(cuts) + 1 < max(map(len, pieces)) and len(cuts) + 1 < len(pieces[0]):
        cuts = [start for start, _ in spans(max(rows, key=lambda row: len(spans(row))))[1:]]
    return [cut(row, cuts) for row in rows]


def cut(row: str, cuts: Sequence[int]) -> list[str]:
    """A line's cells, given where each column but the first starts. No word is ever split."""
    if all(row[at - 1 : at] in ("", " ") for at in cuts):
        return [" ".join(row[a:b].split()) for a, b in pairwise([0, *cuts, len(row)])]
    found = spans(row)
    if len(found) == len(cuts) + 1:
        return [row[start:end] for start, end in found]
    cells: list[list[str]] = [[] for _ in range(len(cuts) + 1)]
    column = 0
    for start, end in found:
        while column < len(cuts) and cuts[column] <= start + 2:
            column += 1
        cells[column].append(row[start:end])
    return [" ".join(cell) for cell in cells]


def _gutters(rows: Sequence[str]) -> list[int]:
    """The right edge of each strip that is blank in all the lines, and wide in some of them."""
    inked = bytearray(max(map(len, rows), default=0))
    wide = set()
    for row in rows:
        for word in re.finditer(r"\S+", row):
            inked[word.start() : word.end()] = b"\1" * len(word[0])
        wide |= {start for start, _ in spans(row)}
    strips = re.finditer(rb"(?<=\x01)\x00+", inked)
    return [strip.end() for strip in strips if len(strip[0]) > 1 or strip.end() in wide]
