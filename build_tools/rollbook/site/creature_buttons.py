"""The buttons in a book's pages that put creatures in the roster."""

import html
from collections.abc import Iterable, Iterator

from rollbook.compiler.passes import Book
from rollbook.engine.model.catalogues import Record
from rollbook.text.find.sentences import TextRoll
from rollbook.text.to_markdown import Mark


def add_button(book: Book, record: Record) -> str:
    """The button for a stat block or a row of its index. Nothing, if the record is no creature."""
    if record.link not in book.creatures.blocks:
        return ""
    data = {"name": record.name, "link": record.link}
    return _button(book, record.name, data)


def counted_creatures(book: Book, text: str, rolls: Iterable[TextRoll]) -> Iterator[Mark]:
    """A button after each creature that dice count, as in "2d4 wolves"."""
    for roll in rolls if book.creatures.blocks else ():
        if found := book.creatures.names.several_at(text, roll.end):
            data = {"name": found.name, "count": roll.notation}
            button = _button(book, text[roll.start : found.end], data)
            if found.end < len(text):  # This leaves the name free to be a link.
                yield Mark(found.end, found.end + 1, button, "")
            else:
                yield Mark(roll.end, found.end, "", button)


def _button(book: Book, what: str, data: dict[str, str]) -> str:
    attributes = "".join(f' data-{key}="{html.escape(value)}"' for key, value in data.items())
    return (
        f'<span data-game="{book.game.id}" data-search-exclude><button type="button" '
        f'class="rb-link rb-add" data-do="add_creatures"{attributes} '
        f'aria-label="Add to roster: {html.escape(what)}">Add to roster</button></span>'
    )
