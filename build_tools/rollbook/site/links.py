"""A Markdown source's links to the files beside it: its game's chapters, and pictures."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from rollbook.compiler.chapters import Chapter
from rollbook.text.readers import is_markdown

PICTURES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
# Code comes first, so that a link inside it is passed over.
TARGET = re.compile(
    r"""
      (?<!`)(?P<ticks>`++)(?s:.{1,1000}?)(?<!`)(?P=ticks)(?!`)
    | (?P<lead> \]\(<? | ^[ ]{0,3}\[[^\]\n]++\]:[ ]*+<? | \bsrc=["'] )
      (?P<file> [^\n"'<>()\#:]{1,250}?\.\w{2,4} ) (?= [\s"'>)\#] | $ )
    """,
    re.VERBOSE | re.MULTILINE,
)


def pictures(chapters: Sequence[Chapter]) -> dict[str, Path]:
    """The pictures that chapters show, by their path from the chapters' folder."""
    return {
        path.relative_to(chapter.path.parent).as_posix(): path
        for chapter in chapters
        if is_markdown(chapter.path)
        for path in _linked(chapter)
        if _is_picture(path, chapter)
    }


def relink(markdown: str, chapter: Chapter, chapters: Sequence[Chapter]) -> str:
    """Some of a chapter's Markdown, with links that work from the chapter's page."""

    def moved(match: re.Match[str]) -> str:
        if not match["file"]:
            return match[0]
        path = chapter.path.parent / unquote(match["file"])
        if match["lead"].startswith("src"):
            # MkDocs adjusts Markdown's links to the page's address, but not HTML's.
            up = "../" if chapter.page and _is_picture(path, chapter) else ""
            return match["lead"] + up + match["file"]
        pages = (f"{each.page or 'index'}.md" for each in chapters if each.path == path)
        return match["lead"] + next(pages, match["file"])

    return TARGET.sub(moved, markdown) if is_markdown(chapter.path) else markdown


def _linked(chapter: Chapter) -> Iterator[Path]:
    for block in chapter.blocks:
        for match in TARGET.finditer(block.text):
            if match["file"]:
                yield chapter.path.parent / unquote(match["file"])


def _is_picture(path: Path, chapter: Chapter) -> bool:
    """Nothing from outside the chapter's folder is ever published."""
    folder = chapter.path.parent
    if path.suffix.lower() not in PICTURES or not path.is_relative_to(folder):
        return False
    inside = ".." not in path.relative_to(folder).parts
    return inside and path.is_file() and path.resolve().is_relative_to(folder.resolve())
