"""A site of one large book: its weight, its build, an edit under `serve`, and its first answer."""

import json
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import platformdirs
from playwright.sync_api import Browser

from benchmarks import project
from benchmarks.commands import plain_copy, plain_seconds
from benchmarks.hosting import Pages
from benchmarks.made_up_book import FILES, write_book
from benchmarks.project import LARGEST_PAGE, ROLLBOOK, seconds
from benchmarks.start import visit

EDITS, VISITS, HEAVIEST = 5, 5, 3
PATIENCE = 300  # seconds


def new_site(folder: Path, book: Path | None, files: int = FILES) -> Path:
    """Around a copy of this file or folder, or else around a made-up book of so many files."""
    if not book:
        book = folder.with_name(f"tome-{files}")
        write_book(book, files)
    seconds(folder.parent, ROLLBOOK, "new", str(folder), str(book.absolute()))
    return folder


def growth(scratch: Path) -> None:
    for files in (200, 2000):
        folder = new_site(scratch / f"files-{files}", None, files)
        build = subprocess.Popen([ROLLBOOK, "build"], cwd=folder, stderr=subprocess.DEVNULL)
        _, status, used = os.wait4(build.pid, 0)
        assert status == 0, "The build failed."
        pages = sum(page.stat().st_size for page in (folder / "site").rglob("*.html"))
        costs = f"{used.ru_utime + used.ru_stime:.1f} s of processor, {used.ru_maxrss / 1e3:.0f} MB"
        print(f"{files} files: {costs} of memory, {pages / 1e6:.1f} MB of pages")


def builds(folder: Path) -> None:
    whole = _first_build(folder)
    sizes = [page.stat().st_size for page in (folder / "site").rglob("*.html")]
    print(f"{len(sizes)} pages: {sum(sizes) / 1e6:.1f} MB, the largest {max(sizes) / 1e3:.0f} kB")
    theirs = plain_seconds(plain_copy(folder))
    print(f"A first build: {whole:.1f} s against {theirs:.1f} s, {whole / theirs:.2f}x as long")
    if texts := [each for each in folder.glob("rules/**/*") if each.suffix in (".md", ".txt")]:
        taken = _edit_under_serve(folder, texts[len(texts) // 2])
        print(f"An edit under serve, to the page: {taken:.1f} s, {taken / whole:.2f} of that build")


def first_answers(browser: Browser, pages: Pages, home: str, folder: Path) -> None:
    """On its heaviest pages, and on its heaviest chapter, against this project's largest page."""
    root, site = project.publish(folder, pages, "/large/"), folder / "site"
    files = sorted(site.glob("games/**/index.html"), key=lambda file: -file.stat().st_size)
    chapter = next(file for file in files if "indexes" not in file.parts)
    sizes = {
        f"{file.parent.relative_to(site).as_posix()}/": file.stat().st_size
        for file in (*files[:HEAVIEST], chapter)
    }
    urls = [home + LARGEST_PAGE, *(root + path for path in sizes)]
    # The first round is for the server, which compresses each file once.
    _, *rounds = (
        [visit(browser, pages, url, reload=False)[0] for url in urls] for _ in range(VISITS + 1)
    )
    usual, *times = map(median, zip(*rounds, strict=True))
    for (path, size), taken in zip(sizes.items(), times, strict=True):
        against = f"{taken:.0f} ms against {usual:.0f} ms, {taken / usual:.2f}x as long"
        print(f"First answer on {path} ({size / 1e3:.0f} kB): {against}")


def _first_build(folder: Path) -> float:
    """With nothing kept from another build but Pyodide."""
    cache = folder.with_name("cache") / "rollbook"
    cache.mkdir(parents=True)
    for kept in platformdirs.user_cache_path("rollbook").iterdir():
        if kept.name.startswith(("npm-", "library-")):
            (cache / kept.name).symlink_to(kept)
    for made in ("site", "docs/games"):
        shutil.rmtree(folder / made, ignore_errors=True)
    return seconds(folder, ROLLBOOK, "build", XDG_CACHE_HOME=str(cache.parent))


def _edit_under_serve(folder: Path, text: Path) -> float:
    """Seconds from saving the file to being served its new words."""
    with _serving(folder) as root:

        def edit(number: int, path: str) -> float:
            with text.open("a") as file:
                file.write(f"\n\nThis is edit number {number}.\n")
            start = time.perf_counter()
            _wait_for(root + path, f"edit number {number}")
            return time.perf_counter() - start

        _wait_for(root, "</html>")
        edit(0, "search-passages.json")
        pages = json.loads(_wait_for(f"{root}search-passages.json", "edit number"))
        path = next(page["url"] for page in pages if "edit number" in str(page))
        return median(edit(number, path) for number in range(1, EDITS + 1))


@contextmanager
def _serving(folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [ROLLBOOK, "serve", "-a", address]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            yield f"http://{address}/"
        finally:
            server.terminate()


def _wait_for(url: str, words: str) -> str:
    end = time.monotonic() + PATIENCE
    while time.monotonic() < end:
        with suppress(OSError), urlopen(url, timeout=PATIENCE) as reply:
            if words in (page := str(reply.read(), "utf-8")):
                return page
        time.sleep(0.05)
    raise TimeoutError(f'{url} never had the words "{words}".')
