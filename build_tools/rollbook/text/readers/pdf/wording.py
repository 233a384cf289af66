"""The text of some lines: hyphens mended, with bold, italic and links as spans."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from rollbook.text.readers.pdf.page import Piece, Space, Word
from rollbook.text.readers.plain.wrapping import join
from rollbook.text.readers.typography import Type
from rollbook.text.spans import Span, Style, Styled

LETTERS = re.compile(r"[^\W\d_]+")
COMPOUND = re.compile(r"(?=\b([^\W\d_]+-[^\W\d_]+))")
BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-\u2010\xad]\n([^\W\d_]+)")


class Spelling:
    """A document's own words, which tell a word's hyphen from one that only breaks a line."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        text = "\n".join(piece.text for piece in pieces).casefold()
        breaks = BROKEN.findall(text)
        whole = BROKEN.sub(" ", text)
        self._words = set(LETTERS.findall(whole))
        hyphened = " ".join(word for word in whole.split() if "-" in word)
        self._compounds = Counter(COMPOUND.findall(hyphened))
        mended = sum(start + end in self._words for start, end in breaks)
        self._hyphenates = mended > len(breaks) / 8

    def is_broken(self, before: str, after: str) -> bool:
        """Whether the hyphen that ends `before` is there only because its line ends."""
        match = BROKEN.search(f"{before}\n{after}")
        if not match:
            return False
        start, end = match[1].casefold(), match[2].casefold()
        if f"{start}-{end}" in self._compounds:
            return False
        if start + end in self._words:
            return True
        if match[2][0].isupper() and not match[1].isupper():
            return False
        if start in self._words and end in self._words and min(len(start), len(end)) > 2:
            return before.endswith("\u2010") and self._hyphenates
        return self._hyphenates or not (start in self._words or end in self._words or self._words)

    def is_one_word(self, initial: str, rest: str) -> bool:
        """Whether a drop capital starts the next word, and is not one itself as "A" can be."""
        letters = "".join(LETTERS.findall(rest)[:1]).casefold()
        if initial[-1] not in "AIO" or initial[-1].casefold() + letters in self._words:
            return True
        return letters not in self._words


def styled(lines: Sequence[Sequence[Word]], spelling: Spelling, plain: Type) -> Styled:
    """Some lines as one text. Type that is no bolder or more slanted than `plain` has no span."""
    text: list[str] = []
    placed: list[tuple[int, int, Word]] = []
    end = 0
    for space, letters, word in _spelt(lines, spelling):
        text += space, letters
        start = end + len(space)
        end = start + len(letters)
        placed.append((start, end, word))
    styles: list[tuple[Style, Callable[[Word], object]]] = [
        ("link", lambda word: word.link),
        ("strong", lambda word: word.type.bold and not plain.bold),
        ("emphasis", lambda word: word.type.italic and not plain.italic),
    ]
    return Styled("".join(text), _spans(placed, styles))


def _spelt(lines: Sequence[Sequence[Word]], spelling: Spelling) -> Iterator[tuple[str, str, Word]]:
    """Each word, after the space before it and its letters."""
    space = ""
    for line, below in pairwise([*lines, ()]):
        for index, word in enumerate(line):
            letters = word.text
            if index:
                is_joined = word.space is Space.NONE or (
                    word.space is Space.UNSURE
                    and spelling.is_one_word(line[index - 1].text, letters)
                )
                space = "" if is_joined else " "
            if index == len(line) - 1 and below:
                whole = line[index - 1].text + letters if index and not space else letters
                after = f"{below[0].text} "
                if spelling.is_broken(whole, after) and after not in ("and ", "or "):
                    letters, next_space = letters[:-1], ""
                else:
                    letters = letters.replace("\u2010", "-")
                    ending = whole.replace("\u2010", "-")
                    next_space = " " if join([ending, after]).endswith(f" {after}") else ""
                yield space, letters.replace("\xad", ""), word
                space = next_space
            else:
                yield space, letters.replace("\xad", ""), word


def _spans(
    placed: Sequence[tuple[int, int, Word]],
    styles: Sequence[tuple[Style, Callable[[Word], object]]],
) -> Iterator[Span]:
    """The spans of the first style, each followed by those of the other styles inside it."""
    if not styles:
        return
    (style, value_of), *inner = styles
    for value, group in groupby(placed, lambda each: value_of(each[2])):
        run = list(group)
        if value and run[0][0] < run[-1][1]:
            yield Span(run[0][0], run[-1][1], style, value if isinstance(value, str) else "")
        yield from _spans(run, inner)
