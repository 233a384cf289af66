"""The build step: reads every game and writes real files under docs/, all or none."""

import json
import sys
from concurrent.futures import Future
from pathlib import Path

from rollbook.compiler.passes import Book
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games
from rollbook.project.folders import ASSETS, GAMES
from rollbook.project.warnings import warnings_about
from rollbook.site.browser.assets import Version, assets
from rollbook.site.browser.bundles import bundle, bundle_names
from rollbook.site.build_cache import RECEIPT, all_there, digest, last_receipt
from rollbook.site.pages import game_pages, game_pictures, includes, navigation, shelf_entry
from rollbook.site.templating import render


def generate(hashes: dict[Path, bytes], code: Future[dict[str, str]]) -> None:
    """Nothing is written until everything has been made, so a mistake leaves the last good site.

    `hashes` are taken before any file is read, so that an edit during the build is never missed.
    `code` is the compiled calculators, which are first waited for after one game's pages.
    """
    last, games = last_receipt(), find_games()
    shipped, version = assets(bundle_names(games, hashes))
    files = {ASSETS / name: content for name, content in shipped.items()}
    # A game is made again only if its bundle's name, and so something that it is made from, is new.
    made = {name: last.get("games", {}).get(name) for name in version.games.values()}
    due = [
        id_
        for id_, name in version.games.items()
        if not made[name] or not all_there(made[name]["files"])
    ]
    for book in [read_book(games[id_]) for id_ in due]:
        name = version.games[book.game.id]
        for warning in warnings_about(book, games[book.game.id]):
            print(f"warning: {warning}", file=sys.stderr)
        own = _game_files(book, version)
        own[ASSETS / name] = bundle(book.game, games, code.result())
        files |= own
        made[name] = {
            "files": [path.as_posix() for path in own],
            "nav": navigation(book),
            "shelf": shelf_entry(book),
        }
    nav = [game["nav"] for game in made.values()]
    pages = includes([game["shelf"] for game in made.values()], version)
    pages["SUMMARY.md"] = render("SUMMARY.md", nav=nav)
    files |= {GAMES / name: text.encode() for name, text in pages.items()}
    names = {path.as_posix() for path in files}.union(*(game["files"] for game in made.values()))
    receipt = {"inputs": digest(hashes.values()), "files": sorted(names), "games": made, "nav": nav}
    files[RECEIPT] = json.dumps(receipt, indent=1).encode()

    _delete(set(last.get("files", ())) - names)
    for path, content in files.items():
        _write(path, content)


def _game_files(book: Book, version: Version) -> dict[Path, bytes]:
    pages = {name: text.encode() for name, text in game_pages(book, version).items()}
    return {GAMES / name: content for name, content in (pages | game_pictures(book)).items()}


def _delete(stale: set[str]) -> None:
    """Only what an earlier build wrote is ever deleted, and only in the two generated folders."""
    for path in map(Path, stale):
        if ".." not in path.parts and {GAMES, ASSETS} & set(path.parents):
            path.unlink(missing_ok=True)
            if path.parent.is_dir() and not any(path.parent.iterdir()):
                path.parent.rmdir()


def _write(path: Path, content: bytes | Path) -> None:
    """A file that is already right is left alone, or a watcher would never rest."""
    if isinstance(content, Path):
        # What is copied is named by its version, so the right size is proof enough.
        if path.exists() and path.stat().st_size == content.stat().st_size:
            return
        content = content.read_bytes()
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
