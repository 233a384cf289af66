"""Keys and taps as people really make them, one at a time."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    "keys", ["End Backspace 0", "Home Delete 1", "End Backspace Shift+Home 2 Control+a 1 0"]
)
def test_a_number_edited_in_any_way_leaves_no_trace_of_the_way_there(courier, keys):
    courier.field("grit").fill("10")
    expect(courier.act("lose_stamina_left", amount=1)).to_contain_text("16 to 15")
    for key in keys.split():
        courier.field("grit").press(key)
    courier.settle()
    expect(courier.field("grit")).to_have_value("10")
    expect(courier.field("stamina_left")).to_have_value("15")


@pytest.mark.parametrize(("typed", "shown"), [("", "13"), ("03", "3"), ("lots", "lots")])
def test_a_box_that_is_left_shows_the_value_in_use_or_else_what_was_refused(courier, typed, shown):
    courier.field("stamina_left").fill(typed)
    courier.settle()
    expect(courier.field("stamina_left")).to_have_value(typed)
    courier.page.keyboard.press("Tab")
    courier.settle()
    expect(courier.field("stamina_left")).to_have_value(shown)


def test_the_next_amount_replaces_the_last(courier):
    amount, keyboard = courier.field("lose_stamina_left.amount"), courier.page.keyboard
    amount.click()
    keyboard.type("5\n2\n")
    amount.click()
    keyboard.type("1\n")
    expect(courier.field("stamina_left")).to_have_value("5")


def test_the_next_faces_replace_the_last(reader):
    reader.open("dice/").field("expression").fill("2d6")
    reader.page.get_by_text("My dice").first.click()
    reader.page.locator("[data-faces]").press_sequentially("3 4\n5 6\n")
    expect(reader.page.locator("#rb-dice-result b")).to_have_text("11")


def test_a_double_click_deletes_one_character_and_passes_no_turn(courier):
    for _ in range(2):
        courier.dock("Duplicate")
        courier.settle()
    courier.page.get_by_role("button", name="Delete").dblclick(delay=80)
    courier.settle()
    courier.open("games/lantern/roster/")
    expect(courier.page.get_by_role("rowheader")).to_have_count(2)
    courier.page.get_by_role("button", name="Start a fight").click()
    courier.settle()
    courier.page.get_by_role("button", name="Next turn").dispatch_event("click", {"detail": 2})
    courier.settle()
    expect(courier.page.get_by_role("rowheader").first).to_contain_text("To act")


def test_holding_enter_deletes_one_character(courier):
    courier.dock("Duplicate")
    courier.settle()
    courier.page.get_by_role("button", name="Delete").focus()
    for _ in range(3):
        courier.page.keyboard.down("Enter")
    courier.settle()
    expect(courier.page.locator("#rb-switch option")).to_have_text(["Character 1"])
