"""Finds creatures that some words name, as in "3 wolves" or "Harpy, Hydra"."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollbook.engine.model.catalogues import bare_key, plain_words, record_key

MOST_WORDS = 5  # in a creature's name

_WORD = re.compile(r" ?[^\W\d_][\w'’-]*")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"a pair of": 2, "a": 1, "an": 1, "the": 1}
_COUNTS |= {word: number for number, word in enumerate(_NUMBERS, 1)}
_DESCRIBING = re.compile(r"(?!(?:of|per|in|on|to|for|from|by|or|and) )[a-z]+ ")  # "3 hungry wolves"
_COUNT = rf"(?<![\w,.+/–-])(?:(\d+)(?: ?[x×])?|({'|'.join(_COUNTS)})) "
_OPENING = re.compile(rf"{_COUNT}|(?:^|(?<=[,;:(] )|(?<=\())(?=[^\W\d])", re.IGNORECASE)
_CLOSING = re.compile(r" ?(?:$|[^\w\s])")


class Mention(NamedTuple):
    name: str  # as the creature's record has it
    end: int  # of its words in the text
    number: int = 1


class Names:
    """The names of a game's creatures, to be found in any letter case, singular or plural."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, str] = {}
        names = list(names)
        for key_of in (record_key, bare_key):
            for name in names:
                self._by_key.setdefault(key_of(name), name)

    def several_at(self, text: str, start: int) -> Mention | None:
        """The creature whose name comes next. It is not one that only describes: "wolf pelts"."""
        found = self._longest_at(text, start)
        if found and plain_words(text[start : found.end]) != plain_words(found.name):
            return found
        is_plural = found and found.name.casefold().endswith(("s", "men", "folk"))
        return found if found and (is_plural or _CLOSING.match(text, found.end)) else None

    def counted_in(self, text: str) -> Iterator[Mention]:
        """Each creature that follows a number, or stands alone between punctuation."""
        position = 0
        for opening in _OPENING.finditer(text):
            if opening.end() < position:
                continue
            digits, word = opening.groups()
            count = int(digits[:9]) if digits else _COUNTS[word.casefold()] if word else 1
            found_at = self.several_at if count > 1 else self._longest_at
            found = found_at(text, opening.end())
            if not found and (digits or word) and (skip := _DESCRIBING.match(text, opening.end())):
                found = found_at(text, skip.end())
            if count and found and (digits or word or _CLOSING.match(text, found.end)):
                position = found.end
                yield found._replace(number=count)

    def _longest_at(self, text: str, start: int) -> Mention | None:
        found, end = None, start
        for _ in range(MOST_WORDS):
            if not (word := _WORD.match(text, end)):
                break
            end = word.end()
            if name := self._by_key.get(record_key(text[start:end])):
                found = Mention(name, end)
        return found
