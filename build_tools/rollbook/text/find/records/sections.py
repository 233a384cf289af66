"""Cuts a chapter into sections, and reads each as an entry that may prove to be a record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rollbook.text.blocks import Block, Heading, ItemList, Paragraph, texts_of, walk
from rollbook.text.find.records.entries import KIND_LABEL, Entry, Part, Values, Written
from rollbook.text.find.records.labels import in_line, is_label, labelled_values, stat_line
from rollbook.text.spans import cut, spans_in

BOLD_LINE = 7  # the level of a line in bold type that serves as a heading
NAME_THEN_STATS = re.compile(r"([^\W\d][^:.(\n]{1,50}?) ?(?:[:.(]| [-–—] ) ?(?=\S)")
LEAST_IN_A_LINE = 3  # labels, for a name and its line to be an entry
MOST_SUBSECTIONS = 30  # for their titles to be a record's labels


@dataclass
class Section:
    title: str
    level: int
    path: tuple[str, ...]
    part: int
    first: int
    last: int
    own: list[tuple[int, Block]] = field(default_factory=list)  # each with its outermost's index
    children: list["Section"] = field(default_factory=list)

    @property
    def inner_path(self) -> tuple[str, ...]:
        """The titles above what is in it."""
        return (*self.path, self.title) if self.title else self.path

    def blocks(self) -> Iterator[Block]:
        yield from (block for _, block in self.own)
        for child in self.children:
            yield from child.blocks()


def sections_of(number: int, part: Part) -> list[Section]:
    """Every section, in order, after one for whatever comes before the first heading."""
    whole = Section(part.title, 0, part.path, number, 0, 0)
    sections, around = [whole], [whole]
    for index, outermost in enumerate(part.blocks):
        if part.skips_title and not index:
            continue
        outside = list(around)
        for block in walk([outermost]):
            if level := _level(block):
                around = [above for above in around if above.level < level]
                parent = around[-1]
                title = str(block.text).strip(" :")
                section = Section(title, level, parent.inner_path, number, index, index)
                parent.children.append(section)
                sections.append(section)
                around.append(section)
            around[-1].own.append((index, block))
        if not _level(outermost):  # A heading in a box heads nothing after the box.
            around = outside
        for section in around:
            section.last = index
    return sections


def section_entries(section: Section) -> Iterator[Entry]:
    """The section itself, and each line in it that is a name and its numbers."""
    values: Values = {}
    labelling = []
    for position, (index, block) in enumerate(section.own):
        for name, own in _named_lines(block):
            yield Entry(name, own, section.inner_path, section.part, index, index, [block])
        if position == 1 and _is_all(block, "emphasis") and not stat_line(block.text):
            values[KIND_LABEL] = str(block.text)
        elif found := labelled_values(block):
            values |= {label: value for label, value in found.items() if label not in values}
            labelling.append(block)
    parts = section.children if len(section.children) <= MOST_SUBSECTIONS else []
    held = {
        each.title: value for each in parts if is_label(each.title) and (value := _held_by(each))
    }
    if section.title:
        place = (section.path, section.part, section.first, section.last)
        yield Entry(section.title, values, *place, list(section.blocks()), labelling, held)


def _level(block: Block) -> int:
    if isinstance(block, Heading):
        return block.level
    is_a_name = _is_all(block, "strong") and len(block.text) <= 50 and not in_line(block.text)
    return BOLD_LINE if is_a_name else 0


def _is_all(block: Block, style: str) -> bool:
    """Whether a paragraph of one line is all in one style."""
    if not isinstance(block, Paragraph) or len(block.text) > 200:
        return False
    styled = sum(span.end - span.start for span in spans_in(block.text) if span.style == style)
    return styled >= len(block.text) - 2 > 0


def _named_lines(block: Block) -> Iterator[tuple[str, Values]]:
    """Goblin: 4 HP, 8 STR, 12 DEX."""
    for text in texts_of(block) if isinstance(block, Paragraph | ItemList) else ():
        bold = (span for span in spans_in(text) if span.style == "strong" and not span.start)
        ends = [span.end for span in bold] + [m.end() for m in [NAME_THEN_STATS.match(text)] if m]
        for end in ends[:1]:
            name, rest = text[:end].strip(" :.(-–—"), text[end:].lstrip(" :.(-–—")
            rest = cut(text, len(text) - len(rest))
            values = in_line(rest) if name and not name[-1].isdigit() else {}
            numbers = sum(bool(re.match(r"[-+−]?\d", str(value))) for value in values.values())
            if numbers >= LEAST_IN_A_LINE:
                yield name, values


def _held_by(section: Section) -> Written:
    """A subsection as a value: its list, the names that it runs together, or its paragraphs."""
    blocks = [block for _, block in section.own[1:]]
    items = [str(text) for b in blocks if isinstance(b, ItemList) for text in texts_of(b)]
    paragraphs = [str(block.text) for block in blocks if isinstance(block, Paragraph)]
    if items or len(paragraphs) != 1:
        return items or paragraphs
    names = [name.strip() for name in paragraphs[0].rstrip(".").split(",")]
    is_a_list = len(names) > 2 and all(0 < len(name.split()) <= 4 for name in names)
    return names if is_a_list else paragraphs[0]
