"""Where a book's text names its records, and is not just using the same words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rollbook.engine.model.catalogues import record_key
from rollbook.text.blocks import Block, Heading, ItemList, Table, texts_of, walk
from rollbook.text.find.terms import opens_sentence, stands_alone
from rollbook.text.spans import spans_in

Key = tuple[str, ...]  # a name's words, each without its case or plural

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
GAPS = (" ", "-", "/", ", ", "\n")  # between the words of a name
AFTER_DICE = re.compile(r"\b\d*d\d+(?: ?[-+×x] ?\d+)? $")
IN_A_TITLE = re.compile(r"\b[A-Z]\w{3,} (?:of )?$")  # before a word that only ends a longer name
NEXT_IN_A_LIST = re.compile(r", ([^,.;]{1,60})(?:[,.;]|$)")
LONGEST_NAME = 8  # words
FEWEST_IN_ITALICS = 5


class Target(NamedTuple):
    """A record that may be named."""

    name: str
    link: str
    kind: int  # the same for all of one catalogue
    is_a_row: bool
    is_a_stat_block: bool


class Mentions:
    """`labels` are words that mean something else in this book, when they stand plain."""

    def __init__(
        self, targets: Sequence[Target], blocks: Iterable[Block], labels: Iterable[str]
    ) -> None:
        self._word_key = cache(record_key)
        self._targets: dict[Key, dict[int, Target]] = defaultdict(dict)
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for target in targets:
            if 0 < len(key := self._key(target.name)) <= LONGEST_NAME and target.name[0].isalpha():
                self._targets[key].setdefault(target.kind, target)
                self._lengths[key[0]].add(len(key))
        self._listed: dict[int, Target] = {}  # by the `id` of an item's or a cell's text
        self._taken = set(map(self._key, labels))
        self._in_italics: set[int] = set()  # the kinds whose names the book sets in italics
        if targets:
            self._survey(list(walk(blocks)), Counter(target.kind for target in targets))

    def in_text(self, text: str) -> Iterator[tuple[int, int, Target]]:
        """Each name's start and end, with the one record that it can mean."""
        if listed := self._listed.get(id(text)):
            yield 0, len(text), listed
            return
        keys = self._key(text) if self._targets else ()
        if self._lengths.keys().isdisjoint(keys):
            return
        words = list(WORD.finditer(text))
        done = 0
        for first in (number for number, key in enumerate(keys) if key in self._lengths):
            for last in sorted((first + n - 1 for n in self._lengths[keys[first]]), reverse=True):
                key = keys[first : last + 1]
                if first < done or last >= len(words) or key not in self._targets:
                    continue
                start, end = words[first].start(), words[last].end()
                if all(gap in GAPS for gap in WORD.split(text[start:end])[1:-1]):
                    done = last + 1
                    targets = self._targets[key].values()
                    meant = [each for each in targets if self._means(each, key, text, start, end)]
                    yield from [(start, end, meant[0])] if len(meant) == 1 else ()

    def _key(self, name: str) -> Key:
        return tuple(map(self._word_key, WORD.findall(name)))

    def _means(self, target: Target, key: Key, text: str, start: int, end: int) -> bool:
        styles = _styles_on(text, start, end)
        if text[end : end + 1] == ":" or (not start and "strong" in styles):
            return False
        if target.kind in self._in_italics:
            return "emphasis" in styles
        has_capital = text[start].isupper()
        if styles and (has_capital or target.is_a_stat_block):
            return key not in self._taken
        if target.is_a_stat_block and AFTER_DICE.search(text[max(start - 14, 0) : start]):
            return True
        if key in self._taken or not stands_alone(text, start, end):
            return False
        if len(key) > 1:
            return target.is_a_stat_block or not text[start + 1 : end].islower()
        is_in_a_title = IN_A_TITLE.search(text[max(start - 20, 0) : start])
        # After a label, one word is as often a language or a people.
        is_a_value = any(span.style == "strong" and not span.start for span in spans_in(text))
        following = NEXT_IN_A_LIST.match(text, end)
        opens_list = following and target.kind in self._targets.get(self._key(following[1]), ())
        opens_prose = opens_sentence(text, start) and not opens_list
        is_doubtful = is_in_a_title or is_a_value or opens_prose
        return has_capital and not (target.is_a_row or is_doubtful)

    def _survey(self, blocks: Sequence[Block], sizes: Counter[int]) -> None:
        """Learns which names are set in italics, are other headings too, or make up lists."""
        italic: set[Key] = set()
        headings: Counter[Key] = Counter()
        for block in blocks:
            if isinstance(block, Heading):
                headings[self._key(block.text)] += 1
            for text in texts_of(block):
                spans = (span for span in spans_in(text) if span.style == "emphasis" and span.start)
                italic.update(
                    self._key(text[s.start : s.end]) for s in spans if s.end - s.start < 60
                )
            if isinstance(block, ItemList):
                self._note_list(list(texts_of(block)))
            for cells in zip(*block.rows, strict=False) if isinstance(block, Table) else ():
                self._note_list(cells)
        self._taken.update(key for key, count in headings.items() if count > 1 == len(key))
        counts = Counter(kind for key in italic for kind in self._targets.get(key, ()))
        self._in_italics = {
            k for k, n in counts.items() if n >= max(FEWEST_IN_ITALICS, sizes[k] / 10)
        }

    def _note_list(self, texts: Sequence[str]) -> None:
        found = [self._targets.get(self._key(t), {}) if len(t) < 60 else {} for t in texts]
        for kind, count in Counter(kind for each in found for kind in each).most_common(1):
            if count >= max(2, len(texts) / 2):
                pairs = zip(texts, found, strict=True)
                self._listed.update({id(text): each[kind] for text, each in pairs if kind in each})


def _styles_on(text: str, start: int, end: int) -> set[str]:
    """Bold or italics on just these words."""
    exact = (span for span in spans_in(text) if span.start == start and 0 <= span.end - end <= 1)
    return {str(span.style) for span in exact} & {"emphasis", "strong"}
