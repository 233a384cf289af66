import json
import threading

import pytest
from playwright.sync_api import expect

RULES = "games/lantern/"


def name_of(reader):
    return reader.page.get_by_label("Name", exact=True)


def test_characters_can_be_copied_switched_deleted_and_brought_back(courier):
    name_of(courier).fill("Ash")
    courier.dock("Duplicate")
    expect(name_of(courier)).to_have_value("Ash (copy)")
    courier.field("grit").fill("2")
    courier.page.get_by_label("Playing").select_option(label="Ash")
    expect(courier.stat("stamina")).to_have_text("13")
    courier.dock("Delete")
    expect(courier.stat("stamina")).to_have_text("8")
    courier.open(RULES).dock("Undo")
    expect(name_of(courier)).to_have_value("Ash")
    courier.dock("Redo")
    expect(name_of(courier)).to_have_value("Ash (copy)")


def test_a_character_travels_by_file_and_by_link_with_markup_as_text(courier, visitor, own_site):
    name = '<img src=x onerror="console.error(1)">'
    name_of(courier).fill(name)
    with courier.page.expect_download() as download:
        courier.dock("Export")
    courier.dock("Share a link")
    link = courier.page.get_by_label("Text to copy").input_value()

    friend = visitor(own_site).open(RULES)
    friend.page.locator("#rb-import").set_input_files(download.value.path())
    expect(friend.notices).to_contain_text(f"Added {name}")
    friend.enter("grit", 12)
    expect(friend.stat("stamina")).to_have_text("18")
    friend.page.goto(link)
    expect(friend.wait().stat("stamina")).to_have_text("13")
    friend.page.reload()
    friend.wait().open(RULES + "roster/")
    expect(friend.page.get_by_role("rowheader")).to_contain_text([name, name])
    assert [each["values"]["grit"] for each in friend.saved()] == [12, 7]


@pytest.mark.parametrize("arrival", ["a full load", "instant navigation"])
def test_a_link_pasted_over_its_own_page_adds_one_character(courier, visitor, own_site, arrival):
    courier.dock("Share a link")
    link = courier.page.get_by_label("Text to copy").input_value()
    friend = visitor(own_site).open(RULES + ("sheet/" if arrival == "a full load" else ""))
    if arrival == "instant navigation":
        friend.turn_to("Sheet")
    friend.page.goto(link)
    expect(friend.notices).to_contain_text("Added")
    friend.turn_to("Roster")
    expect(friend.wait().page.get_by_role("rowheader")).to_have_count(1)


def test_select_all_is_ticked_only_while_all_are(visitor, own_site):
    page = visitor(own_site).open(RULES + "roster/").page
    everybody = page.get_by_label("Select all")
    page.get_by_role("button", name="Roll NPCs").click()
    everybody.check()
    page.get_by_label("Select NPC 2").uncheck()
    expect(everybody).not_to_be_checked()
    everybody.check()
    page.get_by_role("button", name="Roll NPCs").click()
    expect(everybody).not_to_be_checked()


def test_a_damaged_link_or_file_touches_nothing(courier):
    before = courier.saved()
    courier.open(RULES + "sheet/#character=eJyrVkrLL8pNLFGy")
    expect(courier.notices).to_contain_text("damaged or cut short")
    huge = {
        "name": "huge.json",
        "mimeType": "application/json",
        "buffer": "é".encode() * 11_000_000,
    }
    courier.page.locator("#rb-import").set_input_files(huge)
    expect(courier.notices).to_contain_text("too large")
    assert courier.saved() == before


def test_a_game_masters_rulings_are_offered_and_then_followed(courier, visitor, own_site):
    master = visitor(own_site).open(RULES + "rulings/")
    master.page.get_by_role("radio", name="must be higher").check()
    master.page.get_by_role("button", name="Share your table's rulings").click()
    courier.page.goto(master.page.get_by_label("Text to copy").input_value())
    expect(courier.page.get_by_role("radio", name="An equal total")).to_be_checked()
    courier.page.get_by_role("button", name="Use these rulings").click()
    expect(courier.notices).to_contain_text("Character 1: Grit against 15 from 65% to 60%")
    expect(courier.page.get_by_role("radio", name="must be higher")).to_be_checked()


def test_edits_in_two_tabs_are_both_kept(courier):
    other = courier.tab().open(RULES)
    courier.enter("grit", 10)
    expect(other.stat("stamina")).to_have_text("16")
    other.enter("wits", 11)
    expect(courier.stat("guard")).to_have_text("11")
    courier.dock("Undo")
    expect(courier.notices).to_contain_text("Undone for Character 1: the change to Grit.")
    assert (courier.saved()[0]["values"]["grit"], courier.saved()[0]["values"]["wits"]) == (7, 11)


def test_damage_is_there_after_closing_the_tab_at_once(courier, pages):
    courier.act("lose_stamina_left", amount=4)
    second = courier.tab()
    courier.close()
    expect(second.open(RULES).field("stamina_left")).to_have_value("9")

    # Even if Python had not started yet.
    second.page.context.new_cdp_session(second.page).send("Network.clearBrowserCache")
    release = pages.held[".wasm"] = threading.Event()
    second.open(RULES, "loading").act("lose_stamina_left", amount=2)
    third = second.tab()
    second.close()
    release.set()
    expect(third.open(RULES).field("stamina_left")).to_have_value("7")


def test_with_storage_refused_the_page_works_and_offers_an_export(visitor, own_site):
    reader = visitor(own_site, errors_expected=True)  # The theme's own scripts trip over it.
    reader.page.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
    }""")
    reader.open(RULES).act("new_character", faces="3 4 2 3")
    reader.enter("grit", 9)
    expect(reader.stat("stamina")).to_have_text("15")
    expect(reader.notices).to_contain_text("in this browser only")
    with reader.page.expect_download() as download:
        reader.notices.get_by_role("button", name="Export all").click()
    assert json.loads(download.value.path().read_bytes())[0]["values"]["grit"] == 9


def test_with_storage_cleared_the_page_goes_back_to_the_sample(courier):
    courier.tab().open().page.evaluate("localStorage.clear()")
    expect(courier.widget("dock").locator("summary")).to_contain_text("Sample")


def test_full_storage_loses_nothing_already_saved(courier):
    courier.page.evaluate("""() => {
      for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
      }
    }""")
    name_of(courier).fill("A name that is much too long for the room that is left")
    expect(courier.notices).to_contain_text("storage is full")
    expect(name_of(courier.open(RULES))).to_have_value("Character 1")
    expect(courier.field("grit")).to_have_value("7")


def test_a_roster_of_200_acts_together_and_undoes_in_one_step(visitor, own_site):
    reader = visitor(own_site).open(RULES + "roster/")
    page = reader.page
    reader.field("count").fill("200")
    page.get_by_role("button", name="Roll NPCs").click()
    expect(page.get_by_role("rowheader")).to_have_count(200)
    column = page.locator("thead th").all_inner_texts().index("Wits") + 1
    wits = list(map(int, page.locator(f"tbody tr > :nth-child({column})").all_inner_texts()))
    assert wits == sorted(wits, reverse=True)
    page.get_by_role("button", name="Start a fight").click()
    page.get_by_role("button", name="Next turn").click()
    expect(page.locator("tbody tr").nth(1)).to_contain_text("To act")
    before = reader.saved()
    page.get_by_label("Select all").check()
    reader.field("action").select_option("lose_stamina_left")
    reader.field("lose_stamina_left.amount").fill("99")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#rb-roster-act-result .rb-line")).to_have_count(200)
    reader.dock("Undo")
    expect(reader.notices).to_contain_text("Undone")
    assert reader.saved() == before


def test_the_dock_makes_a_new_character_on_any_page(visitor, own_site):
    reader = visitor(own_site).open(RULES + "sheet/")
    for name in ("Character 1", "Character 2"):
        reader.dock("New")
        expect(reader.field("name")).to_have_value(name)
