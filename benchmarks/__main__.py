"""`make bench`: every figure in docs/performance.md. Name some parts to run only those."""

import argparse
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks import commands, large_book, page, patches, project, records, scale, start
from benchmarks.chromium import launch
from benchmarks.hosting import Pages


def script(*words: str) -> None:
    subprocess.run([sys.executable, "-m", *words], cwd=project.ROOT)


parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("parts", nargs="*", metavar="PART")
parser.add_argument("--book", type=Path, help="a file or folder, in place of a made-up large book")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
    scratch, pages = Path(temporary), Pages()
    folder = project.copy(scratch / "project")
    home = project.publish(folder, pages, "/rollbook/")

    @cache
    def browser() -> Browser:
        chromium = launch(playwright)
        print(f"Chromium {chromium.version}")
        return chromium

    @cache
    def book() -> Path:
        return large_book.new_site(scratch / "large", options.book)

    parts = {
        "start": lambda: start.measure(browser(), pages, home, scratch),
        "patches": lambda: patches.measure(browser(), pages, home, scratch),
        "page": lambda: page.measure(browser(), home, folder / "site"),
        "records": lambda: records.measure(browser(), pages, scratch),
        "build": lambda: commands.builds(folder),
        "book-build": lambda: large_book.builds(book()),
        "book-start": lambda: large_book.first_answers(browser(), pages, home, book()),
        "book-growth": lambda: large_book.growth(scratch),
        "roll": lambda: commands.rolls(folder),
        "scale": lambda: scale.measure(browser(), pages, scratch),
        "forty-games": lambda: scale.forty_games(scratch),
        "odds": lambda: script("benchmarks.odds"),
        "odds-in-pyodide": lambda: script("benchmarks.odds", "--pyodide"),
        "convert": lambda: script("benchmarks.convert"),
        "pdf": lambda: script("benchmarks.pdf"),
    }
    if unknown := set(options.parts) - parts.keys():
        sys.exit(f"No such part: {', '.join(unknown)}. Choose from {', '.join(parts)}.")
    print(f"Python {sys.version.split()[0]}")
    for name in options.parts or parts:
        print(f"\n== {name}", flush=True)
        parts[name]()
