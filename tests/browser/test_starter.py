"""The game that `rollbook new` writes, played on a phone as the guide says."""

from playwright.sync_api import expect


def test_an_hour_on_the_lantern_road(tmp_path, rollbook, publish, visitor):
    rollbook(tmp_path, "new", ".")
    size = {"width": 390, "height": 720}
    reader = visitor(publish(tmp_path, "/starter/"), viewport=size, has_touch=True, is_mobile=True)
    page = reader.open("games/lantern/").page
    # Grit 2, Wits 3, the first calling, its second name, and 4 + 4 Coins.
    expect(reader.act("new_character", faces="2 3 1 2 4 4")).to_contain_text("Rolled Tam")
    page.get_by_role("row", name="wolves").get_by_role("button", name="Add to roster").click()
    reader.settle()

    reader.turn_to("Play")
    expect(page.get_by_role("button", name="Lose Stamina", exact=True)).to_be_visible()
    reader.turn_to("Roster")
    reader.press("Start a fight")
    actor = page.locator("#rb-roster-actor")

    def attack(attacker, weapon, target, faces):
        reader.settle()
        reader.widget("roster").get_by_role("button", name=attacker, exact=True).click()
        expect(actor).to_have_attribute("aria-label", attacker)
        aim = actor.get_by_label("Target")
        aim.select_option(aim.locator("option", has_text=target).get_attribute("value"))
        reader.settle()
        if not actor.locator("[data-faces]").is_visible():
            actor.get_by_text("My dice").click()
        actor.locator("[data-faces]").fill(faces)
        actor.get_by_role("button", name=weapon).click()

    def stamina(name):
        row = page.get_by_role("row").filter(has=page.get_by_role("button", name=name, exact=True))
        return row.locator("[data-label='Stamina left']")

    attack("Wolf 1", "bite", "Tam", "4 4 3")  # 8 reaches Tam's Guard of 3 + 5.
    expect(stamina("Tam")).to_have_text("5 / 8")
    attack("Tam", "Boat hook", "Wolf 1", "2 3 4")  # 5 + 2 reaches the wolf's 7.
    expect(stamina("Wolf 1")).to_have_text("0 / 4")

    reader.turn_to("Play")
    expect(reader.act("slip_past", faces="2 2")).to_contain_text("Fail and mark 2 Dread")
    reader.act("mark_dread", amount=2)
    expect(reader.act("rest", faces="2")).to_contain_text("You eat")
    expect(reader.field("stamina_left")).to_have_value("7")
    expect(reader.field("dread")).to_have_value("1")
    expect(page.locator("summary", has_text="Oatcakes")).to_contain_text("2 uses")
