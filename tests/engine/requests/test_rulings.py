import re

import pytest


@pytest.fixture
def party(tab):
    tab.add("Ash", grit=4)
    tab.add("Bo", grit=6, ties="reach")
    return tab


def drawn(tab, widget):
    return tab.send(request={"widgets": [widget]})["html"][widget]


def test_a_ruling_reaches_everybody_in_one_step_that_lists_whose_numbers_moved(party):
    party.add("Cy")  # With no Grit, nothing of hers moves.
    response = party.send("pick_ruling", field="ties", value="beat")
    assert {each["values"]["ties"] for each in party.documents.values()} == {"beat"}
    assert response["lines"] == [  # 15 less Grit, or one more, on a d20
        "Ash: Grit against 15 from 50% to 45%.",
        "Bo: Grit against 15 from 60% to 55%.",
    ]


def test_one_who_keeps_another_reading_is_passed_over_and_marked(book_of, tab_of):
    readings = "{near: Near., far: Far., any: Any.}"
    sidecar = f"fields: {{aim: {{}}}}\nrulings: {{reach: {{text: Open., readings: {readings}}}}}"
    tab = tab_of(book_of(sidecar=sidecar).game)
    tab.add("Ash")
    tab.add("Guest", reach="far")
    tab.send("pick_ruling", field="reach", value="any")
    assert [tab.documents[name]["values"]["reach"] for name in ("Ash", "Guest")] == ["any", "far"]
    marked = re.findall(
        r'<tr id="rb-seat-(\w+)(?:(?!</tr>).)*other rulings', drawn(tab, "roster"), re.S
    )
    assert marked == ["Guest"]
    assert "other rulings" in drawn(tab, "dock")
    tab.send("follow_rulings")
    assert "other rulings" not in drawn(tab, "roster") + drawn(tab, "dock")


def test_the_ticked_and_the_shared_reading_are_the_tables_whoever_is_played(party, tab_of, lantern):
    party.add("Guest", grit=4, ties="beat")
    html = drawn(party, "ties")
    assert re.findall(r'value="(\w+)" data-ruling checked', html) == ["reach"]
    assert "Guest keeps this reading." in html
    link = party.send("share_rulings")["gives"]["link"].partition("=")[2]
    player = tab_of(lantern)
    player.send("pick_ruling", field="ties", value="beat")
    player.send("open_rulings", link=link, accepted=True)
    assert player.documents["table"]["values"]["ties"] == "reach"


def test_a_ruling_makes_no_character_and_holds_for_the_next(tab):
    tab.send("pick_ruling", field="ties", value="beat")
    assert list(tab.documents) == ["table"]
    tab.send("act", action="new_character")
    assert tab.values["ties"] == "beat"
