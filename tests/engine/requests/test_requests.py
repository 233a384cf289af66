import re
from fractions import Fraction

import pytest

from rollbook import Outcome, Refusal
from rollbook.engine.actions.forecast import forecast
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.handle import handle


def test_a_stat_shows_its_working_or_what_it_lacks(lantern):
    sheet = Sheet(lantern, {"wits": 7, "armor": 2, "guard_bonuses": -1})
    assert sheet.entry("guard")[:2] == (8, "7 + 2 + (-1) = 8")
    assert sheet.entry("spent")[:2] == (None, "needs Grit")


def test_a_new_character_is_added_and_replaces_nobody(tab):
    tab.send("act", action="new_character", request={"faces": "1 2 6 5"})
    tab.send("act", action="new_character", request={"faces": "3 3 4 4"})
    made = [(d["name"], d["values"]["grit"], d["values"]["wits"]) for d in tab.documents.values()]
    assert made == [("Character 1", 3, 11), ("Character 2", 6, 8)]


@pytest.mark.parametrize("faces", ["1 2 6", "1 2 6 5 4", "1 2 6 7", "one"])
def test_wrong_faces_make_nobody(tab, faces):
    assert tab.send("act", action="new_character", request={"faces": faces})["refused"]
    assert not tab.documents


def test_editing_the_sample_makes_a_copy_and_rerolls_nothing(tab, lantern):
    tab.send("edit", field="armor", value="3")
    assert tab.values == {**lantern.sample, "armor": 3}


def test_a_pool_loses_what_its_maximum_no_longer_holds_and_does_not_get_it_back(tab):
    tab.add("Ash", grit=10, stamina_left=14)
    tab.send("edit", field="grit", value="2")
    tab.send("edit", field="grit", value="10")
    assert tab.values["stamina_left"] == 8


def test_typing_more_than_a_pool_holds_gets_a_sentence(tab):
    tab.add("Ash", grit=4)
    response = tab.send("edit", field="stamina_left", value="11")
    assert response["say"] == "Stamina left cannot be above 10, its maximum."


def test_a_pool_stops_at_both_ends(tab):
    tab.add("Ash", grit=4)
    lose = {"inputs": {"lose_stamina_left.amount": "25"}}
    assert tab.send("act", action="lose_stamina_left", request=lose)["say"].endswith("10 to 0.")
    regain = {"inputs": {"regain_stamina_left.amount": "25"}}
    assert tab.send("act", action="regain_stamina_left", request=regain)["say"].endswith("0 to 10.")


def test_a_ruling_shows_every_reading_on_the_readers_own_character(tab):
    tab.add("Ash", grit=4)
    html = tab.send(request={"widgets": ["ties"]})["html"]["ties"]
    assert re.findall(r"<b>(\d+%)", html) == ["50%", "45%"]  # 11 or more on a d20; 12 or more


def test_markup_in_a_name_or_note_is_text_in_every_widget(tab, lantern):
    tab.add("Ash", grit=4, wits=4, notes="</textarea><script>")
    tab.send("edit", field="name", value='"><script>')
    response = tab.send("act_on", action="rest", ids=["Ash"], request={"widgets": lantern.widgets})
    html = "".join(response["html"].values()) + response["result"]
    assert "&lt;script&gt;" in html
    assert "<script" not in html


def verdicts(run):
    return {each.words: (each.chance, each.needs) for each in forecast(run).verdicts}


def test_an_actions_odds_come_from_running_it():
    def attack(dice):
        total = dice.roll("d20")
        return Outcome("Crit" if total == 20 else "Hit" if total >= 13 else "Miss")

    assert verdicts(attack) == {
        "Crit": (Fraction(1, 20), "20"),
        "Hit": (Fraction(7, 20), "13 to 19"),
        "Miss": (Fraction(3, 5), "12 or less"),
    }


def test_a_roll_that_depends_on_another_is_followed():
    def confirm(dice):
        return Outcome("Yes" if dice.roll("d6") == 6 and dice.roll("d4") > 1 else "No")

    assert verdicts(confirm) == {"Yes": (Fraction(1, 8), ""), "No": (Fraction(7, 8), "")}


def test_open_ended_dice_give_an_exact_chance():
    chances = verdicts(lambda dice: Outcome("Pass" if dice.roll("d6!") >= 8 else "Fail"))
    assert chances["Pass"] == (Fraction(5, 36), "8 or more")


def test_an_action_with_too_many_outcomes_only_names_its_rolls():
    made = forecast(lambda dice: Outcome(str([dice.roll("3d6") for _ in range(6)])))
    assert made == ({"3d6": 6}, ())


def test_a_roll_that_depends_on_an_earlier_one_is_not_named_beforehand():
    made = forecast(lambda dice: Outcome(str(dice.roll(f"d8 + {dice.roll('d100')}"))))
    assert made.rolls == {"d100": 1, "": 1}


def test_an_action_that_would_be_refused_has_no_odds():
    def refuse(dice):
        raise Refusal("No.")

    assert forecast(refuse) == ({}, ())


@pytest.mark.parametrize(
    ("view", "row"), [("exactly", "16.67% (1/6)"), ("at_least", "58.33% (7/12)")]
)
def test_the_chart_marks_the_roll_just_made(view, row):
    tray = {"expression": "2d6", "total": "7", "view": view, "fractions": True}
    html = handle({"do": {"command": "odds", **tray}})["html"]["dice"]
    assert re.search(r'aria-current="true"><th scope="row">7 .*?<td>(.*?)</td>', html)[1] == row


def test_the_chart_draws_what_it_can_and_says_what_it_cannot():
    html = handle({"do": {"command": "odds", "expression": "1000d6", "compare": "2d; 2d<b>"}})
    assert "Range: 1000 to 6000. Mean: 3500." in html["html"]["dice"]
    assert html["html"]["dice"].count('class="rb-warning"') == 2
    assert html["html"]["dice"].count("<tr") < 110


def test_a_formula_takes_inputs(book_of, tab_of):
    inputs = "inputs: {Aim bonus: {default: 1}, dice: {type: flag}}"
    action = f"hit: {{formula: 1d20 + grit + aim bonus + 10 x dice, {inputs}}}"
    tab = tab_of(book_of(sidecar=f"fields: {{grit: {{default: 4}}}}\nactions: {{{action}}}").game)
    assert tab.send("act", action="hit", request={"faces": "7"})["say"] == "Hit: 12."
    typed = {"faces": "7", "inputs": {"hit.aim_bonus": "-2", "hit.dice": True}}
    assert tab.send("act", action="hit", request=typed)["say"] == "Hit: 19."


@pytest.mark.parametrize(("returned", "warnings"), [("'Too low.'", ["Too low."]), ("''", [])])
def test_a_check_may_return_one_sentence(book_of, returned, warnings):
    game = book_of(calculator=f"@check\ndef low(): return {returned}").game
    assert Sheet(game, {})["low"] == warnings
