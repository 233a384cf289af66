import re

from playwright.sync_api import expect
from pypdfium2 import PdfDocument

# Str 13, Dex 10, Con 9, San 11, Int 12 and Emp 8, then 5 on the Health Die and 2 on the Mana Die.
FACES = "4 3 3 3 1  3 3 2 2 1  3 2 2 2 1  3 3 3 2 1  3 3 3 3 1  2 2 2 2 1  5 2"


def test_a_character_is_placed_felled_saved_healed_and_undone(phone):
    phone.open("games/verse/")
    phone.act("new_character", FACES)
    expect(phone.stat("max_hp")).to_have_text("14")
    tiles = phone.page.get_by_role("group", name="Swap", exact=True)
    tiles.locator("[data-tile=constitution]").tap()
    tiles.locator("[data-tile=sanity]").tap()
    expect(phone.field("constitution")).to_have_value("11")
    expect(phone.stat("max_hp")).to_have_text("16")

    phone.field("armor").fill("3")
    phone.field("max_armor_health").fill("3")
    expect(phone.stat("physical_reduction")).to_have_text("3")
    expect(phone.act("take_hit", damage=19)).to_contain_text("the armor breaks")
    expect(phone.stat("conditions")).to_contain_text("Bleeding")
    expect(phone.stat("cmd")).to_have_text("0")
    expect(phone.act("bleed")).to_contain_text("Maximum HP 15")

    expect(phone.act("first_aid", "16", bonus=4)).to_contain_text("stable")
    expect(phone.act("heal", amount=6)).to_contain_text("You wake")
    expect(phone.field("hp")).to_have_value("6")
    expect(phone.stat("cmd")).to_have_text("23")

    phone.dock("Undo")
    expect(phone.stat("conditions")).to_contain_text("Stable")
    for _ in ("first aid", "bleeding", "the hit"):
        phone.dock("Undo")
    expect(phone.field("hp")).to_have_value("16")
    expect(phone.field("constitution")).to_have_value("11")
    expect(phone.stat("physical_reduction")).to_have_text("3")


def test_a_folded_section_of_the_play_view_stays_open_and_follows_the_character(phone):
    page = phone.open("games/verse/play/").page
    bleed = page.get_by_role("button", name="Bleed for a turn")
    expect(bleed).to_be_hidden()
    page.get_by_text("At 0 HP", exact=True).tap()
    phone.act("take_hit", damage=99)
    expect(phone.stat("turns_left")).not_to_be_empty()
    turns = int(phone.stat("turns_left").inner_text())
    bleed.tap()
    expect(phone.stat("turns_left")).to_have_text(str(turns - 1))


def test_the_sheet_takes_a_races_die_and_a_level_with_one_tap_each(phone):
    phone.open("games/verse/").act("new_character", FACES)
    expect(phone.stat("max_hp")).to_have_text("14")
    phone.turn_to("Sheet")
    prompt = phone.page.locator(".rb-pool [data-prompt]").first

    phone.field("health_die").fill("d2")
    phone.field("health_die").press("Enter")
    expect(phone.stat("max_hp")).to_be_empty()
    prompt.tap()
    expect(phone.stat("max_hp")).to_have_text(re.compile("^1[01]$"))

    phone.field("level").fill("3")
    phone.field("level").press("Enter")
    expect(phone.stat("max_hp")).to_be_empty()
    prompt.tap()
    expect(phone.stat("max_hp")).to_have_text(re.compile("^3[0-3]$"))
    expect(phone.field("hp")).to_have_value(phone.stat("max_hp").inner_text())

    phone.field("wings").check()
    expect(phone.stat("fly_speed")).to_have_text("30")
    phone.field("physical_dodge_bonus").fill("2")
    expect(phone.stat("physical_dodge")).to_have_text("12")


def add(reader, label, text):
    box = reader.page.get_by_label(f"Add to {label}")
    box.fill(text)
    box.press("Enter")
    return reader.page.get_by_role("group", name=label, exact=True).locator("li summary").last


def test_a_race_is_saved_once_and_fills_the_next_characters_sheet(phone):
    phone.open("games/verse/").act("new_character", FACES)
    expect(phone.stat("max_hp")).to_have_text("14")
    phone.turn_to("Sheet")
    phone.wait().enter("size_bonus", 1)
    phone.field("wings").check()
    phone.page.get_by_text("Write your own Race").tap()
    phone.enter("race.name", "Wren")
    phone.settle()
    phone.page.get_by_role("button", name="Save for reuse").tap()
    expect(phone.page.get_by_text("Saved Wren")).to_be_visible()

    expect(phone.open("games/verse/").act("new_character", FACES)).to_contain_text("Str 13")
    phone.turn_to("Sheet")
    expect(phone.stat("physical_dodge")).to_have_text("10")
    phone.wait().field("race").select_option("Wren")
    expect(phone.stat("physical_dodge")).to_have_text("11")
    expect(phone.field("wings")).to_be_checked()
    expect(phone.page.get_by_text("Wren fills in Size Bonus and Wings.")).to_be_visible()
    phone.dock("Undo")
    expect(phone.stat("physical_dodge")).to_have_text("10")


def test_skills_follow_their_scores_and_a_sheet_with_some_prints_on_one_page(phone):
    phone.open("games/verse/").act("new_character", FACES)
    expect(phone.act("award", reason="kept a vow")).to_contain_text("from 0 to 1")
    phone.turn_to("Sheet")
    stealth = add(phone.wait(), "Skills and Knowledges", "Stealth (Dexterity, 3 points)")
    expect(stealth).to_contain_text("Score 10")
    expect(add(phone, "Weapons and gear", "Maul (Strength, 2d6); Rope")).to_contain_text("Rope")
    expect(add(phone, "Spells and Feats", "Sidestep (feat)")).to_contain_text("Sidestep")
    expect(phone.page.get_by_role("group", name="Ledger")).to_contain_text("kept a vow")
    assert len(PdfDocument(phone.page.pdf(format="Letter"))) == 1
    phone.enter("dexterity", 0)
    expect(stealth).to_contain_text("Fails automatically")


def test_one_press_lands_a_weapons_hit_on_somebody_else(phone):
    for name in ("Target", "Attacker"):
        expect(phone.open("games/verse/").act("new_character", FACES)).to_contain_text("Str 13")
        phone.enter("name", name)
        phone.settle()
    phone.turn_to("Play")
    phone.wait().page.get_by_text("Weapons and Skills", exact=True).tap()
    add(phone, "Weapons and gear", "Dart (Dexterity, 4d1)")
    phone.field("land_hit.target").select_option(label="Target")
    phone.press("Land a hit: Dart")
    expect(phone.page.get_by_text("HP goes from 14 to 10")).to_be_visible()
    assert [each["values"].get("hp") for each in phone.saved()] == [10, None]
