"""Fields whose choices and roll come from one of the text's roll tables."""

from collections.abc import Sequence

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.draft import Draft
from rollbook.compiler.passages import plain
from rollbook.engine.errors import nearest
from rollbook.engine.model.fields import LARGEST, field_of, settings_of
from rollbook.text.blocks import Heading, Table
from rollbook.text.find.table_dice import RollTable
from rollbook.text.names import unused


def fill_from_tables(draft: Draft, chapters: Sequence[Chapter]) -> None:
    sidecar = draft.sidecar
    wanted = {name: given for name, given in sidecar.section("fields").items() if "table" in given}
    tables = _by_title(chapters) if wanted else {}
    titles = {plain(title): title for title in reversed(tables)}
    for name, given in wanted.items():
        place, title = ("fields", name, "table"), titles.get(plain(given["table"]))
        if clash := sorted(given.keys() & {"choices", "roll", "type", "default"}):
            problem = f'A field with a table takes no "{clash[0]}".'
            raise sidecar.error(place, problem, "Remove one of them.")
        if not title:
            problem = f'No roll table is headed "{given["table"]}".'
            raise sidecar.error(place, problem, nearest(given["table"], tables))
        chapter, table, rolled = tables[title]
        if rolled.problems:
            problem = f'The table "{title}" cannot be rolled on. {rolled.problems[0]}'
            raise sidecar.error(place, problem, "Mend the table.")
        choices: dict[str, str] = {}
        picks = []
        for entry in sorted(rolled.entries, key=lambda entry: entry.spans[0][0] or 0):
            cells = table.rows[entry.row][entry.column + 1 :]
            result = chapter.bare(next(filter(None, cells), "—"))
            choices[key := unused(result, choices, " ")] = result
            picks += [(LARGEST if top is None else top, key) for _, top in entry.spans]
        drawn = {"choices": choices, "roll": rolled.expression, "picks": sorted(picks)}
        draft.fields[name] = field_of(settings_of(draft.fields[name]) | {"type": "choice"} | drawn)


def _by_title(chapters: Sequence[Chapter]) -> dict[str, tuple[Chapter, Table, RollTable]]:
    """Each roll table, by the heading that it is under and by the header of its results."""
    tables: dict[str, tuple[Chapter, Table, RollTable]] = {}
    for chapter in chapters:
        heading = ""
        for index, block in enumerate(chapter.blocks):
            heading = block.text if isinstance(block, Heading) else heading
            if index in chapter.roll_tables:
                table, rolled = chapter.roll_tables[index]
                for title in filter(None, (heading, *table.head[rolled.column + 1 :][:1])):
                    tables.setdefault(chapter.bare(title), (chapter, table, rolled))
    return tables
