"""Reads Markdown as GitHub does, with what Obsidian, Jekyll, Homebrewery, pandoc and MkDocs add.

`source` takes out what is not Markdown, `parser` finds the blocks, and `tree` makes them ours.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from rollbook.engine.errors import DesignError
from rollbook.text.document import Document
from rollbook.text.readers.block_corrections import apply_corrections
from rollbook.text.readers.files import read_text
from rollbook.text.readers.markdown.reading import MAX_DEPTH, Reading, TooDeep
from rollbook.text.readers.markdown.source import prepare
from rollbook.text.readers.markdown.tree import document_blocks


def read_markdown(path: Path, corrections: Mapping[str, str]) -> Document:
    text, doubts = read_text(path)
    try:
        document = markdown_document(text).with_notes(doubts)
    except TooDeep as error:
        problem = f"Lists, boxes or styles are nested more than {MAX_DEPTH} deep here."
        raise DesignError(path, error.line, problem, "Look for one that is not closed.") from None
    return replace(document, blocks=apply_corrections(document.blocks, corrections))


def markdown_document(text: str) -> Document:
    """The document of a text with "\\n" line ends."""
    reading = Reading()
    source, front_matter = prepare(text, reading)
    blocks = document_blocks(source, reading)
    return Document(blocks, front_matter, notes=reading.notes())
