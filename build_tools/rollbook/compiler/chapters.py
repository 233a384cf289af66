"""A game's text, a page at a time."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rollbook.text.blocks import Block, Table
from rollbook.text.find.roll_tables import roll_tables
from rollbook.text.find.table_dice import RollTable

TOOL_PAGES = ("sheet", "play", "roster", "rulings")


@dataclass(frozen=True)
class Chapter:
    """The blocks of one page of a game's rules."""

    path: Path
    page: str  # its folder under the game's URL; empty for the first page
    title: str
    blocks: list[Block]

    @cached_property
    def roll_tables(self) -> dict[int, tuple[Table, RollTable]]:
        """By their index among the blocks."""
        return {index: (table, rolled) for index, table, rolled in roll_tables(self.blocks)}

    def bare(self, text: str) -> str:
        return str(text)
