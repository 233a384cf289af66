"""A game's text, a page at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from rollbook.text.blocks import Block

TOOL_PAGES = ("sheet", "play", "roster", "rulings")


@dataclass(frozen=True)
class Chapter:
    """The blocks of one page of a game's rules. A long file is cut into several chapters."""

    path: PurePath  # of its file
    page: str  # its folders under the game's URL; empty for the first page
    title: str
    blocks: Sequence[Block]
    trail: tuple[str, ...] = ()  # the titles of the sections that it is in, or opens
    addresses: tuple[str, ...] = ("",)  # its file's path in the game's folder, then any others
    pictures: Mapping[str, str] = field(default_factory=dict)  # each target's path in that folder
    front_matter: Mapping[str, object] = field(default_factory=dict)

    @property
    def url(self) -> str:
        """From the game's first page to this one."""
        return f"{self.page}/" if self.page else ""

    @property
    def base(self) -> str:
        """From this page to the game's first."""
        return "../" * self.url.count("/")

    @property
    def file(self) -> str:
        """Its Markdown file, in the game's generated folder."""
        return f"{self.page or 'index'}.md"
