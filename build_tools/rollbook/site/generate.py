"""The build step: reads every game and writes real files under docs/, all or none."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rollbook.site.assets import assets
from rollbook.site.book import read_book
from rollbook.site.bundles import bundle, bundle_names, calculator_sources, compiled
from rollbook.site.pages import game_pages, game_pictures, includes, navigation
from rollbook.site.receipt import ASSETS, GAMES, RECEIPT, fingerprint, last_receipt
from rollbook.site.runtime import library
from rollbook.site.shelf import find_games
from rollbook.site.templating import render


def generate() -> None:
    """Nothing is written until everything has been made, so a mistake leaves the last good site."""
    inputs = fingerprint()
    games, sources = find_games().values(), calculator_sources()
    library()  # Made here, once, and not by two threads.
    with ThreadPoolExecutor() as meanwhile:
        compiling = meanwhile.submit(compiled, sources)
        books = [read_book(game) for game in games]
        shipped, version = assets(bundle_names(books, sources))
        pages = includes(books, version)
        for book in books:
            pages |= game_pages(book, version)
    files = {ASSETS / name: content for name, content in shipped.items()}
    for book in books:
        files[ASSETS / version.games[book.game.id]] = bundle(book, books, compiling.result())
        files |= {GAMES / name: picture for name, picture in game_pictures(book).items()}
    nav = [navigation(book) for book in books]
    pages["SUMMARY.md"] = render("SUMMARY.md", nav=nav)
    files |= {GAMES / name: text.encode() for name, text in pages.items()}

    # Only what an earlier build wrote is ever deleted, and only in the two generated folders.
    for stale in set(map(Path, last_receipt().get("files", ()))) - files.keys():
        if ".." not in stale.parts and {GAMES, ASSETS} & set(stale.parents):
            stale.unlink(missing_ok=True)
            if stale.parent.is_dir() and not any(stale.parent.iterdir()):
                stale.parent.rmdir()
    names = [path.as_posix() for path in files]
    receipt = {"inputs": inputs, "files": names, "nav": nav}
    files[RECEIPT] = json.dumps(receipt, indent=1).encode()
    for path, content in files.items():
        _write(path, content)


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
