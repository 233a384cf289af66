"""Puts on a block what a line beside it says: its attributes, or Obsidian's id for it."""

import re
from dataclasses import replace

from rollbook.text.attributes import read_attributes
from rollbook.text.blocks import (
    Block,
    Box,
    Contents,
    Formula,
    Heading,
    ItemList,
    Lines,
    Paragraph,
    Table,
)
from rollbook.text.readers.markdown.boxes import KIND_OF, callout, usual_title
from rollbook.text.spans import Span, Styled, joined

TRAILING_ID = re.compile(r"(?<=\s)(\^[A-Za-z0-9-]*[A-Za-z][A-Za-z0-9-]*|\^\d{6})\Z")


def with_attributes(block: Block, written: str) -> Block:
    """The block with attributes such as "#id .wide". A class such as "warning" makes it a box."""
    attributes = read_attributes(written)
    classes = attributes.get("class", "").split()
    name = next((name for name in classes if name.removesuffix("-title") in KIND_OF), "")
    match block:
        case _ if written == "toc" and isinstance(block, ItemList):
            return Contents(block.line)
        case Paragraph() if classes == ["rb-formula"]:
            return Formula(block.line, block.text)
        case Box(children=[Paragraph() as first, *rest]) if name.endswith("-title"):
            block = callout(block.line, rest, name.removesuffix("-title"), first.text)
        case Box(kind="quote", tag="") if name:
            block = callout(block.line, block.children, name, usual_title(name))
        case Paragraph() if name:
            block = callout(block.line, [block], name, usual_title(name))
        case Heading() | Paragraph() | Formula():
            return replace(block, attributes=f"{block.attributes} {written}".strip())
        case ItemList(items=[*items, last]):
            return replace(block, items=(*items, replace(last, attributes=written)))
    return with_anchor(block, attributes["id"]) if "id" in attributes else block


def with_anchor(block: Block, id_: str) -> Block:
    """The block with an anchor before its first words."""
    match block:
        case Heading() | Paragraph() | Formula() | Lines():
            return replace(block, text=anchored(block.text, id_))
        case ItemList(items=[first, *items]):
            return replace(block, items=(replace(first, text=anchored(first.text, id_)), *items))
        case Table(head=[first, *cells]):
            return replace(block, head=(anchored(first, id_), *cells))
        case Table(rows=[[first, *cells], *rows]):
            return replace(block, rows=((anchored(first, id_), *cells), *rows))
        case Box(title="", children=[first, *children]):
            return replace(block, children=(with_anchor(first, id_), *children))
        case Box():
            return replace(block, title=anchored(block.title, id_))
    return block


def anchored(text: str, id_: str) -> Styled:
    return joined([Styled("", [Span(0, 0, "anchor", id_)]), text])
