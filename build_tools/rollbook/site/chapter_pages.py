"""The pages of a game's rules: each chapter's blocks, with the widgets that stand beside them."""

import html
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from rollbook.compiler.pagination import has_title
from rollbook.compiler.passes import Book
from rollbook.engine.model.game import NEW
from rollbook.site.catalogues.in_chapters import RecordsInChapters
from rollbook.site.catalogues.indexes import index_pages
from rollbook.site.chapter_markdown import Marker
from rollbook.site.frame import Frame
from rollbook.site.links import moved_sections
from rollbook.site.navigation import Branch, contents_entries, tree_of
from rollbook.text.blocks import Heading
from rollbook.text.find.references import ids_in, references_in
from rollbook.text.find.terms import Glossary

LONGEST_CONTENTS = 100  # lines, past which only the outer level is listed


def chapter_pages(book: Book, frame: Frame) -> dict[str, str]:
    """Each file's text, by its path in the game's folder."""
    glossary = Glossary(chapter.blocks for chapter in book.chapters)
    root = tree_of(book.chapters)
    sections = {branch.chapter: branch for branch in root.walk()} | {0: root}
    records = RecordsInChapters(book)
    files = index_pages(book, frame)
    moved = {}
    for first, pages in moved_sections(book, glossary).items():
        name = moved[book.chapters[first].path] = f"sections-{first}.json"
        files[name] = json.dumps(pages, separators=(",", ":"))
    if len(book.chapters) > 1:
        entries = contents_entries(root, book.chapters)
        files["contents.json"] = json.dumps(entries, separators=(",", ":"))
    for number, chapter in enumerate(book.chapters):
        title = _own_title(book, number)
        section = sections[number]
        marker = Marker(book, number, glossary, records)
        files[chapter.file] = frame.page(
            "chapter.md",
            chapter.page,
            str(title.text) if title else chapter.title if number else book.game.title,
            attributes=title.attributes if title else "",
            credit="" if number else book.sidecar.data.get("credit"),
            parts=list(_parts(book, frame, number, marker, bool(title))),
            moved=moved.get(chapter.path),
            chapters=book.chapters,
            number=number,
            contents=_contents(book, number, section),
            depth=2 if sum(1 for _ in section.walk()) <= LONGEST_CONTENTS else 1,
        )
    return files


def _own_title(book: Book, number: int) -> Heading | None:
    """The chapter's first block, if that is the title of its page."""
    chapter = book.chapters[number]
    first = book.outline.headings[number].get(0)
    if not first or first.level > 1:
        return None
    is_the_title = first.text == (chapter.title if number else book.game.title)
    return first if is_the_title or (number and has_title(chapter.blocks)) else None


def _contents(book: Book, number: int, section: Branch) -> list[Branch]:
    """The pages to list at the foot of a section's opening, unless its text links to most."""
    others = [each for each in section.children if each.chapter != number or each.children]
    references = references_in(book.chapters[number].blocks) if others else ()
    landings = (book.links.find(number, each.target, each.style) for each in references)
    linked = {landing.chapter for landing in landings if landing}
    return [] if 2 * sum(each.chapter in linked for each in others) > len(others) else others


def _parts(book: Book, frame: Frame, number: int, marker: Marker, titled: bool) -> Iterator[str]:
    """A chapter's headings, blocks and widgets, in order."""
    chapter, headings = book.chapters[number], book.outline.headings[number]
    after: dict[int, list[str]] = {}
    for name, passage in book.outline.passages.items():
        if passage.chapter == number:
            after.setdefault(passage.last, []).append(name)
    drawn = frame.samples(chain(*after.values()), chapter.base, in_text=True)
    if not number and NEW in book.game.widgets and NEW not in book.outline.passages:
        yield frame.samples([NEW], "")[NEW]
    if titled:
        _, *others = ids_in(headings[0])
        anchors = "".join(f'<span id="{html.escape(id_)}"></span>' for id_ in others)
        yield from filter(None, [anchors and f"<div>{anchors}</div>", marker.under_heading(0)])
    # The page has one title, so any other top heading takes everything down a level.
    deeper = any(h.level == 1 for index, h in headings.items() if index or not titled)
    waiting: list[str] = []  # widgets, which stay out of a record's panel
    for index, block in enumerate(chapter.blocks):
        yield from marker.records.before(number, index)
        if (heading := headings.get(index)) and not (titled and index == 0):
            yield marker.heading(replace(heading, level=min(heading.level + deeper, 6)), index)
        if not isinstance(block, Heading):
            yield marker.block(index)
        yield from marker.records.after(number, index)
        waiting += after.get(index, ())
        if not marker.records.goes_on(number, index):
            yield from (drawn[name] for name in waiting)
            waiting = []
