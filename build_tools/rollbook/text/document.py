"""What a reader makes of one file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from rollbook.engine.errors import where
from rollbook.text.blocks import Block


class PageNumber(int):
    """What a block from a PDF has for its `line`. Messages write it as "page 12"."""

    def __str__(self) -> str:
        return f"page {int(self)}"


class ParagraphNumber(int):
    """What a block from a Word file has for its `line`. Messages write it as "paragraph 12"."""

    def __str__(self) -> str:
        return f"paragraph {int(self)}"


class Note(NamedTuple):
    """Something that a reader left out or is in doubt about, with what to try."""

    line: int | None
    words: str

    def about(self, file: object) -> str:
        """As a line for the designer, which starts with its place."""
        return f"{where(file, self.line)}: {self.words}"


@dataclass(frozen=True)
class Document:
    """A file's blocks, and what else the file holds."""

    blocks: Sequence[Block]
    front_matter: Mapping[str, object] = field(default_factory=dict)
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # inside it, by their spans' target
    notes: Sequence[Note] = ()

    def with_notes(self, notes: Sequence[Note]) -> Self:
        """The same, with these notes ahead of its own."""
        return replace(self, notes=[*notes, *self.notes])
