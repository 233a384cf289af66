"""The levels that the styles and places of unmarked headings imply."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rollbook.text.blocks import Block, Heading

UNKNOWN = 0  # the level of a heading until the whole text has been read
SECTION = re.compile(r"\d{1,2}(?:\.\d{1,2})+(?=\.? )")
DIVISION = re.compile(
    r"(?i)(chapter|part|book|appendix|section|step|option|phase) \w{1,6}\b(?=[:.]| [-–—]|$)"
)
FIRST = re.compile(r"(?i)(?:[a-z]+ )?(?:\d+\.)*(?:1|one|i|a)\b(?!\.\d)")
UNNUMBERED = ("words", "capitals", "marked")


@dataclass(frozen=True)
class Section:
    """A heading that the text is still under."""

    style: str
    level: int
    is_continued: bool  # whether the next number of its series is still to come


def assign_levels(blocks: Sequence[Block]) -> list[Block]:
    """Give a level to each heading that has none.

    A first line is the title. Headings of one style are peers, and a new style goes one level
    down. So do a heading right under another, and one between "Step 1" and "Step 2".
    """
    headings = {at: block for at, block in enumerate(blocks) if isinstance(block, Heading)}
    styles = {at: _style(heading) for at, heading in headings.items()}
    continued = _continued(headings, styles)
    result = list(blocks)
    outline: list[Section] = []
    for at, heading in headings.items():
        level = heading.level
        if level == UNKNOWN:
            is_child = at > 1 and at - 1 in headings
            level = _level(styles[at], outline, is_child, at + 1 in headings) if at else 1
            result[at] = replace(heading, level=level)
        outline = [section for section in outline if section.level < level]
        if level > 1:
            outline.append(Section(styles[at], level, at in continued))
    return result


def _continued(headings: Mapping[int, Heading], styles: Mapping[int, str]) -> set[int]:
    """The numbered headings whose series goes on further down, by index."""
    continued: set[int] = set()
    latest: dict[str, int] = {}
    for at, style in styles.items():
        if style in latest and style not in UNNUMBERED and not FIRST.match(headings[at].text):
            continued.add(latest[style])
        latest[style] = at
    return continued


def _style(heading: Heading) -> str:
    """What the headings of one level share: "1.1", "chapter", "capitals" and so on."""
    if heading.level != UNKNOWN:
        return "marked"
    if section := SECTION.match(heading.text):
        return "1" + ".1" * section[0].count(".")
    if division := DIVISION.match(heading.text):
        return division[1].lower()
    if re.match(r"\d+(?:[.)] |$)", heading.text):
        return "1"
    return "capitals" if heading.text.isupper() else "words"


def _level(style: str, outline: Sequence[Section], is_child: bool, has_child: bool) -> int:
    """`is_child` says that a heading is just above this one, and `has_child` just below."""
    floor = max((s.level for s in outline if s.is_continued and s.style != style), default=0)
    peers = [s.level for s in outline if s.style == style and (s.level > floor or s.is_continued)]
    if peers and not (is_child and style == "words"):
        return peers[0] if has_child else peers[-1]
    is_parent = has_child and not (is_child or floor) and style != "words"
    if not outline or style in ("chapter", "part", "book", "appendix"):
        return 2
    if is_parent and outline[0].style == "words":
        return 2
    return min(outline[-1].level + 1, 4 if style == "words" else 6)
