"""From a designer's .txt or .md file to blocks."""

from collections.abc import Mapping
from pathlib import Path

from rollbook.engine.errors import DesignError
from rollbook.text.blocks import Block
from rollbook.text.readers.corrections import KINDS, UnmatchedCorrection
from rollbook.text.readers.files import read_text
from rollbook.text.readers.markdown import markup_blocks
from rollbook.text.readers.plain import plain_blocks

__all__ = ["KINDS", "SUFFIXES", "UnmatchedCorrection", "is_markdown", "read_blocks"]

SUFFIXES = (".txt", ".md")


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() == ".md"


def read_blocks(path: Path, corrections: Mapping[str, str] = {}) -> list[Block]:
    """The blocks of a file: Markdown if its name says so, and plain text otherwise.

    `corrections` maps the opening words of a line to one of `KINDS`. One that cannot be applied
    raises `UnmatchedCorrection`; any other fault of the file raises `DesignError`.
    """
    text = read_text(path)
    if not is_markdown(path):
        blocks = plain_blocks(text, corrections)
    elif corrections:
        key = next(iter(corrections))
        problem = f'"{key}" cannot be corrected, because {path.name} is Markdown.'
        raise UnmatchedCorrection(key, problem, "Mark the structure in that file instead.")
    else:
        blocks = markup_blocks(text)
    if not blocks:
        raise DesignError(path, None, "This file has no text to show.", "Put the rules in it.")
    return blocks
