"""What `rollbook list` prints."""

import json
from collections.abc import Iterator, Sequence

from rollbook.engine.display import counted, spell
from rollbook.engine.model.catalogues import Catalogue, merged, named
from rollbook.engine.requests.export_formats import spreadsheet, spreadsheet_text
from rollbook.project.books import read_book
from rollbook.project.discovery import find_game

LONGEST_CELL = 30  # characters, in a terminal


def list_command(game: str, name: str | None, as_json: bool, as_csv: bool) -> str:
    """With no name: every catalogue or, as plain text, a line about each."""
    catalogues = read_book(find_game(game)).catalogues.all
    if name is not None:
        catalogues = named(catalogues, name)
    if as_json:
        records = {each.name: list(map(each.flat, each.records)) for each in catalogues}
        return json.dumps(records, ensure_ascii=False, default=float)
    if as_csv:
        return spreadsheet(_csv_rows(catalogues), "\n")
    if name is None:
        return "\n".join(map(summary, catalogues)) or "This game's text has no catalogues."
    return "\n\n".join("\n".join([summary(each), *_lines(each)]) for each in catalogues)


def summary(catalogue: Catalogue) -> str:
    columns = f", with {', '.join(catalogue.columns)}" if catalogue.columns else ""
    return f"{catalogue.name}: {counted(len(catalogue.records), 'record')}{columns}"


def _csv_rows(catalogues: Sequence[Catalogue]) -> Iterator[list[str]]:
    """Of several catalogues, each row ends with the name of its own."""
    keys = ["name", *merged("", catalogues).columns]
    is_several = len(catalogues) > 1
    yield keys + ["in catalogue"] * is_several
    for catalogue in catalogues:
        for record in catalogue.records:
            values = [*map(catalogue.flat(record).get, keys), *[catalogue.name] * is_several]
            yield [spreadsheet_text(value, _spell(value)) for value in values]


def _lines(catalogue: Catalogue) -> Iterator[str]:
    keys = ["name", *catalogue.brief_columns()]
    records = map(catalogue.flat, catalogue.records)
    rows = [keys, *([_spell(each.get(key)) for key in keys] for each in records)]
    rows = [[name, *map(_shortened, cells)] for name, *cells in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def _spell(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(value)
    return spell(value)


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_CELL else f"{line[: LONGEST_CELL - 1]}…"
