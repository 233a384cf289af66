"""Rules for tables whose columns were lost in copying."""

from rollbook.text.phrases import is_finished
from rollbook.text.readers.plain.cells import DICE, KEY, count_up, make_table
from rollbook.text.readers.plain.columns import has_columns
from rollbook.text.readers.plain.headings import CAPTION, is_title
from rollbook.text.readers.plain.page import Found, Line, Page
from rollbook.text.readers.plain.stacked_tables import heading_over_stacks, is_label
from rollbook.text.readers.plain.tables import kept_lines

TALLEST_HEADER = 3
FEWEST_FRAGMENTS = 6


def keyed_table(page: Page, at: int) -> Found:
    """Lines that open with numbers counting up. Only a header of two cells shows where to cut."""
    lines, top = page.lines, at
    while not _key(lines[top]):
        text = lines[top].text
        is_prose = is_finished(text) or CAPTION.match(text)
        if is_prose or top - at == TALLEST_HEADER or not page.below(top):
            return None
        top += 1
    end = top + 1
    while (below := page.below(end - 1)) and count_up([_key(lines[end - 1]), _key(below)]):
        end += 1
    if end - top < 3:
        return None
    if top == at or (top == at + 1 and _names_die(lines[at])):
        rows = [line.text.split(" ", 1) for line in lines[at:end]]
        return make_table(lines[at].number, rows, headed=top > at), end
    if _names_die(lines[top - 1]) or (top == at + 1 and len(lines[at].text.split()) < 4):
        return None  # The table has a heading, and starts below it.
    return kept_lines(lines[at:end]), end


def _key(line: Line) -> str:
    """The number or range that a line opens with, or nothing."""
    first, _, rest = line.text.partition(" ")
    return first if rest[:1].isalnum() and KEY.fullmatch(first) and not has_columns(line) else ""


def _names_die(line: Line) -> bool:
    first, _, rest = line.text.partition(" ")
    return bool(rest and (DICE.fullmatch(first) or first.lower() == "roll"))


def fragments(page: Page, at: int) -> Found:
    """A long run of scraps from a printed page: the cells of a table in no order that shows."""
    lines, end, gaps = page.lines, at, 0
    while page.paged and end < len(lines) and is_label(lines[end]) and not lines[end].indent:
        if end > at and heading_over_stacks(page, end):
            break
        if end > at and lines[end].gap:
            gaps += 1
        end += 1
        if end - at > FEWEST_FRAGMENTS * (gaps + 2):
            break  # So many lines with no gap are a list.
    else:
        if at < end < len(lines) and is_title(lines[end - 1].text):
            end -= 1  # The last scrap heads the text that follows.
    return (kept_lines(lines[at:end]), end) if gaps > FEWEST_FRAGMENTS else None
