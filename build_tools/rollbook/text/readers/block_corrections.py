"""Applies a sidecar's `structure` to finished blocks, for the formats that have no bare lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, pairwise

from rollbook.text.blocks import (
    Block,
    Box,
    Footnote,
    Formula,
    Heading,
    Item,
    ItemList,
    Lines,
    Paragraph,
    Table,
)
from rollbook.text.phrases import defined_term
from rollbook.text.readers.corrections import corrected_kinds
from rollbook.text.spans import cut, joined, stripped

BETWEEN_CELLS = re.compile(r" *+[\t|] *| {2,}")


def apply_corrections(blocks: Sequence[Block], corrections: Mapping[str, str]) -> list[Block]:
    """The blocks as the designer says they are, or `UnmatchedCorrection`.

    A key names the opening words of a heading, a paragraph, an item or a table's row, at any depth.
    """
    if not corrections:
        return list(blocks)
    kinds = corrected_kinds(list(_lines(blocks)), corrections)
    return _Corrector(kinds.get(index, "") for index in count()).blocks(blocks)


def _lines(blocks: Sequence[Block]) -> Iterator[str]:
    """What a key can name, in the order in which `_Corrector` meets it."""
    for block in blocks:
        match block:
            case Box() | Footnote():
                yield from _lines(block.children)
            case ItemList():
                for item in block.items:
                    yield item.text
                    yield from _lines(item.children)
            case Table():
                yield from (" ".join(row) for row in _rows(block))
            case Paragraph():
                yield from block.text.split("\n")
            case _:
                yield block.text


class _Corrector:
    """Rebuilds blocks, taking from `kinds` the correction for each of `_lines` in turn, or ""."""

    def __init__(self, kinds: Iterator[str]) -> None:
        self._kinds = kinds
        self._level = 1  # of the last heading that was not corrected

    def blocks(self, blocks: Sequence[Block]) -> list[Block]:
        done: list[Block] = []
        grows = False  # whether the last block is a corrected table, which takes more rows
        for block in blocks:
            kind = ""
            match block:
                case Box() | Footnote():
                    done.append(replace(block, children=tuple(self.blocks(block.children))))
                case ItemList():
                    self._items(block, done)
                case Table():
                    self._table(block, done)
                case Paragraph():
                    kind = self._paragraph(block, done, grows)
                case _ if kind := next(self._kinds):
                    self._add(block.line, block.text, kind, done)
                case _:
                    self._level = block.level if isinstance(block, Heading) else self._level
                    done.append(block)
            grows = kind == "table"
        return done

    def _paragraph(self, block: Paragraph, done: list[Block], grows: bool) -> str:
        """Add a paragraph, cut at each corrected line. Returns the kind of its last part."""
        edges = [0, *(found.end() for found in re.finditer("\n", block.text))]
        kinds = {edge: kind for edge in edges if (kind := next(self._kinds))}
        if not kinds:
            if grows and BETWEEN_CELLS.search(block.text) and isinstance(done[-1], Table):
                done[-1] = replace(done[-1], rows=done[-1].rows + _cells(block.text))
                return "table"
            done.append(block)
            return ""
        for edge, below in pairwise(edges):
            if kinds.get(edge, "").startswith(("title", "heading", "formula")):
                kinds.setdefault(below, "paragraph")
        starts = sorted({0, *kinds})
        for start, end in pairwise([*starts, len(block.text)]):
            text = stripped(cut(block.text, start, end))
            self._add(block.line, text, kinds.get(start, "paragraph"), done)
        return kinds[starts[-1]]

    def _items(self, block: ItemList, done: list[Block]) -> None:
        kept: list[Item] = []
        for item in block.items:
            kind = next(self._kinds)
            children = tuple(self.blocks(item.children))
            if kind in ("", "item"):
                kept.append(replace(item, children=children))
                continue
            _add_items(kept, done)
            kept = []
            self._add(item.line, stripped(joined([item.marker, item.text], " ")), kind, done)
            done += children
        _add_items(kept, done)

    def _table(self, table: Table, done: list[Block]) -> None:
        """A row that is corrected cuts its table in two."""
        rows = _rows(table)
        kinds = [next(self._kinds) for _ in rows]
        starts = [index for index, kind in enumerate(kinds) if kind or index == 0]
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
            first, rest, kind = rows[start], rows[start + 1 : end], kinds[start]
            if not kind:
                done.append(replace(table, rows=rows[1:end] if table.head else rows[:end]))
            elif kind == "table":
                done.append(Table(table.line, first, rest))
            elif kind == "lines":
                done.append(Lines(table.line, "\n".join(map("\t".join, rows[start:end]))))
            else:
                self._add(table.line, joined(filter(None, first), " "), kind, done)
                if rest:
                    done.append(Table(table.line, (), rest))

    def _add(self, line: int, text: str, kind: str, done: list[Block]) -> None:
        """Add a block of a corrected kind, or join its text to the block above."""
        last = done[-1] if done else None
        match kind.split():
            case ["title"]:
                done.append(Heading(line, text, 1))
            case ["heading", *level]:
                done.append(Heading(line, text, int(level[0]) if level else self._level + 1))
            case ["formula"]:
                done.append(Formula(line, text))
            case ["item"]:
                _add_items([Item(line, text, term=defined_term(text))], done)
            case ["lines"]:
                done.append(Lines(line, text))
            case ["table"]:
                head, *rows = _cells(text)
                done.append(Table(line, head, tuple(rows)))
            case ["continued"] if isinstance(last, Paragraph | Formula):
                done[-1] = replace(last, text=joined([last.text, text], " "))
            case ["continued"] if isinstance(last, ItemList):
                item = replace(last.items[-1], text=joined([last.items[-1].text, text], " "))
                done[-1] = replace(last, items=(*last.items[:-1], item))
            case _:
                done.append(Paragraph(line, text, defined_term(text)))


def _add_items(items: Sequence[Item], done: list[Block]) -> None:
    """Items go on with a list of their kind just above them, or else start one."""
    if not items:
        return
    last = done[-1] if done else None
    if isinstance(last, ItemList) and bool(last.items[0].marker) == bool(items[0].marker):
        done[-1] = replace(last, items=(*last.items, *items))
    else:
        done.append(ItemList(items[0].line, tuple(items)))


def _rows(table: Table) -> tuple[tuple[str, ...], ...]:
    return (table.head, *table.rows) if table.head else table.rows


def _cells(text: str) -> tuple[tuple[str, ...], ...]:
    """A row for each line of a text."""
    rows = []
    for line in re.finditer(r"[^\s|](?:.*[^\s|])?", text):
        gaps = BETWEEN_CELLS.finditer(text, *line.span())
        edges = [line.start(), *(edge for gap in gaps for edge in gap.span()), line.end()]
        rows.append(tuple(cut(text, *cell) for cell in zip(edges[::2], edges[1::2], strict=True)))
    return tuple(rows) or ((text,),)
