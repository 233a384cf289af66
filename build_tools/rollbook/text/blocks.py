"""The blocks that a rule text is cut into. Each remembers the line it starts on.

A block's text, and each cell of a table, is plain words. Any style rides on it as spans. A line
end in a text is a line break that the reader sees.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

TASKS = {" ": "☐", "x": "☑"}  # the markers of a checklist's items


@dataclass(frozen=True)
class Heading:
    line: int
    text: str
    level: int  # 1 is the text's own title; sections start at 2
    attributes: str = ""  # in Markdown, what the designer put in braces, such as "#combat"


@dataclass(frozen=True)
class Paragraph:
    line: int
    text: str
    term: str = ""  # in a definition, the start of the text, before its colon, dash or stop
    attributes: str = ""


@dataclass(frozen=True)
class Formula:
    """A name, an equals sign and a sum: "Pace = Grit + 2"."""

    line: int
    text: str
    attributes: str = ""


@dataclass(frozen=True)
class Item:
    """One entry of a list. A deeper item follows its parent in the same list."""

    line: int
    text: str
    depth: int = 0
    marker: str = ""  # a number, letter or sign as typed, such as "20." or "(a)"; empty for bullets
    term: str = ""
    children: tuple["Block", ...] = ()  # what it holds after its text: paragraphs, a table
    attributes: str = ""


@dataclass(frozen=True)
class ItemList:
    line: int
    items: tuple[Item, ...]

    @property
    def text(self) -> str:
        parts = (part for item in self.items for part in (item, *item.children))
        return "\n".join(part.text for part in parts)


@dataclass(frozen=True)
class Table:
    line: int
    head: tuple[str, ...]  # empty when the table has no header row
    rows: tuple[tuple[str, ...], ...]
    sides: tuple[str, ...] = ()  # how each column is aligned: "left", "center", "right" or ""

    @property
    def text(self) -> str:
        return "\n".join("\t".join(row) for row in (self.head, *self.rows) if row)


@dataclass(frozen=True)
class Lines:
    """What looks like a table but cannot be split into cells. It keeps its lines."""

    line: int
    text: str


@dataclass(frozen=True)
class Html:
    """An element that is no other kind of block. Its tags are spans; a line end is a space."""

    line: int
    text: str


@dataclass(frozen=True)
class Contents:
    """The place for a list of the page's headings."""

    line: int
    text: str = ""


@dataclass(frozen=True)
class Divider:
    """A line drawn across the page."""

    line: int
    text: str = ""


@dataclass(frozen=True)
class Code:
    """Lines in fixed-width type, in which nothing rolls or links."""

    line: int
    text: str
    language: str = ""


@dataclass(frozen=True)
class Footnote:
    """The note that each "footnote" span with this label for its target points to."""

    line: int
    label: str
    children: tuple["Block", ...]

    @property
    def text(self) -> str:
        return "\n".join(child.text for child in self.children)


@dataclass(frozen=True)
class Box:
    """Blocks that are set apart from the text: a quotation, a sidebar or a callout."""

    line: int
    children: tuple["Block", ...]
    kind: str = "quote"  # or "definition", of its title, or an admonition's type, such as "note"
    title: str = ""
    tag: str = ""  # the opening tag, if it must be one HTML element, such as "<details open>"

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.title, *(child.text for child in self.children)]))


Block = (
    Heading
    | Paragraph
    | Formula
    | ItemList
    | Table
    | Lines
    | Html
    | Contents
    | Divider
    | Code
    | Footnote
    | Box
)


def children_of(block: Block) -> tuple[Block, ...]:
    """The blocks directly inside a box, a footnote or a list's items."""
    if isinstance(block, ItemList):
        return tuple(child for item in block.items for child in item.children)
    return block.children if isinstance(block, Box | Footnote) else ()


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block at any depth, in reading order. A container comes before what it holds."""
    for block in blocks:
        yield block
        yield from walk(children_of(block))


def length_of(blocks: Iterable[Block]) -> int:
    """How many characters they hold."""
    return sum(len(block.text) for block in blocks)


def texts_of(block: Block) -> Iterator[str]:
    """A block's own texts with their spans, which `text` drops when it joins several."""
    match block:
        case ItemList():
            yield from (item.text for item in block.items)
        case Table():
            yield from (cell for row in (block.head, *block.rows) for cell in row)
        case Box():
            yield block.title
        case Footnote():
            pass
        case _:
            yield block.text
