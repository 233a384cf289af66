import json

import pytest


@pytest.fixture
def evening(tab):
    """A table with a ruling, three characters, and a fight in which Bo is to act."""
    for name, wits in {"Ash": 9, "Bo": 7, "Cy": 3}.items():
        tab.add(name, grit=5, wits=wits)
    tab.send("pick_ruling", field="ties", value="beat")
    tab.send("start_fight", ids=[])
    tab.send("next_turn")
    return tab


@pytest.fixture
def elsewhere(tab_of, lantern):
    return tab_of(lantern)


def roster(tab):
    return tab.send(request={"widgets": ["roster"]})["html"]["roster"]


def test_a_backup_restores_characters_rulings_and_the_fight(evening, elsewhere):
    elsewhere.send("import_file", text=evening.backup())
    assert elsewhere.documents["table"]["values"] == {"ties": "beat"}
    assert "other rulings" not in roster(elsewhere)
    assert elsewhere.send("next_turn")["say"] == "Round 1: Cy acts."
    assert elsewhere.send("next_turn")["say"] == "Round 2: Ash acts."


def test_importing_over_other_rulings_asks_first(evening, elsewhere):
    elsewhere.add("Di", grit=4)
    response = elsewhere.send("import_file", text=evening.backup())
    assert response["lines"] == ["Making the target: The total must be higher."]
    assert elsewhere.documents["table"]["values"] == {}
    elsewhere.send("open_rulings", link=response["gives"]["offer"], accepted=True)
    assert {each["values"]["ties"] for each in elsewhere.documents.values()} == {"beat"}


def test_an_import_does_not_end_the_fight_in_progress(evening):
    before = evening.documents["table"]
    assert "Your fight goes on" in evening.send("import_file", text=evening.backup())["say"]
    assert evening.documents["table"] == before


def test_an_export_with_no_table_gives_an_empty_browser_its_characters_rulings(evening, elsewhere):
    del evening.documents["table"]
    elsewhere.send("import_file", text=evening.backup())
    assert elsewhere.documents["table"]["values"] == {"ties": "beat"}


def test_damaged_parts_are_named_and_kept_and_the_rest_restored(evening, elsewhere):
    evening.documents["Bo"]["values"] = "torn"
    evening.documents["scrap"] = '{"format": 1, "na'
    lines = elsewhere.send("import_file", text=evening.backup())["lines"]
    assert [line.partition(":")[0] for line in lines] == ["Bo", "Part 5 of the file"]
    assert '"torn"' in elsewhere.backup()
    assert evening.documents["scrap"] in elsewhere.documents.values()
    assert elsewhere.send("next_turn")["say"] == "Round 1: Cy acts."


@pytest.mark.parametrize("fight", [7, {"round": "two"}, {"fighters": [[]]}, {"ties": {"a": "x"}}])
def test_a_damaged_fight_is_named_and_kept_and_costs_no_ruling(evening, elsewhere, fight):
    evening.documents["table"]["fight"] = fight
    (line,) = elsewhere.send("import_file", text=evening.backup())["lines"]
    table = elsewhere.documents["table"]
    assert line.startswith("The fight")
    assert (table["values"], table["damaged_fight"]) == ({"ties": "beat"}, fight)


def test_thousands_come_back_in_their_order(tab, elsewhere):
    for number in range(10_001):
        tab.add(f"Guard {number}")
    elsewhere.send("import_file", text=tab.backup())
    assert [each["name"] for _, each in sorted(elsewhere.documents.items())] == list(tab.documents)


def test_a_renamed_game_takes_its_old_exports(book_of, tab_of):
    tab = tab_of(book_of(sidecar="was: [errand]\nfields: {aim: {}}").game)
    old = {"format": 1, "game": "errand", "name": "Ash", "values": {"aim": 3}}
    tab.send("import_file", text=json.dumps(old))
    assert (tab.documents[tab.active]["game"], tab.values) == ("quest", {"aim": 3})


def test_the_sheet_lists_what_no_field_claims_until_it_is_discarded(book_of, tab_of):
    tab = tab_of(book_of(sidecar="fields: {diary: {type: notes, was: [log]}}").game)
    tab.add("Ash", diary="Day one.", log="Typed <late> in an old tab.", luck=0)
    sheet = {"widgets": ["sheet--name"]}
    html = tab.send(request=sheet)["html"]["sheet--name"]
    assert "Typed &lt;late&gt; in an old tab." in html
    assert "luck" in html
    tab.send("discard", name="luck")
    assert list(tab.values) == ["diary", "log"]


@pytest.mark.parametrize(
    ("saved", "over", "typed", "kept"),
    [
        ("Rope.", "Rope.", "Oil.", "Oil."),
        ("Rope.\r\nAxe.", "Rope.\nAxe.", "", ""),
        ("Rope. Axe.", "Rope.", "Rope. Oil.", "Rope. Axe. Oil."),
        ("Rope.", "", "Oil.", "Rope.\n\nOil."),
    ],
)
def test_notes_that_the_reader_did_not_see_are_never_replaced(tab, saved, over, typed, kept):
    tab.add("Ash", notes=saved)
    tab.send("edit", field="notes", value=typed, over=over)
    assert tab.values["notes"] == kept


def test_somebody_who_cannot_be_read_is_reported_with_the_roster_and_can_be_deleted(tab):
    tab.documents["scrap"] = '{"format": 1, "na'
    assert "cannot be shown" in tab.send(request={"widgets": ["roster", "dock"]})["html"]["dock"]
    assert "cannot be shown" not in tab.send(request={"widgets": ["dock"]})["html"]["dock"]
    assert tab.send("delete", ids=["scrap"])["say"] == "Deleted 1 character."
    assert not tab.documents


def names(tab):
    return [each["name"] for id_, each in sorted(tab.documents.items()) if id_ != "table"]


def test_repeated_imports_and_links_get_names_that_tell_them_apart(tab, elsewhere):
    tab.add("Ash", grit=5)
    link = tab.send("share_character")["gives"]["link"].partition("=")[2]
    elsewhere.send("import_file", text=tab.backup())
    say = elsewhere.send("import_file", text=tab.backup())["say"]
    elsewhere.send("open_character", link=link)
    assert say == "Added Ash (2) to your characters."
    assert names(elsewhere) == ["Ash", "Ash (2)", "Ash (3)"]


def test_a_new_name_is_nobodys_in_the_browser_or_the_file(tab, elsewhere):
    for name in ("Ash", "Ash (2)", "Bo"):
        tab.add(name)
    for _ in range(2):
        elsewhere.send("import_file", text=tab.backup())
    assert names(elsewhere) == ["Ash", "Ash (2)", "Bo", "Ash (3)", "Ash (4)", "Bo (2)"]


TORN_TABLES = [
    '{"format": 1, "id": "table", "values": {"ties": "be',
    {"format": 1, "game": "lantern", "id": "table", "values": "torn"},
    {"format": 2, "game": "lantern", "id": "table", "values": {"ties": "beat"}},
]


@pytest.mark.parametrize("torn", TORN_TABLES)
@pytest.mark.parametrize(
    ("command", "arguments"),
    [("pick_ruling", {"field": "ties", "value": "beat"}), ("start_fight", {"ids": []})],
)
def test_a_table_that_cannot_be_read_outlives_the_next_one(tab, torn, command, arguments):
    tab.add("Ash", grit=5, wits=9)
    tab.documents["table"] = torn
    assert not tab.send(command, **arguments)["refused"]
    tab.send("pick_ruling", field="ties", value="meet")
    assert json.dumps(torn) in tab.backup()


def test_an_import_keeps_the_unreadable_tables_of_the_browser_and_the_file(evening, elsewhere):
    theirs, ours, _ = TORN_TABLES
    evening.documents["table"], elsewhere.documents["table"] = theirs, ours
    evening.send("pick_ruling", field="ties", value="beat")
    for _ in ("into an empty browser", "beside its own characters"):
        (line,) = elsewhere.send("import_file", text=evening.backup())["lines"]
        assert line.startswith("An earlier table")
        assert [elsewhere.backup().count(json.dumps(each)) for each in (theirs, ours)] == [1, 1]
