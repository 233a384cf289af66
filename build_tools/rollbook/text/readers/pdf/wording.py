"""The text of some lines: hyphens mended, with bold, italic, links and footnotes as spans."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from rollbook.text.readers.pdf.page import Destination, Space, Word
from rollbook.text.readers.plain.wrapping import join
from rollbook.text.readers.spelling import Spelling
from rollbook.text.readers.typography import Type
from rollbook.text.spans import Span, Style, Styled

HYPHENS = str.maketrans({"\u2010": "-", "\xad": ""})


def styled(
    lines: Sequence[Sequence[Word]],
    spelling: Spelling,
    plain: Type,
    addresses: Mapping[Destination, str] = {},
) -> Styled:
    """Some lines as one text. Type that is no bolder or more slanted than `plain` has no span.

    A link within the file is kept if `addresses` has its destination.
    """

    def address(word: Word) -> str:
        return word.link if isinstance(word.link, str) else addresses.get(word.link, "")

    text: list[str] = []
    placed: list[tuple[int, int, Word]] = []
    end = 0
    for space, letters, word in _spelt(lines, spelling):
        letters = "" if word.footnote else letters
        text += space, letters
        start = end + len(space)
        end = start + len(letters)
        placed.append((start, end, word))
    styles: list[tuple[Style, Callable[[Word], object]]] = [
        ("link", address),
        ("strong", lambda word: word.type.bold and not plain.bold),
        ("emphasis", lambda word: word.type.italic and not plain.italic),
    ]
    marks = (Span(at, at, "footnote", word.footnote) for at, _, word in placed[1:] if word.footnote)
    return Styled("".join(text), [*_spans(placed, styles), *marks])


def _spelt(lines: Sequence[Sequence[Word]], spelling: Spelling) -> Iterator[tuple[str, str, Word]]:
    """For each word: the space before it, its letters, and itself."""
    at_break = ""
    for line, below in pairwise([*lines, ()]):
        spaces = [at_break, *(_between(a, b, spelling) for a, b in pairwise(line))]
        texts = [word.text for word in line]
        if below:
            before = texts[-1] if spaces[-1] else "".join(texts[-2:])
            after = f"{below[0].text} "
            is_closed = not join([before.replace("\u2010", "-"), after]).endswith(f" {after}")
            at_break = "" if is_closed else " "
            if is_closed and spelling.is_broken(before, after):
                texts[-1] = texts[-1][:-1]
        yield from zip(spaces, (text.translate(HYPHENS) for text in texts), line, strict=True)


def _between(before: Word, word: Word, spelling: Spelling) -> str:
    if word.space is Space.UNSURE:
        return "" if spelling.is_one_word(before.text, word.text) else " "
    return "" if word.space is Space.NONE else " "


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
