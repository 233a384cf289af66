"""Finds the table of contents at the front of a printed book, which a site has no use for."""

import re
from collections.abc import Mapping, Sequence

from rollbook.text.blocks import Block, Heading, ItemList, Paragraph, Table
from rollbook.text.names import slug

FEWEST_ENTRIES = 8
LONGEST_GAP = 2  # blocks in the list that name no heading
LONGEST_ENTRY = 200  # characters, with the dots that lead to its page number


def printed_contents(blocks: Sequence[Block]) -> range:
    """The indexes of the opening run of blocks that name the headings after them."""
    places = {slug(b.text): index for index, b in enumerate(blocks) if isinstance(b, Heading)}
    start = end = 0
    named: list[int] = []
    for index, block in enumerate(blocks):
        if index - end > LONGEST_GAP:
            if len(named) >= FEWEST_ENTRIES or index > len(blocks) // 10:
                break
            named = []
        lines = block.text.split("\n") if isinstance(block, Paragraph | ItemList | Table) else []
        later = [place for line in lines if (place := _named_by(line, places))]
        if 2 * sum(place > index for place in later) > len(lines):
            start, end = start if named else index, index + 1
            named += later
        elif len(block.text) > LONGEST_ENTRY:  # Prose ends a list, so none is ever left out.
            if len(named) >= FEWEST_ENTRIES:
                break
            named = []
    # A list of spells names headings too, but only those of one part of the book.
    spans_the_book = named and max(named) - min(named) > len(blocks) / 2
    return range(start, end) if len(named) >= FEWEST_ENTRIES and spans_the_book else range(0)


def _named_by(line: str, places: Mapping[str, int]) -> int | None:
    """The heading that an entry opens with. A page number, or the next entries, may follow it."""
    if len(line) > 5 * LONGEST_ENTRY or re.search(r"\w[.!?](?: [A-Z]|$)", line):
        return None
    words = slug(line).split("-")
    openings = ("-".join(words[:count]) for count in range(min(len(words), 12), 0, -1))
    return next(filter(None, map(places.get, openings)), None)
