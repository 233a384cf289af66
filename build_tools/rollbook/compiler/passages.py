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

DEFINING = ("is", "are", "equal", "mean", "represent", "determine")  # as `_comparable` writes them


class Passage(NamedTuple):
    """A run of blocks in one chapter, with both its ends."""

    chapter: int
    first: int  # indexes of blocks
    last: int
    found_by: str  # heading, definition, formula or mention


def _comparable(text: str) -> str:
    """Lower-case words between spaces, without plurals, wide forms or a leading article."""
    text = unicodedata.normalize("NFKC", text).casefold()
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", text))
    words = words[1:] if words[:1] == ["the"] else words
    return f" {' '.join(word.removesuffix('s') if len(word) > 3 else word for word in words)} "


class PassageFinder:
    """An index of a book's blocks. `terms` lists all that its headings and definitions name."""

    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self._chapters = chapters
        self._named: dict[str, tuple[int, int]] = {}
        self.terms: list[str] = []
        spots = [(c, i) for c, chapter in enumerate(chapters) for i in range(len(chapter.blocks))]
        for spot in sorted(spots, key=lambda spot: not isinstance(self._block(spot), Heading)):
            for term in _titles(self._block(spot)):
                self.terms.append(term)
                self._named.setdefault(_comparable(term), spot)
        self._spots = spots

    def named(self, term: str) -> Passage | None:
        """The passage that is headed or defined by exactly this term."""
        spot = self._named.get(_comparable(term))
        return self.around(spot) if spot else None

    def find(self, term: str) -> Passage | None:
        """The passage that is named by a term, or else the block that says most about it."""
        if passage := self.named(term):
            return passage
        wanted = _comparable(term)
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
        above = blocks[first - 1] if first else block
        is_introduced = first and above.text.endswith(":") and not isinstance(above, Heading)
        if is_introduced and not isinstance(block, Paragraph):
            first -= 1
        follower = blocks[last + 1] if last + 1 < len(blocks) else None
        if block.text.endswith(":") and isinstance(follower, Formula | ItemList | Table | Lines):
            last += 1
        found_by = "formula" if isinstance(block, Formula) else "definition"
        return Passage(chapter, first, last, found_by)

    @cached_property
    def _index(self) -> dict[str, list[tuple[int, str]]]:
        """For each word, the blocks that have it: each one's number and its plain words."""
        index: dict[str, list[tuple[int, str]]] = {}
        for number, spot in enumerate(self._spots):
            words = _comparable(self._block(spot).text)
            for word in set(words.split()):
                index.setdefault(word, []).append((number, words))
        return index

    def _block(self, spot: tuple[int, int]) -> Block:
        return self._chapters[spot[0]].blocks[spot[1]]


def _titles(block: Block) -> Iterator[str]:
    """The terms that a block names: as its heading, a formula or a definition."""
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
    """How much a block is about a term: more if it has it early and often, and defines it."""
    if isinstance(block, Heading):
        return 6
    earlier = words.count(" ", 0, words.index(wanted))
    early = 4 if earlier < 6 else 2 if earlier < 30 else 0
    defined = any(f"{wanted}{verb} " in words for verb in DEFINING)
    return min(words.count(wanted[:-1]), 6) + early + 2 * defined
