from playwright.sync_api import expect


def tap(reader, action, *tiles):
    for tile in tiles:
        reader.page.locator(f"[data-action='{action}'] [data-tile='{tile}']").tap()


def test_tapping_a_spread_then_harm_healing_and_undo(phone):
    phone.open("games/aspects/")
    phone.act("new_character", faces="1 1 1 1")
    expect(phone.field("mental")).to_have_value("0")
    tap(phone, "swap_stats", "mental", "spiritual")
    expect(phone.field("mental")).to_have_value("-1")
    tap(phone, "give_bonus", "agility")
    expect(phone.field("agility")).to_have_value("2")
    for giver, agility in (("strength", "3"), ("resilience", "4")):
        tap(phone, "trade", giver, "agility")
        expect(phone.field("agility")).to_have_value(agility)
    expect(phone.stat("spread")).to_have_text("legal")

    phone.field("agility").fill("5")
    expect(phone.widget("new_character")).to_contain_text("Physical is 1 over")

    expect(phone.act("take_hit", damage=6, kind="non_lethal")).to_contain_text("from 8 to 5")
    expect(phone.act("heal", points=1)).to_contain_text("from 5 to 6")
    expect(phone.act("take_hit", damage=7, kind="lethal")).to_contain_text("You die")
    phone.dock("Undo")
    expect(phone.stat("hp_left")).to_have_text("6")
    expect(phone.stat("conditions")).not_to_contain_text("Dead")
