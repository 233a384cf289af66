from playwright.sync_api import expect

FACES = "3 3 3, 2 3 3, 1 2 6, 5 5 1, 1 1 2, 4 4 1, 6 1 1, 2 4 4, 3 3 3, 4 4 4, 6 6 2, 2 1 1"


def test_a_character_is_placed_by_tapping_then_spends_and_recovers_soul(phone):
    phone.open("games/planar/").act("new_character", FACES)
    expect(phone.stat("dimension_total")).to_have_text("12")
    tiles = phone.page.locator(".rb-action[data-action=swap]")
    tiles.locator("[data-tile=willpower]").tap()
    tiles.locator("[data-tile=soul_second]").tap()
    expect(phone.stat("soul")).to_have_text("3")
    phone.act("best_pairing")
    expect(phone.stat("dimension_total")).to_have_text("15")

    phone.open("games/planar/play/")
    points = phone.field("soul_points")
    result = phone.act("roll_and_keep", "9 7 6 4 2", rolled=4, kept=3, spend=True)
    expect(result).to_contain_text("Rolled 5, kept 4: 26")
    expect(points).to_have_value("2")
    expect(phone.field("roll_and_keep.spend")).to_be_checked()
    expect(phone.act("rest", "9 3 5")).to_contain_text("17 fails")
    expect(phone.act("rest", "7 7 7")).to_contain_text("21 passes")
    expect(points).to_have_value("3")
    phone.dock("Undo")
    expect(points).to_have_value("2")
    phone.dock("Undo")
    expect(points).to_have_value("3")


def test_the_roster_rolls_quick_npcs_and_notices_a_mixed_party(reader):
    roster = reader.open("games/planar/roster/").widget("roster")

    def roll(method, traits=""):
        reader.field("count").fill("2")
        reader.act("new_character", method=method, traits=traits)

    rows = roster.locator("tbody tr")
    roll("main")
    expect(rows).to_have_count(2)
    roll("harsh", "strength")
    expect(rows.filter(has_text="Strength")).to_have_count(2)
    expect(roster).not_to_contain_text("creation method")
    roll("diceless")
    expect(roster).to_contain_text("creation method")


def test_the_sheet_warns_that_a_harsh_roll_stands(phone):
    phone.open("games/planar/").act("new_character", FACES, method="harsh")
    expect(phone.stat("dimension_total")).to_have_text("12")
    phone.turn_to("Sheet")
    phone.field("stamina").fill("5")
    expect(
        phone.page.get_by_text("Stamina was rolled as 3, and a Harsh roll stands")
    ).to_be_visible()
