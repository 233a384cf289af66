"""After any run of changes, a page reads just as it does when it is loaded again."""

import random

import pytest
from playwright.sync_api import expect

SHOWN = """() => [...document.querySelectorAll("form[data-game]")].map((form) => {
  const values = [...form.querySelectorAll("[data-field]")].map((c) => [c.value, c.checked]);
  const copy = form.cloneNode(true);
  copy.querySelectorAll("[data-keep]").forEach((each) => each.remove());
  const ids = [...copy.querySelectorAll("[id]")].map((each) => each.id);
  return [copy.textContent.split(/\\s+/).join(" "), values, ids];
})"""
# Requests are answered in turn, so once a roll of nothing is back, so is all before it.
SETTLE = """async () => {
  const button = Object.assign(document.createElement("button"), {type: "button"});
  button.dataset.dice = "0";
  const box = document.body.appendChild(document.createElement("div"));
  box.append(button);
  button.click();
  while (!box.querySelector("output").textContent) await new Promise(requestAnimationFrame);
  box.remove();
}"""


def assert_as_on_reload(reader):
    reader.page.evaluate(SETTLE)
    before = reader.page.evaluate(SHOWN)
    reader.page.reload()
    assert reader.wait().page.evaluate(SHOWN) == before


@pytest.mark.parametrize("game", ["verse", "planar", "aspects", "exterminis"])
def test_edits_rulings_and_undoing_leave_no_stale_part(reader, game):
    page, choose = reader.open(f"games/{game}/").page, random.Random(game).choice
    expect(reader.act("new_character")).not_to_be_empty()
    numbers = page.locator(".rb-number > [data-field]:visible").all()
    readings = page.locator("[type=radio][data-field]:visible").all()
    for step in range(24):
        if step % 4 == 3:
            choose(readings).check()
        elif step % 10 == 9:
            reader.dock("Undo")
        else:
            choose(numbers[:8]).fill("1" if game == "aspects" else choose("23456"))
    assert_as_on_reload(reader)


def test_a_fight_leaves_no_stale_row_or_card(reader):
    page = reader.open("games/verse/roster/").page
    reader.field("seed").fill("ambush")
    page.get_by_role("button", name="Roll NPCs").click()
    page.get_by_role("button", name="Start a fight").click()
    page.locator("[data-tie]").last.fill("5")
    page.get_by_label("Select NPC 3").check()
    reader.field("take_hit.damage").fill("99")
    page.get_by_role("button", name="Apply").click()
    for _ in range(12):
        page.get_by_role("button", name="Next turn").click()
    expect(page.get_by_role("rowheader", name="NPC 3")).to_contain_text("fallen")
    assert_as_on_reload(reader)
