"""Rules for lists: with markers, and after the markers were lost in copying."""

import re
from collections.abc import Sequence

from rollbook.text.blocks import Item, ItemList
from rollbook.text.phrases import defined_term, ends_sentence, is_formula, plain_term
from rollbook.text.readers.plain.columns import has_columns
from rollbook.text.readers.plain.headings import is_numbered_heading, is_title
from rollbook.text.readers.plain.markers import Marker, marker_of
from rollbook.text.readers.plain.page import Found, Line, Page
from rollbook.text.readers.plain.wrapping import join, paragraph_end

DEEPEST = 5
LONGEST_BARE_ITEM = 100

Entry = tuple[Line, Marker, str]  # an item's first line, its marker, and all its text after that


def marked_list(page: Page, at: int) -> Found:
    """Items nest by their indent or, where that was lost, by the style of their markers."""
    lines = page.lines
    entries: list[Entry] = []
    while at < len(lines) and (marker := _item_marker(page, at)):
        end = paragraph_end(page, at, hanging=lines[at].indent)
        text = join([marker.rest, *(line.text for line in lines[at + 1 : end])])
        entries.append((lines[at], marker, text))
        at = end
    return (make_list(entries), at) if entries else None


def make_list(entries: Sequence[Entry]) -> ItemList:
    """The list that some marked lines make, nested, with the markers that have to show."""
    signed = _has_signs(entries)
    items = []
    for (line, marker, text), depth in zip(entries, _depths(entries), strict=True):
        shown = not marker.is_bullet or (signed and marker.style == "-")
        items.append(_item(line, text, depth, marker.text if shown else ""))
    return ItemList(items[0].line, tuple(items))


def _item(line: Line, text: str, depth: int = 0, marker: str = "") -> Item:
    return Item(line.number, text, depth, marker, plain_term(text))


def _item_marker(page: Page, at: int) -> Marker | None:
    line = page.lines[at]
    marker = marker_of(line)
    if line.kind:
        return (marker or Marker("", True, line.text)) if line.kind == "item" else None
    if not marker or is_numbered_heading(page, at):
        return None
    return marker


def _has_signs(entries: Sequence[Entry]) -> bool:
    """Whether "+" and "-" may mean more and less, as in "- 2 to hit", and so have to show."""
    signs = [(line, marker) for line, marker, _ in entries if marker.style == "-"]
    mixed = {line.indent for line, marker in signs if marker.text == "+"}
    if len(signs) == 1 and not signs[0][0].text[1].isspace():
        return True
    return any(
        (marker.rest[0].isdigit() and line.raw.lstrip()[2:3].isdigit())
        or (marker.text != "+" and line.indent in mixed)
        for line, marker in signs
    )


def _depths(entries: Sequence[Entry]) -> list[int]:
    """How deep each item is: beside an open list that it fits, or else in a new one."""
    levels: list[tuple[int, Marker]] = []  # the indent and latest marker of each open list
    depths = []
    for line, marker, _ in entries:
        slack = 4 if line.new_page else 2  # A new page may have another margin.
        # Numbers are often set flush right, so "10." starts left of "9.".
        peers = [
            depth
            for depth, (indent, last) in enumerate(levels)
            if (marker.comes_after(last) and abs(line.indent - indent) < 4)
            or (marker.style == last.style and abs(line.indent - indent) < slack)
        ]
        outer = sum(indent < line.indent - 1 for indent, _ in levels)
        if peers and not _opens_numerals(marker, levels[peers[-1]][1]):
            depth = next((d for d in peers[::-1] if marker.comes_after(levels[d][1])), peers[-1])
        elif levels and line.indent >= levels[-1][0] and not line.gap:
            depth = len(levels)
        else:
            depth = outer
        depths.append(min(depth, DEEPEST))
        levels[depths[-1] :] = [(line.indent, marker)]
    return depths


def _opens_numerals(marker: Marker, last: Marker) -> bool:
    """Whether "i." starts a list inside a lettered one."""
    return marker.text.strip("(.)") == "i" and not marker.comes_after(last)


def indented_list(page: Page, at: int) -> Found:
    """Paragraphs set in from the margin with no gaps, where a PDF drew its bullets as shapes."""
    lines, top = page.lines, at
    if not (page.paged and at and lines[at].indent > lines[at - 1].indent + 2):
        return None
    items: list[Item] = []
    while at < len(lines) and lines[at].indent > lines[top - 1].indent + 2:
        line, end = lines[at], paragraph_end(page, at)
        if (items and not line.follows) or marker_of(line) or has_columns(line):
            break
        if lines[end - 1].indent < line.indent - 2:
            break  # Only its first line is set in.
        depth = int(line.indent > lines[top].indent + 2)
        items.append(_item(line, join(line.text for line in lines[at:end]), depth))
        at = end
    return (ItemList(items[0].line, tuple(items)), at) if len(items) > 1 else None


def bare_list(page: Page, at: int) -> Found:
    """Short lines one under another: after a colon, or too many of them to be headings."""
    lines, end = page.lines, at
    introduced = at > 0 and lines[at - 1].text.endswith(":")
    while end < len(lines) and (end == at or lines[end].follows) and _is_bare_item(page, end):
        if not introduced and (not is_title(lines[end].text) or re.search(r"\d", lines[end].text)):
            break
        if introduced and end - at > 1 and _is_odd_one(lines[end], lines[at], lines[end - 1]):
            break
        end += 1
    if end - at < (3 if introduced else 4):
        return None
    return ItemList(lines[at].number, tuple(_item(line, line.text) for line in lines[at:end])), end


def _is_bare_item(page: Page, at: int) -> bool:
    line = page.lines[at]
    return (
        len(line.text) <= LONGEST_BARE_ITEM
        and not (line.kind or marker_of(line) or has_columns(line) or is_formula(line.text))
        and not (defined_term(line.text) or line.text.endswith(":"))
        and any(map(str.isalnum, line.text))
        and paragraph_end(page, at) == at + 1
    )


def _is_odd_one(line: Line, first: Line, last: Line) -> bool:
    """Whether a line is the heading or the prose that comes after a list."""
    ends = ends_sentence(line.text)
    return ends != ends_sentence(first.text) and ends != ends_sentence(last.text)
