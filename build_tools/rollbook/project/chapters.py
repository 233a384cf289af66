"""Reads a game's texts into chapters."""

import re
from dataclasses import replace
from pathlib import Path

from rollbook.compiler.chapters import TOOL_PAGES, Chapter
from rollbook.compiler.sidecar import Sidecar
from rollbook.project.discovery import Source
from rollbook.text.blocks import Heading, Paragraph
from rollbook.text.document import Document
from rollbook.text.names import label_for, slug, unused
from rollbook.text.readers import UnmatchedCorrection, read_document


def read_chapters(source: Source, sidecar: Sidecar) -> list[Chapter]:
    corrections = sidecar.section("structure")
    misses: dict[str, list[UnmatchedCorrection]] = {key: [] for key in corrections}
    chapters: list[Chapter] = []
    pages = {"index", *TOOL_PAGES}
    for path in source.texts:
        document = _read(path, dict(corrections), misses)
        blocks = list(document.blocks) or [Paragraph(1, "")]
        name = re.sub(r"^\d+[\W_]+(?=\w)", "", path.stem) if len(source.texts) > 1 else path.stem
        page = unused(slug(name) or "chapter", pages) if chapters else ""
        pages.add(page)
        chapter = Chapter(path, page, label_for(name), blocks)
        if isinstance(first := blocks[0], Heading) and first.level == 1:
            chapter = replace(chapter, title=str(first.text))
        elif title := document.front_matter.get("title"):
            chapter = replace(chapter, title=str(title))
        chapters.append(chapter)
    for key, errors in misses.items():
        if len(errors) == len(chapters):
            raise sidecar.error(("structure", key), errors[0].problem, errors[0].advice)
    return chapters


def _read(
    path: Path, corrections: dict[str, str], misses: dict[str, list[UnmatchedCorrection]]
) -> Document:
    """A correction need only fit one chapter."""
    while True:
        try:
            return read_document(path, corrections)
        except UnmatchedCorrection as miss:
            misses[miss.key].append(miss)
            del corrections[miss.key]
