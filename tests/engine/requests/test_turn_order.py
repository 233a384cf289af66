import pytest


@pytest.fixture
def party(book_of, tab_of):
    def make(roster):
        tab = tab_of(book_of(sidecar=f"fields: {{wits: {{}}}}\nroster: {roster}").game)
        for name, wits in {"Ann": 0, "Bob": 100, "Cy": 50, "Di": None}.items():
            tab.add(name, wits=wits)
        return tab

    return make


def turns(tab, count):
    said = [tab.send("start_fight", ids=[]), *(tab.send("next_turn") for _ in range(count - 1))]
    return [response["say"].split()[2] for response in said]


def rolled(tab):
    return tab.documents["table"]["fight"]["rolled"]


def test_with_no_turn_order_a_fight_goes_in_the_rosters(party):
    assert turns(party("{}"), 5) == ["Ann", "Bob", "Cy", "Di", "Ann"]


def test_an_order_is_rolled_once_and_one_who_cannot_roll_goes_last(party):
    tab = party("{order: d20 + Wits}")
    assert turns(tab, 4) == ["Bob", "Cy", "Ann", "Di"]
    first = rolled(tab)
    assert 1 <= first["Ann"] <= 20 and 101 <= first["Bob"] <= 120
    tab.send("next_turn")
    assert rolled(tab) == first


def test_an_order_can_be_rolled_again_each_round(party):
    tab = party("{order: d1000, each_round: true}")
    turns(tab, 4)
    first = rolled(tab)
    up = tab.send("next_turn")["say"].split()[2]
    assert rolled(tab) != first and up == max(rolled(tab), key=rolled(tab).get)


def test_real_dice_replace_a_roll_and_take_the_first_turn(party):
    tab = party("{order: d20 + Wits}")
    turns(tab, 1)
    assert tab.send("set_roll", id="Di", value="500")["say"] == "Round 1: Di acts."
    assert tab.send("next_turn")["say"] == "Round 1: Bob acts."


def test_sides_act_together_each_in_its_own_order(party):
    tab = party("{order: Wits, sides: true}")
    tab.send("change_sides", ids=["Bob", "Ann"])
    assert turns(tab, 4) == ["Cy", "Di", "Bob", "Ann"]


def test_a_side_shares_one_roll_even_with_a_latecomer(party):
    tab = party("{order: d1000, sides: true}")
    tab.send("change_sides", ids=["Ann", "Di"])
    tab.send("start_fight", ids=["Ann", "Bob", "Cy"])
    tab.send("join_fight", ids=["Di"])
    rolls = rolled(tab)
    assert rolls["Ann"] == rolls["Di"] != rolls["Bob"] == rolls["Cy"]
    tab.send("set_roll", id="Di", value="2000")
    assert [tab.send("next_turn")["say"].split()[2] for _ in range(2)] == ["Di", "Bob"]


def test_rolls_and_sides_come_back_from_a_backup(party, tab_of):
    tab = party("{order: d20 + Wits, sides: true}")
    tab.send("change_sides", ids=["Bob"])
    assert turns(tab, 1) == ["Cy"]
    other = tab_of(tab.game)
    other.send("import_file", text=tab.backup())
    assert [other.send("next_turn")["say"].split()[2] for _ in range(3)] == ["Ann", "Di", "Bob"]


def put(tab, ids, condition, rounds):
    inputs = {"condition": condition, "rounds": rounds}
    return tab.send("add_condition", ids=ids, request={"inputs": inputs})


def test_a_condition_lasts_for_that_many_whole_turns_of_its_bearer(party):
    tab = party("{}")
    turns(tab, 1)
    put(tab, ["Ann", "Bob"], "Dazed", "2")  # in Ann's own turn, which does not count for her
    ended = [(step, line) for step in range(1, 12) for line in tab.send("next_turn")["lines"]]
    assert ended == [(6, "Bob: No longer Dazed."), (9, "Ann: No longer Dazed.")]
    assert "conditions" not in tab.documents["Ann"]


def test_a_condition_without_rounds_stays_until_it_is_removed(party):
    tab = party("{}")
    put(tab, ["Cy"], "<i>Cursed", "")
    turns(tab, 9)
    tab.send("end_fight")
    assert "&lt;i&gt;Cursed" in tab.send(request={"widgets": ["roster"]})["html"]["roster"]
    tab.send("remove_condition", ids=["Cy"], name="<i>Cursed")
    assert "conditions" not in tab.documents["Cy"]


@pytest.mark.parametrize(("name", "rounds"), [(" ", "1"), ("Dazed", "0"), ("Dazed", "soon")])
def test_a_condition_needs_a_name_and_whole_rounds(party, name, rounds):
    assert put(party("{}"), ["Cy"], name, rounds)["refused"]
