"""Which table a result means, when it names one or links to one."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.links import Links
from rollbook.compiler.tables.naming import index_of
from rollbook.compiler.tables.sections import Section
from rollbook.compiler.tables.sources import Source
from rollbook.compiler.text_rolls import TextRolls
from rollbook.engine.tables.model import RollTable, part_of
from rollbook.engine.tables.names import BY_COLUMN, best, listed
from rollbook.text.find.sentences import TextRoll
from rollbook.text.find.tables.cells import Target
from rollbook.text.spans import Span

FEW_BLOCKS = 3


class Directory:
    """A book's tables, by their names and by the links that lead to them."""

    def __init__(
        self,
        chapters: Sequence[Chapter],
        links: Links,
        sources: Sequence[Source],
        sections: Sequence[Section],
        generators: Mapping[int, RollTable],
    ) -> None:
        tables = [*(source.table for source in sources), *generators.values()]
        self.tables = {table.id: table for table in tables}
        self.index = index_of(tables)
        self._chapters, self._links = chapters, links
        self._targets: dict[int, Target] = {}  # by the `id` of a heading
        together = {tuple(table.members): table for table in generators.values()}
        for section in sections:
            ids = tuple(table.id for table in section.members)
            if table := section.members[0] if len(ids) == 1 else together.get(ids):
                is_bare = section.is_bare and len(ids) == 1
                self._targets[id(section.headings[-1])] = Target(table.id, is_bare=is_bare)
        # A link may also lead to a table itself, or to a page with no heading and little else.
        for source in sources:
            blocks = chapters[source.chapter].blocks
            self._targets.setdefault(id(source.reading.candidate.block), Target(source.table.id))
            if not source.reading.candidate.headings and len(blocks) <= FEW_BLOCKS:
                self._targets.setdefault(id(blocks[0]), Target(source.table.id))

    def linked(self, link: Span, chapter: int) -> Target | None:
        """The table in the section that a link leads to, from a chapter."""
        landing = self._links.find(chapter, link.target, link.style)
        if not landing or (landing.fragment and landing.block is None):
            return None
        blocks = self._chapters[landing.chapter].blocks[landing.block or 0 :][:1]
        return self._targets.get(id(blocks[0])) if blocks else None

    def named(self, name: str, seen_from: RollTable) -> Target | None:
        """The nearest table of that name. Of two that are as near, neither."""
        found = listed(self.index, name)
        here = [each for each in found if part_of(each.id) == part_of(seen_from.id)]
        found = best(here or [each for each in found if each.claim != BY_COLUMN])
        shared = [_shared_headings(self.tables[each.id], seen_from) for each in found]
        if not found or shared.count(max(shared)) > 1:
            return None
        nearest = found[shared.index(max(shared))]
        return Target(nearest.id, nearest.column)


class View:
    """The directory as one table's cells see it. It keeps the words that led nowhere."""

    def __init__(self, directory: Directory, rolls: TextRolls, source: Source) -> None:
        self._directory, self._rolls, self._source = directory, rolls, source
        self.misses: list[str] = []

    def rolls_in(self, cell: str) -> Sequence[TextRoll]:
        return self._rolls.in_text(cell)

    def named(self, name: str) -> Target | None:
        return self._rollable(self._directory.named(name, self._source.table))

    def linked(self, link: Span) -> Target | None:
        return self._rollable(self._directory.linked(link, self._source.chapter))

    def missed(self, words: str) -> None:
        self.misses.append(words)

    def _rollable(self, target: Target | None) -> Target | None:
        """Nobody is there to pick the column of a table that needs one."""
        needs_column = target and self._directory.tables[target.id].way == "one column"
        return None if needs_column and target and not target.column else target


def _shared_headings(one: RollTable, other: RollTable) -> int:
    pairs = zip(one.headings, other.headings, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
