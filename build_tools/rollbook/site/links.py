"""A text's links to the files beside it: its game's chapters, and pictures."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from rollbook.compiler.chapters import Chapter
from rollbook.text.blocks import texts_of, walk
from rollbook.text.names import heading_id
from rollbook.text.spans import PICTURES, spans_in
from rollbook.text.to_markdown import Reference

__all__ = ["PICTURES", "pictures", "resolve"]


def pictures(chapters: Sequence[Chapter]) -> dict[str, Path]:
    """The pictures that chapters show or link to, by their path from the chapters' folder."""
    return {
        path.relative_to(chapter.path.parent).as_posix(): path
        for chapter in chapters
        for block in walk(chapter.blocks)
        for text in texts_of(block)
        for span in spans_in(text)
        if _is_picture(path := chapter.path.parent / unquote(span.target), chapter)
    }


def resolve(chapter: Chapter, chapters: Sequence[Chapter], reference: Reference) -> str | None:
    """An address that works from the chapter's page."""
    name, sign, fragment = reference.target.partition("#")
    path = chapter.path.parent / unquote(name) if name else chapter.path
    up = "../" if reference.in_html and chapter.page else ""
    if _is_picture(path, chapter):
        return up + reference.target
    is_wikilink = reference.style in ("wikilink", "embed")
    if is_wikilink and not fragment.startswith("^"):
        fragment = heading_id(fragment)
    for other in chapters:
        if other.path == path or (is_wikilink and other.path.stem == name):
            if other is chapter and sign:
                return f"#{fragment}"
            as_url = up + (f"{other.page}/" if other.page else "./")
            page = as_url if reference.in_html else f"{other.page or 'index'}.md"
            return page + sign + fragment
    return None if is_wikilink else reference.target


def _is_picture(path: Path, chapter: Chapter) -> bool:
    """Nothing from outside the chapter's folder is ever published."""
    folder = chapter.path.parent
    if path.suffix.lower() not in PICTURES or not path.is_relative_to(folder):
        return False
    inside = ".." not in path.relative_to(folder).parts
    return inside and path.is_file() and path.resolve().is_relative_to(folder.resolve())
