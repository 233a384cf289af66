"""Fields whose choices and roll come from one of the text's roll tables."""

from collections.abc import Sequence

from rollbook.engine.dice import odds
from rollbook.engine.errors import nearest
from rollbook.site.chapters import Chapter
from rollbook.site.draft import Draft
from rollbook.site.naming import unused
from rollbook.site.placing import plain
from rollbook.text.blocks import Heading, Table
from rollbook.text.roll_tables import RollTable
from rollbook.text.table_finding import roll_tables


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
        entries = sorted(rolled.entries, key=lambda entry: entry.spans[0][0] or 0)
        lowest = int(min(odds(rolled.expression).weights))
        one_each = [((total, total),) for total in range(lowest, lowest + len(entries))]
        if rolled.problems or [entry.spans for entry in entries] != one_each:
            problem = f'The table "{title}" does not have one row for each total.'
            raise sidecar.error(place, problem, 'List "choices" instead, or use a calculator.')
        choices: dict[str, str] = {}
        for entry in entries:
            cells = table.rows[entry.row][entry.column + 1 :]
            result = chapter.bare(next(filter(None, cells), "—"))
            choices[unused(result, choices, " ")] = result
        roll = rolled.expression + (f" {1 - lowest:+}" if lowest != 1 else "")
        draft.fields[name] = draft.fields[name]._replace(type="choice", choices=choices, roll=roll)


def _by_title(chapters: Sequence[Chapter]) -> dict[str, tuple[Chapter, Table, RollTable]]:
    """Each roll table, by the heading that it is under and by the header of its results."""
    tables: dict[str, tuple[Chapter, Table, RollTable]] = {}
    for chapter in chapters:
        found = {index: (table, rolled) for index, table, rolled in roll_tables(chapter.blocks)}
        heading = ""
        for index, block in enumerate(chapter.blocks):
            heading = block.text if isinstance(block, Heading) else heading
            if index in found:
                table, rolled = found[index]
                for title in filter(None, (heading, *table.head[rolled.column + 1 :][:1])):
                    tables.setdefault(chapter.bare(title), (chapter, table, rolled))
    return tables
