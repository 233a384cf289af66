"""Which table a result means, when it names one or links to one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.tables.naming import index_of
from rollbook.compiler.tables.sections import Section
from rollbook.compiler.tables.sources import Source
from rollbook.engine.tables.model import RollTable, part_of
from rollbook.engine.tables.names import BY_COLUMN, best, listed
from rollbook.text.find.tables.cells import Target
from rollbook.text.names import heading_id, slug
from rollbook.text.spans import Span


class Directory:
    """A book's tables, by their names and by the links that lead to them."""

    def __init__(
        self,
        chapters: Sequence[Chapter],
        sources: Sequence[Source],
        sections: Sequence[Section],
        generators: Mapping[int, RollTable],
    ) -> None:
        tables = [*(source.table for source in sources), *generators.values()]
        self.tables = {table.id: table for table in tables}
        self.index = index_of(tables)
        self._chapters = chapters
        self._files: dict[str, list[int]] = defaultdict(list)
        for number, chapter in enumerate(chapters):
            self._files[slug(chapter.path.stem)].append(number)
        self._targets: dict[tuple[int, str], Target] = {}
        together = {tuple(table.members): table for table in generators.values()}
        for section in sections:
            ids = tuple(table.id for table in section.members)
            if table := section.members[0] if len(ids) == 1 else together.get(ids):
                target = Target(table.id, is_bare=section.is_bare and len(ids) == 1)
                for fragment in _fragments(section):
                    self._targets.setdefault((section.chapter, fragment), target)

    def linked(self, link: Span, chapter: int) -> Target | None:
        """The table in the section that a link leads to, from a chapter."""
        if link.style == "link" and urlsplit(link.target.partition("[")[0]).netloc:
            return None
        file, _, fragment = unquote(link.target).partition("#")
        numbers = self._files.get(slug(PurePosixPath(file).stem), []) if file else [chapter]
        folder = self._chapters[chapter].path.parent
        numbers = sorted(numbers, key=lambda number: self._chapters[number].path.parent != folder)
        found = (self._targets.get((number, slug(fragment))) for number in numbers)
        return next(filter(None, found), None)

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

    def __init__(self, directory: Directory, source: Source) -> None:
        self._directory, self._source = directory, source
        self.misses: list[str] = []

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


def _fragments(section: Section) -> list[str]:
    """What may follow the "#" of a link to the section. A whole chapter needs nothing."""
    heading = section.headings[-1]
    given = [word[1:] for word in heading.attributes.split() if word.startswith("#")]
    whole = [""] if heading.level == 1 else []
    return [*map(slug, [*given, heading_id(heading.text), heading.text]), *whole]
