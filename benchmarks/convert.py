"""How fast texts convert: against pandoc, and as they grow tenfold.

python -m benchmarks.convert [SHAPE...]
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import textwrap
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rollbook.commands.convert import convert_command

LARGE = 1_000_000
VOCABULARY = "the a of to and roll your each when guard lantern spends rests wound climbs night"

Piece = Callable[[random.Random], str]


def words(draw: random.Random, count: int) -> str:
    return " ".join(draw.choices(VOCABULARY.split(), k=count)).capitalize()


def prose(draw: random.Random) -> str:
    sentences = [f"{words(draw, draw.randint(6, 20))}." for _ in range(draw.randint(2, 5))]
    return " ".join([*sentences, f"Roll {draw.randint(1, 4)}d6+{draw.randint(1, 5)}."])


def row(draw: random.Random, gap: str) -> str:
    return gap.join([f"{draw.randint(10, 99)}", words(draw, 2).ljust(16), "1d6 coins"]) + "\n"


def section(draw: random.Random) -> str:
    parts = [
        words(draw, 2).title(),
        *(textwrap.fill(prose(draw), 80) for _ in range(3)),
        "\n".join(f"- {words(draw, 8)}." for _ in range(4)),
        "Guard = Agility + Shield + 2",
        "Roll\tResult\tReward\n" + "".join(row(draw, "\t") for _ in range(6)),
    ]
    return "\n\n".join(parts) + "\n"


SHAPES: dict[str, tuple[str, Piece]] = {
    "rulebook": (".txt", section),
    "markdown": (".md", lambda draw: "## " + section(draw)),
    "one-line": (".txt", lambda draw: prose(draw) + " "),
    "one-paragraph": (".txt", lambda draw: words(draw, 14).lower() + "\n"),
    "one-list": (".txt", lambda draw: f"- {words(draw, 8)}\n"),
    "tab-table": (".txt", lambda draw: row(draw, "\t")),
    "spaced-table": (".txt", lambda draw: row(draw, "   ")),
    "ruled-table": (".txt", lambda draw: row(draw, " | ")),
}


def write(path: Path, piece: Piece, size: int) -> Path:
    draw, parts, length = random.Random(0), [], 0
    while length < size:
        parts.append(piece(draw))
        length += len(parts[-1])
    path.write_text("".join(parts), "utf-8")
    return path


def processor_time() -> float:
    spent = os.times()
    return time.process_time() + spent.children_user + spent.children_system


def seconds(work: Callable[[], object], runs: int = 3) -> float:
    """Processor time, the best of a few runs, so that other programs disturb it less."""
    times = []
    for _ in range(runs):
        start = processor_time()
        work()
        times.append(processor_time() - start)
    return min(times)


def peak_memory(path: Path) -> int:
    tracemalloc.start()
    convert_command(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def against_pandoc(path: Path, ours: float) -> str:
    if not shutil.which("pandoc"):
        return "no pandoc"
    command = ["pandoc", "-f", "markdown", str(path)]
    run = partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True)
    return f"{ours / seconds(run, runs=1):.2f}"


def main() -> None:
    print(f"{'shape':14}{'1 MB':>8}{'/ pandoc':>10}{'time x10':>10}{'memory x10':>12}")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or SHAPES:
            suffix, piece = SHAPES[name]
            small = write(Path(folder, f"small{suffix}"), piece, LARGE // 10)
            large = write(Path(folder, f"large{suffix}"), piece, LARGE)
            ours = seconds(partial(convert_command, large))
            growth = ours / seconds(partial(convert_command, small))
            memory = peak_memory(large) / peak_memory(small)
            print(f"{name:14}{ours:7.2f}s{against_pandoc(large, ours):>10}", end="")
            print(f"{growth:10.1f}{memory:12.1f}", flush=True)


if __name__ == "__main__":
    main()
