"""Each feature at its usual size and at ten times that, through each interface."""

import shutil
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks import project
from benchmarks.chromium import UNFOLD
from benchmarks.commands import builds, medians
from benchmarks.hosting import Pages
from benchmarks.page import OBSERVE
from benchmarks.project import ROLLBOOK, WATCH, seconds
from rollbook.engine.requests.handle import handle
from rollbook.project.books import read_book
from rollbook.project.discovery import find_game


def write_game(folder: Path, times: int) -> None:
    """A game of 20 fields, 20 formulas and a 100-row table, so many times over."""
    fields, rows = range(20 * times), 100 * times
    formulas = (f"Figure {chr(0x4E00 + n)} = Level + Skill {chr(0x4E00 + n)}" for n in fields)
    table = "\n".join(f"{n}\tFind {n}, with 2d6 coins" for n in range(1, rows + 1))
    text = ["Big", "These are the sums.", *formulas, f"d{rows}\tFind\n{table}"]
    (folder / "rules/big.txt").write_text("\n\n".join(text), "utf-8")
    declared = "".join(f"  skill_{chr(0x4E00 + n)}: {{roll: 3d6}}\n" for n in fields)
    (folder / "rules/big.yml").write_text(f"fields:\n  level: {{default: 1}}\n{declared}", "utf-8")


def in_python(folder: Path, times: int) -> dict[str, float]:
    with chdir(folder):
        big, verse = (read_book(find_game(name)).game for name in ("big", "verse"))

    def timed(work: Callable[[], object]) -> float:
        def once() -> float:
            start = time.perf_counter()
            work()
            return (time.perf_counter() - start) * 1000

        return medians(5, once)[0]

    edit = {"do": {"command": "edit", "field": "level", "value": "2"}, "drawn": {}}
    edit["widgets"] = [name for name, widget in big.widgets.items() if widget.look == "rule"]  # type: ignore[assignment]
    batch = {"do": {"command": "batch"}, "inputs": {"count": 20 * times}, "widgets": ["roster"]}
    return {
        "Python: an edit that every formula follows": timed(lambda: handle(edit, big)),
        "Python: roll and draw a roster": timed(lambda: handle(batch, verse)),
    }


def on_the_command_line(folder: Path, times: int) -> dict[str, float]:
    commands = {
        "a sheet": "sheet big --json",
        "a batch": f"run verse new_character --count {20 * times} --csv",
        "odds": f"odds {100 * times}d6",
    }
    return {
        f"Command line: {what}": 1000
        * median(seconds(folder, ROLLBOOK, *words.split()) for _ in range(3))
        for what, words in commands.items()
    }


def in_the_page(browser: Browser, home: str, times: int) -> dict[str, float]:
    figures = {}
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"{WATCH}{OBSERVE};{UNFOLD}")

        def open_page(path: str) -> None:
            page.goto(home + path)
            page.evaluate("answered")
            page.wait_for_timeout(3000)  # for the snapshot and the offline copy

        def timed(what: str, act: str, selector: str, runs: int = 5) -> None:
            script = f"(i) => timed(() => {act}, '{selector}')"
            figures[f"Page: {what}"] = median(page.evaluate(script, run) for run in range(runs))

        open_page("games/big/")
        timed("an edit that every formula follows", "type('level', i + 2)", "[data-stat]")
        timed("roll on a table", "press('[data-draw]')", ".rb-roll-table output")
        open_page("dice/")
        timed("odds", f"type('expression', `{100 * times}d6+${{i}}`)", "#rb-dice")
        open_page("games/verse/roster/")
        page.fill("[name=count]", str(20 * times))
        timed("roll a roster", "press('[data-do=batch]')", "#rb-roster-batch-result", runs=1)
        page.click("[data-do=start_fight]")
        page.wait_for_selector("[data-do=next_turn]")
        timed("next turn", "press('[data-do=next_turn]')", "#rb-roster")
        page.fill("[name='take_hit.damage']", "1")
        page.locator("[data-pick]").first.check()
        page.wait_for_timeout(2000)
        timed("a hit on one of a roster", "press('[data-do=act_on]')", "#rb-roster")
        page.check("[data-pick-all]")
        timed("a hit on everybody", "press('[data-do=act_on]')", "#rb-roster")
    return figures


def measure(browser: Browser, pages: Pages, scratch: Path) -> None:
    columns = []
    for times in (1, 10):
        folder = project.copy(scratch / f"times-{times}")
        write_game(folder, times)
        home = project.publish(folder, pages, f"/times-{times}/")
        figures = in_python(folder, times) | on_the_command_line(folder, times)
        columns.append(figures | in_the_page(browser, home, times))
    for what, usual in columns[0].items():
        print(f"{what}: {usual:.0f} ms; at ten times the size, {columns[1][what]:.0f} ms")


def forty_games(scratch: Path) -> None:
    folder = project.copy(scratch / "forty")
    for text in sorted(folder.glob("rules/*.txt")):
        for number in range(9):
            name = f"{text.stem}{number}"
            shutil.copy(text, folder / f"rules/{name}.txt")
            shutil.copy(text.with_suffix(".yml"), folder / f"rules/{name}.yml")
            for module in folder.glob(f"calculators/{text.stem}/*.py"):
                (copy := folder / "calculators" / name / module.name).parent.mkdir(exist_ok=True)
                source = module.read_text("utf-8")
                copy.write_text(
                    source.replace(f"calculators.{text.stem}", f"calculators.{name}"), "utf-8"
                )
    seconds(folder, ROLLBOOK, "build")
    builds(folder, runs=1)
