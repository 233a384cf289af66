"""`make bench`: every figure in docs/performance.md. Name some parts to run only those."""

import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import commands, page, patches, project, scale, start
from benchmarks.chromium import launch
from benchmarks.hosting import Pages


def script(*words: str) -> None:
    subprocess.run([sys.executable, "-m", *words], cwd=project.ROOT)


with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
    scratch, pages, browser = Path(temporary), Pages(), launch(playwright)
    folder = project.copy(scratch / "project")
    home = project.publish(folder, pages, "/rollbook/")
    parts = {
        "start": lambda: start.measure(browser, pages, home, scratch),
        "patches": lambda: patches.measure(browser, pages, home, scratch),
        "page": lambda: page.measure(browser, home, folder / "site"),
        "build": lambda: commands.builds(folder),
        "roll": lambda: commands.rolls(folder),
        "scale": lambda: scale.measure(browser, pages, scratch),
        "forty-games": lambda: scale.forty_games(scratch),
        "odds": lambda: script("benchmarks.odds"),
        "odds-in-pyodide": lambda: script("benchmarks.odds", "--pyodide"),
        "convert": lambda: script("benchmarks.convert"),
        "pdf": lambda: script("benchmarks.pdf"),
    }
    if unknown := set(sys.argv[1:]) - parts.keys():
        sys.exit(f"No such part: {', '.join(unknown)}. Choose from {', '.join(parts)}.")
    print(f"Chromium {browser.version}, Python {sys.version.split()[0]}")
    for name in sys.argv[1:] or parts:
        print(f"\n== {name}", flush=True)
        parts[name]()
