"""The buttons of rows, the reader's saved records, Undo, and what the page is sent."""

import copy
import random

import pytest
from bs4 import BeautifulSoup

from rollbook.engine.requests.handle import handle


def do(tab, verb, path, **arguments):
    return tab.send("records", verb=verb, path=path, **arguments)


def names(tab, field="gear"):
    return [row["name"] for row in tab.values[field]]


def suggestions(tab, typed, field="gear"):
    soup = BeautifulSoup(do(tab, "search", field, typed=typed)["result"], "html.parser")
    return [button["data-typed"] for button in soup.select(".rb-suggestion")]


def test_rows_are_added_moved_used_and_removed(tab):
    assert suggestions(tab, "kni") == ["Skinning Knife"]
    do(tab, "add", "gear", typed="Skinning Knife", catalogue="Market")
    assert do(tab, "add", "gear", typed="Oil (1 use); Hat")["say"] == "Added 2 rows."
    do(tab, "move", "gear.hat", way="up")
    assert names(tab) == ["Skinning Knife", "Hat", "Oil"]
    assert do(tab, "move", "gear.oil", way="down")["say"] == "Oil is last already."
    assert do(tab, "use", "gear.oil.uses")["say"] == "Oil is now used up."
    assert do(tab, "use", "gear.oil.uses")["refused"]
    do(tab, "remove", "gear.hat")
    assert names(tab) == ["Skinning Knife", "Oil"]
    assert "may have been removed" in tab.send("edit", field="gear.hat.name", value="Cap")["say"]
    assert do(tab, "add", "gear", typed=" ")["refused"]


def test_a_renamed_box_is_in_view_and_can_be_made_into_rows(tab):
    tab.add("Old", pack="- Oil (2 uses)\r\n\r\nNet")
    html = tab.send(request={"widgets": list(tab.game.widgets)})["html"]
    box = BeautifulSoup("".join(html.values()), "html.parser").select_one(".rb-earlier textarea")
    assert box.text.split() == ["-", "Oil", "(2", "uses)", "Net"]
    do(tab, "split_earlier", "gear")
    assert tab.values == {
        "gear": [{"id": "oil", "name": "Oil", "uses": 2}, {"id": "net", "name": "Net"}]
    }


@pytest.fixture
def saver(tab):
    do(tab, "add", "gear", typed="Bone Hook (d10)")
    do(tab, "save", "gear.bone_hook")
    tab.send("edit", field="boat.name", value="Coracle")
    tab.send("edit", field="boat.seats", value="2")
    do(tab, "save", "boat")
    return tab


def test_saved_records_serve_other_characters(saver):
    saver.add("Birch")
    assert suggestions(saver, "")[:2] == ["Bone Hook", "Sickle"]
    do(saver, "add", "gear", typed="bone hook")
    saver.send("edit", field="boat", value="Coracle")
    assert (saver.values["gear"][0]["damage"], saver.values["boat"]["seats"]) == ("d10", 2)
    do(saver, "forget", "gear", typed="Bone Hook")
    assert (suggestions(saver, "bone"), names(saver)) == ([], ["Bone Hook"])


@pytest.mark.parametrize("way", ["backup", "file", "character link", "records link"])
@pytest.mark.parametrize("has_characters", [False, True])
def test_saved_records_travel_and_replace_none(saver, tab_of, ferry, way, has_characters):
    friend = tab_of(ferry)
    do(friend, "add", "gear", typed="Bone Hook (d4)")
    do(friend, "save", "gear.bone_hook")
    if not has_characters:
        del friend.documents[friend.active]
    for _ in range(2):
        if way == "backup":
            friend.send("import_file", text=saver.backup())
        elif way == "file":
            friend.send("import_file", text=saver.send("export_one")["gives"]["text"])
        else:
            shared = (
                do(saver, "share", "gear") if "records" in way else saver.send("share_character")
            )
            friend.send("open_character", link=shared["gives"]["link"].partition("=")[2])
    saved = friend.documents["table"]["records"]["gear"]
    assert {name: each["damage"] for name, each in saved.items()} == {
        "Bone Hook": "d4",
        "Bone Hook (2)": "d10",
    }


def step(tab, *command, **arguments):
    """Returns a function that undoes it, whatever has happened since."""
    before = copy.deepcopy(tab.documents["Ash"])
    (tab.send if command[0] == "edit" else lambda *a, **k: do(tab, *a, **k))(*command, **arguments)
    after = copy.deepcopy(tab.documents["Ash"])
    return lambda: tab.send("undo", documents=[["Ash", before, after, tab.documents["Ash"]]])


def test_undo_takes_back_only_its_own_row_or_cell(tab):
    first = step(tab, "add", "gear", typed="Awl")
    do(tab, "add", "gear", typed="Bell; Cup (3 uses); Dish")
    removal = step(tab, "remove", "gear.bell")
    use = step(tab, "use", "gear.cup.uses")
    move = step(tab, "move", "gear.dish", way="up")
    do(tab, "add", "gear", typed="Eel")
    tab.send("edit", field="gear.cup.name", value="Mug")
    removal()
    assert names(tab) == ["Awl", "Bell", "Dish", "Mug", "Eel"]
    first(), use(), move()
    assert names(tab) == ["Bell", "Mug", "Dish", "Eel"]
    assert tab.values["gear"][1]["uses"] == 3


def test_undoing_a_move_leaves_later_moves_of_other_rows(tab):
    do(tab, "add", "gear", typed="Awl; Bell; Cup; Dish")
    move = step(tab, "move", "gear.bell", way="up")
    do(tab, "move", "gear.dish", way="up")
    move()
    assert names(tab) == ["Awl", "Bell", "Dish", "Cup"]


def test_undo_leaves_a_row_that_has_changed_since(tab):
    addition = step(tab, "add", "gear", typed="Awl")
    tab.send("edit", field="gear.awl.notes", value="my mother's")
    assert "Another tab has changed Ash's Gear" in addition()["say"]
    assert names(tab) == ["Awl"]


def redrawn(tab, soup, command, **arguments):
    """Applies an answer to a page, checks it against a fresh one, and gives the rows drawn."""
    widgets = [name for name, each in tab.game.widgets.items() if each.look in ("sheet", "play")]
    drawn = {"character": tab.documents["Ash"], "table": tab.documents.get("table")}
    parts = tab.send(command, request={"widgets": widgets, "drawn": drawn}, **arguments)["parts"]
    rows = set()
    for markup in parts.values():
        fresh = BeautifulSoup(markup, "html.parser").find()
        rows |= {row["id"].rpartition("row-")[2] for row in fresh.select("li.rb-record")}
        for same in fresh.select("[data-same]"):
            same.replace_with(soup.find(id=same["id"]).extract())
        soup.find(id=fresh["id"]).replace_with(fresh)
    assert soup.prettify() == page(tab).prettify()
    return rows


def page(tab):
    widgets = [name for name, each in tab.game.widgets.items() if each.look in ("sheet", "play")]
    html = tab.send(request={"widgets": widgets})["html"]
    return BeautifulSoup("".join(html.values()), "html.parser")


def test_only_the_rows_that_changed_are_drawn_again(tab):
    do(tab, "add", "gear", typed="Sickle; Net; Oil (2 uses)")
    soup = page(tab)
    assert redrawn(tab, soup, "edit", field="gear.net.weight", value="5") == {"net"}
    assert redrawn(tab, soup, "edit", field="gear.net.weight", value="x") == {"net"}
    assert redrawn(tab, soup, "records", verb="move", path="gear.oil", way="up") == set()
    assert redrawn(tab, soup, "records", verb="add", path="gear", typed="Hat") == {"hat"}
    assert "sickle" in redrawn(tab, soup, "edit", field="wits", value="1")
    redrawn(tab, soup, "edit", field="boat.name", value="Punt")
    redrawn(tab, soup, "records", verb="save", path="boat")
    redrawn(tab, soup, "edit", field="chill", value="2")


def test_every_widget_is_drawn_with_no_catalogue(tab, ferry):
    tab.send("act", action="new_character")
    request = {"character": tab.documents[tab.active], "widgets": list(ferry.widgets)}
    html = handle(request, ferry._replace(parts={}))["html"]
    assert "Blanket" in html["new_character"]


def test_whatever_is_stored_is_drawn_as_text(tab, ferry):
    chance = random.Random(1)
    odd = ["<script>", '"><i>', 7, 1.5, None, True, [], ["<i>"], {"link": "javascript:alert(1)"}]
    keys = ["id", "name", "notes", "text", "uses", "damage", "copied_from", "pace", "<i>"]
    for _ in range(20):
        rows = [{key: chance.choice(odd) for key in chance.sample(keys, 5)} for _ in range(3)]
        tab.add("Ash", gear=[*rows, *odd], calling=rows[0], boat=chance.choice(odd))
        html = "".join(tab.send(request={"widgets": list(ferry.widgets)})["html"].values())
        assert not any(markup in html for markup in ("<script", "<i>", 'href="javascript'))


def test_a_row_gives_the_odds_of_its_action(tab):
    do(tab, "add", "knacks", typed="Poling (Brawn, rank 1)")
    words = BeautifulSoup(do(tab, "odds", "knacks.poling")["result"], "html.parser").get_text()
    assert "72.22%" in words  # 2d6 + 3 reaches 9 in 26 ways of 36.
