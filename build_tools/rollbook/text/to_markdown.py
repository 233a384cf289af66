"""Blocks as Markdown. A plain text shows exactly as typed; a Markdown source stays as written."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rollbook.text.blocks import (
    Block,
    Box,
    Code,
    Divider,
    Footnote,
    Formula,
    Heading,
    Item,
    ItemList,
    Lines,
    Paragraph,
    Table,
    Verbatim,
)
from rollbook.text.find.dice import find_dice
from rollbook.text.markup_spans import prose_spans
from rollbook.text.readers import is_markdown, read_document


@dataclass(frozen=True)
class Mark:
    """Trusted HTML tags to put around `text[start:end]`. Of two that overlap, the first wins."""

    start: int
    end: int
    open: str
    close: str


Marks = Callable[[str], Iterable[Mark]]

# Backslashes would not do for these: tables and code spans are found before escapes are read.
ENTITIES = {"\\": "&#92;", "`": "&#96;", "|": "&#124;", "~": "&#126;"}
HTML = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
IN_TEXT = str.maketrans(HTML | ENTITIES | {sign: f"\\{sign}" for sign in "*_[]{}#"})
IN_TAG = str.maketrans(ENTITIES | {"[": "&#91;", "]": "&#93;", "\n": " "})
IN_PRE = str.maketrans(HTML | ENTITIES | {"{": "&#123;", "}": "&#125;"})
# What would open a list, a definition, an admonition or MkDocs' "key: value" front matter.
OPENING = re.compile(r"[-+:!=]|\d+[.)](?= |$)|[A-Za-z0-9-]+:")


def escape(text: str) -> str:
    """Markdown that shows one line of text as typed, wherever it is put."""
    return _escape_opening(text.translate(IN_TEXT))


def dice_marks(text: str) -> list[Mark]:
    """A roll button around each dice expression in a text."""
    return [
        Mark(
            found.start,
            found.end,
            f'<button type="button" data-dice="{html.escape(found.expression)}">',
            "</button>",
        )
        for found in find_dice(text)
    ]


def convert(path: Path) -> str:
    """A whole .txt or .md file as Markdown, with roll buttons."""
    markup = is_markdown(path)
    parts = [to_markdown(block, dice_marks, markup=markup) for block in read_document(path).blocks]
    return "\n\n".join(parts) + "\n"


def to_markdown(block: Block, marks: Marks, *, markup: bool = False) -> str:
    """One block, with no line end after it. `markup` says that its text is Markdown already."""

    def run(text: str, term: str = "") -> str:
        return _markup(text, marks) if markup else _plain(text, marks, term)

    match block:
        case Heading():
            text = block.text if markup else block.text.translate(IN_TEXT)
            attributes = f" {{ {block.attributes} }}" if block.attributes else ""
            return f"{'#' * block.level} {text}{attributes}"
        case Paragraph():
            return run(block.text, block.term)
        case Formula():
            return f"{run(block.text)}\n{{ .rb-formula }}"
        case ItemList() | Table() if block.source:
            return _markup(block.source, marks)
        case ItemList():
            return _item_list(block.items, run)
        case Table():
            return _table(block, run)
        case Lines():
            text = _wrap(block.text, marks(block.text), IN_PRE)
            return f'<pre class="rb-lines">{text}</pre>'
        case Divider():
            return "***"
        case Code():
            return f"<pre>{block.text.translate(IN_PRE)}</pre>"
        case Box() | Footnote():
            inner = "\n\n".join(to_markdown(each, marks, markup=markup) for each in block.children)
            return "\n".join(f"> {line}" for line in inner.split("\n"))
        case Verbatim():
            return _markup(block.text, marks)


def _escape_opening(markdown: str) -> str:
    if not (opening := OPENING.match(markdown)):
        return markdown
    sign = opening.end() - 1
    return f"{markdown[:sign]}&#{ord(markdown[sign])};{markdown[sign + 1 :]}"


def _wrap(text: str, marks: Iterable[Mark], escapes: dict[int, str], offset: int = 0) -> str:
    """Escape a text and put in the tags. The marks count from `offset` characters before it."""
    parts, done = [], 0
    for mark in sorted(marks, key=lambda mark: mark.start):
        start, end = mark.start - offset, mark.end - offset
        if done <= start < end <= len(text):
            parts += [text[done:start].translate(escapes), mark.open.translate(IN_TAG)]
            parts += [text[start:end].translate(escapes), mark.close]
            done = end
    return "".join(parts) + text[done:].translate(escapes)


def _plain(text: str, marks: Marks, term: str) -> str:
    found = list(marks(text))
    if not (found or term):
        return escape(text)
    # The colon or full stop after a term is bold with it.
    split = len(term) + text.startswith((":", "."), len(term))
    if not term or any(mark.start < split < mark.end for mark in found):
        return _escape_opening(_wrap(text, found, IN_TEXT))
    return f"**{_wrap(text[:split], found, IN_TEXT)}**{_wrap(text[split:], found, IN_TEXT, split)}"


def _markup(text: str, marks: Marks) -> str:
    parts, done = [], 0
    for start, end in prose_spans(text):
        prose = text[start:end]
        parts += [text[done:start], _wrap(prose, marks(prose), {})]
        done = end
    return "".join(parts) + text[done:]


def _item_list(items: Sequence[Item], run: Callable[[str, str], str], depth: int = 0) -> str:
    """Markdown can only count 1., 2., 3., so any other marker is written out as text."""
    starts = [index for index, item in enumerate(items) if index == 0 or item.depth <= depth]
    markers = [items[index].marker for index in starts]
    first = int(markers[0][:-1]) if re.fullmatch(r"[0-9]{1,9}\.", markers[0]) else 0
    counted = all(marker == f"{first + step}." for step, marker in enumerate(markers))
    indent, lines = "    " * depth, []
    for start, end in zip(starts, [*starts[1:], len(items)], strict=True):
        item = items[start]
        text = run(item.text, item.term)
        if counted or not item.marker:
            lines.append(f"{indent}{item.marker or '-'} {text}")
        else:
            marker = f'<span class="rb-marker">{item.marker.translate(IN_TEXT)}</span>'
            lines.append(f"{indent}- {marker} {text}\n{indent}  {{ .rb-marked }}")
        if children := items[start + 1 : end]:
            lines.append(_item_list(children, run, depth + 1))
    return "\n".join(lines)


def _table(table: Table, run: Callable[[str], str]) -> str:
    width = max(len(row) for row in (table.head, *table.rows))
    head = [run(cell) for cell in table.head] + [""] * (width - len(table.head))
    rows = [head, ["---"] * width, *([run(cell) for cell in row] for row in table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
