"""The boxes that one line opens and a later one closes: ":::" and Homebrewery's braces."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollbook.text.attributes import read_attributes
from rollbook.text.blocks import Block, Box, Contents
from rollbook.text.readers.markdown import boxes, homebrewery
from rollbook.text.readers.markdown.reading import Reading
from rollbook.text.readers.markdown.spans import FURNITURE_NOTE, styled

LAYOUT = {"", "columns", "column", "cols", "col", "row", "wide", "center", "container", "section"}
# After the colons: "tip", "tip Title", "tip[Title]", "{.tip title=Title}" or MyST's "{tip} Title".
COLON_BOX = re.compile(r"(?:\{(?=[\w-]+\}))?([\w-]*)\}? *(?:\[(.*)\])? *(?:\{(.*)\})? *(.*)")


class OpenBox(NamedTuple):
    """The blocks since a line that opens a box, and what they become when it closes."""

    line: int
    blocks: list[Block]
    close: Callable[[list[Block]], Sequence[Block]]


def colon_box(opening: str, line: int, reading: Reading) -> OpenBox:
    """The box that ":::" opens, given the rest of its line. A layout box only holds blocks."""
    parts = COLON_BOX.fullmatch(opening.rstrip(": "))
    assert parts
    attributes = read_attributes(parts[3] or "")
    name = parts[1] or attributes.get("class", "").partition(" ")[0]
    name = name.removeprefix("callout-")
    source = parts[2] or attributes.get("title") or parts[4] or boxes.usual_title(name)
    title = styled(source, line, reading)
    if name.lower() in LAYOUT and not title:
        return OpenBox(line, [], list)
    fold = "-" if name in ("details", "spoiler") else ""
    return OpenBox(line, [], lambda held: [boxes.callout(line, held, name, title, fold)])


def brew_box(looks: str, line: int, reading: Reading) -> OpenBox:
    """The box that "{{" opens, given its classes and styles."""
    classes = homebrewery.classes(looks)
    if "toc" in classes:
        return OpenBox(line, [], lambda held: [Contents(line)])
    if not homebrewery.FURNITURE.isdisjoint(classes):
        reading.note(line, FURNITURE_NOTE)
        return OpenBox(line, [], lambda held: [])
    if kind := next(filter(None, map(homebrewery.BOXES.get, classes)), ""):
        return OpenBox(line, [], lambda held: [Box(line, tuple(held), kind)])
    return OpenBox(line, [], list)
