"""Saved picks that fill other fields."""

import pytest

from rollbook.engine.errors import DesignError

SIDECAR = """\
fields:
  brawn: {roll: 1d4}
  reach: {default: 1, max: 5}
  gills: {type: flag}
  home: {type: text}
  knacks: {rows: {rank: number}}
  folk: {type: pick, columns: {look: text}, fills: [reach, gills]}
  kit: {type: pick, fills: [folk, home, knacks]}
"""


def edit(tab, **values):
    for field, value in values.items():
        say = tab.send("edit", field=field, value=value)["say"]
    return say


def save(tab, pick, name):
    edit(tab, **{f"{pick}.name": name})
    tab.send("records", verb="save", path=pick)


@pytest.fixture
def tab(tab_of, variant):
    """Two folk and a kit are saved, and Birch has none of them."""
    tab = tab_of(variant(SIDECAR).game)
    tab.add("Ash")
    save(tab, "folk", "Bankside")
    edit(tab, reach=3, gills=True, home="The weir", knacks="Diving (rank: 2); Knots (rank: 1)")
    edit(tab, **{"folk.look": "sleek"})
    save(tab, "folk", "Otterkin")
    save(tab, "kit", "Diver")
    tab.add("Birch", brawn=2)
    return tab


def test_choosing_a_record_fills_its_fields_and_says_which(tab):
    assert edit(tab, folk="Otterkin") == "Otterkin fills in Reach and Gills."
    folk = {"name": "Otterkin", "look": "sleek"}
    assert tab.values == {"brawn": 2, "reach": 3, "gills": True, "folk": folk}
    edit(tab, folk="Bankside")
    assert (tab.values["reach"], tab.values["gills"]) == (1, False)


def test_a_record_brings_the_pick_inside_it_and_only_adds_to_rows(tab):
    tab.values["knacks"] = "Old words."
    tab.send("records", verb="add", path="knacks", typed="knots (rank: 4)")
    edit(tab, kit="Diver")
    edit(tab, kit="Diver")
    earlier, *knacks = tab.values["knacks"]
    assert (tab.values["folk"]["name"], tab.values["reach"]) == ("Otterkin", 3)
    assert [(each["name"], each["rank"]) for each in knacks] == [("knots", 4), ("Diving", 2)]
    assert earlier["text"] == "Old words."


def test_what_no_longer_fits_is_reported_and_no_other_field_is_touched(tab):
    preset = tab.documents["table"]["records"]["folk"]["Otterkin"]["preset_values"]
    preset |= {"reach": 9, "brawn": 4}
    assert "Reach stays as it was" in edit(tab, folk="Otterkin")
    assert (tab.values["brawn"], tab.values["gills"], "reach" in tab.values) == (2, True, False)


def test_rolling_again_keeps_what_the_pick_filled(tab):
    edit(tab, folk="Otterkin")
    tab.send("reroll", ids=["Birch"])
    assert (tab.values["folk"]["name"], tab.values["reach"]) == ("Otterkin", 3)


def test_a_record_fills_the_same_in_another_browser(tab, tab_of):
    friend = tab_of(tab.game)
    link = tab.send("records", verb="share", path="kit")["gives"]["link"]
    friend.send("open_character", link=link.partition("=")[2])
    friend.add("Cedar")
    edit(friend, kit="Diver")
    assert (friend.values["home"], friend.values["reach"]) == ("The weir", 3)


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("{type: pick, fills: [raech]}", '"reach"'),
        ("{pick: Callings, fills: [reach]}", "readers write"),
        ("{type: text, fills: [reach]}", '"pick"'),
    ],
)
def test_a_mistake_gets_its_line(variant, field, words):
    with pytest.raises(DesignError, match=words) as mistake:
        variant(f"fields:\n  reach: {{}}\n  folk: {field}\n")
    assert mistake.value.line == 3


def test_a_batch_may_all_have_one_saved_record(tab):
    assert '<option value="Diver"' in tab.send(request={"widgets": ["roster"]})["html"]["roster"]
    rolled = tab.send("batch", request={"inputs": {"count": 8, "batch.kit": "Diver"}})["saves"]
    values = [each["values"] for each in rolled]
    assert {(each["folk"]["name"], each["reach"], len(each["knacks"])) for each in values} == {
        ("Otterkin", 3, 2)
    }
    assert len({each["brawn"] for each in values}) > 1
