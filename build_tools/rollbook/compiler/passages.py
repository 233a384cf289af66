"""Finds the passage about a term. Headings come first, then definitions, then mentions."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rollbook.compiler.chapters import Chapter
from rollbook.text.blocks import Block, Formula, Heading, ItemList, Lines, Paragraph, Table, walk
from rollbook.text.find.formulas import names_of
from rollbook.text.find.terms import defining_lines

WALL = 2_500  # characters with no heading, past which a reader wants one
DEFINING = ("is", "are", "equal", "mean", "represent", "determine")  # as `plain` writes them


class Passage(NamedTuple):
    chapter: int
    first: int  # indexes of blocks
    last: int
    found_by: str  # heading, definition, formula or mention


def plain(text: str) -> str:
    """Lower-case words between spaces, without plurals, wide forms or a leading article."""
    text = unicodedata.normalize("NFKC", text).casefold()
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", text))
    words = words[1:] if words[:1] == ["the"] else words
    return f" {' '.join(word.removesuffix('s') if len(word) > 3 else word for word in words)} "


class Finder:
    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self._chapters = chapters
        self._named: dict[str, tuple[int, int]] = {}
        self.terms: list[str] = []
        spots = [(c, i) for c, chapter in enumerate(chapters) for i in range(len(chapter.blocks))]
        for spot in sorted(spots, key=lambda spot: not isinstance(self._block(spot), Heading)):
            for term in _titles(self._block(spot)):
                self.terms.append(term)
                self._named.setdefault(plain(term), spot)
        self._spots = spots

    def named(self, term: str) -> Passage | None:
        """The passage that is headed or defined by exactly this term."""
        spot = self._named.get(plain(term))
        return self.around(spot) if spot else None

    def find(self, term: str) -> Passage | None:
        if passage := self.named(term):
            return passage
        wanted = plain(term)
        rarest = min((self._index.get(word, []) for word in wanted.split()), key=len, default=[])
        scores = [
            (_weight(self._block(self._spots[number]), words, wanted), -number)
            for number, words in rarest
            if wanted in words
        ]
        if not scores:
            return None
        passage = self.around(self._spots[-max(scores)[1]])
        return passage if passage.found_by == "heading" else passage._replace(found_by="mention")

    def around(self, spot: tuple[int, int]) -> Passage:
        """A block, with what introduces it and what it introduces."""
        chapter, first = spot
        blocks, last = self._chapters[chapter].blocks, first
        block = blocks[first]
        if isinstance(block, Heading):
            while last + 1 < len(blocks) and not isinstance(blocks[last + 1], Heading):
                last += 1
            return Passage(chapter, first, last, "heading")
        if not isinstance(block, Paragraph) and first and blocks[first - 1].text.endswith(":"):
            first -= not isinstance(blocks[first - 1], Heading)
        follower = blocks[last + 1] if last + 1 < len(blocks) else None
        if block.text.endswith(":") and isinstance(follower, Formula | ItemList | Table | Lines):
            last += 1
        return Passage(
            chapter, first, last, "formula" if isinstance(block, Formula) else "definition"
        )

    @cached_property
    def _index(self) -> dict[str, list[tuple[int, str]]]:
        """For each word, the blocks that have it: each one's number and its plain words."""
        index: dict[str, list[tuple[int, str]]] = {}
        for number, spot in enumerate(self._spots):
            words = plain(self._block(spot).text)
            for word in set(words.split()):
                index.setdefault(word, []).append((number, words))
        return index

    def _block(self, spot: tuple[int, int]) -> Block:
        return self._chapters[spot[0]].blocks[spot[1]]


def _titles(block: Block) -> Iterator[str]:
    if isinstance(block, Heading):
        yield block.text
        for part in block.text.split(":"):
            yield from names_of(part)
    for inner in walk([block]):
        if isinstance(inner, Formula):
            yield from names_of(inner.text.partition("=")[0])
    for line in defining_lines(block):
        yield from names_of(line.term)


def _weight(block: Block, words: str, wanted: str) -> int:
    """A passage about a term brings it up early and often, and says what it is."""
    if isinstance(block, Heading):
        return 6
    earlier = words.count(" ", 0, words.index(wanted))
    early = 4 if earlier < 6 else 2 if earlier < 30 else 0
    defined = any(f"{wanted}{verb} " in words for verb in DEFINING)
    return min(words.count(wanted[:-1]), 6) + early + 2 * defined


def missing_headings(blocks: Sequence[Block], terms: dict[int, str]) -> dict[int, Heading]:
    """Of the terms whose passages start at these blocks, those that must supply a heading."""
    starts = [i for i, block in enumerate(blocks) if isinstance(block, Heading) and block.level > 1]
    sparse = sum(len(block.text) for block in blocks) > WALL * (len(starts) + 1)
    supplied = {}
    for start, end in zip([-1, *starts], [*starts, len(blocks)], strict=True):
        head = blocks[start] if start >= 0 else None
        if head and sum(len(block.text) for block in blocks[start:end]) < WALL:
            continue
        level = head.level + (not sparse) if isinstance(head, Heading) else 2
        for index in range(start + 1 + bool(head), end):
            if index in terms and not isinstance(blocks[index], Heading):
                supplied[index] = Heading(blocks[index].line, terms[index], min(level, 6))
    return supplied
