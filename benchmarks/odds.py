"""Times our exact odds against icepool's, and checks that the two agree.

    python -m benchmarks.odds              in CPython
    python -m benchmarks.odds --pyodide    in Pyodide, under Deno

Each timing is the first calculation after a fresh import, so no cache helps either side. Ours
includes parsing; icepool is handed ready-made calls. Exits 1 if `CASES` miss the target.
"""

import gc
import importlib
import importlib.util
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path
from typing import Any

REPEATS = 7
TARGET_MEAN, TARGET_LEAST = 15, 3


def with_chance(die: Any, target: int) -> Any:
    """The die, after working out its chance of a target, as our odds do."""
    die.probability(">=", target)
    return die


# icepool stops exploding at a fixed depth: here, the least that reaches our last listed total.
CASES: dict[str, Callable[[Any], Any]] = {
    "3d6": lambda ice: 3 @ ice.d(6),
    "5d4kh4": lambda ice: ice.d(4).highest(5, 4),
    "10d10kh5": lambda ice: ice.d(10).highest(10, 5),
    "20d20kh10": lambda ice: ice.d(20).highest(20, 10),
    "50d10kh25": lambda ice: ice.d(10).highest(50, 25),
    "100d6": lambda ice: 100 @ ice.d(6),
    "30d10>=8": lambda ice: 30 @ ice.d(10).map(lambda face: int(face >= 8)),
    "10d10!!kh5": lambda ice: ice.d(10).explode(depth=16).highest(10, 5),
    "8d6+4d8-2d4": lambda ice: 8 @ ice.d(6) + 4 @ ice.d(8) - 2 @ ice.d(4),
    "1d20+5": lambda ice: ice.d(20) + 5,
    "2d20kh1+5": lambda ice: ice.d(20).highest(2, 1) + 5,
    "4d6dl1": lambda ice: ice.d(6).highest(4, 3),
    "4dF+2": lambda ice: 4 @ ice.Die([-1, 0, 1]) + 2,
    "8d6ro<3": lambda ice: 8 @ ice.d(6).reroll([1, 2], depth=1),
    "6d6!": lambda ice: 6 @ ice.d(6).explode(depth=18),
    "12d12kl4": lambda ice: ice.d(12).lowest(12, 4),
    "floor(8d6/2)": lambda ice: (8 @ ice.d(6)) // 2,
    "max(3d8,2d12)": lambda ice: ice.highest(3 @ ice.d(8), 2 @ ice.d(12)),
    "1d20+5>=15": lambda ice: with_chance(ice.d(20) + 5, 15),
    "8d6[fire]+3": lambda ice: 8 @ ice.d(6) + 3,
    "5d10dh1dl1": lambda ice: ice.d(10).middle(5, 3),
    "10d10>=8f1": lambda ice: 10 @ ice.d(10).map(lambda face: (face >= 8) - (face == 1)),
    "{d8!,d6!}kh": lambda ice: ice.highest(ice.d(8).explode(depth=9), ice.d(6).explode(depth=13)),
    "{d10,d8,d6}kh2": lambda ice: ice.highest(ice.d(10), ice.d(8), ice.d(6), keep=2),
    "7k3": lambda ice: ice.d(10).explode(depth=13).highest(7, 3),
    "(1d4)d6": lambda ice: ice.d(4) @ ice.d(6),
    "d88": lambda ice: 10 * ice.d(8) + ice.d(8),
}
# Most of these are small, so a first call's own cost is most of the time.
SMALL: dict[str, Callable[[Any], Any]] = {
    "2d6+1": lambda ice: 2 @ ice.d(6) + 1,
    "1d8": lambda ice: ice.d(8),
    "d100": lambda ice: ice.d(100),
    "3d6*10": lambda ice: (3 @ ice.d(6)) * 10,
    "2d10+1d6+4": lambda ice: 2 @ ice.d(10) + ice.d(6) + 4,
    "2d20kl1-1": lambda ice: ice.d(20).lowest(2, 1) - 1,
    "3d20kh1": lambda ice: ice.d(20).highest(3, 1),
    "4d6ro1kh3": lambda ice: ice.d(6).reroll([1], depth=1).highest(4, 3),
    "6d6>=5": lambda ice: 6 @ ice.d(6).map(lambda face: int(face >= 5)),
    "20d6": lambda ice: 20 @ ice.d(6),
    "18d10+36": lambda ice: 18 @ ice.d(10) + 36,
    "3d6<=12": lambda ice: with_chance(3 @ ice.d(6), 12),
    "d6-d6": lambda ice: ice.d(6) - ice.d(6),
    "3d6kl2+2": lambda ice: ice.d(6).lowest(3, 2) + 2,
    "2d6min3": lambda ice: 2 @ ice.d(6).clip(3, None),
    "{d8,d8,d12}kh1": lambda ice: ice.highest(ice.d(8), ice.d(8), ice.d(12)),
    "(2d4)d8": lambda ice: (2 @ ice.d(4)) @ ice.d(8),
    "max(1d4-1,1)": lambda ice: ice.highest(ice.d(4) - 1, 1),
    "3d20dhdl": lambda ice: ice.d(20).middle(3, 1),
    "9d8kh4": lambda ice: ice.d(8).highest(9, 4),
    "d6*d6": lambda ice: ice.d(6) * ice.d(6),
    "15d6>=5f1": lambda ice: 15 @ ice.d(6).map(lambda face: (face >= 5) - (face == 1)),
    "2d8!": lambda ice: 2 @ ice.d(8).explode(depth=12),
    "5k2": lambda ice: ice.d(10).explode(depth=12).highest(5, 2),
}
# No code was tuned to these.
UNTUNED: dict[str, Callable[[Any], Any]] = {
    "1d12+2": lambda ice: ice.d(12) + 2,
    "2d4": lambda ice: 2 @ ice.d(4),
    "1d20-1": lambda ice: ice.d(20) - 1,
    "1d6*100": lambda ice: ice.d(6) * 100,
    "d4*d8": lambda ice: ice.d(4) * ice.d(8),
    "4d8+1d4+3": lambda ice: 4 @ ice.d(8) + ice.d(4) + 3,
    "12d6": lambda ice: 12 @ ice.d(6),
    "33d20+330": lambda ice: 33 @ ice.d(20) + 330,
    "2d12kh1+4": lambda ice: ice.d(12).highest(2, 1) + 4,
    "5d6kh3": lambda ice: ice.d(6).highest(5, 3),
    "4d10kl2": lambda ice: ice.d(10).lowest(4, 2),
    "2d10+3>=14": lambda ice: with_chance(2 @ ice.d(10) + 3, 14),
    "2d6>=9": lambda ice: with_chance(2 @ ice.d(6), 9),
    "8d10>=7": lambda ice: 8 @ ice.d(10).map(lambda face: int(face >= 7)),
    "3d8ro1": lambda ice: 3 @ ice.d(8).reroll([1], depth=1),
    "3d4min2": lambda ice: 3 @ ice.d(4).clip(2, None),
    "floor(3d10/2)": lambda ice: (3 @ ice.d(10)) // 2,
    "min(2d6,1d12)": lambda ice: ice.lowest(2 @ ice.d(6), ice.d(12)),
    "{d4,d10}kh1": lambda ice: ice.highest(ice.d(4), ice.d(10)),
    "(1d3)d10": lambda ice: ice.d(3) @ ice.d(10),
    "6dF": lambda ice: 6 @ ice.Die([-1, 0, 1]),
    "d66": lambda ice: 10 * ice.d(6) + ice.d(6),
    "1d10!": lambda ice: ice.d(10).explode(depth=9),
    "6d8dh1dl2": lambda ice: ice.d(8).pool(6)[2:5].sum(),
}


def cold(module: str, calculate: Callable[[Any], Any]) -> tuple[float, Any]:
    """Seconds for one calculation on a freshly imported library, and its result."""
    for name in [name for name in sys.modules if name.split(".")[0] == module.split(".")[0]]:
        del sys.modules[name]
    library = importlib.import_module(module)
    gc.collect()
    start = time.perf_counter()
    result = calculate(library)
    return time.perf_counter() - start, result


def compare(expression: str) -> tuple[float, float]:
    """Our best time and icepool's, in milliseconds. The best is the least disturbed."""
    our_times, their_times = [], []
    for _ in range(REPEATS):
        seconds, ours = cold("rollbook.engine.dice", lambda dice: dice.odds(expression))
        our_times.append(seconds)
        seconds, theirs = cold("icepool", (CASES | SMALL | UNTUNED)[expression])
        their_times.append(seconds)
    expected = {
        total: Fraction(ways, theirs.denominator())
        for total, ways in theirs.items()
        if not ours.tail or total <= max(ours.weights)
    }
    if ours.chances != expected:
        raise SystemExit(f"The odds of {expression} differ from icepool's.")
    return 1000 * min(our_times), 1000 * min(their_times)


def main() -> int:
    print(f"Python {sys.version.split()[0]} on {sys.platform}, best of {REPEATS}")
    print(f"{'':16}{'ours, ms':>10}{'icepool, ms':>12}")
    # A rehearsal, because WebAssembly is compiled as it runs and the first case would pay for it.
    compare(next(iter(CASES)))
    mean, least = ratios_over(CASES)
    print("Small rolls:")
    ratios_over(SMALL)
    print("Rolls that nothing was tuned to:")
    ratios_over(UNTUNED)
    return 0 if mean >= TARGET_MEAN and least >= TARGET_LEAST else 1


def ratios_over(expressions: Iterable[str]) -> tuple[float, float]:
    """Prints how many times faster we are for each. Gives the geometric mean and the least."""
    ratios = []
    for expression in expressions:
        ours, theirs = compare(expression)
        ratios.append(theirs / ours)
        print(f"{expression:16}{ours:10.3f}{theirs:12.3f}{ratios[-1]:9.1f}x", flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"Geometric mean {mean:.1f}x, least {min(ratios):.1f}x")
    return mean, min(ratios)


def in_pyodide() -> int:
    import subprocess  # Pyodide, which also runs this file, has no use for it.

    specs = [importlib.util.find_spec(name) for name in ("rollbook", "icepool")]
    ours, theirs = (Path(str(spec and spec.origin)).parent for spec in specs)
    deno: list[str | Path] = [sys.executable, "-m", "deno", "run", "--allow-read", "--allow-env"]
    script = Path(__file__).with_suffix(".js")
    config = ours / "web" / "deno.json"
    return subprocess.call([*deno, "--config", config, script, __file__, ours, theirs])


if __name__ == "__main__":
    sys.exit(in_pyodide() if "--pyodide" in sys.argv else main())
