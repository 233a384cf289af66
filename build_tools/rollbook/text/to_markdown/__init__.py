"""The one writer: blocks from any reader become Markdown that shows their words as they are."""

import yaml

from rollbook.text.document import Document
from rollbook.text.find.references import Reference
from rollbook.text.spans import room_in
from rollbook.text.to_markdown.addresses import Resolve
from rollbook.text.to_markdown.escapes import escape, escape_first_line
from rollbook.text.to_markdown.marks import Mark
from rollbook.text.to_markdown.writer import Writer

__all__ = ["Mark", "Reference", "Resolve", "Writer", "clean_markdown", "escape", "room_in"]


def clean_markdown(document: Document) -> str:
    """A whole file for a designer to keep, which reads back as the same blocks."""
    body = Writer(clean=True).blocks(document.blocks)
    if not document.front_matter:
        return f"{escape_first_line(body)}\n"
    front_matter = yaml.safe_dump(dict(document.front_matter), allow_unicode=True, sort_keys=False)
    return f"---\n{front_matter}---\n\n{body}\n"
