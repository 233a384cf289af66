"""A game's text, a page at a time."""

from dataclasses import dataclass
from pathlib import Path

from rollbook.text.blocks import Block

TOOL_PAGES = ("sheet", "play", "roster", "rulings")


@dataclass(frozen=True)
class Chapter:
    """The blocks of one page of a game's rules."""

    path: Path
    page: str  # its folder under the game's URL; empty for the first page
    title: str
    blocks: list[Block]
