"""Turns one chapter's blocks into Markdown that rolls: dice, roll tables and linked terms."""

import html
from collections.abc import Iterator
from functools import partial

from rollbook.compiler.passes import Book
from rollbook.site.catalogues.in_chapters import RecordsInChapters
from rollbook.site.creature_buttons import counted_creatures
from rollbook.site.links import resolve, term_id
from rollbook.site.roll_buttons import band_mark, roll_button
from rollbook.site.roll_tables import RollTables
from rollbook.text.blocks import Block, Heading, ItemList, Paragraph
from rollbook.text.find.terms import Definition, Glossary, defining_lines
from rollbook.text.spans import room_in
from rollbook.text.to_markdown import Mark, Writer

MOST_LINKS = 2  # in one paragraph or item


class Marker:
    def __init__(
        self, book: Book, number: int, glossary: Glossary, records: RecordsInChapters
    ) -> None:
        self.records = records
        self._book, self._number, self._glossary = book, number, glossary
        self._chapter = book.chapters[number]
        self._linked: set[Definition] = set()
        links = partial(resolve, book, number)
        self._tables = RollTables(book, number)
        self._writer = Writer(self._marks, links, self._tables.block)

    def heading(self, heading: Heading, index: int) -> str:
        """A new section. Each term is linked once in it, unless it is defined there."""
        blocks, headings = self._chapter.blocks, self._book.outline.headings[self._number]
        self._linked = set()
        for later in range(index, len(blocks)):
            if later > index and later in headings:
                break
            self._linked.update(self._defined(blocks[later]))
        return "\n\n".join(filter(None, [self._writer.block(heading), self.under_heading(index)]))

    def under_heading(self, index: int) -> str:
        """The button that rolls all the tables of a section, if it has one."""
        return self._tables.section(self._chapter.blocks[index])

    def block(self, index: int) -> str:
        blocks = self._chapter.blocks
        self._linked.update(self._defined(blocks[index]))
        return self._writer.block(blocks[index], after=blocks[index - 1] if index else None)

    def _defined(self, block: Block) -> Iterator[Definition]:
        known = self._glossary.definitions
        return (known[line.term] for line in defining_lines(block) if line.term in known)

    def _marks(self, text: str, block: Block) -> Iterator[Mark]:
        buttons = []
        if not self._tables.names_its_die(text, block):
            rolls = self._book.rolls.at(self._number, block, text)
            buttons = [roll_button(roll, self._tables.rolled_by(roll, block)) for roll in rolls]
            buttons += counted_creatures(self._book, text, rolls)
        yield from self.records.marks(self._number, text, block)
        yield from buttons
        yield from map(band_mark, self._book.rolls.band_words(self._number, block, text))
        if definition := self._glossary.defined_by(text):
            opening = f'<dfn id="{term_id(definition.term)}">'
            # Marks do not nest, and dice in a term must still roll.
            end = min([len(definition.term), *(button.start for button in buttons)])
            yield Mark(0, end, opening, "</dfn>", pressable=False)
        if isinstance(block, Paragraph | ItemList):
            yield from self._terms(text)

    def _terms(self, text: str) -> Iterator[Mark]:
        has_room = room_in(text)
        fresh = (
            (start, end, definition)
            for start, end, definition in self._glossary.uses(text, self._number)
            if definition not in self._linked and has_room(start, end)
        )
        for _, (start, end, definition) in zip(range(MOST_LINKS), fresh, strict=False):
            self._linked.add(definition)
            there = self._book.chapters[definition.chapter]
            page = "" if there is self._chapter else self._chapter.base + there.url
            href = f"{page}#{term_id(definition.term)}"
            preview = html.escape(definition.preview)
            yield Mark(start, end, f'<a href="{href}" data-definition="{preview}">', "</a>")
