"""From a page's words to pieces: the lines of its columns and cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from statistics import median

from rollbook.text.readers.pdf.page import (
    Area,
    Page,
    Piece,
    Space,
    Word,
    is_level,
    make_piece,
    merged,
)
from rollbook.text.readers.pdf.words import (
    mended,
    without_leaders,
    without_shadows,
    without_tracking,
)
from rollbook.text.readers.typography import Type

# Gaps between words, as shares of the type's size.
NARROWEST_GAP = 0.45  # Any less is only a space.
WIDE_GAP = 0.85
WIDEST_SPACE = 2.5  # in justified text
WIDEST_CELL = 14  # in which it can leave spaces as wide as gaps
TALLEST_CELL = 12  # lines
THIN = 2.5  # points
LONGEST_ROW = 6  # words, in a line that is surely no prose
LAST_WORD = re.compile(r".*[a-z)”][.!?:][)”]?")


def pieces_of(page: Page) -> list[Piece]:
    """The page's pieces in drawing order. Dotted leaders, and words drawn twice, are left out."""
    words = list(without_shadows(without_leaders(page.words)))
    # Some programs draw no spaces at all, so that their absence says nothing.
    has_spaces = 3 * sum(word.space is Space.TYPED for word in words) > len(words)
    uprights = [
        area for area in page.shapes if area.right - area.left < THIN < area.bottom - area.top
    ]
    runs = list(_runs(words))
    spaces = _wide_spaces(runs)
    parts = (part for run in runs for part in _cut(run, has_spaces, spaces, uprights))
    pieces = [make_piece(part, order) for order, part in enumerate(parts)]
    lines = _with_cells_whole(pieces)
    return [replace(piece, order=order) for order, piece in enumerate(lines)]


def _with_cells_whole(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """The pieces, with the lines of narrow, justified cells joined over their wide spaces.

    Such a line is followed by another under its start, and then by the next cell, back at the top.
    """
    runs: list[list[Piece]] = []
    for piece in pieces:
        if runs and is_level(last := runs[-1][-1], piece) and last.right < piece.left:
            runs[-1].append(piece)
        else:
            runs.append([piece])
    for at, run in enumerate(runs):
        start = _start_of_last_cell(run, runs[at + 1 : at + TALLEST_CELL]) if run[1:] else 0
        yield from run[:start]
        yield merged(run[start:])


def _start_of_last_cell(run: Sequence[Piece], later: Sequence[Sequence[Piece]]) -> int:
    """The index of the first of a line's pieces that is in the same cell as its last."""
    end, last = len(run) - 1, run[-1]
    under = list(takewhile(lambda line: line[0].base > last.base + last.size / 2, later))
    if not under or len(under) == len(later) or under[0][0].base - last.base > 1.6 * last.size:
        return end
    beside = later[len(under)][0]
    if not (0 < beside.left - last.right < 2 * last.size and beside.base > last.base - last.size):
        return end
    left = under[0][0].left
    start = next((at for at, piece in enumerate(run) if abs(piece.left - left) < 0.5), end)
    is_narrow = last.right - left < WIDEST_CELL * last.size
    is_flush = all(abs(line[-1].right - last.right) < 1 for line in under[:-1])
    is_inside = under[-1][-1].right < last.right + 1 and len(under[-1]) == 1
    return start if is_narrow and is_flush and is_inside else end


def _runs(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Words that are drawn one after another along a line."""
    run: list[Word] = []
    for word in words:
        if run and _carries_on(run[-1], word):
            run.append(mended(run[-1], word))
        else:
            if run:
                yield without_tracking(run)
            run = [word._replace(space=Space.GAP)]
    if run:
        yield without_tracking(run)


def _carries_on(last: Word, word: Word) -> bool:
    size = max(last.type.size, word.type.size)
    if len(last.text) <= 2 and last.type.size > 1.8 * word.type.size:
        return False  # a drop capital
    return abs(word.base - last.base) < 0.5 * size and word.left > last.right - 0.6 * size


def _wide_spaces(runs: Sequence[Sequence[Word]]) -> dict[Type, float]:
    """The space of each type in which it is as wide as a gap, as in a broad face for titles.

    Unlike the gaps in a table, it is just the same between words of any length.
    """
    lengths: dict[tuple[Type, float], set[int]] = defaultdict(set)
    for run in runs:
        for last, word in pairwise(run):
            gap = (word.left - last.right) / word.type.size
            if NARROWEST_GAP < gap < 1 and last.type == word.type and last.text.isalpha():
                lengths[word.type, round(gap, 2)].add(len(last.text))
    commonest_last = sorted(lengths, key=lambda key: len(lengths[key]))
    return dict(key for key in commonest_last if len(lengths[key]) > 1)


def _cut(
    run: list[Word], has_spaces: bool, spaces: Mapping[Type, float], uprights: Sequence[Area]
) -> Iterator[list[Word]]:
    """A run, cut at the gaps that part cells.

    A justified line may have wider spaces than a table has gaps. But its spaces are all alike, and
    most programs draw a space character in each, and none between cells.
    """
    gaps = [(b.left - a.right) / max(a.type.size, b.type.size) for a, b in pairwise(run)]
    wide = [index for index, gap in enumerate(gaps) if gap > NARROWEST_GAP]
    start = 0
    if wide:
        untyped = {
            index for index in wide if has_spaces and run[index + 1].space is not Space.TYPED
        }
        usual = median(gap for gap in gaps if gap > 0.1)
        is_justified = _is_justified(run, gaps, usual)
        after_stop = max(WIDE_GAP, 3 * min(usual, NARROWEST_GAP))
        for index in wide:
            before, word, gap = run[index], run[index + 1], gaps[index]
            if gap < after_stop and len(run) > LONGEST_ROW and _ends_prose(before, word):
                is_cut = False  # A typist's two spaces, or the wider one that TeX puts there.
            elif not has_spaces and abs(gap - spaces.get(word.type, 0)) < 0.015:
                is_cut = False
            elif index in untyped:
                is_cut = not (is_justified and gap < 1.2 * usual and len(wide) > 3)
            elif untyped:
                is_cut = gap > 2 * WIDEST_SPACE
            elif is_justified:
                is_cut = gap > max(WIDE_GAP, (3 if before.text[-1] in ".:!?" else 2) * usual)
            else:
                is_cut = gap > WIDE_GAP
            if is_cut or _is_ruled(before, word, uprights):
                yield run[start : index + 1]
                run[index + 1] = word._replace(space=Space.GAP)
                start = index + 1
    yield run[start:]


def _ends_prose(before: Word, word: Word) -> bool:
    return bool(LAST_WORD.fullmatch(before.text)) and word.text[0].isalpha()


def _is_justified(run: Sequence[Word], gaps: Sequence[float], usual: float) -> bool:
    """Whether a line is prose whose spaces were all stretched alike."""
    alike = sum(abs(gap - usual) < 0.08 * usual for gap in gaps)
    # In a row of cells, the words in lower case follow the narrow spaces inside a cell.
    starts = (word for word, gap in zip(run, (usual, *gaps), strict=True) if gap > NARROWEST_GAP)
    is_prose = any(word.text[0].islower() and word.text.isalpha() for word in starts)
    return is_prose and NARROWEST_GAP < usual < WIDEST_SPACE and alike >= max(2, len(gaps) / 2)


def _is_ruled(before: Word, word: Word, uprights: Sequence[Area]) -> bool:
    return any(
        before.right < rule.right and rule.left < word.left and rule.top < word.base < rule.bottom
        for rule in uprights
    )
