"""After any run of changes, a page reads just as it does when it is loaded again."""

import random
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

SHOWN = """() => [...document.querySelectorAll("form[data-game]")].map((form) => {
  const values = [...form.querySelectorAll("[data-field], [data-ruling]")]
    .map((c) => [c.value, c.checked]);
  const copy = form.cloneNode(true);
  copy.querySelectorAll("[data-keep]").forEach((each) => each.remove());
  const ids = [...copy.querySelectorAll("[id]")].map((each) => each.id);
  return [copy.textContent.split(/\\s+/).join(" "), values, ids];
})"""


def assert_as_on_reload(reader):
    reader.page.evaluate("document.activeElement.blur()")
    reader.settle()
    before = reader.page.evaluate(SHOWN)
    reader.page.reload()
    assert reader.wait().page.evaluate(SHOWN) == before


@pytest.mark.parametrize("pace", ["each answered", "all before any answer"])
@pytest.mark.parametrize("game", ["verse", "planar", "aspects", "exterminis"])
def test_edits_rulings_and_undoing_leave_no_stale_part(reader, game, pace):
    page, choose = reader.open(f"games/{game}/").page, random.Random(game).choice
    expect(reader.act("new_character")).not_to_be_empty()
    numbers = page.locator(".rb-number > [data-field]:visible").all()
    readings = page.locator("[data-ruling]:visible").all()
    patient = pace == "each answered"
    with nullcontext() if patient else reader.slow_python():
        for step in range(24):
            if step % 4 == 3:
                choose(readings).check()
            elif step % 10 == 9:
                reader.dock("Undo")
            else:
                choose(numbers[:8]).fill("1" if game == "aspects" else choose("23456"))
            if patient:
                reader.settle()
    assert_as_on_reload(reader)


def start_a_fight_with_ties(reader):
    page = reader.open("games/verse/roster/").page
    reader.field("seed").fill("ambush")
    page.get_by_role("button", name="Roll NPCs").click()
    page.get_by_role("button", name="Start a fight").click()
    reader.settle()
    return page


def test_a_fight_leaves_no_stale_row_or_card(reader):
    page = start_a_fight_with_ties(reader)
    page.locator("[data-tie]").last.fill("5")
    page.get_by_label("Select NPC 3").check()
    reader.field("take_hit.damage").fill("99")
    page.get_by_role("button", name="Apply").click()
    for _ in range(12):
        page.get_by_role("button", name="Next turn").click()
    expect(page.get_by_role("rowheader", name="NPC 3")).to_contain_text("fallen")
    assert_as_on_reload(reader)


def test_an_undone_tie_break_leaves_its_box_empty(reader):
    page = start_a_fight_with_ties(reader)
    box = page.locator("#" + page.locator("[data-tie]").first.get_attribute("id"))
    box.fill("5")
    reader.dock("Undo")
    expect(box).to_have_value("")


def test_an_action_shown_twice_has_the_same_inputs_in_both_places(reader):
    first, second = reader.open("games/verse/").page.locator("[name='take_hit.damage']").all()
    first.fill("7")
    expect(second).to_have_value("7")
    second.fill("")
    expect(first).to_have_value("")
