import re

from playwright.sync_api import expect


def roll_in_tray(page, faces):
    page.locator("[data-widget=dice]").get_by_text("My dice").click()
    page.locator("[data-widget=dice] [data-faces]").fill(faces)
    page.locator("[data-widget=dice] [data-faces]").press("Enter")


def test_dice_in_the_text_roll_and_one_tap_opens_their_odds(courier):
    page = courier.page
    page.locator("button[data-dice='2d6']").press("Enter")
    result = page.locator("button[data-dice='2d6'] + output")
    expect(result).to_contain_text("two 6-sided dice")
    expect(result).to_have_role("status")
    faces = [int(face) for face in result.locator(".rb-die").all_inner_texts()]
    result.locator("[data-odds]").press("Enter")
    expect(page.locator("dialog [aria-current] th")).to_contain_text(f"{sum(faces)} your roll")
    roll_in_tray(page, "6 6")
    expect(page.locator("dialog [aria-current]")).to_contain_text("2.78%")
    page.keyboard.press("Escape")
    expect(result.locator("b")).to_have_text("12")
    expect(page.locator("button[data-dice='2d6']")).to_be_focused()


def test_the_focus_survives_a_roll_that_is_answered_after_its_odds_have_closed(courier):
    page, button = courier.page, courier.page.locator("button[data-dice='2d6']")
    button.press("Enter")
    odds = page.locator("button[data-dice='2d6'] + output [data-odds]")
    odds.press("Enter")
    with courier.slow_python():
        roll_in_tray(page, "6 6")
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
        expect(odds).to_be_focused()
    expect(button).to_be_focused()


def test_two_readers_roll_different_dice(visitor, own_site):
    def faces():
        reader = visitor(own_site, seeded=False).open("dice/")
        reader.field("expression").fill("20d20")
        reader.field("expression").press("Enter")
        dice = reader.page.locator("#rb-dice-result .rb-die")
        expect(dice).to_have_count(20)
        return dice.all_inner_texts()

    assert faces() != faces()


def test_the_odds_close_at_a_click_outside_but_not_at_a_drag_or_a_shortcut(courier):
    page, dialog = courier.page, courier.page.get_by_role("dialog", name="Odds")
    courier.widget("tests").locator("[data-odds]").click()
    courier.field("expression").hover()
    page.mouse.down()
    page.mouse.move(5, 300)
    page.mouse.up()
    dialog.get_by_role("button", name="Close").press("n")  # The theme's key for the next page.
    expect(page).to_have_url(re.compile("lantern/$"))
    expect(dialog).to_be_visible()
    page.mouse.click(5, 300)
    expect(dialog).to_be_hidden()


def test_an_action_shows_its_odds_before_it_is_pressed(courier):
    expect(courier.widget("tests")).to_contain_text("Success, needs 8 or more: 65%")
    courier.field("take_a_test.target").fill("20")
    expect(courier.widget("tests")).to_contain_text("Success, needs 13 or more: 40%")
    expect(courier.act("take_a_test", faces="21")).to_contain_text("21")
    expect(courier.act("take_a_test", faces="13")).to_contain_text("Success: 20 against 20.")


def test_the_dice_page_compares_logs_and_keeps_its_state_in_the_link(reader):
    reader.open("dice/").field("expression").fill("4d6kh3")
    reader.field("compare").fill("1d20; 2d10")
    reader.field("view").select_option("at_least")
    roll_in_tray(reader.page, "1 6 5 4")
    expect(reader.page.locator(".rb-dropped")).to_contain_text("1")
    expect(reader.page.locator("[data-log] li")).to_have_text(["4d6kh3 = 15 (1 6 5 4)"])
    expect(reader.page).to_have_url(re.compile("at_least"))
    friend = reader.tab()
    friend.page.goto(reader.page.url)
    row = friend.page.get_by_role("row").filter(has=friend.page.get_by_role("rowheader", name="15"))
    expect(row.get_by_role("cell")).to_have_text(["23.15%", "30%", "21%"])
    friend.field("fractions").check()
    friend.field("expression").fill("")
    friend.settle()
    friend.page.reload()
    expect(friend.field("fractions")).to_be_checked()
    expect(friend.field("compare")).to_have_value("1d20; 2d10")


def test_absurd_dice_are_refused_and_the_page_stays_alive(reader):
    reader.open("dice/")
    for expression in ("999999999d999999999", "(" * 10_000, "d1!", "2d6+"):
        reader.field("expression").fill(expression)
        reader.field("expression").press("Enter")
        expect(reader.page.locator("#rb-dice-result .rb-refusal")).to_be_visible()
        expect(reader.page.locator("#rb-dice-result")).not_to_contain_text("othing was changed")
        reader.field("expression").fill("2d1")
        reader.field("expression").press("Enter")
        expect(reader.page.locator("#rb-dice-result b")).to_have_text("2")


def test_on_a_phone_a_result_covers_nothing_and_a_minus_can_be_typed(phone):
    button = phone.open("games/exterminis/").page.locator("button[data-dice]").first
    button.tap()
    expect(phone.page.locator(".rb-inline .rb-die").first).to_be_visible()
    assert (
        phone.page.locator(".rb-inline").evaluate("e => getComputedStyle(e).position") == "static"
    )
    strength = phone.open("games/aspects/").field("strength")
    assert strength.get_attribute("inputmode") is None
    strength.fill("")
    strength.press_sequentially("-2")
    expect(phone.page.locator("[name=strength]").last).to_have_value("-2")


def test_a_term_previews_on_the_first_tap_and_leads_on_at_the_second(visitor, own_site):
    reader = visitor(own_site, has_touch=True).open("games/lantern/")
    term = reader.page.locator("a[data-definition]", has_text="Wits").last
    term.tap()
    expect(reader.page.get_by_role("tooltip")).to_contain_text("How quickly you notice")
    assert "#" not in reader.page.url
    term.tap()
    expect(reader.page).to_have_url(re.compile("#term--wits$"))


def test_back_on_the_dice_page_restores_the_box_and_its_odds_and_keeps_the_roll(reader):
    page, box = reader.open("dice/#expression=2d1").page, reader.field("expression")
    box.press("Enter")
    reader.settle()
    page.goto(reader.home + "dice/#expression=3d8")
    expect(box).to_have_value("3d8")
    box.fill("d4")
    reader.settle()
    page.go_back()
    expect(box).to_have_value("2d1")
    expect(page.locator("#rb-dice-result b")).to_have_text("2")


def test_a_roll_takes_advantage_or_a_modifier_in_one_tap(courier):
    courier.page.locator("button[data-dice='2d6']").click()
    result = courier.page.locator("button[data-dice='2d6'] + output")
    total = int(result.locator(".rb-throw b").inner_text())
    result.get_by_role("button", name="Add 1").dblclick()
    expect(result.locator(".rb-throw b")).to_have_text(str(total + 2))
    result.get_by_role("button", name="with advantage").click()
    expect(result.locator(".rb-die")).to_have_count(4)
    expect(result.get_by_role("button", name="with advantage")).to_be_focused()


def test_wrong_faces_in_the_odds_leave_the_sentence_alone(courier):
    courier.page.locator("button[data-dice='2d6']").click()
    result = courier.page.locator("button[data-dice='2d6'] + output")
    result.locator("[data-odds]").click()
    roll_in_tray(courier.page, "9 9")
    expect(courier.page.locator("dialog .rb-refusal")).to_be_visible()
    expect(result.locator(".rb-die")).to_have_count(2)


def test_while_python_loads_a_tap_is_answered_and_no_other_odds_show(visitor, own_site, pages):
    reader = visitor(own_site)
    page, held = reader.page, []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    reader.open("dice/#expression=d8", state="loading")
    expect(reader.field("expression")).to_have_value("d8")
    expect(page.locator("#rb-dice-table")).to_be_hidden()
    reader.open("games/lantern/", state="loading")
    page.locator("button[data-dice='2d6']").click()
    expect(page.get_by_text("Rolling, once")).to_be_visible()
    page.context.unroute("**/*.wasm")
    expect(page.locator(".rb-inline .rb-die")).to_have_count(2)
    expect(page.get_by_text("Rolling, once")).to_have_count(0)


def test_the_dice_page_keeps_its_address_and_nothing_stale(courier):
    page = courier.page
    menu_link = page.get_by_role("link", name="Dice", exact=True).locator("visible=true").first
    page.locator("button[data-dice='2d6']").click()
    page.locator(".rb-inline [data-odds]").click()
    expect(page.locator("dialog [aria-current]")).to_be_visible()
    page.keyboard.press("Escape")
    menu_link.click()
    courier.field("compare").fill("d12")
    expect(page).to_have_url(re.compile("compare=d12"))
    expect(page.get_by_text("your roll", exact=True)).to_have_count(0)
    menu_link.click()
    page.wait_for_timeout(500)
    expect(page).to_have_url(re.compile("compare=d12"))
    courier.field("expression").fill("2d")
    courier.field("expression").press("Enter")
    expect(page.locator("#rb-dice-result .rb-refusal")).to_be_visible()
    courier.field("expression").fill("2d4")
    expect(page.locator("#rb-dice-result .rb-refusal")).to_have_count(0)
