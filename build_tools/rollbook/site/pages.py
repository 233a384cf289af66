"""The files under docs/games/: each game's chapters and tools, and what written pages include."""

from collections.abc import Sequence
from typing import Any

from rollbook.compiler.passes import Book
from rollbook.engine.requests.handle import handle
from rollbook.project.pictures import content_of
from rollbook.site.browser.assets import Version
from rollbook.site.catalogues.indexes import index_entries
from rollbook.site.chapter_pages import chapter_pages
from rollbook.site.frame import LOOKS, UNBUILT, Frame
from rollbook.site.navigation import nav_entries, tree_of
from rollbook.site.templating import render


def game_pages(book: Book, version: Version = UNBUILT) -> dict[str, str]:
    """The text of each of a game's files, by its path under docs/games/."""
    game = book.game
    frame = Frame(game, version)
    pages = chapter_pages(book, frame)
    for tool in frame.tools:
        names = [name for name, widget in game.widgets.items() if widget.look == LOOKS[tool]]
        names.sort(key=lambda name: name not in game.switches)
        pages[f"{tool}.md"] = frame.page("tool.md", tool, game.title, frame.samples(names, "../"))
    return {f"{game.id}/{name}": text for name, text in pages.items()}


def game_pictures(book: Book) -> dict[str, bytes]:
    """They go beside the game's pages, as they lie beside its texts."""
    return {f"{book.game.id}/{name}": content_of(each) for name, each in book.pictures.items()}


def shelf_entry(book: Book) -> dict[str, str]:
    """What the home page shows of a game."""
    game = book.game
    names = ["card"] if "card" in game.widgets else []
    card = Frame(game).samples(names, f"games/{game.id}/").get("card", "")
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
    entries = nav_entries(tree_of(chapters), [f"{folder}/{chapter.file}" for chapter in chapters])
    if len(chapters) == 1:
        entries = [{"Rules": f"{folder}/index.md"}]
    entries += index_entries(book, folder)
    entries += [{tool.title(): f"{folder}/{tool}.md"} for tool in Frame(book.game).tools]
    is_one_page = len(entries) == len(chapters) == 1
    return {book.game.title: f"{folder}/index.md" if is_one_page else entries}
