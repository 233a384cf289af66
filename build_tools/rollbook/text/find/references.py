"""Finds where a text's links and pictures point, and the places in it that links can point to."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollbook.text.attributes import tag_attributes
from rollbook.text.blocks import Block, Box, Footnote, Heading, ItemList, texts_of, walk
from rollbook.text.names import heading_id
from rollbook.text.spans import PICTURES, Span, Style, spans_in

ADDRESS_ATTRIBUTES: dict[str, Style] = {"href": "link", "src": "picture", "poster": "picture"}


class Reference(NamedTuple):
    """A link's or a picture's target, as the source gives it."""

    target: str
    style: Style  # link, picture, wikilink or embed
    line: int  # of its block
    in_html: bool  # MkDocs will not adjust it, so it counts from the page's URL and not its file


def shows_picture(target: str, style: Style) -> bool:
    """Whether a span is a picture in the page. Anything else that is embedded is linked to."""
    return style == "picture" or (style == "embed" and target.lower().endswith(PICTURES))


def references_in(blocks: Iterable[Block]) -> Iterator[Reference]:
    """Every link and picture at any depth, with those in raw HTML."""
    for block in walk(blocks):
        for span in _spans(block):
            if span.style in ("link", "picture", "wikilink", "embed"):
                yield Reference(span.target, span.style, block.line, in_html=False)
            elif span.style == "html":
                for name, target in tag_attributes(span.target).items():
                    if target and name in ADDRESS_ATTRIBUTES:
                        yield Reference(target, ADDRESS_ATTRIBUTES[name], block.line, in_html=True)


def ids_in(outermost: Block) -> Iterator[str]:
    """The ids that a block and those inside it have in their page."""
    for block in walk([outermost]):
        parts = block.items if isinstance(block, ItemList) else [block]
        own = [id_in(getattr(part, "attributes", "")) for part in parts]
        yield from filter(None, own)
        if isinstance(block, Heading) and not any(own):
            yield heading_id(block.text)
        if isinstance(block, Footnote):
            yield f"footnote--{block.label}"
        for span in _spans(block):
            if span.style == "anchor":
                yield span.target
            elif span.style == "html":
                yield from filter(None, map(tag_attributes(span.target).get, ("id", "name")))
            elif id_ := id_in(span.attributes):
                yield id_


def id_in(attributes: str) -> str:
    """The id among a block's attributes, or nothing."""
    match = re.search(r"(?<!\S)#(\S+)", attributes)
    return match[1] if match else ""


def _spans(block: Block) -> Iterator[Span]:
    if isinstance(block, Box) and block.tag:
        yield Span(0, 0, "html", block.tag)
    for text in texts_of(block):
        yield from spans_in(text)
