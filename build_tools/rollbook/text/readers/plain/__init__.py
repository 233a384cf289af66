"""Finding the structure of a plain text: the first rule that fits a line makes its block."""

from collections.abc import Mapping
from pathlib import Path

from rollbook.text.blocks import Block, Divider, Formula, Heading, Paragraph
from rollbook.text.document import Document, Note
from rollbook.text.phrases import defined_term, is_formula, run_in_term
from rollbook.text.readers.files import read_text
from rollbook.text.readers.plain.broken_tables import fragments, keyed_table
from rollbook.text.readers.plain.columns import is_rule
from rollbook.text.readers.plain.headings import (
    bare_heading,
    decorated_heading,
    section_number,
    underlined_heading,
)
from rollbook.text.readers.plain.levels import UNKNOWN, assign_levels
from rollbook.text.readers.plain.lists import bare_list, indented_list, marked_list
from rollbook.text.readers.plain.page import Found, Page, read_lines, with_corrections
from rollbook.text.readers.plain.spaced_tables import spaced_block, spaced_table
from rollbook.text.readers.plain.stacked_tables import heading_over_stacks, stacked_table
from rollbook.text.readers.plain.tables import (
    bordered_table,
    kept_lines,
    rejoined,
    ruler_table,
    tab_table,
)
from rollbook.text.readers.plain.text_columns import doubts, in_reading_order
from rollbook.text.readers.plain.wrapping import join, measure, paragraph_end, with_soft_hyphens


def corrected(page: Page, at: int) -> Found:
    """What the designer says that a line is. A table or kept lines run to the next blank line."""
    line = page.lines[at]
    match line.kind.split():
        case ["title"]:
            return Heading(line.number, line.text, 1), at + 1
        case ["heading", *level]:
            below = page.below(at)
            end = at + 1 + bool(below and is_rule(below))
            return Heading(line.number, line.text, int(level[0]) if level else UNKNOWN), end
        case ["paragraph" | "continued"]:
            return paragraph(page, at)
        case ["formula"]:
            return Formula(line.number, line.text), at + 1
        case ["item"]:
            return marked_list(page, at)
        case ["table"]:
            end = page.run_end(at)
            found = bordered_table(page, at) or tab_table(page, at) or ruler_table(page, at)
            return found or (spaced_block(page.lines[at:end]), end)
        case ["lines"]:
            end = page.run_end(at)
            return kept_lines(page.lines[at:end]), end
    return None


def divider(page: Page, at: int) -> Found:
    """A line of dashes or stars that belongs to no heading or table."""
    line = page.lines[at]
    signs = set(line.text) - {" "}
    if is_rule(line) and len(signs) == 1 and not signs & set("+:"):
        return Divider(line.number), at + 1
    return None


def paragraph(page: Page, at: int) -> Found:
    """Anything else, with its wrapped lines joined: prose, a definition or a formula."""
    line, end = page.lines[at], paragraph_end(page, at)
    text = join(line.text for line in page.lines[at:end])
    if is_formula(text) and not line.kind:
        return Formula(line.number, text), end
    return Paragraph(line.number, text, defined_term(text) or run_in_term(text)), end


RULES = (
    corrected,
    bordered_table,
    underlined_heading,
    decorated_heading,
    section_number,
    ruler_table,
    tab_table,
    spaced_table,
    keyed_table,
    stacked_table,
    heading_over_stacks,
    fragments,
    divider,
    marked_list,
    indented_list,
    bare_list,
    bare_heading,
    paragraph,
)


STACKED = (
    "This table's cells were one under another, and their rows are a guess. "
    "Check them, or use the PDF that they came from."
)


def read_plain(path: Path, corrections: Mapping[str, str]) -> Document:
    return _document(read_text(path), corrections)


def plain_blocks(text: str, corrections: Mapping[str, str] = {}) -> list[Block]:
    """The blocks of a text with "\\n" line ends. Only markers, rules and margins are lost."""
    return list(_document(text, corrections).blocks)


def _document(text: str, corrections: Mapping[str, str]) -> Document:
    lines = with_corrections(in_reading_order(list(read_lines(text))), corrections)
    page = measure(with_soft_hyphens(lines))
    blocks: list[Block] = []
    notes = doubts(lines)
    at = 0
    while at < len(lines):
        rule, (block, end) = next((rule, found) for rule in RULES if (found := rule(page, at)))
        if rule is stacked_table:
            notes.append(Note(block.line, STACKED))
        if blocks and (whole := rejoined(blocks[-1], block, lines[at])):
            blocks[-1] = whole
        else:
            blocks.append(block)
        at = end
    return Document(assign_levels(blocks), notes=notes)
