"""The files under docs/games/: each game's chapters and tools, and what written pages include."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from rollbook.compiler.chapters import TOOL_PAGES
from rollbook.compiler.passes import Book
from rollbook.engine.html.redraw import draw_samples
from rollbook.engine.model.game import NEW, Game
from rollbook.engine.requests.handle import handle
from rollbook.project.calculators import blaming_calculators
from rollbook.site.browser.assets import Version
from rollbook.site.chapter_markdown import Marker
from rollbook.site.links import pictures
from rollbook.site.templating import render
from rollbook.text.blocks import Heading
from rollbook.text.find.terms import Glossary

UNBUILT = Version()
LOOKS = {"sheet": "sheet", "play": "play", "roster": "roster", "rulings": "ruling"}


def game_pages(book: Book, version: Version = UNBUILT) -> dict[str, str]:
    game = book.game
    tools = _tools(game)
    pages = {}

    def page(template: str, name: str, title: str, widgets: dict[str, str], **more: object) -> None:
        base = "../" if name else ""
        widgets |= _samples(game, ["dock"] if "dock" in game.widgets else [], base)
        values = {"game": game, "version": version, "tools": tools, "page": name, "base": base}
        text = render(template, title=title, widgets=widgets, **{"attributes": ""} | values | more)
        pages[f"{game.id}/{name or 'index'}.md"] = text

    glossary = Glossary(chapter.blocks for chapter in book.chapters)
    for number, chapter in enumerate(book.chapters):
        title = chapter.title if number else game.title
        first = chapter.blocks[0]
        titled = isinstance(first, Heading) and first.level == 1 and chapter.title == title
        page(
            "chapter.md",
            chapter.page,
            title,
            {},
            attributes=book.outline.headings[number][0].attributes if titled else "",
            credit="" if number else book.sidecar.data.get("credit"),
            parts=list(_parts(book, number, Marker(book, number, glossary), titled)),
        )
    for tool in tools:
        names = [name for name, widget in game.widgets.items() if widget.look == LOOKS[tool]]
        names.sort(key=lambda name: name not in game.switches)
        page("tool.md", tool, game.title, _samples(game, names, "../"))
    return pages


def game_pictures(book: Book) -> dict[str, bytes]:
    """They go beside the game's pages, as they lie beside its texts."""
    found = pictures(book.chapters)
    return {f"{book.game.id}/{name}": path.read_bytes() for name, path in found.items()}


def shelf_entry(book: Book) -> dict[str, str]:
    """What the home page shows of a game."""
    game = book.game
    names = ["card"] if "card" in game.widgets else []
    card = _samples(game, names, f"games/{game.id}/").get("card", "")
    summary = book.sidecar.data.get("summary", "")
    return {"id": game.id, "title": game.title, "summary": summary, "card": card}


def includes(entries: Sequence[dict[str, str]], version: Version) -> dict[str, str]:
    """For written pages to include. MkDocs does not publish a file whose name starts with a dot."""
    tray = handle({"do": {"command": "odds", "expression": "3d6"}})["html"]["dice"]
    return {
        ".shelf.html": render("shelf.html", games=entries, version=version),
        ".dice.html": render("tray.html", tray=tray),
    }


def navigation(book: Book) -> dict[str, Any]:
    """The game's entry in MkDocs' nav."""
    folder, chapters = f"games/{book.game.id}", book.chapters
    entries = [{chapters[0].title if len(chapters) > 1 else "Rules": f"{folder}/index.md"}]
    entries += [{chapter.title: f"{folder}/{chapter.page}.md"} for chapter in chapters[1:]]
    entries += [{tool.title(): f"{folder}/{tool}.md"} for tool in _tools(book.game)]
    return {book.game.title: entries if len(entries) > 1 else f"{folder}/index.md"}


def _tools(game: Game) -> list[str]:
    looks = {widget.look for widget in game.widgets.values()}
    return [tool for tool in TOOL_PAGES if LOOKS[tool] in looks]


def _samples(game: Game, names: Iterable[str], base: str) -> dict[str, str]:
    with blaming_calculators():
        return draw_samples(game, names, base)


def _parts(book: Book, number: int, marker: Marker, titled: bool) -> Iterator[str]:
    """A chapter's headings, blocks and widgets, in order."""
    chapter, headings = book.chapters[number], book.outline.headings[number]
    after: dict[int, list[str]] = {}
    for name, passage in book.outline.passages.items():
        if passage.chapter == number:
            after.setdefault(passage.last, []).append(name)
    drawn = _samples(book.game, chain(*after.values()), "../" if number else "")
    if not number and NEW in book.game.widgets and NEW not in book.outline.passages:
        yield _samples(book.game, [NEW], "")[NEW]
    # The page has one title, so any other top heading takes everything down a level.
    deeper = any(h.level == 1 for index, h in headings.items() if index or not titled)
    for index, block in enumerate(chapter.blocks):
        if (heading := headings.get(index)) and not (titled and index == 0):
            yield marker.heading(replace(heading, level=min(heading.level + deeper, 6)), index)
        if not isinstance(block, Heading):
            yield marker.block(index)
        yield from (drawn[name] for name in after.get(index, ()))
