"""Paragraphs that are no headings: lists, what was typed to look like a list or a table, prose."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rollbook.text.blocks import Block, Item, ItemList, Table
from rollbook.text.phrases import prose_block, styled_term
from rollbook.text.readers.formatted.parts import Para, Part
from rollbook.text.readers.formatted.runs import split, styled
from rollbook.text.readers.plain.lists import DEEPEST, Entry, make_list
from rollbook.text.readers.plain.markers import marker_of
from rollbook.text.readers.plain.page import Found, Page, make_line
from rollbook.text.readers.plain.rules import divider
from rollbook.text.readers.plain.spaced_tables import spaced_table
from rollbook.text.readers.plain.tables import bordered_table, tab_table
from rollbook.text.spans import cut

SPACE_WIDTH = 4  # in points
NO_WORDS = "\ufffc"  # stands for a picture, since the plain rules never meet an empty line

ToBlocks = Callable[[Sequence[Part]], list[Block]]


def listed(paras: Sequence[Para], to_blocks: ToBlocks) -> Iterator[ItemList]:
    """The lists that the file's own items make. They nest by their depth, and then their indent."""
    items: list[Item] = []
    parents: list[Para] = []
    for para in paras:
        while parents and not _is_inside(para, parents[-1]):
            first = parents.pop()
            if not parents and bool(first.marker) != bool(para.marker):
                yield ItemList(items[0].line, tuple(items))
                items = []
        text, depth = styled(para.runs), min(len(parents), DEEPEST)
        children = tuple(to_blocks(para.children))
        items.append(Item(para.line, text, depth, para.marker or "", styled_term(text), children))
        parents.append(para)
    yield ItemList(items[0].line, tuple(items))


def _is_inside(para: Para, other: Para) -> bool:
    if para.depth != other.depth:
        return para.depth > other.depth
    return para.indent > other.indent + 2 * SPACE_WIDTH


def as_page(paras: Sequence[Para]) -> Page:
    """Paragraphs as the rules for plain text see them: a line each."""
    lines = []
    for para in paras:
        raw = para.words.replace("\n", " ").rstrip(" ")
        line = make_line(para.line, raw if raw.strip() else NO_WORDS, int(para.after_gap))
        lines.append(replace(line, indent=line.indent + round(para.indent / SPACE_WIDTH)))
    return Page(lines, wrap=0, spaced=False, paged=False)


def typed(paras: Sequence[Para]) -> Iterator[Block]:
    """The blocks of ordinary paragraphs, in which bullets and tabs may have been typed."""
    page, at = as_page(paras), 0
    while at < len(paras):
        found = _typed_table(paras, page, at) or divider(page, at) or _typed_list(paras, page, at)
        block, at = found or (prose_block(paras[at].line, styled(paras[at].runs)), at + 1)
        yield block


def _typed_list(paras: Sequence[Para], page: Page, at: int) -> Found:
    entries: list[Entry] = []
    while at < len(paras) and (marker := marker_of(page.lines[at])):
        text = styled(paras[at].runs)
        if not text.startswith(marker.text):
            break
        rest = text[len(marker.text) :].lstrip()
        entries.append((page.lines[at], marker, cut(text, len(text) - len(rest))))
        at += 1
    return (make_list(entries), at) if entries else None


def _typed_table(paras: Sequence[Para], page: Page, at: int) -> Found:
    found = bordered_table(page, at) or tab_table(page, at) or spaced_table(page, at)
    if not found:
        return None
    table, rows = found[0], paras[at : found[1]]
    if any(run.is_picture for para in rows for run in para.runs):
        return None
    if not isinstance(table, Table):
        return found
    # The rules give plain words, so each cell is looked up among the styled ones.
    cells: dict[str, deque[str]] = defaultdict(deque)
    for para in rows[bool(table.head) :]:
        for text in map(styled, split(para.runs, "\t")):
            cells[text].append(text)

    def restyled(row: Sequence[str]) -> tuple[str, ...]:
        return tuple(cells[cell].popleft() if cells[cell] else cell for cell in row)

    return replace(table, rows=tuple(map(restyled, table.rows))), found[1]
