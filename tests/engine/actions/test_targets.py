import re

import pytest

from rollbook.engine.errors import DesignError

SIDECAR = """
fields:
  vigor: {default: 10}
  hp: {}
  body: {default: 6}
  mail: {default: 0}
  guard: {default: 12}
  arrows: {default: 3}
pools: {hp: {of: vigor}}
actions:
  shoot: {formula: d8, harms: hp, less: mail}
  swing: {hit: d20 + Body, against: guard, formula: d6, harms: [hp, body]}
  jab: {hit: d20 <= Body, formula: "2", harms: hp}
  mend: {formula: d4, heals: hp}
"""
CALCULATOR = """
@action
def volley(arrows, dice, *, target: Sheet):
    harm = dice.roll("d4")
    return Outcome("Loosed.", "Hit", arrows=arrows - 1).on(target, hp=target["hp"] - harm)
"""


@pytest.fixture
def duel(book_of, tab_of):
    tab = tab_of(book_of(sidecar=SIDECAR, calculator=CALCULATOR).game)
    tab.add("Bo", mail=2, vigor=5)
    tab.add("Ash")
    return tab


def act(tab, action, faces, target="Bo", command="act", **arguments):
    request = {"inputs": {f"{action}.target": target}, "faces": faces}
    return tab.send(command, action=action, request=request, **arguments)


def values(tab, name):
    return tab.documents[name]["values"]


def test_a_verdict_does_not_repeat_the_left_of_a_label(book_of, tab_of):
    tab = tab_of(book_of(sidecar=SIDECAR.replace("hp: {}", "hp: {label: Vigor Left}")).game)
    tab.add("Bo", vigor=5)
    tab.add("Ash")
    steps = [("shoot", "2"), ("mend", "1"), ("shoot", "8")]
    verdicts = [act(tab, action, face)["verdict"] for action, face in steps]
    assert verdicts == ["Vigor lost", "Vigor regained", "No Vigor left"]


def test_one_press_changes_both_and_the_reader_plays_on(duel):
    response = act(duel, "volley", "3")
    assert {each["id"] for each in response["saves"]} == {"Ash", "Bo"}
    assert (values(duel, "Ash")["arrows"], values(duel, "Bo")["hp"], duel.active) == (2, 2, "Ash")


def test_one_who_is_its_own_target_gets_both_changes(duel):
    act(duel, "volley", "3", target="Ash")
    assert (values(duel, "Ash")["arrows"], values(duel, "Ash")["hp"]) == (2, 7)


def test_the_targets_number_comes_off_the_roll(duel):
    assert act(duel, "shoot", "6")["say"] == "Shoot: 6, less 2 Mail. Bo's Hp goes from 5 to 1."


def test_a_hit_that_changes_nothing_saves_nothing(duel):
    response = act(duel, "shoot", "2")
    assert (response["verdict"], response["saves"]) == ("No harm", [])


def test_a_hit_roll_must_reach_the_targets_number(duel):
    assert act(duel, "swing", "5")["verdict"] == "Miss"  # 5 + 6 is under 12.
    assert act(duel, "swing", "6 4")["verdict"] == "Hp lost"
    assert [act(duel, "jab", face)["verdict"] for face in ("7", "6")] == ["Miss", "No Hp left"]


def test_what_one_field_cannot_take_goes_on_to_the_next(duel):
    values(duel, "Bo")["hp"] = 2
    act(duel, "swing", "20 5")
    assert (values(duel, "Bo")["hp"], values(duel, "Bo")["body"]) == (0, 3)


def test_healing_stops_at_the_maximum(duel):
    values(duel, "Bo")["hp"] = 3
    act(duel, "mend", "4")
    assert values(duel, "Bo")["hp"] == 5
    assert act(duel, "mend", "4")["saves"] == []


def test_nobody_is_hit_without_a_target(duel):
    assert act(duel, "shoot", "6", target="")["say"] == "Fill in Target first."


def test_several_attackers_each_meet_the_target_as_the_last_left_it(duel):
    duel.add("Cy")
    response = act(duel, "shoot", "4 4", command="act_on", ids=["Ash", "Cy"])
    assert (response["say"], values(duel, "Bo")["hp"]) == ("Shoot: 1 character changed.", 1)


def test_the_roster_acts_for_somebody_without_switching_to_them(duel):
    act(duel, "volley", "4", target="Ash", command="act_as", id="Bo")
    assert (values(duel, "Bo")["arrows"], values(duel, "Ash")["hp"], duel.active) == (2, 6, "Ash")


def odds(html):
    return dict(re.findall(r'rb-verdict">([\w ]+)[^<]*: <b>([\d.]+%)', html))


def test_the_one_to_act_sees_the_odds_against_its_target(duel):
    duel.send("start_fight", ids=["Ash"])
    html = duel.send(request={"widgets": ["roster"]})["html"]["roster"]
    shoot = html.partition(">Shoot</button>")[2].partition("</div>")[0]
    # A d8 less 2 against 5: 1 and 2 do nothing, and 7 and 8 take it all.
    assert odds(shoot) == {"No harm": "25%", "Hp lost": "50%", "No Hp left": "25%"}


def test_an_ally_is_not_the_target_once_the_last_foe_has_fallen(book_of, tab_of):
    sidecar = SIDECAR.replace("fields:", "roster: {skip: down}\nfields:\n  down: {type: flag}")
    duel = tab_of(book_of(sidecar=sidecar).game)
    for name in ("Ash", "Bo", "Cy"):
        duel.add(name, down=name == "Cy")
    duel.send("start_fight", ids=["Ash", "Bo", "Cy"])
    duel.send("change_sides", ids=["Cy"])
    html = duel.send(request={"widgets": ["roster"]})["html"]["roster"]
    targets = html.partition("data-target>")[2].partition("</select>")[0]
    assert re.findall(r'value="(\w+)" selected', targets) == ["Cy"]


def test_odds_follow_the_target_when_only_it_has_changed(duel):
    inputs = {"shoot.target": "Bo"}
    play = [name for name, widget in duel.game.widgets.items() if "shoot" in widget.parts]
    drawn = {"character": duel.documents["Ash"], "inputs": inputs, "same_party": True}
    request = {"inputs": inputs, "faces": "6", "widgets": play, "drawn": drawn}
    parts = duel.send("act", action="shoot", request=request)["parts"]
    assert odds(parts[f"{play[0]}--shoot"]) == {"No harm": "25%", "No Hp left": "75%"}


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("{formula: d6, harms: hpp}", 'Did you mean "hp"'),
        ("{formula: d6, less: hp}", 'one of "harms" and "heals"'),
        ("{formula: d6, harms: hp, less: male}", 'Did you mean "mail"'),
        ("{formula: d6, harms: hp, hit: d20}", "one number to reach"),
        ("{formula: d6, harms: hp, against: mail}", "nothing to roll against"),
        ("{formula: d6, harms: hp, target: 4}", "no bands or target"),
    ],
)
def test_a_mistaken_aim_gets_its_line(book_of, action, words):
    with pytest.raises(DesignError, match=words) as error:
        book_of(sidecar=f"fields: {{hp: {{}}, mail: {{}}}}\nactions:\n  poke: {action}")
    assert error.value.line == 3


def test_each_row_shows_its_odds_against_the_target(book_of, tab_of):
    sidecar = """
    fields: {hp: {default: 3}, arms: {rows: {damage: dice}}}
    actions: {strike: {each: arms, formula: damage, harms: hp}}
    """
    tab = tab_of(book_of(sidecar=sidecar).game)
    tab.add("Bo")
    tab.add("Ash", arms=[{"id": "axe", "name": "Axe", "damage": "d8"}])
    play = next(name for name in tab.game.widgets if "arms" in tab.game.widgets[name].parts)
    request = {"inputs": {"strike.target": "Bo"}, "widgets": [play]}
    assert odds(tab.send(request=request)["html"][play]) == {"Hp lost": "25%", "No Hp left": "75%"}
