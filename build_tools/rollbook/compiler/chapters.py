"""A game's text, a page at a time."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rollbook.compiler.sidecar import Sidecar
from rollbook.project.discovery import Source
from rollbook.text.blocks import Block, Heading, Table
from rollbook.text.find.roll_tables import roll_tables
from rollbook.text.find.table_dice import RollTable
from rollbook.text.names import label_for, slug, unused
from rollbook.text.readers import UnmatchedCorrection, is_markdown, read_blocks

TOOL_PAGES = ("sheet", "play", "roster", "rulings")


@dataclass(frozen=True)
class Chapter:
    path: Path
    page: str  # its folder under the game's URL; empty for the first page
    title: str
    blocks: list[Block]

    @cached_property
    def roll_tables(self) -> dict[int, tuple[Table, RollTable]]:
        """By their index among the blocks."""
        return {index: (table, rolled) for index, table, rolled in roll_tables(self.blocks)}

    def bare(self, text: str) -> str:
        """A block's words without Markdown's emphasis, links and escapes."""
        if not is_markdown(self.path):
            return text
        text = re.sub(r"\[([^]\[]*)\]\([^)]*\)", r"\1", text)
        text = re.sub(r"(\*\*|__|`)(.+?)\1|(?<!\w)([*_])(\S[^*_]*?)\3(?!\w)", r"\2\4", text)
        return re.sub(r"\\([^\w\s])", r"\1", text)


def read_chapters(source: Source, sidecar: Sidecar) -> list[Chapter]:
    corrections = sidecar.section("structure")
    misses: dict[str, list[UnmatchedCorrection]] = {key: [] for key in corrections}
    chapters: list[Chapter] = []
    pages = {"index", *TOOL_PAGES}
    for path in source.texts:
        blocks = _read(path, dict(corrections), misses)
        name = re.sub(r"^\d+[\W_]+(?=\w)", "", path.stem) if len(source.texts) > 1 else path.stem
        page = unused(slug(name) or "chapter", pages) if chapters else ""
        pages.add(page)
        chapter = Chapter(path, page, label_for(name), blocks)
        if isinstance(first := blocks[0], Heading) and first.level == 1:
            chapter = replace(chapter, title=chapter.bare(first.text))
        chapters.append(chapter)
    for key, errors in misses.items():
        if len(errors) == len(chapters):
            raise sidecar.error(("structure", key), errors[0].problem, errors[0].advice)
    return chapters


def _read(
    path: Path, corrections: dict[str, str], misses: dict[str, list[UnmatchedCorrection]]
) -> list[Block]:
    """A correction need only fit one chapter."""
    while True:
        try:
            return read_blocks(path, corrections)
        except UnmatchedCorrection as miss:
            misses[miss.key].append(miss)
            del corrections[miss.key]
