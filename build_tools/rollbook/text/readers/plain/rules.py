"""The rules that make blocks of a plain text's lines, in the order in which they are tried."""

from rollbook.text.blocks import Divider, Formula, Heading, Paragraph
from rollbook.text.phrases import is_formula, plain_term
from rollbook.text.readers.plain.broken_tables import fragments, keyed_table
from rollbook.text.readers.plain.columns import is_rule
from rollbook.text.readers.plain.headings import (
    bare_heading,
    decorated_heading,
    section_number,
    underlined_heading,
)
from rollbook.text.readers.plain.levels import UNKNOWN
from rollbook.text.readers.plain.lists import bare_list, indented_list, marked_list
from rollbook.text.readers.plain.page import Found, Page
from rollbook.text.readers.plain.spaced_tables import spaced_block, spaced_table
from rollbook.text.readers.plain.stacked_tables import heading_over_stacks, stacked_table
from rollbook.text.readers.plain.stat_blocks import figures_under_initials, stat_line
from rollbook.text.readers.plain.tables import (
    bordered_table,
    kept_lines,
    ruler_table,
    tab_table,
)
from rollbook.text.readers.plain.wrapping import join, paragraph_end


def corrected(page: Page, at: int) -> Found:
    """What the designer says that a line is. A table or kept lines run to the next blank line."""
    line = page.lines[at]
    match line.kind.split():
        case ["title"]:
            return Heading(line.number, line.text, 1), at + 1
        case ["heading", *level]:
            below = page.below(at)
            end = at + 2 if below and is_rule(below) else at + 1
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
    return Paragraph(line.number, text, plain_term(text)), end


# Each takes the page and a line's index, and gives a `Found`.
RULES = (
    corrected,
    bordered_table,
    underlined_heading,
    decorated_heading,
    section_number,
    figures_under_initials,
    stat_line,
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
