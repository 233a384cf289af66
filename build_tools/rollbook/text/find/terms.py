"""The terms that a text defines, and where they are used again."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollbook.text.blocks import Block, Box, Item, ItemList, Paragraph, walk
from rollbook.text.find.formulas import names_of
from rollbook.text.phrases import SENTENCE_ENDS

# Lines that open like a definition and define nothing.
LABEL = re.compile(
    r"(?i:notes?|examples?|tips?|hints?|warning|remember|reminder|important|option(?:al)?|variant"
    r"|step|table|figure|see|summary|exceptions?|special)\b"
)
WORD = re.compile(r"\w+")
PREVIEW = 280  # characters


class DefiningLine(NamedTuple):
    term: str
    text: str  # the block's own, which starts with the term
    meaning: str = ""  # what follows, where the term stands apart


class Definition(NamedTuple):
    term: str
    text: str
    meaning: str
    chapter: int

    @property
    def preview(self) -> str:
        whole = " ".join(f"{self.text}: {self.meaning}".split()) if self.meaning else self.text
        return whole if len(whole) <= PREVIEW else whole[:PREVIEW].rpartition(" ")[0] + " …"


def defining_lines(block: Block) -> Iterator[DefiningLine]:
    """Those in a block, or anywhere inside it."""
    for inner in walk([block]):
        if isinstance(inner, Box) and inner.kind == "definition" and inner.title:
            meaning = " ".join(child.text for child in inner.children)
            yield DefiningLine(str(inner.title), inner.title, meaning)
        for line in inner.items if isinstance(inner, ItemList) else [inner]:
            if isinstance(line, Paragraph | Item) and line.term:
                yield DefiningLine(line.term, line.text)


class Glossary:
    """A term that is defined twice, such as "Advantages", is a label and is left out."""

    def __init__(self, chapters: Iterable[Sequence[Block]]) -> None:
        chapters = list(chapters)
        found = [
            Definition(*line, number)
            for number, blocks in enumerate(chapters)
            for block in blocks
            for line in defining_lines(block)
            if line.term[0].isalpha() and not LABEL.match(line.term)
        ]
        spellings = [(name, each) for each in found for name in names_of(each.term)]
        counts = Counter(name for name, _ in spellings)
        self._by_name = {name: each for name, each in spellings if counts[name] == 1 < len(name)}
        self.definitions = {each.term: each for each in self._by_name.values()}
        self._by_text = {id(each.text): each for each in self._by_name.values()}
        words = {w for blocks in chapters for block in blocks for w in WORD.findall(block.text)}
        # Any word has a capital at the start of a sentence: "Will you go?" is not about Will.
        self._ordinary = {
            name for name in self._by_name if name.istitle() and name.lower() in words
        }
        self._lengths: dict[str, set[int]] = {}
        for name in self._by_name:
            if first := WORD.match(name):
                self._lengths.setdefault(first[0], set()).add(len(name))

    def defined_by(self, text: str) -> Definition | None:
        """What this very text of a block defines. Another with the same words defines nothing."""
        return self._by_text.get(id(text))

    def uses(self, text: str) -> Iterator[tuple[int, int, Definition]]:
        """Each use of a term in its own capitals, unless it is part of a longer name."""
        done = 0
        for word in WORD.finditer(text):
            start = word.start()
            if start < done or word[0] not in self._lengths:
                continue
            for end in sorted((start + length for length in self._lengths[word[0]]), reverse=True):
                definition = self._by_name.get(text[start:end])
                if text[start:end] in self._ordinary and opens_sentence(text, start):
                    continue
                if definition and end <= len(text) and stands_alone(text, start, end):
                    done = end
                    yield start, end, definition
                    break


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether these words are not part of a longer name."""
    before = re.search(r"\w[,;]? [A-Z]\w+ $", text[max(start - 30, 0) : start])
    return not before and not re.match(r"\w| [A-Z]", text[end : end + 2])


def opens_sentence(text: str, start: int) -> bool:
    before = text[max(start - 8, 0) : start].rstrip(' \n"“‘(*_-')
    return not before or before.endswith(SENTENCE_ENDS)
