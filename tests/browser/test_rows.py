"""Picks, rows and tracks in the page."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

FERRY = Path(__file__).parents[1] / "engine/rows/ferry"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def ferry_site(tmp_path_factory, starter, publish):
    folder = shutil.copytree(starter, tmp_path_factory.mktemp("ferry") / "site")
    shutil.copytree(FERRY, folder, dirs_exist_ok=True)
    return publish(folder, "/ferry/")


@pytest.fixture
def player(visitor, ferry_site):
    """On a phone's play view, as Maud the Eel Catcher, who has Brawn 3."""
    reader = visitor(ferry_site, **PHONE).open("games/ferry/")
    expect(reader.act("new_character", faces="3 1 1 4 2 5 6 3")).to_contain_text("Rolled Maud")
    expect(reader.page.get_by_label("Name", exact=True).first).to_have_value("Maud")
    reader.turn_to("Play")
    return reader.wait()


def gear(reader):
    return reader.page.get_by_role("group", name="Gear", exact=True)


def row(reader, name):
    return gear(reader).locator("li").filter(has=reader.page.locator("b", has_text=name))


def expect_gear(reader, names):
    expect(gear(reader).locator("li summary b")).to_have_text(names)


def test_rows_are_searched_for_typed_used_and_rolled(player):
    box = player.page.get_by_label("Add to Gear")
    box.fill("punt")
    gear(player).get_by_role("button", name="Punt Pole (d8").tap()
    box.fill("Flare (2 uses, damp)")
    box.press("Enter")
    expect_gear(player, ["Gaff", "Lamp Oil", "Eel Traps", "Blanket", "Punt Pole", "Flare"])
    expect(box).to_have_value("")
    player.press("Use: Flare")
    expect(row(player, "Flare").locator("summary")).to_contain_text("1 use")
    player.press("Attack: Punt Pole")
    expect(row(player, "Punt Pole").locator("output")).to_contain_text("d8 + 3")
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_row_is_edited_moved_removed_and_brought_back(player):
    row(player, "Blanket").locator("summary").tap()
    player.enter("gear.blanket.weight", "lots")
    expect(row(player, "Blanket")).to_contain_text("Weight must be a number.")
    player.enter("gear.blanket.weight", "1.5")
    expect(player.stat("burden")).to_have_text("1.5")
    player.press("Move up: Blanket")
    expect_gear(player, ["Gaff", "Lamp Oil", "Blanket", "Eel Traps"])
    player.press("Remove Blanket")
    expect_gear(player, ["Gaff", "Lamp Oil", "Eel Traps"])
    other = player.tab().open("games/ferry/sheet/")
    other.press("Use: Lamp Oil")
    expect(row(player, "Lamp Oil").locator("summary")).to_contain_text("2 uses")
    player.dock("Undo")
    expect_gear(player, ["Gaff", "Lamp Oil", "Blanket", "Eel Traps"])
    expect(row(other, "Blanket").locator("summary")).to_contain_text("Weight 1.5")
    expect(row(other, "Lamp Oil").locator("summary")).to_contain_text("2 uses")


def test_a_track_is_marked_by_its_boxes(player):
    boxes = player.page.get_by_role("group", name="Chill boxes").get_by_role("checkbox")
    expect(boxes).to_have_count(5)
    boxes.nth(2).tap()
    expect(player.field("chill")).to_have_value("3")
    expect(boxes.nth(1)).to_be_checked()
    boxes.nth(2).press("Space")
    expect(player.field("chill")).to_have_value("2")


def test_a_pick_is_chosen_and_the_sheet_prints_its_rows(player):
    player.turn_to("Sheet")
    player.wait().field("calling").select_option("Reed Cutter")
    expect(player.stat("stride")).to_have_text("6")
    player.page.emulate_media(media="print")
    expect(row(player, "Lamp Oil").locator(".rb-ticks")).to_be_visible()
    expect(gear(player).get_by_role("button")).to_have_count(0)


def test_the_first_answer_fetches_no_catalogue_and_other_games_no_code_for_rows(
    visitor, ferry_site, pages
):
    fetched = []
    reader = visitor(ferry_site)
    reader.page.context.on("request", lambda request: fetched.append(request.url))
    reader.open("games/ferry/")
    assert [url for url in fetched if "/game-" in url]
    assert not [url for url in fetched if ".catalogue" in url]
    bundles = pages.sites[ferry_site].glob("assets/rollbook/game-*.json")
    assert sum("engine/rows/" in bundle.read_text("utf-8") for bundle in bundles) == 1
