"""Whole processes: the build against plain MkDocs, and a roll against the d20 package."""

import json
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.project import ROLLBOOK, seconds
from rollbook.site.build_cache import BuildCache

D20 = "import d20; print(d20.roll('3d6'))"


def medians(runs: int, *timers: Callable[[], float]) -> list[float]:
    rounds = [[timer() for timer in timers] for _ in range(runs)]
    return [median(times) for times in zip(*rounds, strict=True)]


def plain_copy(folder: Path) -> Path:
    """A built site's generated pages, for MkDocs to build with no plugin but search."""
    plain = shutil.copytree(folder / "docs", folder / "plain/docs").parent
    games = json.dumps(BuildCache.read(folder / "docs").nav)
    config = (folder / "mkdocs.yml").read_text("utf-8").replace("[rollbook]", "[search]")
    (plain / "mkdocs.yml").write_text(config.replace(": games/", f": {games}"), "utf-8")
    return plain


def plain_seconds(plain: Path) -> float:
    return seconds(plain, sys.executable, "-m", "mkdocs", "build")


def builds(folder: Path, runs: int = 7) -> None:
    plain = plain_copy(folder)

    def after_editing(pattern: str, line: str) -> float:
        with max(folder.glob(pattern), key=lambda path: path.stat().st_size).open("a") as file:
            file.write(line.format(time.time_ns()))  # Never in any cache.
        return seconds(folder, ROLLBOOK, "build")

    theirs, *ours = medians(
        runs,
        lambda: plain_seconds(plain),
        lambda: seconds(folder, ROLLBOOK, "build"),
        lambda: after_editing("rules/*.txt", "\nThis is edit number {}.\n"),
        lambda: after_editing("calculators/*/*.py", "# Edit {}\n"),
    )
    cases = ("nothing changed", "a text edited", "a calculator edited")
    for case, taken in zip(cases, ours, strict=True):
        print(f"Build, {case}: {taken:.2f} s against {theirs:.2f} s, {taken / theirs:.2f}x as long")
    shutil.rmtree(plain)


def rolls(folder: Path) -> None:
    ours, theirs = medians(
        21,
        lambda: seconds(folder, ROLLBOOK, "roll", "3d6"),
        lambda: seconds(folder, sys.executable, "-c", D20),
    )
    print(f"roll 3d6: {ours:.3f} s against {theirs:.3f} s, {theirs / ours:.1f}x faster")
