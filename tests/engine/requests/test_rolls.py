"""A roll button's request, as its sentence describes the roll."""

import re

from rollbook.engine.requests.handle import handle

BANDS = [[10, None, "10+"], [7, 9, "7-9"], [None, 6, "miss"]]


def roll(tab, faces, expression="2d6+0[Wits]", **wanted):
    return tab.send("roll", expression=expression, request={"faces": faces}, **wanted)


def test_a_named_modifier_is_the_characters_unless_one_is_typed(tab):
    tab.add("Wren", wits=2)
    assert roll(tab, "3 4")["gives"]["total"] == "9"
    assert roll(tab, "3 4", typed={"Wits": "-1"})["gives"]["total"] == "6"
    assert roll(tab, "3 4", "2d6-0[Luck]", typed={"Luck": "2"})["gives"]["total"] == "5"
    assert 'data-blank="Luck"' in roll(tab, "3 4", "2d6+0[Luck]")["result"]


def test_what_is_no_number_is_refused_and_its_box_stays(tab):
    response = roll(tab, "3 4", typed={"Wits": "lots"})
    assert response["refused"] and 'value="lots"' in response["result"]


def test_the_band_that_came_up_is_marked_and_each_has_the_characters_chance(tab):
    tab.add("Wren", wits=1)
    result = roll(tab, "3 4", bands=BANDS)["result"]
    assert re.findall(r'aria-current="true">(\S+)', result) == ["7-9"]
    assert re.findall(r"[\d.]+%", result) == ["27.78%", "44.44%", "27.78%"]


def test_a_roll_in_doubt_says_why_and_gives_no_chances(tab):
    result = roll(tab, "3 4", "2d6+1>=8", bands=BANDS, doubt="It may be rerolled.")["result"]
    assert "It may be rerolled." in result and "%" not in result


def test_advantage_and_a_modifier_need_no_game():
    command = {"command": "roll", "expression": "d20", "edge": -1, "modifier": 2}
    assert handle({"do": command, "faces": "15 4"})["say"] == "2d20kl1+2 = 6 (15 4)"
