"""Reads sections, and the names inside them, as entries that may prove to be records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rollbook.engine.model.items import read_item
from rollbook.text.blocks import ItemList, Paragraph, Table, texts_of
from rollbook.text.find.records.entries import Entry, Values, Written, is_amount
from rollbook.text.find.records.labels import is_label
from rollbook.text.find.records.lines import Line, side_by_side
from rollbook.text.find.records.passages import first_stands, names_its_data, prose_of, values_of
from rollbook.text.find.records.runs import runs_of
from rollbook.text.find.records.sections import BOLD_LINE, Section

REPEATS = 3  # A title or a name that comes this often is a label, such as "Actions" or "Stats".
ENOUGH = 3  # values of its own, for a section to take none from under such labels
MOST_SUBSECTIONS = 30  # for their titles to be a record's labels
TITLE_THEN_FIGURES = re.compile(r"([^,()]+), ([-+]?\d+ [^\W\d]+(?:, [^,()]+){0,5})")  # Wand, 2 uses


def find_entries(sections: Sequence[Section]) -> list[Entry]:
    """In the book's order."""
    runs = {section: runs_of(section) for section in sections}
    values = {section: values_of(own) for section, (own, _) in runs.items()}
    labels = _label_titles(values)
    openers = _stat_openers(sections)
    entries = []
    lifted: set[Section] = set()
    for section, (own, named) in runs.items():
        if section.title and section not in lifted:
            names = {*openers, section.title.casefold()}
            parts = [dict(section.properties), values[section]]
            parts += (line.values for line in own if line.name.casefold() in names)
            if not _has_numbers(first_stands(parts)):
                inner = list(_labelled_subsections(section, labels, values))
                lifted.update(inner)
                parts += (values[each] for each in inner)
            entries.append(_whole(section, own, first_stands(parts)))
        entries += named
        entries += _within(section, labels)
    return entries


def _label_titles(values: Mapping[Section, Values]) -> set[str]:
    """The titles and names that keep coming with other contents. A reprinted creature does not."""
    contents: dict[str, set[object]] = defaultdict(set)
    for section, own in values.items():
        contents[section.title.casefold()].add(repr(own) if own else section)
        for line in section.lines:
            contents[line.name.casefold()].add(line.words)
    return {title for title, each in contents.items() if title and len(each) >= REPEATS}


def _stat_openers(sections: Sequence[Section]) -> set[str]:
    """The words that keep introducing the same labels, as in "Stats: HP 4, Armor 1"."""
    lines: dict[str, dict[str, Values]] = defaultdict(dict)
    for line in (line for section in sections for line in section.lines if line.name):
        lines[line.name.casefold()][line.words] = line.values
    openers = set()
    for name, found in lines.items():
        uses = Counter(label for values in found.values() for label in values)
        if len(found) >= REPEATS and sum(count >= 0.8 * len(found) for count in uses.values()) > 1:
            openers.add(name)
    return openers


def _has_numbers(values: Values) -> bool:
    return sum(map(is_amount, values.values())) >= ENOUGH


def _labelled_subsections(
    section: Section, labels: set[str], values: Mapping[Section, Values]
) -> Iterator[Section]:
    """Those that are only parts of it, unless they stand among others that are records."""
    if len(section.children) > MOST_SUBSECTIONS:
        return
    # Bold words straight under a heading say more about it.
    remarks = [c for c in section.children[:1] if c.level == BOLD_LINE and len(section.own) == 1]
    parts = [c for c in section.children if c in remarks or c.title.casefold() in labels]
    others = (child for child in section.children if child not in parts)
    shown = {label for remark in remarks for label in values[remark]}
    if not any(_has_numbers(values[child]) or values[child].keys() & shown for child in others):
        for child in parts:
            yield child
            yield from _labelled_subsections(child, labels, values)


def _whole(section: Section, lines: Sequence[Line], values: Values) -> Entry:
    parts = section.children if len(section.children) <= MOST_SUBSECTIONS else []
    held = {each.title: _held_by(each) for each in parts if is_label(each.title)}
    held = {label: value for label, value in held.items() if value}
    name = section.title
    if section.properties or any(map(names_its_data, lines)):
        name = str(values.pop("name", name))
    if figures := TITLE_THEN_FIGURES.fullmatch(name):
        name = figures[1]
        values = first_stands([values, read_item(f"{name} ({figures[2]})").values])
    place = (section.path, section.part, section.first, section.last)
    blocks = list(section.blocks())
    return Entry(name, values, *place, blocks, held, prose_of(lines, values), is_section=True)


def _within(section: Section, labels: set[str]) -> Iterator[Entry]:
    """Each line that is a name and its numbers, and each creature of several side by side."""
    title = section.title.casefold()
    sharing = Counter(line.place for line in section.lines)
    for line in section.lines:
        place = (section.inner_path, section.part, line.place, line.place)
        if isinstance(line.block, Table):
            for name, values in side_by_side(line.block):
                yield Entry(" ".join(name.split()), values, *place, [line.block], anchor=name)
        elif line.name.casefold() not in ("", title) and line.name.casefold() not in labels:
            anchor = None if sharing[line.place] == 1 else line.source
            yield Entry(line.name, line.values, *place, [line.block], anchor=anchor)


def _held_by(section: Section) -> Written:
    """A subsection as a value: its list, the names that it runs together, or its paragraphs."""
    blocks = [block for _, block in section.own[1:]]
    items = [
        " ".join(text.split()) for b in blocks if isinstance(b, ItemList) for text in texts_of(b)
    ]
    paragraphs = [" ".join(block.text.split()) for block in blocks if isinstance(block, Paragraph)]
    if items or len(paragraphs) != 1:
        return items or paragraphs
    names = [name.strip() for name in paragraphs[0].rstrip(".").split(",")]
    is_a_list = len(names) > 2 and all(0 < len(name.split()) <= 4 for name in names)
    return names if is_a_list else paragraphs[0]
