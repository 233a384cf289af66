"""A character with 100 rows, a catalogue of 320 records, and nested tables, in the running page."""

from itertools import product
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import project
from benchmarks.chromium import UNFOLD
from benchmarks.hosting import Pages
from benchmarks.page import OBSERVE, report
from benchmarks.project import WATCH

QUALITIES = ("Old", "Fine", "Bent", "Heavy", "Slim", "Plain", "Gilded", "Worn")
STUFFS = ("Oak", "Iron", "Bone", "Reed", "Horn")
THINGS = ("Pole", "Hook", "Knife", "Spade", "Lamp", "Mallet", "Flute", "Rake")
NAMES = [" ".join(words) for words in product(QUALITIES, STUFFS, THINGS)]
SIDECAR = """\
fields:
  might: {roll: 3d6}
  gear:
    rows: {damage: dice, weight: number, cost: number, uses: number, bulky: flag}
    from: Market
stats:
  load: {formula: sum(gear.weight) + count(gear.bulky)}
  worth: {formula: sum(gear.cost)}
actions:
  strike: {each: gear, formula: damage + might}
"""
TYPED = "['h', 'ho', 'hoo', 'hook', 'o', 'ol', 'old', ''][i % 8]"
EDIT = "(i) => timed(() => type('gear.old_oak_hook.weight', 20 + i), '[data-stat=load]')"
SEARCH = "(i) => timed(() => type('gear', " + TYPED + "), '.rb-found')"
FILTER = "(i) => timed(() => type('q', " + TYPED + "), '.rb-index [role=status]')"
DRAW = "() => timed(() => press('[data-dice=d100]'), '.rb-table-bar:has([data-dice]) output')"


def roll_table(title: str, result: str) -> str:
    rows = "".join(f"| {n} | {name}, {result} |\n" for n, name in enumerate(NAMES[:100], 1))
    return f"## {title}\n\n| d100 | Find |\n|---|---|\n{rows}\n"


def write_game(folder: Path) -> None:
    rows = "".join(
        f"| {name} | d{4 + 2 * (n % 5)} | {1 + n % 7} | {5 + n} | {1 + n % 3} |\n"
        for n, name in enumerate(NAMES)
    )
    head = "| Item | Damage | Weight | Cost | Uses |\n|---|---|---|---|---|\n"
    (folder / "rules/hoard.md").write_text(f"# Hoard\n\n## Market\n\n{head}{rows}", "utf-8")
    (folder / "rules/hoard.yml").write_text(SIDECAR, "utf-8")


def measure(browser: Browser, pages: Pages, scratch: Path) -> None:
    folder = project.copy(scratch / "hoard")
    write_game(folder)
    tables = (
        roll_table("Vaults", "and roll twice on the Chests table")
        + roll_table("Chests", "and roll on the Purses table")
        + roll_table("Purses", "and 2d6 coins")
    )
    (folder / "rules/loot.md").write_text(f"# Loot\n\n{tables}", "utf-8")
    in_the_page(browser, project.publish(folder, pages, "/hoard/"))


def in_the_page(browser: Browser, home: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"{WATCH}{OBSERVE};{UNFOLD}")
        page.goto(f"{home}games/hoard/sheet/")
        page.evaluate("answered")
        page.fill("[name=gear]", "; ".join(NAMES[:100]))
        page.press("[name=gear]", "Enter")
        page.locator("li.rb-record summary").nth(99).wait_for()
        page.locator("li.rb-record summary").nth(1).click()
        page.wait_for_timeout(2000)
        report(page, "An edit among 100 rows", EDIT)
        report(page, "A keystroke in the search for a row, among 320 records", SEARCH)
        page.goto(f"{home}games/hoard/indexes/market/")
        page.wait_for_timeout(2000)
        report(page, "A keystroke in a filter of 320 records", FILTER)
        page.goto(f"{home}games/loot/")
        page.evaluate("answered")
        page.evaluate(DRAW)  # The first roll fetches the tables.
        assert page.locator("article .rb-drawn").inner_text().count(" coins") == 2
        report(page, "A roll through three nested tables of 100 rows", DRAW)
