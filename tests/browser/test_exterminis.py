from playwright.sync_api import expect


def test_a_day_of_harm_a_sunrise_and_undo(phone):
    phone.open("games/exterminis/")
    phone.act("new_character", level=2, faces="6 4 7 2 3 7 5 1  1 3 1 7 8")
    expect(phone.field("hp")).to_have_value("10")

    expect(phone.act("take_wounds", wounds=4)).to_contain_text("HP falls from 10 to 6")
    expect(phone.act("take_psychic_wounds", wounds=12)).to_contain_text("unconscious")
    expect(phone.act("sunrise", faces="10 8 1 2 7")).to_contain_text("You wake")
    expect(phone.field("hp")).to_have_value("24")

    expect(phone.act("take_wounds", wounds=30)).to_contain_text("You die")
    phone.dock("Undo")
    expect(phone.field("hp")).to_have_value("24")
    phone.dock("Undo")
    expect(phone.field("hp")).to_have_value("6")
    expect(phone.stat("conditions")).to_have_text("Unconscious until Day 2 Sunrise")


def test_the_roster_moves_the_partys_clock_and_counts_down(reader):
    page = reader.open("games/exterminis/roster/").page
    page.get_by_role("button", name="Roll NPCs").click()
    rows = page.locator("#rb-roster-table tbody tr")
    expect(rows).to_have_count(10)

    page.locator("[data-pick-all]").check()
    page.get_by_role("button", name="Apply").click()
    expect(rows.filter(has_text="Day 2 Sunrise")).to_have_count(10)
    page.locator("#rb-roster-action").select_option("next_mark")
    page.locator("[data-do=act_on][data-action=next_mark]").click()
    expect(rows.filter(has_text="Day 2 Noon")).to_have_count(10)
    reader.dock("Undo")
    expect(rows.filter(has_text="Day 2 Sunrise")).to_have_count(10)

    speeds = [int(text) for text in rows.locator("th + td").all_inner_texts()]
    assert speeds == sorted(speeds, reverse=True)
    page.get_by_role("button", name="Start a fight").click()
    for place, speed in enumerate(speeds):
        expect(rows.nth(place)).to_have_attribute("aria-current", "true")
        expect(page.locator("#rb-roster-fight")).to_contain_text(f"on count {speed}")
        page.get_by_role("button", name="Next turn").click()
    expect(page.locator("#rb-roster-fight")).to_contain_text("Round 2")


def test_the_sheet_has_the_box_that_raises_todays_hp(phone):
    phone.open("games/exterminis/")
    phone.act("new_character", level=2, faces="6 4 7 2 3 7 5 1  1 3 1 7 8")
    expect(phone.field("hp")).to_have_value("10")
    phone.turn_to("Sheet")
    for name in ("hp_today", "hp"):
        phone.field(name).fill("14")
        phone.field(name).press("Enter")
    phone.turn_to("Play")
    expect(phone.act("take_wounds", wounds=1)).to_contain_text("from 14 to 13")


def test_the_play_view_lists_each_day_with_its_faces(phone):
    phone.open("games/exterminis/")
    phone.act("new_character", level=2, faces="6 4 7 2 3 7 5 1  1 3 1 7 8")
    expect(phone.field("hp")).to_have_value("10")
    phone.turn_to("Play")
    phone.act("sunrise", faces="10 8 1 2 7")
    phone.page.get_by_text("Past days", exact=True).tap()
    days = phone.page.get_by_role("group", name="Days", exact=True).locator("li summary")
    expect(days).to_contain_text(["HP 24, HP dice: 10 + 8", "Day 1, first rolls"])
