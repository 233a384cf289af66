"""A reader who is quicker than Python: an answer never takes back what they have done since."""

import threading

from playwright.sync_api import expect


def test_a_reading_stays_chosen_while_an_earlier_edit_is_answered(courier):
    reading = courier.page.get_by_role("radio", name="must be higher")
    with courier.slow_python() as answer_one:
        courier.field("grit").fill("10")
        reading.check()
        answer_one()
        expect(courier.stat("stamina")).to_have_text("16")
        expect(reading).to_be_checked()
    expect(courier.widget("tests")).to_contain_text("needs 6 or more")


def test_a_field_that_was_left_keeps_its_last_value(courier):
    with courier.slow_python() as answer_one:
        courier.field("grit").fill("3")
        courier.field("grit").fill("1")
        courier.field("wits").focus()
        answer_one()
        expect(courier.stat("stamina")).to_have_text("9")
        courier.field("grit").press("End")
        courier.field("grit").press("2")
    expect(courier.stat("stamina")).to_have_text("18")


def test_three_clicks_on_a_box_leave_it_ticked(reader):
    box = reader.open("games/verse/play/").field("prone")
    with reader.slow_python() as answer_one:
        box.click()
        box.click()
        answer_one()
        box.click()
    expect(box).to_be_checked()


def test_an_action_and_its_odds_follow_the_last_inputs(courier):
    with courier.slow_python() as answer_one:
        courier.field("take_a_test.target").fill("10")
        courier.field("take_a_test.score").select_option("wits")
        answer_one()
        expect(courier.field("take_a_test.score")).to_have_value("wits")
        result = courier.act("take_a_test", faces="6", target=12)
        courier.field("take_a_test.target").fill("20")
        courier.field("wits").focus()
    expect(result).to_contain_text("Failure: 11 against 12.")
    expect(courier.field("take_a_test.target")).to_have_value("20")
    expect(courier.widget("tests")).to_contain_text("Success, needs 15 or more: 30%")


def test_the_list_of_characters_stays_on_the_one_last_picked(courier):
    courier.dock("Duplicate")
    playing = courier.page.get_by_label("Playing")
    with courier.slow_python() as answer_one:
        courier.field("grit").fill("2")
        playing.select_option(label="Character 1")
        answer_one()
        expect(playing.locator(":checked")).to_have_text("Character 1")
    expect(courier.stat("stamina")).to_have_text("13")


def test_what_is_typed_before_the_scripts_come_counts(visitor, own_site, pages):
    release = pages.held["shell.js"] = threading.Event()
    reader = visitor(own_site)
    reader.page.goto(reader.home + "games/lantern/", wait_until="commit")
    reader.field("stamina_left").fill("2")
    reader.field("grit").fill("11")
    reader.field("stamina_left").fill("16")  # Too many, until Grit is 11.
    reader.field("take_a_test.target").fill("20")
    release.set()
    expect(reader.wait().stat("stamina")).to_have_text("17")
    expect(reader.widget("dock")).to_contain_text("16 / 17")
    expect(reader.act("take_a_test", faces="8")).to_contain_text("Failure: 19 against 20.")


def test_an_early_edit_follows_the_reader_to_the_next_page(visitor, own_site, pages):
    release = pages.held["shell.js"] = threading.Event()
    reader = visitor(own_site)
    with reader.page.expect_request_finished(lambda request: request.url.endswith("sitemap.xml")):
        reader.page.goto(reader.home + "games/lantern/", wait_until="commit")
    reader.field("grit").fill("11")
    reader.turn_to("Sheet", waits_for_python=False)
    release.set()
    expect(reader.wait().stat("stamina")).to_have_text("17")
