"""From a page's words to pieces: the lines of its columns and cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from rollbook.text.readers.pdf.page import Area, Page, Piece, Space, Word, make_piece

# Gaps between words, as shares of the type's size.
NARROWEST_GAP = 0.45  # Any less is only a space.
WIDE_GAP = 0.85
WIDEST_SPACE = 2.5  # in justified text
LEADER = re.compile(r"(?:[.·…] ?){5,}")
LIGATURES = ("ff", "fi", "fl", "ft", "Th")
THIN = 2.5  # points


def pieces_of(page: Page) -> list[Piece]:
    """The page's pieces in drawing order. Dotted leaders, and words drawn twice, are left out."""
    words = _without_leaders(list(_without_shadows(page.words)))
    # Some programs draw no spaces at all, so that their absence says nothing.
    has_spaces = 3 * sum(word.space is Space.TYPED for word in words) > len(words)
    uprights = [
        area for area in page.shapes if area.right - area.left < THIN < area.bottom - area.top
    ]
    parts = (part for run in _runs(words) for part in _cut(run, has_spaces, uprights))
    return [make_piece(part, order) for order, part in enumerate(parts)]


def _without_shadows(words: Sequence[Word]) -> Iterator[Word]:
    places: dict[tuple[str, int], list[Word]] = {}
    for word in words:
        near = 0.15 * word.type.size
        band = int(word.base // 50)
        others = places.setdefault((word.text, band), [])
        if not any(
            abs(word.left - o.left) < near and abs(word.base - o.base) < near for o in others
        ):
            others.append(word)
            yield word


def _without_leaders(words: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    dots: list[Word] = []
    for word in words:
        if word.text in (".", "·", "…"):
            dots.append(word)
            continue
        if len(dots) < 5:
            kept += dots
        elif word.space is Space.TYPED:
            word = word._replace(space=Space.GAP)
        dots = []
        kept += _around_leader(word) if len(word.text) > 4 and LEADER.search(word.text) else [word]
    return kept + dots[: len(dots) * (len(dots) < 5)]


def _around_leader(word: Word) -> Iterator[Word]:
    before, *_, after = LEADER.split(word.text)
    letter = min(word.type.size / 2, (word.right - word.left) / len(word.text) * 2)
    if before:
        yield word._replace(text=before, right=word.left + letter * len(before))
    if after:
        yield word._replace(text=after, left=word.right - letter * len(after), space=Space.GAP)


def _runs(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Words that are drawn one after another along a line."""
    run: list[Word] = []
    for word in words:
        if run and _carries_on(run[-1], word):
            # Some programs follow a ligature with a space that takes no room.
            is_touching = abs(word.left - run[-1].right) < 0.04 * word.type.size
            if is_touching and run[-1].text.endswith(LIGATURES):
                word = word._replace(space=Space.NONE)
            run.append(_as_small_capitals(run[-1], word) if word.space is Space.NONE else word)
        else:
            if run:
                yield run
            run = [word._replace(space=Space.GAP)]
    if run:
        yield run


def _carries_on(last: Word, word: Word) -> bool:
    size = max(last.type.size, word.type.size)
    if len(last.text) <= 2 and last.type.size > 1.8 * word.type.size:
        return False  # a drop capital
    return abs(word.base - last.base) < 0.5 * size and word.left > last.right - 0.6 * size


def _as_small_capitals(last: Word, word: Word) -> Word:
    """The rest of a word takes the size of its initial, where only that was made larger."""
    is_smaller = word.type.size < last.type.size and abs(word.base - last.base) < 0.1
    if is_smaller and word.type.face == last.type.face:
        return word._replace(type=word.type._replace(size=last.type.size))
    return word


def _cut(run: list[Word], has_spaces: bool, uprights: Sequence[Area]) -> Iterator[list[Word]]:
    gaps = [(b.left - a.right) / max(a.type.size, b.type.size) for a, b in pairwise(run)]
    wide = [index for index, gap in enumerate(gaps) if gap > NARROWEST_GAP]
    start = 0
    if wide:
        untyped = {
            index for index in wide if has_spaces and run[index + 1].space is not Space.TYPED
        }
        usual = median(gap for gap in gaps if gap > 0.1)
        is_justified = _is_justified(run, gaps, usual)
        for index in wide:
            before, word, gap = run[index], run[index + 1], gaps[index]
            if index in untyped:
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


def _is_justified(run: Sequence[Word], gaps: Sequence[float], usual: float) -> bool:
    """Whether a line is prose whose spaces were all stretched alike."""
    alike = sum(abs(gap - usual) < 0.08 * usual for gap in gaps)
    is_prose = any(word.text[0].islower() and word.text.isalpha() for word in run)
    return is_prose and NARROWEST_GAP < usual < WIDEST_SPACE and alike >= max(2, len(gaps) / 2)


def _is_ruled(before: Word, word: Word, uprights: Sequence[Area]) -> bool:
    return any(
        before.right < rule.right and rule.left < word.left and rule.top < word.base < rule.bottom
        for rule in uprights
    )
