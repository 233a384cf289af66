"""Whatever is exported can be imported, and whatever is stored can be exported."""

import json

import pytest
from playwright.sync_api import expect

RULES = "games/lantern/"
ROSTER = RULES + "roster/"


def courier_file(**more):
    document = {"format": 1, "game": "lantern", "id": "a", "name": "Zoë", "values": {"grit": 4}}
    return json.dumps(document | more, ensure_ascii=False)


def test_the_rosters_backup_restores_characters_rulings_and_the_fight(courier, visitor, own_site):
    courier.page.get_by_role("radio", name="must be higher").check()
    courier.turn_to("Roster")
    for label in ("Roll NPCs", "Start a fight", "Next turn"):
        courier.press(label)
    with courier.page.expect_download() as download:
        courier.press("Export all")

    friend = visitor(own_site).open(ROSTER)
    with friend.page.expect_file_chooser() as chooser:
        friend.press("Import")
    chooser.value.set_files(download.value.path())
    expect(friend.notices).to_contain_text("Added 11 characters")
    rows = [tab.page.locator("tbody tr").all_inner_texts() for tab in (friend, courier)]
    assert rows[0] == rows[1]
    friend.turn_to("Rulings")
    expect(friend.page.get_by_role("radio", name="must be higher")).to_be_checked()


def test_a_damaged_character_is_named_kept_and_exported_again(visitor, own_site):
    torn = courier_file()[:30]
    reader = visitor(own_site).open(RULES)
    notices = reader.restore(f"[{courier_file()}, {json.dumps(torn)}]".encode())
    expect(notices).to_contain_text("Part 2 of the file: Kept")
    expect(reader.field("name")).to_have_value("Zoë")
    assert torn in json.loads(reader.backup())


@pytest.mark.parametrize(
    ("encoding", "told"),
    [("utf-8-sig", "Added Zoë"), ("utf-16", "Added Zoë"), ("cp1252", "is not UTF-8")],
)
def test_a_file_saved_again_is_read_rightly_or_refused_by_cause(visitor, own_site, encoding, told):
    reader = visitor(own_site).open(RULES)
    expect(reader.restore(courier_file().encode(encoding))).to_contain_text(told)


def store_under(reader, game):
    key = f"rollbook:/designer/:game:{game}:a"
    reader.page.evaluate(
        "([key, text]) => localStorage[key] = text", [key, courier_file(game=game)]
    )


def test_characters_of_a_game_that_has_gone_can_still_be_exported(visitor, own_site):
    reader = visitor(own_site).open()
    store_under(reader, "beacon")
    with reader.open(RULES).page.expect_download() as download:
        reader.press("Export beacon")
    assert json.loads(download.value.path().read_bytes())[0]["name"] == "Zoë"
    expect(reader.open(RULES).notices).to_be_empty()


def test_a_renamed_game_finds_its_characters(visitor, own_site):
    reader = visitor(own_site).open()
    store_under(reader, "bother")
    expect(reader.open("games/trouble/sheet/").field("name")).to_have_value("Zoë")
    expect(reader.notices).to_be_empty()
