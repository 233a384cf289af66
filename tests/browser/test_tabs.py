"""Several tabs, slow starts and sudden ends: nothing that the reader did is lost."""

import threading

import pytest
from playwright.sync_api import expect

RULES = "games/lantern/"
SHEET, ROSTER = RULES + "sheet/", RULES + "roster/"
# Presses a button several times, on the page's own clock, so that two tabs can do so at once.
DRUM = """([selector, times]) => {
  const press = () => document.querySelector(selector).click();
  window.drummed = Promise.all(Array.from({length: times}, (_, beat) =>
    new Promise((done) => setTimeout(() => done(press()), 500 - Date.now() % 500 + beat * 20))));
}"""


def drum_together(tabs, selector, times):
    for tab in tabs:
        tab.page.evaluate(DRUM, [selector, times])
    for tab in tabs:
        tab.page.evaluate("drummed")
        tab.settle()


def test_two_tabs_that_hit_at_once_lose_no_hit(courier):
    courier.enter("grit", 94)
    tabs = [courier, courier.tab().open(RULES)]
    for tab in tabs:
        tab.field("lose_stamina_left.amount").fill("1")
    drum_together(tabs, "button[data-action=lose_stamina_left]", 30)
    for tab in tabs:
        expect(tab.field("stamina_left")).to_have_value("40")


def test_two_tabs_that_roll_at_once_give_no_name_twice(visitor, own_site):
    first = visitor(own_site).open(ROSTER)
    tabs = [first, first.tab().open(ROSTER)]
    for tab in tabs:
        tab.field("count").fill("1")
    drum_together(tabs, "[data-do=batch]", 10)
    expect(first.page.get_by_role("rowheader")).to_have_count(20)
    assert len({each["name"] for each in first.saved()}) == 20


def test_notes_typed_while_another_tab_hits_keep_both(courier):
    writer = courier.tab().open(SHEET)
    courier.field("lose_stamina_left.amount").fill("1")
    courier.page.evaluate(DRUM, ["button[data-action=lose_stamina_left]", 10])
    writer.field("notes").press_sequentially("The ferry leaves at dusk.", delay=30)
    expect(writer.field("stamina_left")).to_have_value("3")
    writer.page.reload()
    expect(writer.wait().field("notes")).to_have_value("The ferry leaves at dusk.")
    expect(writer.field("stamina_left")).to_have_value("3")


def test_typing_previews_and_only_leaving_saves(courier):
    courier.field("grit").fill("1")
    expect(courier.stat("stamina")).to_have_text("7")
    assert courier.saved()[0]["values"]["grit"] == 7
    courier.field("grit").press("x")
    expect(courier.stat("stamina")).to_have_text("13")
    expect(courier.field("grit")).to_have_attribute("aria-invalid", "true")
    courier.enter("grit", 12)
    courier.settle()
    assert courier.saved()[0]["values"]["grit"] == 12


def test_notes_are_saved_at_each_pause_and_undone_as_one(courier):
    courier.turn_to("Sheet")
    for words in ("Owes ", "two candles."):
        courier.field("notes").press_sequentially(words)
        stored = "(words) => Object.values(localStorage).join().includes(words)"
        courier.page.wait_for_function(stored, arg=words)
    courier.dock("Undo")
    expect(courier.field("notes")).to_have_value("")


def test_a_tab_closed_in_mid_word_loses_nothing(courier):
    courier.turn_to("Sheet")
    second = courier.tab()
    courier.field("notes").press_sequentially("The bridge is wat")
    courier.close()
    expect(second.open(SHEET).field("notes")).to_have_value("The bridge is wat")


def test_two_tabs_closed_before_python_starts_both_count(visitor, own_site, pages):
    release = pages.held[".wasm"] = threading.Event()
    first = visitor(own_site).open(RULES, "loading")
    second, third = first.tab().open(RULES, "loading"), first.tab()
    first.field("grit").fill("11")
    second.field("wits").fill("12")
    first.close()
    second.close()
    release.set()
    expect(third.open(RULES).field("wits")).to_have_value("12")
    expect(third.field("grit")).to_have_value("11")
    assert len(third.saved()) == 1


@pytest.mark.parametrize("late", [".wasm", "shell.js"])
def test_the_sample_cannot_be_typed_over_by_a_reader_who_has_a_character(courier, pages, late):
    courier.open(SHEET).enter("notes", "Owes the ferryman.")
    courier.settle()
    courier.page.context.new_cdp_session(courier.page).send("Network.clearBrowserCache")
    release = pages.held[late] = threading.Event()
    courier.page.reload(wait_until="commit")
    expect(courier.field("notes")).to_be_disabled()
    release.set()
    expect(courier.field("notes")).to_be_editable()
    expect(courier.field("notes")).to_have_value("Owes the ferryman.")


def test_a_page_whose_scripts_fail_says_that_it_cannot_save(visitor, own_site, pages):
    pages.blocked.add("shell.js")
    reader = visitor(own_site, errors_expected=True).open(SHEET, "failed")
    expect(reader.widget("dock")).to_contain_text("cannot save")
    expect(reader.field("notes")).to_be_disabled()


def test_what_was_typed_for_a_character_deleted_elsewhere_lands_on_no_other(courier):
    courier.dock("Duplicate")
    expect(courier.field("name")).to_have_value("Character 1 (copy)")
    other = courier.tab().open(RULES)
    courier.field("grit").fill("2")
    other.dock("Delete")
    expect(courier.notices).to_contain_text("deleted in another tab")
    expect(courier.field("grit")).to_have_value("7")
    courier.field("grit").blur()
    courier.settle()
    assert [each["values"]["grit"] for each in courier.saved()] == [7]


@pytest.mark.parametrize("label", ["Roll NPCs", "Apply", "Next turn"])
def test_a_double_click_does_a_thing_once(courier, label):
    courier.open(ROSTER).field("count").fill("2")
    courier.press("Roll NPCs")
    courier.press("Start a fight")
    courier.page.get_by_label("Select Character 1").check()
    courier.field("action").select_option("lose_stamina_left")
    courier.field("lose_stamina_left.amount").fill("1")
    courier.settle()
    before = courier.saved()
    courier.page.get_by_role("button", name=label).dblclick(delay=60)
    courier.settle()
    assert courier.saved() != before
    courier.dock("Undo")
    courier.settle()
    assert courier.saved() == before


def test_a_double_click_on_an_action_beside_its_rule_does_it_once(courier):
    courier.field("lose_stamina_left.amount").fill("1")
    for action in ("lose_stamina_left", "new_character"):
        courier.page.locator(f"button[data-action={action}]:visible").first.dblclick(delay=60)
        courier.settle()
    first, *others = courier.saved()
    assert (first["values"]["stamina_left"], len(others)) == (12, 1)
