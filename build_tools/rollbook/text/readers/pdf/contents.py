"""A printed table of contents, which is a list, though it is set like a table or like headings.

It is known by its numbers: they are those of the pages on which its entries come again as titles.
Or else each entry is a link.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from rollbook.text.readers.pdf.page import Destination, Piece, is_level, make_piece, merged
from rollbook.text.readers.typography import Type

FEWEST_ENTRIES = 5
MOST_PARTS = 3  # of an entry: its section's number, its title and its page
LONGEST_GAP = 2  # lines with no page: the name of a part, or the start of a long entry
ENTRY = re.compile(r"(?P<title>.*[^\W\d].*)(?<!,) (?P<page>[0-9]{1,4})")  # An index has commas.
NOT_LETTERS = re.compile(r"[\W\d]+")


def with_contents_listed(pages: Sequence[list[Piece]], body: Type) -> list[list[Piece]]:
    """Each page's pieces, with every entry of the contents as one piece that has a bullet."""
    titles: dict[str, set[int]] = defaultdict(set)
    for index, pieces in enumerate(pages):
        for piece in pieces:
            if piece.type != body and (letters := _letters(piece.text)):
                titles[letters].add(index)
    return [_listed(pieces, titles, body) for pieces in pages]


def _listed(pieces: list[Piece], titles: Mapping[str, set[int]], body: Type) -> list[Piece]:
    lines = list(_lines(pieces))
    items: set[int] = set()
    for entries in _runs_of_entries(lines):
        if _lead_to_titles(list(entries.values()), titles):
            items.update(range(min(entries), max(entries) + 1))
    for is_link, run in groupby(range(len(lines)), lambda at: _is_link(lines[at])):
        if is_link and len(indexes := list(run)) >= FEWEST_ENTRIES:
            items.update(indexes if _lead_apart([lines[at] for at in indexes]) else ())
    return [
        piece
        for at, line in enumerate(lines)
        for piece in ([_item(merged(line), body)] if at in items else line)
    ]


def _is_link(line: Sequence[Piece]) -> bool:
    """Whether a whole line is one link within the file."""
    links = {word.link for piece in line for word in piece.words}
    return len(links) == 1 and isinstance(links.pop(), Destination)


def _lead_apart(links: Sequence[list[Piece]]) -> bool:
    return len({line[0].words[0].link for line in links}) >= FEWEST_ENTRIES


def _runs_of_entries(lines: Sequence[list[Piece]]) -> list[dict[int, re.Match[str]]]:
    """The lines that end in a number, by their indexes, in runs that hang together."""
    runs: list[dict[int, re.Match[str]]] = []
    last = 0
    for at, line in enumerate(lines):
        could_be = len(line) <= MOST_PARTS and line[-1].text[-1].isdigit()
        if could_be and (entry := ENTRY.fullmatch(merged(line).text)):
            if not runs or at - last - 1 > LONGEST_GAP:
                runs.append({})
            runs[-1][at], last = entry, at
    return runs


def _lines(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Pieces that are drawn one after another along a line."""
    line: list[Piece] = []
    for piece in pieces:
        if line and not (is_level(line[-1], piece) and line[-1].left < piece.left):
            yield line
            line = []
        line.append(piece)
    if line:
        yield line


def _lead_to_titles(entries: Sequence[re.Match[str]], titles: Mapping[str, set[int]]) -> bool:
    """Whether enough entries are right, allowing for pages before the one that is numbered 1."""
    pages = [int(entry["page"]) for entry in entries]
    if sum(later < page for page, later in pairwise(pages)) > len(pages) / 8:
        return False
    right: dict[int, list[int]] = defaultdict(list)
    for entry, number in zip(entries, pages, strict=True):
        for index in titles.get(_letters(entry["title"]), ()):
            right[index - number].append(number)
    return any(
        len(numbers) >= max(FEWEST_ENTRIES, len(entries) / 3) and len(set(numbers)) > 2
        for numbers in right.values()
    )


def _letters(text: str) -> str:
    return NOT_LETTERS.sub("", text).casefold()


def _item(line: Piece, body: Type) -> Piece:
    type_ = body._replace(size=min(body.size, line.size))
    words = [word._replace(type=type_) for word in line.words]
    return make_piece([words[0]._replace(text="•", right=line.left, link=""), *words], line.order)
