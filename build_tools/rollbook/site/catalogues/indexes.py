"""The index of each large catalogue: a page that `web/page/indexes.js` sorts and filters."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from rollbook.compiler.passes import Book
from rollbook.engine.model.catalogues import Catalogue, Record
from rollbook.site.creature_buttons import add_button
from rollbook.site.frame import Frame
from rollbook.site.templating import environment, render
from rollbook.text.names import slug, unused

FEWEST_RECORDS = 20  # or twice as many, with only their names to show
MOST_ROWS = 500  # on the page at once
MOST_BYTES = 350_000  # of rows in the page itself. The rest are in a file beside it.
MOST_CHOICES = 24  # in a list. A column with more gets a box to type in.
LONGEST_CELL = 120
LONGEST_NUMBER = 12  # characters, with its unit
NUMBER = re.compile(r"-?[0-9]{1,15}(?:/[1-9][0-9]{0,5})?")


class Filter(NamedTuple):
    """A column of an index, and how it is filtered: by a "range", a "choice" or some "words"."""

    key: str
    label: str
    way: str
    choices: list[str]


class Cell(NamedTuple):
    text: str = ""
    number: float | None = None


def index_addresses(book: Book) -> dict[str, str]:
    """The page of each catalogue that has an index, by the catalogue's name."""
    taken = {chapter.page for chapter in book.chapters} | {"indexes/index", "indexes/readme"}
    addresses = {}
    for catalogue in book.catalogues.all:
        count = len(catalogue.records)
        if count >= 2 * FEWEST_RECORDS or (count >= FEWEST_RECORDS and catalogue.brief_columns()):
            wanted = f"indexes/{slug(catalogue.name)[:60] or 'records'}"
            addresses[catalogue.name] = unused(wanted, taken)
            taken.add(addresses[catalogue.name])
    return addresses


def index_pages(book: Book, frame: Frame) -> dict[str, str]:
    """Each file's text, by its path in the game's folder."""
    files = {}
    addresses = index_addresses(book)
    for catalogue in book.catalogues.all:
        if page := addresses.get(catalogue.name):
            filters = [_filter(catalogue, key) for key in catalogue.brief_columns()]
            rows = list(_rows(book, catalogue, filters))
            sizes = accumulate(len(row.encode()) for row in rows[:MOST_ROWS])
            count = sum(size <= MOST_BYTES for size in sizes)
            more = f"{page}.json" if rows[count:] else ""
            if more:
                files[more] = json.dumps("".join(rows[count:]), ensure_ascii=False)
            shown = Markup("".join(rows[:count]))
            values = {"filters": filters, "rows": shown, "total": len(rows), "more": more}
            values["widths"] = _widths(filters, any(add_button(book, r) for r in catalogue.records))
            index = render("index.html", name=catalogue.name, most=MOST_ROWS, **values)
            files[f"{page}.md"] = frame.page("index_page.md", page, catalogue.name, index=index)
    return files


def _filter(catalogue: Catalogue, key: str) -> Filter:
    label, type_ = catalogue.columns[key]
    texts = sorted({_cell(record, key, type_).text for record in catalogue.records} - {""})
    if type_ == "number":
        return Filter(key, label, "range", [])
    is_a_choice = len(texts) <= MOST_CHOICES
    return Filter(key, label, "choice", texts) if is_a_choice else Filter(key, label, "words", [])


def _widths(filters: list[Filter], has_actions: bool) -> str:
    """For a CSS grid. Each row is laid out alone, so they cannot follow what is in the cells."""
    widths = ["minmax(0, 9fr)"]
    for each in filters:
        longest = min(max(map(len, each.label.split()), default=0), 12)
        share = 2 if each.way == "range" else 8
        widths.append(f"minmax({max(longest, 3) * 0.4 + 0.3:.1f}rem, {share}fr)")
    return " ".join([*widths, "5.5rem" if has_actions else "0"])


def _rows(book: Book, catalogue: Catalogue, filters: list[Filter]) -> Iterator[str]:
    template = environment.get_template("index_row.html.jinja")
    for record in catalogue.records:
        cells = [(f.label, _cell(record, f.key, catalogue.columns[f.key].type)) for f in filters]
        actions = Markup(add_button(book, record))
        yield template.render(record=record, cells=cells, actions=actions).replace("\n", "")


def _cell(record: Record, key: str, type_: str) -> Cell:
    """A number keeps its unit, and loses what the book adds in brackets."""
    value = record.values.get(key, "")
    if value is True:
        return Cell("yes")
    text = " ".join((", ".join(value) if isinstance(value, list) else str(value)).split())
    written = record.written.get(key, text)
    if type_ == "number" and NUMBER.fullmatch(text):
        brief = written.partition(" (")[0].partition(", ")[0]
        return Cell(brief if len(brief) <= LONGEST_NUMBER else text, float(Fraction(text)))
    longest = LONGEST_NUMBER if type_ == "number" else LONGEST_CELL
    return Cell(written if len(written) <= longest else f"{written[: longest - 1]}…")


def index_entries(book: Book, folder: str) -> list[dict[str, object]]:
    """The indexes as a section of MkDocs' nav, if there are any."""
    pages = [{name: f"{folder}/{page}.md"} for name, page in index_addresses(book).items()]
    return [{"Indexes": pages}] if pages else []
