"""The terms that a text defines, and where they are used again."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollbook.text.blocks import Block, Box, Heading, Item, ItemList, Paragraph, texts_of, walk
from rollbook.text.find.formulas import names_of
from rollbook.text.phrases import SENTENCE_ENDS, bold_opening, is_finished

# Lines that open like a definition and define nothing.
LABEL = re.compile(
    r"(?i:notes?|examples?|tips?|hints?|warning|remember|reminder|important|option(?:al)?|variant"
    r"|step|table|figure|see|summary|exceptions?|special)\b"
)
WORD = re.compile(r"\w+")
PREVIEW = 280  # characters
LONGEST_VALUE = 4  # words, with the sign after the term


class DefiningLine(NamedTuple):
    term: str
    text: str  # the block's own, which starts with the term
    meaning: str = ""  # what follows, where the term stands apart


class Definition(NamedTuple):
    """A `DefiningLine`, with the index of its chapter."""

    term: str
    text: str
    meaning: str
    chapter: int

    @property
    def preview(self) -> str:
        whole = " ".join(f"{self.text}: {self.meaning}".split()) if self.meaning else self.text
        return whole if len(whole) <= PREVIEW else whole[:PREVIEW].rpartition(" ")[0] + " …"


def defining_lines(block: Block) -> Iterator[DefiningLine]:
    """The lines that define a term, in a block or anywhere inside it."""
    for inner in walk([block]):
        if isinstance(inner, Box) and inner.kind == "definition" and inner.title:
            meaning = " ".join(child.text for child in inner.children)
            yield DefiningLine(str(inner.title), inner.title, meaning)
        for line in inner.items if isinstance(inner, ItemList) else [inner]:
            if isinstance(line, Paragraph | Item) and line.term:
                yield DefiningLine(line.term, line.text)


class Glossary:
    """A book's definitions, and the places where their terms are sure to mean the same.

    A term that is defined twice, such as "Advantages", is a label, and is no definition. One that
    only labels a value never links, and nor does one that also heads another section. One that is
    mostly an everyday word, such as "Wall", links only on the page that defines it.
    """

    def __init__(self, chapters: Iterable[Sequence[Block]]) -> None:
        chapters = list(chapters)
        found = [
            Definition(*line, number)
            for number, blocks in enumerate(chapters)
            for block in blocks
            for line in defining_lines(block)
            if line.term[0].isalpha() and not LABEL.match(line.term)
        ]
        spellings = [(name, each) for each in found for name in _spellings(each.term)]
        counts = Counter(name for name, _ in spellings)
        by_name = {name: each for name, each in spellings if counts[name] == 1 and len(name) > 1}
        self.definitions = {each.term: each for each in by_name.values()}
        self._by_text = {id(each.text): each for each in by_name.values()}
        headed = {name for blocks in chapters for name in self._headed_elsewhere(blocks)}
        self._linkable = {
            name: each
            for name, each in by_name.items()
            if name not in headed and not _is_a_value(each)
        }
        words = Counter(WORD.findall("\n".join(block.text for each in chapters for block in each)))
        # Any word has a capital at the start of a sentence: "Will you go?" is not about Will.
        self._ordinary = {name for name in by_name if name.istitle() and words[name.lower()]}
        self._everyday = {name for name in self._ordinary if words[name.lower()] > words[name]}
        self._lengths: dict[str, set[int]] = {}  # of the names that start with each word
        for name in self._linkable:
            if first := WORD.match(name):
                self._lengths.setdefault(first[0], set()).add(len(name))

    def defined_by(self, text: str) -> Definition | None:
        """What this very text of a block defines. Another with the same words defines nothing."""
        return self._by_text.get(id(text))

    def uses(self, text: str, chapter: int) -> Iterator[tuple[int, int, Definition]]:
        """The start and end of each term in a chapter's text, after any bold label of its own."""
        if self._lengths.keys().isdisjoint(WORD.findall(text)):
            return
        done = len(bold_opening(text))
        for word in WORD.finditer(text):
            start = word.start()
            if start < done or word[0] not in self._lengths:
                continue
            for end in sorted((start + length for length in self._lengths[word[0]]), reverse=True):
                if end <= len(text) and (definition := self._meant(text, start, end, chapter)):
                    done = end
                    yield start, end, definition
                    break

    def _meant(self, text: str, start: int, end: int, chapter: int) -> Definition | None:
        name = text[start:end]
        definition = self._linkable.get(name)
        if not definition or (name in self._everyday and definition.chapter != chapter):
            return None
        if name in self._ordinary and opens_sentence(text, start):
            return None
        return definition if stands_alone(text, start, end) else None

    def _headed_elsewhere(self, blocks: Sequence[Block]) -> Iterator[str]:
        """The words of each heading in a chapter that has no definition of them under it."""
        sections: list[Heading] = []  # those that the block is in
        unexplained: Counter[str] = Counter()
        for block in walk(blocks):
            if isinstance(block, Heading):
                sections = [*(each for each in sections if each.level < block.level), block]
                unexplained[block.text] += 1
            for definition in filter(None, map(self.defined_by, texts_of(block))):
                own = _spellings(definition.term)
                unexplained.subtract(each.text for each in sections if each.text in own)
        yield from (name for name, count in unexplained.items() if count > 0)


def _spellings(term: str) -> list[str]:
    """A term and any abbreviation of it. The brackets of "Rope (50 feet)" hold none."""
    name, *bracketed = names_of(term)
    return [name, *(each for each in bracketed if " " not in each and each[0].isalpha())]


def _is_a_value(definition: Definition) -> bool:
    """Whether it is like "Guard: 12" or "Immune: fire, cold", and so explains nothing."""
    rest = definition.meaning or definition.text[len(definition.term) :]
    return len(rest.split()) <= LONGEST_VALUE and not is_finished(rest)


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether these words are not part of a longer name."""
    before = re.search(r"\w[,;]? [A-Z]\w+ $", text[max(start - 30, 0) : start])
    return not before and not re.match(r"\w| [A-Z]", text[end : end + 2])


def opens_sentence(text: str, start: int) -> bool:
    before = text[max(start - 8, 0) : start].rstrip(' \n"“‘(*_-')
    return not before or before.endswith(SENTENCE_ENDS)
