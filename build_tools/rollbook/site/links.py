"""The addresses that a game's links and pictures get in its pages."""

from urllib.parse import quote

from rollbook.compiler.links import EXTERNAL, WIKI_STYLES
from rollbook.compiler.passes import Book
from rollbook.text.find.references import ids_in
from rollbook.text.find.terms import Glossary
from rollbook.text.names import slug
from rollbook.text.to_markdown import Reference


def resolve(book: Book, number: int, reference: Reference) -> str | None:
    """An address that works from a chapter's page. None if the reference leads nowhere."""
    chapter, target = book.chapters[number], reference.target
    # MkDocs adjusts Markdown's links, which count from the file, to the page's address.
    up = chapter.base if reference.in_html else chapter.base.removeprefix("../")
    if target in chapter.pictures:
        return up + quote(chapter.pictures[target])
    if landing := book.links.find(number, target, reference.style):
        fragment = f"#{landing.fragment}" if landing.fragment else ""
        if landing.chapter == number and fragment:
            return fragment
        there = book.chapters[landing.chapter]
        return (up + (there.url if reference.in_html else there.file) or "./") + fragment
    if reference.style in WIKI_STYLES:
        return None
    if EXTERNAL.match(target):
        return target
    elsewhere = book.links.on_the_site(number, target)
    return up + elsewhere if elsewhere else None


def term_id(term: str) -> str:
    return f"term--{slug(term)}"


def moved_sections(book: Book, glossary: Glossary) -> dict[int, dict[str, str]]:
    """For each text that was cut, by its first chapter: the page that each of its ids is on."""
    generated: list[list[str]] = [[] for _ in book.chapters]
    for definition in glossary.definitions.values():
        generated[definition.chapter].append(term_id(definition.term))
    for widget, passage in book.outline.passages.items():
        generated[passage.chapter].append(f"rb--{widget}")
    moved: dict[int, dict[str, str]] = {}
    for pieces in (pieces for pieces in book.links.pieces.values() if len(pieces) > 1):
        pages = moved[pieces[0]] = {}
        for number in pieces:
            chapter = book.chapters[number]
            own = (id_ for block in chapter.blocks for id_ in ids_in(block))
            for id_ in (*own, *generated[number]):
                pages.setdefault(id_, chapter.url)
    return moved
