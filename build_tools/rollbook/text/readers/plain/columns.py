"""Cutting lines into cells at the columns of spaces that run between them."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from rollbook.text.phrases import is_title_case
from rollbook.text.readers.plain.cells import DICE, count_up
from rollbook.text.readers.plain.markers import MARKER
from rollbook.text.readers.plain.page import Line, Page

RULE = re.compile(r"[-=_~*—–―─-╿+|: ]{3,}")
CELL = re.compile(r"\S++(?: \S++)*+")
# A table for `bytes.translate`, which keeps a space and makes an "x" of all else.
INK = b"x" * 32 + b" " + b"x" * 223
# Two spaces also follow a typist's full stop and pad justified prose, so there it takes three.
COLUMN_GAP = re.compile(r"\S(?: *+\t|   )|[^\s.!?:;,\"”’)]  [^a-z]")


def is_rule(line: Line) -> bool:
    """Whether a line is drawn rather than written. A row of lone dashes is empty cells."""
    return bool(RULE.fullmatch(line.text) and re.search(r"[^ |│]{2}|\* \*", line.text))


def under_any_rule(page: Page, at: int) -> int:
    """The index of a line or, if it is a rule with another line right under it, of that one."""
    return at + 1 if is_rule(page.lines[at]) and page.below(at) else at


def has_columns(line: Line) -> bool:
    """Whether a line has a gap in it that is wider than prose would have."""
    if "  " not in line.raw and "\t" not in line.raw:
        return False
    marker = MARKER.match(line.raw)
    return bool(COLUMN_GAP.search(line.raw, marker.end() if marker else 0))


def word_runs(row: str) -> list[tuple[int, int]]:
    """The start and end of each run of words. Two or more spaces part one from the next."""
    return [match.span() for match in CELL.finditer(row)]


def starts_words(row: str, places: Sequence[int]) -> bool:
    """Whether a word of the line starts at each of the places."""
    return all(row[at - 1 : at] == " " and row[at : at + 1].strip() for at in places)


def split_columns(rows: Sequence[str]) -> list[list[str]]:
    """The cells of each line, as many for each. A line across the columns fills only its first."""
    pieces = [CELL.findall(row) for row in rows]
    most = max(map(len, pieces))
    parted = [row for row, cells in zip(rows, pieces, strict=True) if len(cells) > 1]
    # A header is often centred, or wider than its column, so it has a say only if it agrees.
    cuts = max(_gutters(parted), _gutters(parted[1:]), key=len)
    if all(len(cells) == most for cells in pieces):
        finer = len(cuts) >= most and all(all(cut_cells(row, cuts)) for row in rows[1:])
        if not finer:
            return _split_keys(pieces)
    if len(cuts) + 1 < len(pieces[0]):
        fullest = max(map(word_runs, rows), key=len)
        cuts = [start for start, _ in fullest[1:]]
    elif any(row[at - 2 : at + 1].count(" ") == 1 for row in rows for at in cuts[:1]):
        cuts = sorted({*cuts, *_narrow_gutters(rows)})
    return _split_keys([cut_cells(row, cuts) for row in rows])


def cut_cells(row: str, cuts: Sequence[int]) -> list[str]:
    """A line's cells, given where each column but the first starts. No word is ever split."""
    found = word_runs(row)
    if len(found) == 1 and _is_label(row, cuts):
        return [row.strip(), *[""] * len(cuts)]
    if all(row[at - 1 : at] in ("", " ") for at in cuts):
        return [" ".join(row[a:b].split()) for a, b in pairwise([0, *cuts, len(row)])]
    if len(found) == len(cuts) + 1:
        return [row[start:end] for start, end in found]
    cells: list[list[str]] = [[] for _ in range(len(cuts) + 1)]
    column = 0
    for start, end in found:
        while column < len(cuts) and cuts[column] <= start + 2:
            column += 1
        cells[column].append(row[start:end])
    return [" ".join(cell) for cell in cells]


def _is_label(row: str, cuts: Sequence[int]) -> bool:
    """Whether a line with no wide gap runs across the columns, or is centred over them."""
    start = len(row) - len(row.lstrip())
    crossed = [at for at in cuts if start < at < len(row)]
    if len(row.split()) > 1 and is_title_case(row) and cuts:
        is_centred = start > 4 and all(abs(start - at) > 2 for at in cuts)
        if is_centred or (start < cuts[0] and 0 < len(crossed) < len(cuts) / 2):
            return True
    return not starts_words(row, crossed)


def _outlines(rows: Sequence[str]) -> set[str]:
    """The lines with "x" for all but their spaces. A long table has few different ones."""
    return {row.encode("ascii", "replace").translate(INK).decode() for row in rows}


def _strips(outlines: set[str]) -> list[tuple[int, int]]:
    """The stretches between words that are blank in every line."""
    inked = "".join(map(max, zip_longest(*outlines, fillvalue=" ")))
    return [strip.span() for strip in re.finditer("(?<=x) ++(?=x)", inked)]


def _gutters(rows: Sequence[str]) -> list[int]:
    """The right edge of each blank strip that is two spaces wide, in some line at least."""
    outlines = _outlines(rows)
    starts = {start for outline in outlines for start, _ in word_runs(outline)}
    return [end for start, end in _strips(outlines) if end - start > 1 or end in starts]


def _narrow_gutters(rows: Sequence[str]) -> list[int]:
    """The one-space gutters of a packed table: places where every line starts a new phrase."""
    return [
        end
        for _, end in _strips(_outlines(rows))
        if all(starts_words(row, [end]) and not row[end].islower() for row in rows[1:])
        and not any(re.search(r" [-+×x] ", row[max(end - 3, 0) : end + 2]) for row in rows)
        and rows[0][end:].strip()
    ]


def _split_keys(rows: list[list[str]]) -> list[list[str]]:
    """Part "1 Goblin", "2 Wolf" into two columns: numbers of one width leave no wide gap."""
    columns: list[Sequence[str]] = []
    for column in zip(*rows, strict=True):
        keys, _, rests = zip(*(cell.partition(" ") for cell in column), strict=True)
        top = 1 if not keys[0] or DICE.match(keys[0]) else 0  # under any header
        named = len(set(rests[top:])) > 2 and all(rest[:1].isupper() for rest in rests[top:])
        columns += [keys, rests] if named and count_up(keys[top:]) else [column]
    return [list(row) for row in zip(*columns, strict=True)]
