"""From paragraphs, grids and sidebars to blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from rollbook.text.blocks import Block, Box, Footnote, Heading, ItemList, Paragraph, Table
from rollbook.text.phrases import bold_opening, prose_block, styled_term
from rollbook.text.readers.pdf.flow import Aside, Prose, Unit
from rollbook.text.readers.pdf.headings import find_headings
from rollbook.text.readers.pdf.links import Anchors
from rollbook.text.readers.pdf.page import Destination, Word
from rollbook.text.readers.pdf.paragraphs import hangs_under
from rollbook.text.readers.pdf.rows import Grid
from rollbook.text.readers.pdf.wording import styled
from rollbook.text.readers.plain.cells import count_up, make_table
from rollbook.text.readers.plain.lists import Entry, make_list
from rollbook.text.readers.plain.markers import marker_in
from rollbook.text.readers.plain.page import Line
from rollbook.text.readers.spelling import Spelling
from rollbook.text.readers.typography import Passage, Type, body_type, common_type
from rollbook.text.spans import Styled, cut, spans_in, stripped

LABEL_END = re.compile(r": | [-–—] ")
NO_LIST = re.compile(r"\*|[B-HJ-Z]\. ")  # when alone: a footnote's mark, or a name's initial
STARRED_NOTE = re.compile(r"\* [-–—=] ")  # no item, even right under a list
UNSTYLED = Type(0, bold=True, italic=True)  # against which no type stands out


def make_blocks(units: Sequence[Unit], spelling: Spelling) -> list[Block]:
    """A whole document's blocks, with its footnotes last."""
    every = list(_prose_in(units))
    passages = [_passage(prose, spelling) for prose in every]
    body = body_type(passages)
    titles = {unit for unit in _titles_in(units) if isinstance(unit, Prose)}
    found = find_headings(passages, body, [i for i, prose in enumerate(every) if prose in titles])
    levels = {every[index]: level for index, level in found.items() if not every[index].footnote}
    texts = {prose: passage.text for prose, passage in zip(every, passages, strict=True)}
    headings = {prose: _heading_words(texts[prose]) for prose in levels}
    anchors = Anchors(headings, set(_destinations_in(units)))
    for prose in every:
        if any(_destinations_in([prose])):
            texts[prose] = styled(_words_of(prose), spelling, Type(0), anchors.addresses)
    footnotes = [
        Footnote(prose.page, prose.footnote, (Paragraph(prose.page, stripped(texts[prose])),))
        for prose in _prose_in(units)
        if prose.footnote
    ]
    return [*Maker(spelling, anchors, texts, levels).blocks(units), *footnotes]


def _words_of(prose: Prose) -> list[tuple[Word, ...]]:
    return [line.piece.words for line in prose.lines]


def _destinations_in(units: Sequence[Unit]) -> Iterator[Destination]:
    for unit in units:
        if isinstance(unit, Aside):
            yield from _destinations_in(unit.units)
            continue
        pieces = unit.pieces if isinstance(unit, Grid) else [line.piece for line in unit.lines]
        links = (word.link for piece in pieces for word in piece.words)
        yield from (link for link in links if isinstance(link, Destination))


def _prose_in(units: Sequence[Unit]) -> Iterator[Prose]:
    for unit in units:
        if isinstance(unit, Aside):
            yield from _prose_in(unit.units)
        elif isinstance(unit, Prose):
            yield unit


def _titles_in(units: Sequence[Unit]) -> Iterator[Unit]:
    """Whatever stands where a sidebar or a table has its title."""
    for unit, after in pairwise([*units, None]):
        if isinstance(unit, Aside):
            yield from unit.units[: len(unit.units) > 1]
            yield from _titles_in(unit.units)
        elif unit and isinstance(after, Grid):
            yield unit


def _passage(prose: Prose, spelling: Spelling) -> Passage:
    lines = _words_of(prose)
    letters: dict[Type, list[str]] = {}
    for line in lines:
        for word in line:
            letters.setdefault(word.type, []).append(word.text)
    type_ = common_type(("".join(texts), type_) for type_, texts in letters.items())
    text, last = styled(lines, spelling, Type(0)), lines[-1][-1].type
    # A label with its value is no heading, though the value be only a dash.
    if (last.size < type_.size and LABEL_END.search(text)) or text.endswith((" -", " –", " —")):
        type_ = last
    return Passage(text, type_)


@dataclass(frozen=True)
class Maker:
    """Makes blocks, knowing what only the whole document can tell."""

    spelling: Spelling
    anchors: Anchors
    texts: dict[Prose, str]
    levels: dict[Prose, int]

    def blocks(self, units: Sequence[Unit]) -> list[Block]:
        blocks: list[Block] = []
        units = [unit for unit in units if not (isinstance(unit, Prose) and unit.footnote)]
        for is_list, group in groupby(self._gathered(units), lambda each: self._is_item(each[0])):
            run = list(group)
            items = [(unit, more) for unit, more in run if is_list and isinstance(unit, Prose)]
            if items and not (len(items) == 1 and NO_LIST.match(self.texts[items[0][0]])):
                blocks.append(self._list(items))
            else:
                every = (each for unit, more in run for each in (unit, *more))
                blocks += (block for unit in every for block in self._blocks_of(unit))
        return blocks

    def _gathered(self, units: Sequence[Unit]) -> list[tuple[Unit, list[Prose]]]:
        """The units, with each item's further paragraphs beside it."""
        gathered: list[tuple[Unit, list[Prose]]] = []
        for unit, after in pairwise([*units, None]):
            item = gathered[-1][0] if gathered and self._is_item(gathered[-1][0]) else None
            is_plain = isinstance(unit, Prose) and not (unit in self.levels or self._is_item(unit))
            if isinstance(item, Prose) and isinstance(unit, Prose) and is_plain:
                # One line alone may be set in only because it is a paragraph's first.
                is_clear = len(unit.lines) > 1 or (after is not None and self._is_item(after))
                if is_clear and hangs_under(item.lines[0], unit.lines):
                    gathered[-1][1].append(unit)
                    continue
            if unit:
                gathered.append((unit, []))
        return gathered

    def _is_item(self, unit: Unit) -> bool:
        return (
            isinstance(unit, Prose)
            and unit not in self.levels
            and bool(marker_in(self.texts[unit]))
            and not STARRED_NOTE.match(self.texts[unit])
        )

    def _blocks_of(self, unit: Unit) -> Sequence[Block]:
        if isinstance(unit, Grid):
            return [self._table(unit)]
        if isinstance(unit, Aside):
            children = self.blocks(unit.units)
            return [Box(unit.page, tuple(children))] if _is_sidebar(children) else children
        page, text = unit.page, self.texts[unit]
        if not any(map(str.isalnum, text)):
            return []  # an ornament
        if unit in self.levels:
            words = _heading_words(text)
            id_ = self.anchors.own_ids.get(unit)
            return [Heading(page, words, self.levels[unit], f"#{id_}" if id_ else "")]
        return [prose_block(page, text)]

    def _list(self, items: Sequence[tuple[Prose, list[Prose]]]) -> ItemList:
        entries: list[Entry] = []
        for item, _ in items:
            first, text = item.lines[0], self.texts[item]
            if marker := marker_in(text):
                indent = round(first.indent / (0.35 * first.piece.size))
                line = Line(first.measure.page, text, text, indent, gap=0)
                entries.append((line, marker, stripped(cut(text, len(marker.text)))))
        made = make_list(entries)
        whole = (
            replace(item, term=styled_term(item.text), children=tuple(self.blocks(more)))
            for item, (_, more) in zip(made.items, items, strict=True)
        )
        return replace(made, items=tuple(whole))

    def _table(self, grid: Grid) -> Table:
        def cells(index: int, plain: Type) -> list[Styled]:
            lines = ([piece.words for piece in cell] for cell in grid.rows[index])
            return [styled(cell, self.spelling, plain, self.anchors.addresses) for cell in lines]

        rows = [cells(index, Type(0)) for index in range(len(grid.rows))]
        is_headed = grid.has_head and not count_up([row[0] for row in rows[:2]])
        table = make_table(grid.page, rows, headed=is_headed)
        return replace(table, head=tuple(cells(0, UNSTYLED))) if table.head else table


def _heading_words(text: str) -> str:
    """Without an ornament before them, and with no span but a footnote's mark."""
    marker = marker_in(text)
    words = Styled(text, (span for span in spans_in(text) if span.style == "footnote"))
    return stripped(cut(words, len(marker.text))) if marker and marker.is_bullet else words


def _is_sidebar(blocks: Sequence[Block]) -> bool:
    """A frame around a table or a stat block only dresses what is part of the text."""
    headings = sum(isinstance(block, Heading) for block in blocks)
    labelled = sum(
        isinstance(block, Paragraph) and len(block.text) < 80 and bool(bold_opening(block.text))
        for block in blocks
    )
    has_prose = any(isinstance(block, Paragraph | ItemList) for block in blocks)
    return has_prose and headings < 2 and labelled < min(3, 0.6 * len(blocks))
