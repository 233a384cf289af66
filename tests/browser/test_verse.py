import re

from playwright.sync_api import expect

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
