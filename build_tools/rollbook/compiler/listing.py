"""The list of a book's pages that its author keeps for mdBook, GitBook, Docsify or MkDocs."""

import posixpath
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from rollbook.text.blocks import Block, Heading, ItemList, Paragraph
from rollbook.text.spans import spans_in

LISTING_FILES = ("SUMMARY.md", "_sidebar.md")
PART = -1  # the depth of a heading, which is over the items that follow it


class Listed(NamedTuple):
    """A line of the list. A deeper one belongs to the line before it."""

    depth: int
    title: str
    target: str = ""  # from the game's folder; empty for a line that only groups others


def listing_in(blocks: Sequence[Block], folder: str) -> list[Listed]:
    """The lines of a text in this folder, or none unless most of them are links."""
    lines = list(_lines(blocks, folder))
    return lines if 2 * sum(bool(line.target) for line in lines) >= len(lines) else []


def _lines(blocks: Sequence[Block], folder: str) -> Iterator[Listed]:
    def listed(depth: int, text: str) -> list[Listed]:
        links = [span for span in spans_in(text) if span.style == "link" and span.target]
        return [
            Listed(depth, text[link.start : link.end], posixpath.join(folder, _path(link.target)))
            for link in links
        ] or [Listed(depth, str(text))]

    for index, block in enumerate(blocks):
        if isinstance(block, Heading) and (index or block.level > 1):
            yield from listed(PART, block.text)
        elif isinstance(block, Paragraph):
            lines = listed(0, block.text)
            yield from lines if lines[0].target else listed(PART, block.text)
        elif isinstance(block, ItemList):
            for item in block.items:
                yield from listed(item.depth, item.text)


def _path(target: str) -> str:
    return unquote(target.removeprefix("#/").partition("#")[0].partition("?")[0]).lstrip("/") or "."
