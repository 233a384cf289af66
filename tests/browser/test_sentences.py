import shutil

import pytest
from playwright.sync_api import expect

TEXT = """Fells

Climbing

When you climb, roll+Poise. On a 10+, you are up. On a 7-9, you slip. On a miss, you fall.

When you swim, roll 2d4 and add your Stroke.

When you dive, roll 3d8 with advantage. There is a 3-in-4 chance of eels.
"""
SIDECAR = """fields: {poise: {default: 3}}
actions:
  leap: {term: Climbing, formula: 2d4 + Poise, bands: {10+: Across, 9-: Short}}
"""


@pytest.fixture(scope="module")
def fells(tmp_path_factory, starter, publish):
    folder = shutil.copytree(starter, tmp_path_factory.mktemp("fells") / "site")
    (folder / "rules/fells.txt").write_text(TEXT)
    (folder / "rules/fells.yml").write_text(SIDECAR)
    return publish(folder, "/fells/")


def press(page, words):
    button = page.locator("button[data-dice]").filter(has_text=words)
    button.click()
    return button.locator("+ output")


def test_buttons_and_actions_roll_what_the_rule_says(visitor, fells):
    reader = visitor(fells, viewport={"width": 360, "height": 740}).open("games/fells/")
    move = press(reader.page, "roll+Poise")
    expect(move.locator(".rb-band")).to_contain_text(["10+ 58.33%", "7-9 33.33%", "miss 8.33%"])
    total = sum(map(int, move.locator(".rb-die").all_inner_texts())) + 3
    happened = "10+" if total >= 10 else "7-9" if total >= 7 else "miss"
    expect(move.locator("[aria-current]")).to_contain_text(happened)
    in_the_rule = reader.page.locator("[data-band][aria-current]")
    expect(in_the_rule).to_have_text([happened])
    move.get_by_label("Poise").fill("-20" if total >= 7 else "20")
    move.get_by_label("Poise").press("Enter")
    expect(in_the_rule).to_have_text(["miss" if total >= 7 else "10+"])
    expect(press(reader.page, "2d4").get_by_label("Stroke")).to_be_visible()
    expect(press(reader.page, "3d8")).to_contain_text("In doubt: games differ")
    expect(press(reader.page, "3-in-4")).to_contain_text("(75% to succeed)")
    expect(reader.widget("leap")).to_contain_text("Across, needs 10 or more: 18.75%")
    expect(reader.act("leap", faces="1 2")).to_contain_text("Leap: 6. Short.")
