"""A scratch copy of this repository's site, built and served for measuring."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.hosting import Pages

ROOT = Path(__file__).parent.parent
ROLLBOOK = str(Path(sys.executable).with_name("rollbook"))
LARGEST_PAGE = "games/verse/"

# Notes when Python has first answered.
WATCH = """
window.answered = new Promise((resolve) => new MutationObserver(() => {
  if (document.documentElement?.dataset.rollbook === "ready") resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-rollbook"]}));
window.answered = Promise.race([answered, new Promise((_, fail) => setTimeout(fail, 60000))]);
"""


def copy(folder: Path) -> Path:
    for name in ("docs", "rules", "calculators"):
        ignore = shutil.ignore_patterns("games", "rollbook", "__pycache__")
        shutil.copytree(ROOT / name, folder / name, ignore=ignore)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    return folder


def seconds(folder: Path, *command: str, **variables: str) -> float:
    """How long a whole process takes, with these variables in its environment."""
    start = time.perf_counter()
    environment = os.environ | {"SITE_URL": ""} | variables
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def publish(folder: Path, pages: Pages, path: str) -> str:
    seconds(folder, ROLLBOOK, "build", SITE_URL=pages.url(path))
    pages.sites[path] = folder / "site"
    return pages.url(path)
