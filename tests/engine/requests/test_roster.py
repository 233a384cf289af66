import pytest

SIDECAR = """
fields: {speed: {}, blood: {default: 3}, down: {type: flag}}
roster: {order: speed, skip: down, end_of_turn: bleed}
"""
CALCULATOR = """
@action
def bleed(down, blood):
    if not down:
        raise Refusal("Not bleeding.")
    return Outcome("Bleeds.", blood=blood - 1)
"""


@pytest.fixture
def fight(book_of, tab_of):
    tab = tab_of(book_of(sidecar=SIDECAR, calculator=CALCULATOR).game)
    for name, speed in {"Slow": 2, "Ann": 7, "Bob": 7, "Fast": 9}.items():
        tab.add(name, speed=speed)
    return tab


def turns(tab, count, ids=()):
    said = [tab.send("start_fight", ids=ids), *(tab.send("next_turn") for _ in range(count - 1))]
    return [response["say"].removeprefix("Round ").removesuffix(" acts.") for response in said]


def test_a_seed_repeats_a_batch(tab, tab_of, lantern):
    def rolled(tab, count, seed):
        saves = tab.send("batch", request={"inputs": {"count": count, "seed": seed}})["saves"]
        return [document["values"] for document in saves]

    first = rolled(tab, "10", "inn")
    assert rolled(tab, "4", "inn") == first[:4]
    assert rolled(tab, "10", "cave") != first
    assert len({document["name"] for document in tab.documents.values()}) == 24


def test_too_large_a_batch_is_refused(tab):
    assert "above 500" in tab.send("batch", request={"inputs": {"count": "501"}})["say"]


def test_rerolling_some_keeps_the_rest_and_all_names(tab):
    tab.add("Ash", grit=40)
    tab.add("Bo", grit=40)
    tab.send("reroll", ids=["Bo"])
    assert tab.documents["Ash"]["values"]["grit"] == 40
    assert (tab.documents["Bo"]["name"], tab.documents["Bo"]["values"]["grit"] <= 12) == (
        "Bo",
        True,
    )


def test_rerolling_keeps_what_was_written(tab):
    tab.add("Ash", grit=40, armor=3, notes="Owes the ferryman.")
    tab.send("reroll", ids=["Ash"])
    assert (tab.values["notes"], tab.values.get("armor", 0)) == ("Owes the ferryman.", 0)


def test_a_first_batch_replaces_the_sample_and_a_later_one_changes_nobody(tab):
    for _ in range(2):
        assert "<b>NPC 1</b>" in tab.send("batch", request={"widgets": ["dock"]})["html"]["dock"]


def test_one_action_runs_on_several_and_lists_what_happened(tab):
    tab.add("Ash", grit=4, stamina_left=1)
    tab.add("Bo", grit=4)
    tab.add("Cy", grit=4, stamina_left=2)
    response = tab.send("act_on", action="rest", ids=["Ash", "Bo", "Cy"], request={"faces": "3 6"})
    assert response["lines"] == [
        "Ash: You rest, and have 4 Stamina. (Dice: 3)",
        "Bo: You are fully rested.",
        "Cy: You rest, and have 8 Stamina. (Dice: 6)",
    ]


def test_only_those_whose_values_moved_are_counted_as_changed(tab):
    tab.add("Ash", grit=4, stamina_left=1)
    tab.add("Bo", grit=4)  # Full, with no value stored.
    tab.add("Cy", grit=4, stamina_left=10)
    response = tab.send("act_on", action="regain_stamina_left", ids=["Ash", "Bo", "Cy"])
    assert response["say"].endswith(": 1 of 3 changed.")


def test_too_few_faces_for_a_party_change_nobody(tab):
    tab.add("Ash", grit=4, stamina_left=1)
    tab.add("Cy", grit=4, stamina_left=2)
    assert tab.send("act_on", action="rest", ids=["Ash", "Cy"], request={"faces": "3"})["refused"]


def test_turns_go_from_the_highest_and_round_again(fight):
    assert turns(fight, 5) == ["1: Fast", "1: Ann", "1: Bob", "1: Slow", "2: Fast"]


def test_a_tie_is_flagged_until_it_is_settled(fight):
    assert fight.send(request={"widgets": ["roster"]})["html"]["roster"].count(">Tied ") == 2
    response = fight.send("break_tie", id="Bob", value="1", request={"widgets": ["roster"]})
    assert response["html"]["roster"].count(">Tied ") == 2
    response = fight.send("break_tie", id="Ann", value="0", request={"widgets": ["roster"]})
    assert ">Tied " not in response["html"]["roster"]
    assert turns(fight, 3) == ["1: Fast", "1: Bob", "1: Ann"]


def test_settling_a_tie_gives_the_turn_to_its_winner(fight):
    assert turns(fight, 2) == ["1: Fast", "1: Ann"]
    assert fight.send("break_tie", id="Ann", value="3")["say"] == ""
    assert fight.send("break_tie", id="Bob", value="15")["say"] == "Round 1: Bob acts."
    assert fight.send("next_turn")["say"] == "Round 1: Ann acts."
    assert fight.send("break_tie", id="Bob", value="16")["say"] == ""  # Bob has had his turn.
    assert fight.send("next_turn")["say"] == "Round 1: Slow acts."


def test_settling_a_tie_takes_the_turn_from_nobody_else(fight):
    assert turns(fight, 1, ids=["Slow"]) == ["1: Slow"]
    fight.send("join_fight", ids=["Ann", "Bob"])
    assert fight.send("break_tie", id="Bob", value="15")["say"] == ""
    assert fight.send("next_turn")["say"] == "Round 1: Bob acts."


def test_the_fallen_are_skipped_and_bleed_once_a_round(fight):
    fight.documents["Ann"]["values"]["down"] = True
    assert turns(fight, 5) == ["1: Fast", "1: Bob", "1: Slow", "2: Fast", "2: Bob"]
    assert fight.documents["Ann"]["values"]["blood"] == 1


def test_when_all_have_fallen_each_step_is_one_round(fight):
    fight.documents["Ann"]["values"]["down"] = True
    turns(fight, 2, ids=["Ann"])
    assert fight.documents["Ann"]["values"]["blood"] == 1


def test_a_fight_ends_only_once(fight):
    turns(fight, 5)
    assert fight.send("end_fight")["say"] == "The fight is over after 2 rounds."
    assert fight.send("end_fight")["refused"]


def test_only_those_ticked_fight(fight):
    assert turns(fight, 3, ids=["Slow", "Bob"]) == ["1: Bob", "1: Slow", "2: Bob"]


def test_latecomers_join_a_fight(fight):
    turns(fight, 1, ids=["Ann", "Bob"])
    assert fight.send("join_fight", ids=["Ann"])["refused"]
    fight.send("join_fight", ids=["Fast", "Slow"])
    said = [fight.send("next_turn")["say"].split()[2] for _ in range(5)]
    assert said == ["Fast", "Bob", "Slow", "Fast", "Ann"]


def test_the_fight_ends_with_its_fighters(fight):
    turns(fight, 5, ids=["Ann", "Bob"])
    fight.send("delete", ids=["Ann", "Bob"])
    assert "Round " not in fight.send(request={"widgets": ["roster"]})["html"]["roster"]
    assert turns(fight, 2) == ["1: Fast", "1: Slow"]


def test_faces_and_lines_go_in_the_order_shown(tab):
    tab.add("Ash", grit=4, stamina_left=1)
    tab.add("Cy", grit=4, stamina_left=1)
    lines = tab.send("act_on", action="rest", ids=["Cy", "Ash"], request={"faces": "6 2"})["lines"]
    assert lines == [
        "Cy: You rest, and have 7 Stamina. (Dice: 6)",
        "Ash: You rest, and have 3 Stamina. (Dice: 2)",
    ]


MAKING = """
@action
def new_character(dice, day, *, rank: int = 1, kit: str = "light"):
    return Outcome("Made.", rank=rank, load=len(kit), born=day, luck=dice.roll("d100"))
"""


@pytest.fixture
def camp(book_of, tab_of):
    fields = "fields: {rank: {}, load: {}, born: {}, luck: {}, day: {default: 1}}"
    return tab_of(book_of(sidecar=f"{fields}\nroster: {{same: [day]}}", calculator=MAKING).game)


def test_a_reroll_keeps_how_each_was_made_whatever_the_page_says(camp):
    typed = {"count": 1, "new_character.rank": "3", "new_character.kit": "heavy mail"}
    camp.send("batch", request={"inputs": typed})
    camp.send("edit", field="day", value="6")
    camp.send("reroll", ids=[camp.active], request={"inputs": {"new_character.rank": "1"}})
    assert [camp.values[name] for name in ("rank", "load", "day", "born")] == [3, 10, 6, 6]


def test_one_who_does_not_remember_is_rerolled_from_its_fields(camp):
    camp.add("Old", rank=4, heirloom="A ring.")
    camp.send("reroll", ids=["Old"])
    assert (camp.values["rank"], camp.values["heirloom"]) == (4, "A ring.")


@pytest.mark.parametrize(
    "how", [{"command": "batch"}, {"command": "act", "action": "new_character"}]
)
def test_newcomers_join_on_the_day_that_most_of_the_party_is_on(camp, how):
    for name, day in {"Ash": 5, "Bo": 5, "Cy": 2}.items():
        camp.add(name, day=day)
    saves = camp.send(**how)["saves"]
    assert {(each["values"]["day"], each["values"]["born"]) for each in saves} == {(5, 5)}


def test_a_party_can_share_a_pick(book_of, tab_of):
    text = "Quest\n\nShips\n\nShip\tPace\tHold\nWren\t3\t1\nGull\t2\t4\nSkua\t5\t2\n"
    tab = tab_of(book_of(text, "fields: {ship: {pick: Ships}}\nroster: {same: [ship]}").game)

    def is_warned():
        return "differ in Ship" in tab.send(request={"widgets": ["roster"]})["html"]["roster"]

    tab.add("Ash")
    tab.send("edit", field="ship", value="Gull")
    saves = tab.send("batch", request={"inputs": {"count": 4}})["saves"]
    assert [each["values"]["ship"]["name"] for each in saves] == ["Gull"] * 4
    assert not is_warned()
    tab.send("edit", field="ship", value="Wren")
    assert is_warned()
