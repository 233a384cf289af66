"""Reads any block as lines, each with its labelled values and any name that it starts with."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.text.blocks import (
    Block,
    Code,
    Formula,
    ItemList,
    Lines,
    Paragraph,
    Table,
    texts_of,
)
from rollbook.text.find.records.entries import Values, is_amount
from rollbook.text.find.records.labels import filled, in_line, is_label, opens_with_stats, stat_line
from rollbook.text.spans import Style, cut, spans_in

FEWEST_NUMBERS = 2  # after a name, for its line to be an entry
FEWEST_PLAIN_NAMES = 2
MOST_LABELS = 40  # down the side of a table
NAME = r"[^\W\d][^:.(\n]{1,50}?"
NAME_THEN_STATS = re.compile(rf"({NAME})(?: \([^()]{{1,30}}\))?(?:[:.] | ?[–—] ?| - | \((?=\w))")
PLAIN_NAME = re.compile(r"([^\W\d]+(?:[ ,'’-]{1,2}[^\W\d]+){0,4}?),? (?=[A-Z]{2,4}:? [-+]?\d)")
KEY_AND_VALUE = re.compile(r"([^\W\d][\w -]{0,30}): +[\"']?([^[{|>].*?)[\"']?")
HEADS = re.compile(r"[A-Z][A-Za-z]{1,4}(?:\s+[A-Z][A-Za-z]{1,4}){2,11}")
FIGURE = re.compile(r"[-+−–]?\d+(?: ?\([^()]{1,9}\))?")


class Line(NamedTuple):
    """One line of a block, or all of a small table."""

    place: int  # the index of the outermost block that it is in
    block: Block
    source: str  # the block's own text that it is from
    words: str
    values: Values
    name: str = ""  # if the line is a name and then its values: "Goblin: 4 HP, 8 STR"


def read_lines(place: int, block: Block) -> Iterator[Line]:
    """The lines of the block's own text. Those of the blocks inside it are theirs."""
    if isinstance(block, Table):
        yield Line(place, block, "", "", _in_table(block))
    if not isinstance(block, Paragraph | Formula | ItemList | Lines | Code):
        return
    for text in texts_of(block):
        above = ""
        for words in _lines_of(text):
            if isinstance(block, Code) and block.language:
                name, values = "", _in_data(words)
            else:
                name, values = _named(words) or ("", _under_heads(above, words) or in_line(words))
            yield Line(place, block, text, words, values, name)
            above = words


def with_plain_names(lines: list[Line]) -> list[Line]:
    """Where several lines run a name straight into its numbers, as in "bog eel DF 12 HP 4".

    One such line alone is as likely to say what its section's creature is.
    """
    named = [_plainly_named(line) for line in lines]
    if len({each.name for each in named if each}) < FEWEST_PLAIN_NAMES:
        return lines
    return [each or line for each, line in zip(named, lines, strict=True)]


def _plainly_named(line: Line) -> Line | None:
    match = None if line.name else PLAIN_NAME.match(line.words)
    if not match or match[1] in line.values:
        return None
    values = stat_line(line.words[match.end() :])
    is_enough = sum(map(is_amount, values.values())) > FEWEST_NUMBERS
    return line._replace(name=match[1], values=values) if is_enough else None


def is_all(words: str, style: Style) -> bool:
    """Whether a short line is all in one style."""
    spans = [span for span in spans_in(words) if span.style == style]
    styled = sum(span.end - span.start for span in spans) + len(spans) - 1
    return 0 < len(words.strip(" :.")) <= styled and len(words) <= 200


def side_by_side(table: Table) -> Iterator[tuple[str, Values]]:
    """Each column of a table that has names across its top and labels down its side."""
    head, *rows = [row for row in (table.head, *table.rows) if any(row)] or [()]
    labels = [row[0] for row in rows]
    is_marked = all(label.endswith(":") for label in labels) or not "".join(head[:1]).strip()
    if len(head) < 3 or not (is_marked and 3 <= len(rows) <= MOST_LABELS and _are_labels(labels)):
        return
    for number, name in enumerate(head):
        if number and name[:1].isalpha():
            pairs = ((row[0].rstrip(":"), row[number]) for row in rows if number < len(row))
            yield name, filled(pairs)


def _lines_of(text: str) -> list[str]:
    breaks = [match.start() for match in re.finditer("\n", text)]
    if not breaks:
        return [text]
    return [cut(text, start + 1, end) for start, end in pairwise([-1, *breaks, len(text)])]


def _named(line: str) -> tuple[str, Values] | None:
    bold = [span.end for span in spans_in(line) if span.style == "strong" and not span.start]
    match = NAME_THEN_STATS.match(line)
    if not (bold or match):
        return None
    name = line[: bold[0]].strip(" :.,(-–—") if bold else match[1].strip() if match else ""
    end = max(bold[:1] + ([match.end()] if match and match[1].strip() == name else []))
    rest = cut(line, len(line) - len(line[end:].lstrip(" :.,(-–—")))
    if rest.count(")") > rest.count("("):
        rest = cut(rest, 0, rest.rfind(")"))
    if (
        not name[:1].isalpha()
        or len(name.split()) > 6
        or in_line(name)
        or not _opens_with_a_label(rest)
    ):
        return None
    values = in_line(rest)
    return (name, values) if sum(map(is_amount, values.values())) >= FEWEST_NUMBERS else None


def _opens_with_a_label(rest: str) -> bool:
    """In "**Armor** 2 **Speed** 30", the first label has a number and so is no name."""
    if any(span.style == "strong" for span in spans_in(rest)) and rest[:1].isdigit():
        return False
    if rest[:1].isdigit() and ":" in rest[:30]:
        return False
    return opens_with_stats(rest)


def _in_data(line: str) -> Values:
    """A line of a note-taking program's stat block: `hp: 7`. What is nested is passed over."""
    match = KEY_AND_VALUE.fullmatch(line.rstrip())
    return filled([(match[1], match[2])]) if match else {}


def _under_heads(above: str, line: str) -> Values:
    """A row of figures under a row of as many labels."""
    if not HEADS.fullmatch(above.strip()):
        return {}
    heads, figures = above.split(), FIGURE.findall(line)
    return filled(zip(heads, figures, strict=True)) if len(heads) == len(figures) else {}


def _in_table(table: Table) -> Values:
    """Labels over rows of values, or beside columns of them, or inside the cells."""
    rows = [row for row in (table.head, *table.rows) if any(row)]
    if len(rows) > MOST_LABELS:
        return {}
    if rows and len(rows) in (2, 4) and all(map(_is_head, rows[::2])):
        pairs = (zip(above, below, strict=False) for above, below in pairwise(rows))
        return filled((label.rstrip(":"), cell) for row in list(pairs)[::2] for label, cell in row)
    if table.head and _is_head(table.head) and all(table.head):
        rows = rows[1:]
    values: Values = {}
    for row in rows:
        if _is_paired(row, len(rows)):
            found = filled(zip((cell.rstrip(":") for cell in row[::2]), row[1::2], strict=True))
            found |= _abbreviated(row[-1])
        else:
            cells = (line for cell in row if len(rows) <= 4 for line in _lines_of(cell))
            found = {label: value for cell in cells for label, value in in_line(cell).items()}
        values = values | found | values
    return values


def _abbreviated(cell: str) -> Values:
    """The figures of a cell such as "STR 8, CON 11, DEX 14"."""
    values = in_line(cell)
    are_short = all(len(label) <= 4 and is_amount(value) for label, value in values.items())
    return values if len(values) > 2 and are_short else {}


def _is_head(above: Sequence[str]) -> bool:
    return _are_labels(above) and not (len(above) == 2 and above[0].endswith(":"))


def _is_paired(row: Sequence[str], height: int) -> bool:
    is_even = len(row) == 2 or (len(row) in (4, 6) and height <= 12)
    return is_even and bool(row[0]) and _are_labels(row[::2])


def _are_labels(cells: Sequence[str]) -> bool:
    return all(is_label(cell.rstrip(": ")) for cell in cells if cell)
