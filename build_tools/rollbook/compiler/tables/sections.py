"""The headings that have roll tables under them, some of which roll them all at once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.tables.naming import path_of, unique_names
from rollbook.compiler.tables.sources import Source
from rollbook.engine.tables.model import RollTable
from rollbook.text.blocks import Block, Heading, Table, walk

MOST_MEMBERS = 24
MOST_PROSE = 800  # characters for each table, in a section that is mainly its tables


class Section(NamedTuple):
    """A heading, and the roll tables at any depth under it."""

    chapter: int
    headings: Sequence[Heading]  # those above it, then its own
    members: Sequence[RollTable]
    is_bare: bool  # it is mainly its tables


def find_sections(chapters: Sequence[Chapter], sources: Sequence[Source]) -> list[Section]:
    under: dict[int, list[RollTable]] = defaultdict(list)
    for source in sources:
        for heading in source.reading.candidate.headings:
            under[id(heading)].append(source.table)
    lists = {id(source.reading.candidate.block) for source in sources}
    return [
        Section(number, headings, members, prose <= MOST_PROSE * len(members))
        for number in dict.fromkeys(source.chapter for source in sources)
        for headings, prose in _prose(chapters[number].blocks, lists)
        if (members := under.get(id(headings[-1])))
    ]


def generators(
    chapters: Sequence[Chapter], sections: Sequence[Section], tables: Sequence[RollTable]
) -> dict[int, RollTable]:
    """A table that rolls all of a section's, by the `id` of each heading that gets one.

    Of nested sections with the same tables, the innermost does.
    """
    chosen: dict[tuple[str, ...], Section] = {}
    for section in sections:
        members = tuple(table.id for table in section.members if table.way != "one column")
        if section.is_bare and 1 < len(members) <= MOST_MEMBERS:
            chosen[members] = section
    paths = [path_of(chapters[each.chapter], each.headings) for each in chosen.values()]
    taken = {table.name.casefold() for table in tables}
    made: dict[int, RollTable] = {}
    for (members, section), path, name in zip(
        chosen.items(), paths, unique_names(paths), strict=True
    ):
        name += " (all)" if name.casefold() in taken else ""
        table = RollTable(f"{section.chapter}.s{len(made)}", name, path, members=members)
        made[id(section.headings[-1])] = table
    return made


def _prose(blocks: Sequence[Block], rolled: set[int]) -> list[tuple[Sequence[Heading], int]]:
    """Each heading, after those that it is under, with the length of its section's prose."""
    above: tuple[Heading, ...] = ()
    paths = []
    lengths: Counter[int] = Counter()
    for block in walk(blocks):
        if isinstance(block, Heading):
            above = (*(each for each in above if each.level < block.level), block)
            paths.append(above)
        elif not isinstance(block, Table) and id(block) not in rolled:
            lengths.update(dict.fromkeys(map(id, above), len(block.text)))
    return [(path, lengths[id(path[-1])]) for path in paths]
