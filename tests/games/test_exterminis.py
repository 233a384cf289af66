from fractions import Fraction

import pytest

from rollbook import Refusal, odds
from rollbook.engine.requests.handle import handle


@pytest.fixture
def hero(player):
    """Level 2, on Day 1 at Sunrise, with HP 10, mHP 12 and Akasha 15."""
    hero = player("exterminis", level=2, endurance=6, willpower=4, intelligence=7, speed=7)
    hero.do("first_rolls", faces="1 3 1 7 8")
    return hero


def pools(character):
    return character["hp"], character["mhp"], character["akasha"]


def days(character):
    columns = ("name", "hp", "hp_faces", "mhp", "mhp_faces", "akasha", "akasha_faces")
    return [tuple(day[column] for column in columns) for day in character["roll_log"]]


class Party:
    """Several characters and their table, as the roster sends them."""

    def __init__(self, members):
        self.members = members
        self.table = None
        for name, member in members.items():
            member.document |= {"id": name, "name": name}

    def do(self, command, inputs=None, **arguments):
        request = {"do": {"command": command, **arguments}, "table": self.table, "seed": 1}
        request |= {"party": [each.document for each in self.members.values()]}
        request |= {"inputs": inputs or {}, "widgets": ["roster"]}
        response = handle(request, next(iter(self.members.values())).game)
        assert not response.get("refused"), response["say"]
        for saved in response["saves"]:
            if saved["id"] in self.members:
                self.members[saved["id"]].document = saved
            else:
                self.table = saved
        return response

    def turns(self, count):
        steps = [self.do("start_fight", ids=[])] + [self.do("next_turn") for _ in range(count - 1)]
        return [step["say"].split()[2] for step in steps], steps[-1]["html"]["roster"]


def test_three_days_of_wounds_spells_and_fresh_rolls(hero):
    assert pools(hero) == (10, 12, 15)
    hero.do("take_wounds", wounds=4)
    assert "cannot cast or summon until Day 2 Sunrise" in hero.do("spend_akasha", cost=15)
    assert pools(hero) == (6, 12, 0)
    with pytest.raises(Refusal, match="cannot cast"):
        hero.do("spend_akasha")

    assert "You can cast again" in hero.do("sunrise", faces="10 8 1 2 7")
    assert pools(hero) == (24, 7, 14)
    assert hero["conditions"] == []

    assert hero.do("next_mark") == "Day 2 Noon. No roll is due."
    hero.do("take_psychic_wounds", wounds=9)
    hero.set(level=3)
    assert pools(hero) == (24, 0, 14)
    assert hero["conditions"] == ["Unconscious until Day 3 Sunrise"]
    assert hero.working("mhp_due") == "in 18 hours"

    assert "You wake" in hero.do("sunrise", faces="9 8 8 4 2 4 3")
    assert pools(hero) == (31, 14, 10)
    assert hero["conditions"] == []
    assert days(hero) == [
        ("Day 3", 31, "9 + 8 + 8", 14, "4 + 2 + 4", 10, "3"),
        ("Day 2", 24, "10 + 8", 7, "1 + 2", 14, "7"),
        ("Day 1, first rolls", 10, "1 + 3", 12, "1 + 7", 15, "8"),
    ]


def test_pools_rolled_at_different_times_share_their_days_row(hero):
    hero.set(mhp_time="Noon").do("sunrise", faces="2 2 5")
    assert days(hero)[0] == ("Day 2", 10, "2 + 2", None, "", 12, "5")
    hero.do("next_mark", faces="6 1")
    assert days(hero)[0] == ("Day 2", 10, "2 + 2", 11, "6 + 1", 12, "5")
    hero.do("wait_until", day=5, faces="1 1 2 2 3")
    assert days(hero)[:2] == [
        ("Day 5", 8, "1 + 1", None, "", 10, "3"),
        ("Day 4", None, "", 8, "2 + 2", None, ""),
    ]


def test_first_rolls_made_again_replace_their_row(hero):
    hero.do("first_rolls", faces="2 2 3 3 4")
    assert days(hero) == [("Day 1, first rolls", 10, "2 + 2", 10, "3 + 3", 11, "4")]


def test_old_days_make_room_unless_the_player_wrote_on_them(hero):
    hero.set(**{f"roll_log.{hero['roll_log'][0].id}.notes": "Left the village."})
    for _ in range(16):
        hero.do("sunrise")
    kept = [day.name for day in hero["roll_log"]]
    assert kept == [*(f"Day {number}" for number in range(17, 3, -1)), "Day 1, first rolls"]


@pytest.mark.parametrize(
    ("written", "in_play"), [("First roll: HP 10", False), ("Day 2 Sunrise: HP 9, was 10", True)]
)
def test_a_log_saved_as_text_stays_whole_and_still_tells_if_play_began(hero, written, in_play):
    hero.document["values"]["roll_log"] = written
    assert hero["in_play"] == in_play
    hero.do("sunrise")
    assert (hero["roll_log"].earlier, len(hero["roll_log"])) == (written, 1)


@pytest.mark.parametrize(
    ("level", "dice", "span"),
    [(1, 1, "7 to 16"), (5, 5, "11 to 56"), (6, 5, "11 to 56"), (20, 5, "11 to 56")],
)
def test_health_dice_stop_at_five_and_akasha_never_grows(hero, level, dice, span):
    hero.set(level=level)
    assert hero["health_dice"] == dice
    assert hero.working("hp_roll") == f"with Endurance: {span}"
    assert hero.working("akasha_roll") == "with Intelligence: 8 to 17"


def test_there_is_no_level_zero(hero):
    with pytest.raises(Refusal, match="below 1"):
        hero.set(level=0)


@pytest.fixture
def owl(player):
    """Last rolled HP on Day 1 at Sunset."""
    owl = player("exterminis", level=2, endurance=6, willpower=4, intelligence=7)
    owl.set(mark="Sunset", hp_time="Sunset", mhp_time="Sunset", akasha_time="Sunset")
    owl.do("first_rolls", faces="1 3 1 7 8")
    return owl


def test_a_pool_is_rolled_once_in_24_hours(owl):
    for mark, hours in (("Sunrise", 12), ("Noon", 18)):
        with pytest.raises(Refusal, match=f"Only {hours} of the 24 hours.*Day 2 Sunset"):
            owl.set(day=2, mark=mark).do("roll_hp")
    owl.set(mark="Sunset").do("roll_hp", faces="5 5")
    assert owl["hp"] == 16
    with pytest.raises(Refusal, match="Day 3 Sunset"):
        owl.do("roll_hp")


def test_a_moved_roll_time_waits_out_the_24_hours(owl):
    owl.set(hp_time="Noon")
    assert (owl["hp_due"], owl.working("hp_due")) == ("Day 3 Noon", "in 42 hours")
    owl.do("wait_until", day=3, faces="2 2 2")
    assert pools(owl) == (10, 8, 9)
    owl.do("next_mark", faces="9 9")
    assert pools(owl) == (24, 8, 9)


def test_only_the_last_of_several_days_is_rolled(hero):
    hero.do("wait_until", day=9, mark="Sunset", faces="2 2 3 3 4")
    assert pools(hero) == (10, 10, 11)
    assert hero["hp_due"] == "Day 10 Sunrise"
    with pytest.raises(Refusal, match="already Day 9 Sunset"):
        hero.do("wait_until", day=9, mark="Noon")


@pytest.mark.parametrize(("wounds", "left", "dead"), [(5, 1, False), (6, 0, True), (9, 0, True)])
def test_death_comes_at_zero_hp(hero, wounds, left, dead):
    say = hero.set(hp=6).do("take_wounds", wounds=wounds)
    assert (hero["hp"], hero["dead"], "You die" in say) == (left, dead, dead)
    assert hero["mhp"] == 12


def test_nothing_revives_the_dead(hero):
    hero.do("take_wounds", wounds=10)
    hero.do("sunrise")
    assert (hero["hp"], hero["conditions"], hero["day"]) == (0, ["Dead"], 2)
    for action in ("heal_hp", "roll_hp", "first_rolls", "spend_akasha"):
        with pytest.raises(Refusal, match="dead"):
            hero.do(action)


def test_akasha_cannot_be_overspent(hero):
    with pytest.raises(Refusal, match="only 3"):
        hero.set(akasha=3).do("spend_akasha", cost=4)
    assert hero["akasha"] == 3


def test_akasha_adds_the_score_chosen_for_that_roll(hero):
    hero.set(akasha_score="wisdom")
    with pytest.raises(Refusal, match="needs Wisdom"):
        hero.do("sunrise")
    assert hero.set(wisdom=2)["akasha"] == 15
    hero.do("sunrise", faces="1 1 1 1 5")
    assert hero["akasha"] == 7


def test_healing_stops_at_the_days_roll(hero):
    hero.do("take_wounds", wounds=3)
    assert hero.do("heal_hp", points=9) == "HP rises from 7 to 10."


def test_points_regained_after_zero_do_not_lift_its_effect(hero):
    hero.do("spend_akasha", cost=15)
    hero.do("take_psychic_wounds", wounds=12)
    hero.do("restore_akasha", points=2)
    hero.do("heal_mhp", points=3)
    assert pools(hero) == (10, 3, 2)
    assert (hero["unconscious"], hero["drained"]) == (True, True)
    hero.do("sunrise")
    assert hero["conditions"] == []


def test_endurance_zero_survives_the_lowest_roll(hero):
    hero.set(level=1, endurance=0).do("sunrise", faces="1 1 1")
    assert (hero["hp"], hero["dead"]) == (1, False)


def test_a_roll_that_could_kill_waits_for_consent(hero):
    with pytest.raises(Refusal, match="could kill") as refusal:
        hero.set(level=1, endurance=-1).do("sunrise")
    hero.do(refusal.value.say.action)
    assert "You die" in hero.do("sunrise", faces="1")
    assert hero["dead"]


def test_an_optional_roll_lets_a_lucky_total_stand(hero):
    assert hero["hp_tomorrow"] == "8 to 26"
    assert hero.set(daily_roll="optional")["hp_tomorrow"] == "keep 10, or roll 8 to 26"
    hero.do("take_psychic_wounds", wounds=12)
    assert "Keep HP 10, or roll it now" in hero.do("sunrise", faces="5 5")
    assert pools(hero) == (10, 14, 15)
    assert [offer.action for offer in hero["rolls_due"]] == ["roll_hp", "roll_akasha"]
    assert hero.odds("roll_hp")["No gain"] == Fraction(6, 100)
    hero.do("roll_hp", faces="1 1")
    hero.do("next_mark")
    assert pools(hero) == (8, 14, 15)
    with pytest.raises(Refusal, match="not your roll time"):
        hero.do("roll_akasha")


def test_a_new_character_is_ready_for_its_first_day(player):
    made = player("exterminis")
    made.do("new_character", level=2, time="Sunset", faces="6 4 2 9 3 7 5 1  1 3 1 7 8")
    assert pools(made) == (10, 12, 17)
    assert (made["game_time"], made["hp_due"]) == ("Day 1 Sunrise", "Day 2 Sunset")


@pytest.mark.parametrize("time", ["Sunrise", "Noon", "Sunset", "Midnight"])
def test_the_first_pools_last_until_their_time_on_the_next_day(player, time):
    made = player("exterminis")
    made.do("new_character", time=time)
    while "No roll is due" in made.do("next_mark"):
        pass
    assert made["game_time"] == f"Day 2 {time}"


def test_a_first_roll_dated_before_the_game_began_counts_from_its_start(hero):
    hero.set(hp_time="Noon", hp_rolled_at=-18)
    assert hero["hp_due"] == "Day 2 Noon"


def test_a_pool_first_rolled_on_its_own_lasts_24_hours_too(player):
    late = player("exterminis", endurance=3, day=4, hp_time="Noon")
    late.do("roll_hp")
    assert late["hp_due"] == "Day 5 Noon"


def test_the_first_rolls_may_be_redone_for_typed_scores_until_play_begins(hero):
    hero.set(endurance=9).do("first_rolls", faces="1 3 1 7 8")
    assert pools(hero) == (13, 12, 15)
    for passing in ("next_mark", "sunrise"):
        hero.do(passing)
        with pytest.raises(Refusal, match="Play has begun"):
            hero.do("first_rolls")


def test_one_action_moves_the_whole_partys_clock(player):
    members = {name: player("exterminis") for name in ("early", "late", "lost")}
    for name, member in members.items():
        member.do("new_character", time="Noon" if name == "late" else "Sunrise")
        member.set(mhp=0, hp=0 if name == "lost" else 1)
    party = Party(members)

    lines = party.do("act_on", action="sunrise", ids=list(members))["lines"]
    assert {each["game_time"] for each in members.values()} == {"Day 2 Sunrise"}
    assert [each["fallen"] for each in members.values()] == [False, True, True]
    assert "You wake" in lines[0]
    assert "No roll is due" in lines[1]

    party.do("act_on", action="next_mark", ids=list(members))
    assert {each["game_time"] for each in members.values()} == {"Day 2 Noon"}
    assert [each["fallen"] for each in members.values()] == [False, False, True]


def test_a_new_npc_joins_on_the_partys_day_with_that_days_pools(hero):
    hero.do("wait_until", day=4, mark="Sunset")
    request = {"do": {"command": "batch"}, "party": [hero.document], "id": "npc", "seed": 3}
    response = handle(request | {"inputs": {"count": 1}}, hero.game)
    (hero.document,) = response["saves"]
    assert (hero["game_time"], hero["in_play"], hero["rolls_due"]) == ("Day 4 Sunset", False, [])
    assert 1 <= hero["hp"] - hero["endurance"] <= 10
    assert "No roll is due" in hero.do("next_mark")


def test_the_faster_act_first(player):
    party = Party({str(speed): player("exterminis", speed=speed) for speed in (6, 7, 8)})
    assert party.turns(3)[0] == ["8", "7", "6"]


def test_the_countdown_takes_in_ties_and_speeds_beyond_it(player):
    speeds = {"still": 0, "ann": 7, "bob": 7, "ten": 10, "blur": 12}
    party = Party({name: player("exterminis", speed=speed) for name, speed in speeds.items()})
    order, roster = party.turns(5)
    assert order == ["blur", "ten", "ann", "bob", "still"]
    assert roster.count("data-tie=") == 2
    assert [each["countdown"] for each in party.members.values()] == [
        *("after count 1", "on count 7", "on count 7", "on count 10", "before count 10")
    ]
    party.do("break_tie", id="ann", value=4)
    party.do("break_tie", id="bob", value=9)
    order, roster = party.turns(6 * 5 + 1)
    assert order[-6:-1] == ["blur", "ten", "bob", "ann", "still"]
    assert "60 seconds" in roster


def test_the_fallen_lose_their_turn(player):
    states = {"dead": {"hp": 0}, "asleep": {"mhp": 0}, "drained": {"akasha": 0}, "well": {}}
    party = Party({name: player("exterminis", speed=5, **state) for name, state in states.items()})
    assert party.turns(3)[0] == ["drained", "well", "drained"]


def test_the_odds_by_level_are_exact(hero):
    assert [row[1:] for row in hero["rolls_by_level"].rows] == [
        ("1 to 10", Fraction(11, 2), 1, 0),
        ("2 to 20", 11, Fraction(9, 20), Fraction(1, 100)),
        ("3 to 30", Fraction(33, 2), Fraction(3, 25), Fraction(283, 1000)),
        ("4 to 40", 22, Fraction(21, 1000), Fraction(1657, 2500)),
        ("5 to 50", Fraction(55, 2), Fraction(63, 25000), Fraction(44501, 50000)),
    ]
    percentiles = [row[1:] for row in hero["good_and_bad_days"].rows]
    assert percentiles == [(1, 5, 9), (5, 11, 16), (10, 16, 23), (15, 22, 29), (19, 27, 36)]
    swings = "3/25 18039/100000 54717/250000 393883/1600000 21/100000 61/125"
    assert [str(row[1]) for row in hero["fluctuation"].rows] == swings.split()
    assert odds(hero["hp_roll"]).exactly(17) == Fraction(1, 10)
