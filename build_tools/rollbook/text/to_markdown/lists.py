"""A list's items, laid out so that Python-Markdown and CommonMark nest them alike."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import indent
from typing import NamedTuple

from rollbook.text.attributes import opening_tag, read_attributes
from rollbook.text.blocks import TASKS, Item
from rollbook.text.to_markdown.escapes import escape_words

NOTHING = "<!-- -->"  # shows nothing, where Markdown needs something
BOXES = {marker: f"[{tick}]" for tick, marker in TASKS.items()}


class Entry(NamedTuple):
    """An item, with its text and its children written."""

    item: Item
    text: str
    children: str


def markdown_list(entries: Sequence[Entry], clean: bool) -> str:
    """A list in Markdown's own signs. `clean` is as for `Writer`."""
    is_loose = clean and _needs_blank_lines([entry.item for entry in entries])
    gap = "\n\n" if is_loose else "\n"

    def level(entries: Sequence[Entry]) -> str:
        families = list(_families(entries))
        is_counted = _first_number(families) is not None
        parts = []
        for (item, text, children), below in families:
            bullet, attributes = item.marker if is_counted else "-", item.attributes
            if clean and item.marker in BOXES:
                text = f"{BOXES[item.marker]} {text}"
            elif item.marker and not is_counted:
                text = _marked(item.marker, text)
                attributes = attributes if clean else f".rb-marked {attributes}".strip()
            bullet = f"{bullet} ".ljust(4 if is_loose else 0)
            line = bullet + (text or NOTHING)
            parts.append(f"{line}\n{' ' * len(bullet)}{{ {attributes} }}" if attributes else line)
            held = filter(None, [children, level(below) if below else ""])
            parts += [indent(part, " " * max(len(bullet), 4)) for part in held]
        return gap.join(parts)

    return level(entries)


def html_list(entries: Sequence[Entry]) -> str:
    """A list as HTML elements, for one whose items hold blocks."""
    families = list(_families(entries))
    first = _first_number(families)
    name = "ul" if first is None else "ol"
    start = {} if first in (None, 1) else {"start": str(first)}
    parts = [opening_tag(name, start | {"markdown": "1"})]
    for (item, text, children), below in families:
        attributes = item.attributes
        if item.marker and first is None:
            text, attributes = _marked(item.marker, text), f".rb-marked {attributes}"
        parts.append(opening_tag("li", read_attributes(attributes) | {"markdown": "block"}))
        parts += [text, children, html_list(below) if below else "", "</li>"]
    return "\n\n".join(filter(None, [*parts, f"</{name}>"]))


def _needs_blank_lines(items: Sequence[Item]) -> bool:
    """CommonMark needs one before an item's blocks, and before a list that counts from past 1.

    Every item gets one then, or Python-Markdown would lose its place.
    """
    return any(item.children for item in items) or any(
        item.depth > above.depth and item.marker[:1].isdigit() and item.marker != "1."
        for above, item in pairwise(items)
    )


def _families(entries: Sequence[Entry]) -> Iterator[tuple[Entry, Sequence[Entry]]]:
    """Each entry of the top level, with those below it."""
    start = 0
    for index, entry in enumerate(entries):
        if index and entry.item.depth <= entries[start].item.depth:
            yield entries[start], entries[start + 1 : index]
            start = index
    yield entries[start], entries[start + 1 :]


def _first_number(families: Sequence[tuple[Entry, Sequence[Entry]]]) -> int | None:
    """Where the items count from, if they go 1., 2., 3. Markdown can count no other way."""
    markers = [entry.item.marker for entry, _ in families]
    if not re.fullmatch(r"[0-9]{1,6}\.", markers[0]):
        return None
    first = int(markers[0][:-1])
    return first if markers == [f"{first + step}." for step in range(len(markers))] else None


def _marked(marker: str, text: str) -> str:
    return f'<span class="rb-marker">{escape_words(marker)}</span> {text}'
