"""Gives each table a name of its own, and lists all that it can be called."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from rollbook.compiler.chapters import Chapter
from rollbook.engine.tables.model import RollTable
from rollbook.engine.tables.names import (
    BY_COLUMN,
    BY_NAME,
    BY_SECTION,
    BY_TITLE,
    Listing,
    name_key,
)
from rollbook.text.blocks import Heading

Path = Sequence[str]  # the book's sections, a chapter, its headings, and last a table's own title

_NUMBERED_TITLE = re.compile(r"(?i)(table [\w.–-]+?)[:.]?\s+(?:[-–—]\s+)?(\w.*)")


def path_of(chapter: Chapter, headings: Sequence[Heading]) -> list[str]:
    steps = (*chapter.trail, chapter.title, *(heading.text for heading in headings))
    return [step for step, _ in groupby(" ".join(step.split()) for step in steps)]


def unique_names(paths: Sequence[Path]) -> list[str]:
    """Each path's last step, with as few of those before it as tell it from the others.

    Paths that are the same throughout are numbered.
    """

    def endings(path: Path) -> list[str]:
        return [" / ".join(path[-count:]) for count in range(1, len(path) + 1)]

    repeats = Counter(tuple(step.casefold() for step in path) for path in paths)
    uses = Counter(ending for path in repeats for ending in endings(path))
    numbers: Counter[str] = Counter()
    names = []
    for path in paths:
        choices = endings(path)
        name = next((each for each in choices if uses[each.casefold()] == 1), choices[-1])
        if repeats[tuple(step.casefold() for step in path)] > 1:
            numbers[name.casefold()] += 1
            name += f" {numbers[name.casefold()]}"
        names.append(name)
    return names


def index_of(tables: Sequence[RollTable]) -> dict[str, list[Listing]]:
    """What `find_table` searches."""
    index = defaultdict(list)
    for table in tables:
        for words, listing in _listings(table):
            index[name_key(words)].append(listing)
    return dict(index)


def _listings(table: RollTable) -> Iterator[tuple[str, Listing]]:
    keys = [name_key(heading) for heading in table.headings]
    claim = BY_SECTION if table.members else BY_TITLE
    titled = Listing(table.id, table.name, claim, keys[:-1])
    yield table.name, titled._replace(claim=BY_NAME)
    yield table.title, titled
    if halves := _NUMBERED_TITLE.fullmatch(table.title):  # "Table 3: Gems"
        yield from ((half, titled) for half in halves.groups())
    labels = [label for lookup in table.lookups for label in lookup.labels]
    for label in filter(None, dict.fromkeys(labels)):
        # The reader picks among range columns, which all have the same results.
        column = "" if labels.count(label) == len(labels) else label
        yield label, Listing(table.id, table.name, BY_COLUMN, keys, column)
