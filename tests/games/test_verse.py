from fractions import Fraction
from itertools import product

import pytest

from rollbook import Refusal
from rollbook.engine.requests.handle import handle

ABILITIES = ("strength", "dexterity", "constitution", "sanity", "intellect", "empathy")
TENS = dict.fromkeys(ABILITIES, 10)


@pytest.fixture
def hero(player):
    """The text's runner, at level 1 with 16 HP and 13 MP."""

    def make(**values):
        scores = TENS | {"strength": 13, "constitution": 11, "sanity": 12}
        return player("verse", **scores | {"health_rolls": "5", "mana_rolls": "1"} | values)

    return make


def values(character, *names):
    return tuple(character[name] for name in names)


def placed(scores):
    return dict(zip(ABILITIES, scores, strict=True))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ((13, 10, 11, 0), (130, 30, 10, 5, 20, 34, 10, 13, 23)),
        ((10, 10, 10, 0), (100, 30, 10, 5, 20, 30, 10, 10, 20)),
        ((9, 10, 10, 0), (90, 25, 5, 0, 15, 29, 10, 9, 19)),
        ((4, 4, 4, 0), (40, 10, 0, 0, 5, 12, 4, 4, 8)),
        ((19, 10, 10, 0), (190, 35, 15, 5, 25, 39, 10, 19, 29)),
        ((20, 10, 10, 0), (200, 40, 20, 10, 30, 40, 10, 20, 30)),
        ((12, 13, 11, 1), (120, 35, 10, 5, 25, 36, 14, 11, 26)),
        ((16, 16, 16, -2), (160, 45, 15, 5, 30, 48, 14, 18, 30)),
    ],
)
def test_speeds_and_scores_follow_from_three_scores_and_size(player, given, expected):
    fields = dict(zip((*ABILITIES[:3], "size_bonus"), given, strict=True))
    one = player("verse", wings=True, **fields)
    capacity, run, swim, burrow, limited, unrounded, dodge, cmb, cmd = expected
    assert values(one, "base_speed", "run_speed", "fly_speed") == (run, run, run)
    assert values(one, "swim_speed", "climb_speed", "burrow_speed") == (swim, swim, burrow)
    assert values(one, "carrying_capacity", "limited_fly_speed") == (capacity, limited)
    assert values(one, "physical_dodge", "spell_dodge", "cmb", "cmd") == (dodge, dodge, cmb, cmd)
    assert one.set(fly_ruling="unrounded")["fly_speed"] == unrounded


def test_run_speed_shows_its_working_and_asks_for_what_it_lacks(hero):
    assert hero().working("run_speed") == "13 + 10 + 11 = 34, down to a multiple of 5"
    assert hero(constitution="").working("run_speed") == "needs Constitution"


def test_the_formula_lines_add_no_stats_or_fields_of_their_own(hero):
    names = set(hero().sheet)
    assert not names & {"health_pool", "mana_pool", "dodge_score", "reduction_score"}
    assert not [name for name in names if name.endswith(("_bonuses", "_2"))]


def test_the_dice_roll_drops_only_one_lowest_die(player):
    one = player("verse")
    one.do("new_character", "4 1 1 2 2  4 2 4 1 4  1 1 1 1 1  4 4 4 4 4  3 3 3 3 3  1 2 3 4 4  7 2")
    assert values(one, *ABILITIES) == (9, 14, 4, 16, 12, 13)
    assert values(one, "hp", "mp", "method_check") == (11, 18, [])
    assert "stand-in d8" in one.working("max_hp")
    one.do("swap_scores", first="constitution", second="sanity")
    assert values(one, "constitution", "sanity", "hp", "method_check") == (16, 4, 23, [])
    assert one.set(strength=15)["method_check"] == ["Your roll gives 9 where you have 15."]


@pytest.mark.parametrize(
    ("method", "scores", "warnings"),
    [
        ("points", (16, 10, 10, 10, 10, 10), []),
        ("points", (11,) * 6, []),
        ("points", (17, 10, 10, 10, 10, 10), ["spent 1 more"]),
        ("points", (16, 11, 10, 10, 10, 9), ["Empathy is 1 under", "spent 1 more"]),
        ("points", (12, 10, 10, 10, 10, 10), ["4 of your 6"]),
        ("array", (10, 13, 10, 12, 10, 11), []),
        ("array", (13, 13, 10, 10, 10, 10), ["gives 12, 11 where you have 13, 10"]),
        ("own", (30, 1, 10, 10, 10, 10), []),
    ],
)
def test_each_method_says_what_to_fix(player, method, scores, warnings):
    found = player("verse", method=method, **placed(scores))["method_check"]
    assert all(words in warning for words, warning in zip(warnings, found, strict=True))


@pytest.mark.parametrize("method", ["dice", "points", "array"])
def test_every_method_makes_varied_legal_characters_at_any_level(player, method):
    spreads = set()
    for seed in range(10):
        one = player("verse")
        one.do("new_character", seed=seed, method=method, level=3)
        assert values(one, "method", "method_check") == (method, [])
        assert one["hp"] == 3 * one["constitution"] + sum(one["health_rolls"])
        spreads.add(values(one, *ABILITIES))
    assert len(spreads) > 5


def test_six_points_are_spent_by_tapping_and_no_more(hero):
    one = hero()
    one.do("start_scores", method="points")
    for ability in ["strength"] * 4 + ["empathy"] * 2:
        one.do("spend_point", ability=ability)
    assert values(one, *ABILITIES) == (14, 10, 10, 10, 10, 12)
    with pytest.raises(Refusal, match="All 6 points"):
        one.do("spend_point", ability="sanity")


def test_locked_scores_change_only_in_play_or_by_a_marked_correction(hero):
    one = hero(method="array", build_points=3)
    one.do("lock_scores")
    with pytest.raises(Refusal, match="locked"):
        one.do("swap_scores", first="strength", second="sanity")
    say = one.do("change_score", ability="strength", by=1, cost=2, reason="level 2")
    assert "Base Speed 35" in say
    assert values(one, "score_changes", "method_check", "build_points") == (["Str +1"], [], 1)
    with pytest.raises(Refusal, match="Build Points"):
        one.do("change_score", ability="strength", cost=2)
    one.do("unlock_scores")
    assert [entry.notes for entry in one["history"]] == ["", "level 2", ""]
    assert one["history"][-1].name.endswith("unlocked for a correction")
    assert one["method_check"]


@pytest.mark.parametrize(
    ("reading", "by_level"),
    [
        ("each", [13, 28, 44]),
        ("die_only", [13, 17, 22]),
        ("rerolled", [13, 15, 16]),
        ("full_first", [19, 34, 50]),
    ],
)
def test_each_reading_of_hp_by_level_uses_the_same_dice(hero, reading, by_level):
    one = hero(health_die=8, health_rolls="2 4 5", health_ruling=reading)
    assert [one.set(level=level)["max_hp"] for level in (1, 2, 3)] == by_level


@pytest.mark.parametrize(("reading", "mp"), [("once", 13), ("each", 45), ("die_only", 21)])
def test_each_reading_of_mp_by_level_uses_the_same_dice(hero, reading, mp):
    one = hero(level=3, mana_die=6, mana_rolls="1 2 6", mana_ruling=reading)
    assert one["max_mp"] == mp
    assert bool(one["mana_gap"]) == (reading == "once")


def test_the_wounded_gain_a_higher_maximum_and_no_healing(hero):
    one = hero(health_die=8, mana_die=6, health_rolls="2", hp=12)
    one.do("level_up", "4 2")
    one.do("level_up", "5 6")
    assert values(one, "level", "hp", "max_hp", "mana_rolls") == (3, 12, 44, (1, 2, 6))
    one.do("change_score", ability="constitution")
    assert values(one, "hp", "max_hp") == (12, 47)


@pytest.mark.parametrize(("hp", "expected"), [("", 44), (13, 44), (9, 9), (0, 0)])
def test_both_ways_to_level_3_agree_and_the_unhurt_stay_unhurt(hero, hp, expected):
    start = {"health_rolls": "2", "mana_ruling": "each", "hp": hp, "mp": 13}
    stepped, typed = hero(**start), hero(**start)
    stepped.do("level_up", "4 2")
    stepped.do("level_up", "5 6")
    typed.set(level=3).do("roll_pools", "4 5 2 6")
    assert values(stepped, "hp", "max_hp", "mp", "max_mp") == (expected, 44, 45, 45)
    assert typed.sheet.flat() == stepped.sheet.flat()


def test_a_change_of_constitution_leaves_the_same_hp_by_action_and_by_typing(hero):
    by_action, typed = hero(), hero()
    for one in (by_action, typed):
        one.do("take_hit", damage=2)
        one.do("heal", amount=2)
        one.do("take_hit", damage=0)
    by_action.do("change_score", ability="constitution")
    assert by_action["hp"] == typed.set(constitution=12)["hp"] == 17


def test_a_typed_level_offers_its_dice_and_keeps_those_rolled(hero):
    one = hero(level=3, health_die=10)
    asked = one.working("max_hp")
    assert (asked, asked.action) == ("needs a roll for level 2", "roll_pools")
    with pytest.raises(Refusal, match="needs a roll for level 2"):
        one.do("take_hit", damage=1)
    one.do("roll_pools", "10 1 2 3")
    assert values(one, "health_rolls", "max_hp") == ((5, 10, 1), 49)
    one.do("roll_pools", "1 1 1 2 2 2", afresh=True)
    assert values(one, "max_hp", "max_mp") == (36, 14)


ALL_TWELVES = "3 " * 30


@pytest.mark.parametrize("face", [7, 3])
def test_a_stand_in_face_is_never_passed_off_as_the_races_die(player, face):
    one = player("verse")
    one.do("new_character", f"{ALL_TWELVES} {face} 6")
    assert one.working("max_hp") == f"Con 12 + {face} on a stand-in d8"
    asked = one.set(health_die="d4").working("max_hp")
    assert (one["max_hp"], asked.action) == (None, "roll_pools")
    assert asked == f"needs a d4 roll for level 1, in place of {face} on a d8"
    assert [warning.action for warning in one["pool_dice_check"]] == ["roll_pools"]
    one.do("roll_pools", "2")
    assert values(one, "hp", "max_hp", "mana_rolls") == (14, 14, (6,))
    assert one.working("max_hp") == "Con 12 + 2 on a d4"


def test_a_stand_in_stands_if_the_race_has_that_die_and_a_typed_face_overrules_it(player):
    one = player("verse")
    one.do("new_character", f"{ALL_TWELVES} 7 6")
    assert one.set(health_die=8).working("max_hp") == "Con 12 + 7 on a d8"
    assert one.set(health_die=12, health_rolls="11")["max_hp"] == 23


def test_the_races_dice_can_be_given_before_rolling(player):
    one = player("verse")
    say = one.do("new_character", f"{ALL_TWELVES} 12 4", health_die="d12", mana_die="4")
    assert values(one, "health_die", "mana_die", "hp", "mp") == (12, 4, 24, 16)
    assert "stand-in" not in say


def test_a_face_with_no_record_of_its_die_counts_unless_it_is_impossible(hero):
    one = hero(level=2, health_rolls="3 7", health_die=10)
    assert one.working("max_hp") == "2 × Con 11 + 3 + 7 (die not recorded)"
    assert one.set(health_die=4)["max_hp"] is None
    one.do("roll_pools", "4 5")
    assert one.working("max_hp") == "2 × Con 11 + 3 (die not recorded) + 4 on a d4"


def test_a_level_up_keeps_every_earlier_face(player):
    one = player("verse")
    one.do("new_character", f"{ALL_TWELVES} 7 6")
    one.set(mana_die=4).do("level_up", "5 1")
    assert values(one, "health_rolls", "mana_rolls", "max_mp") == ((7, 5), (6, 1), None)


def test_play_never_locks_a_blank_score_at_0(hero):
    one = hero(empathy="")
    one.do("change_score", ability="strength")
    assert one["starting_scores"] == ()


def test_a_creature_without_constitution_uses_sanity_and_dies_at_0_hp(hero):
    undead = hero(no_constitution=True, constitution="")
    assert values(undead, "hp", "base_speed", "dead") == (17, 20, False)
    assert undead.do("take_hit", damage=17).endswith("You are dead.")
    assert values(undead, "conditions", "bleeding") == (["Dead"], False)


@pytest.fixture
def armored(hero):
    return hero(armor=3, shield=1, natural_armor=1, max_armor_health=10)


def test_hits_wear_out_armor_and_then_fell_its_wearer(armored):
    after = []
    for damage in (12, 5, 5, 6, 7):
        armored.do("take_hit", damage=damage)
        after.append(values(armored, "hp", "armor_health", "physical_reduction"))
    assert after == [(9, 5, 5), (9, 0, 2), (6, 0, 2), (2, 0, 2), (0, 0, 2)]
    assert armored["conditions"] == ["Unconscious", "Bleeding", "Helpless", "Armor broken"]
    assert armored["cmd"] == 0
    armored.do("repair_armor", amount=99)
    assert values(armored, "armor_health", "physical_reduction") == (10, 5)


@pytest.mark.parametrize(
    ("reading", "armor_health", "left"),
    [
        ("all", 4, (11, 0, 6)),
        ("share", 4, (11, 1, 6)),
        ("shield", 10, (11, 6, 5)),
        ("overflow", 4, (10, 0, 6)),
    ],
)
def test_each_reading_of_wear_shares_out_one_hit(armored, reading, armor_health, left):
    armored.set(wear_ruling=reading, armor_health=armor_health, shield_health=6)
    assert armored["trial_hit"].startswith(f"{16 - left[0]} HP, {armor_health - left[1]} armor")
    armored.do("take_hit", damage=10)
    assert values(armored, "hp", "armor_health", "shield_health") == left


@pytest.mark.parametrize(("kind", "left"), [("physical", (16, 7)), ("spell", (14, 9))])
def test_each_kind_of_damage_meets_its_own_reduction(armored, kind, left):
    armored.set(spell_armor=1).do("take_hit", damage=3, kind=kind)
    assert values(armored, "hp", "armor_health") == left
    with pytest.raises(Refusal, match="below 0"):
        armored.do("take_hit", damage=-1, kind=kind)


def test_nothing_wears_without_armor_and_reduction_stops_at_0(armored):
    armored.set(armor=0).do("take_hit", damage=3)
    assert values(armored, "hp", "armor_health") == (15, 10)
    assert armored.set(physical_reduction_bonus=-9)["physical_reduction"] == 0


def test_bleeding_drains_constitution_until_death(hero):
    one = hero(hp=0, method="array")
    after = {}
    for turn in range(1, 12):
        assert one["turns_left"] == 12 - turn
        one.do("bleed")
        after[turn] = values(one, "constitution", "max_hp", "base_speed")
    assert (after[3], after[5]) == ((8, 13, 30), (6, 11, 25))
    assert values(one, "conditions", "method_check") == (["Dead"], [])
    for action in ("bleed", "heal", "level_up"):
        with pytest.raises(Refusal):
            one.do(action)


def test_first_aid_stabilizes_on_20_until_fresh_damage(hero):
    one = hero(hp=0)
    assert one.odds("first_aid", bonus=4)["Stable"] == Fraction(1, 4)
    one.do("first_aid", "15", bonus=4)
    assert one["bleeding"]
    one.do("first_aid", "16", bonus=4)
    assert one["conditions"] == ["Unconscious", "Stable", "Helpless"]
    one.do("take_hit", damage=1)
    one.do("bleed")
    one.do("life_spell")
    assert not one["bleeding"]
    one.do("heal", amount=99)
    assert values(one, "hp", "constitution", "conditions") == (15, 10, [])


def test_mana_is_spent_and_regained_within_its_pool(hero):
    one = hero()
    one.do("spend_mana", amount=9)
    with pytest.raises(Refusal, match="you have 4"):
        one.do("spend_mana", amount=5)
    one.do("regain_mana", amount=99)
    assert one["mp"] == 13


@pytest.mark.parametrize(
    ("conditions", "cmd"),
    [
        ((), 27),
        (("flat_footed",), 14),
        (("distracted",), 14),
        (("flat_footed", "distracted"), 14),
        (("prone",), 2),
        (("prone", "flat_footed", "distracted"), 2),
        (("made_helpless",), 0),
    ],
)
def test_conditions_deny_each_part_of_cmd_once_and_leave_dodge(hero, conditions, cmd):
    one = hero(strength=12, dexterity=13, size_bonus=1, cmd_bonus=2, cmd_penalty=1)
    one.set(**dict.fromkeys(conditions, True))
    assert values(one, "cmd", "physical_dodge") == (cmd, 14)
    assert bool(one["dodge_note"]) == bool(conditions)


def test_the_distracted_penalty_counts_only_while_distracted(hero):
    one = hero(distraction_penalty=15)
    assert (one["cmd"], one.set(distracted=True)["cmd"]) == (23, -2)


def test_a_maneuver_that_ties_fails(hero):
    assert hero().do("maneuver", "12", target_cmd=25).endswith("fails.")
    assert hero().do("maneuver", "13", target_cmd=25).endswith("succeeds.")


@pytest.mark.parametrize(
    ("gap", "twentieths"),
    [
        (-1, (20, 20, 19)),
        (0, (20, 20, 19)),
        (1, (19, 20, 19)),
        (2, (18, 19, 18)),
        (10, (10, 11, 10)),
        (12, (8, 9, 8)),
        (19, (1, 2, 1)),
        (20, (0, 1, 1)),
        (21, (0, 0, 1)),
    ],
)
def test_maneuver_odds_under_each_reading(hero, gap, twentieths):
    one, chances = hero(), [Fraction(n, 20) for n in twentieths]
    assert [gap, *chances] in one["maneuver_odds"].rows
    for reading, chance in zip(("exceed", "tie", "natural"), chances, strict=True):
        odds = one.set(maneuver_ruling=reading).odds("maneuver", target_cmd=13 + gap)
        assert odds.get("Succeeds", 0) == chance


@pytest.mark.parametrize(
    ("attacker", "target", "chance"),
    [
        ({}, {}, "1/2"),
        ({}, {"flat_footed": True}, "1"),
        ({}, {"prone": True}, "1"),
        ({"strength": 13}, {"strength": 13, "dexterity": 12}, "2/5"),
        ({}, {"strength": 13, "dexterity": 12}, "1/4"),
        ({"strength": 13}, {}, "13/20"),
        ({"size_bonus": 2}, {"size_bonus": 2}, "3/10"),
        ({"size_bonus": -2}, {"size_bonus": -2}, "7/10"),
        ({"strength": 4}, {"strength": 16, "dexterity": 16}, "0"),
    ],
)
def test_a_maneuver_against_another_character_uses_their_cmd(hero, attacker, target, chance):
    odds = hero(**TENS | attacker).odds("maneuver", target=hero(**TENS | target))
    assert odds.get("Succeeds", 0) == Fraction(chance)


@pytest.mark.parametrize(
    ("ability", "expected"),
    [
        ("strength", {"carrying_capacity": 0, "cmd": 0, "base_speed": 20, "run_speed": 0}),
        ("dexterity", {"physical_dodge": 0, "cmd": 0, "swim_speed": 0, "full_retreat": 0}),
        ("constitution", {"conditions": ["Dead"]}),
        ("sanity", {"conditions": ["Amnesia"], "cmd": 20}),
        ("intellect", {"conditions": ["Helpless", "Comatose"], "cmd": 0, "run_speed": 30}),
        ("empathy", {"conditions": ["Sociopath"], "cmd": 20, "run_speed": 30}),
    ],
)
def test_each_score_stops_at_0_with_its_own_effects(hero, ability, expected):
    one = hero(**TENS)
    assert f"At 0 {ability.title()}" in one.do("change_score", ability=ability, by=-99)
    assert {name: one[name] for name in expected} == expected
    assert (one[ability], len(one["score_effects"])) == (0, 1)


@pytest.mark.parametrize(
    ("ability", "action"), [("sanity", "spend_mana"), ("intellect", "level_up")]
)
def test_a_mind_at_0_blocks_casting_or_learning(hero, ability, action):
    with pytest.raises(Refusal, match=f"At 0 {ability.title()}"):
        hero(**{ability: 0}).do(action)


def test_too_low_is_whatever_the_table_sets(hero):
    assert hero(intellect=2)["score_effects"] == []
    assert "cannot speak" in hero(intellect=2, low_intellect=2)["score_effects"][0]


def test_a_save_follows_its_score_and_never_moves_it(hero):
    one = hero(constitution_save_bonus=2)
    assert values(one, "constitution_save", "constitution") == (13, 11)
    one.do("change_score", ability="constitution", by=-3)
    assert one["constitution_save"] == 10
    assert one.odds("roll_save", ability="constitution", die=20, dc=26)["Passes"] == Fraction(1, 4)
    assert "automatically" in one.set(sanity=0).do("roll_save", ability="sanity", die=20, dc=1)


def test_every_five_points_of_linguistics_give_a_language(hero):
    one = hero(learned_languages="Elvish, Cant")
    assert one["language_check"]
    assert [one.set(linguistics=n)["extra_languages"] for n in (0, 4, 5, 9, 10)] == [0, 0, 1, 1, 2]
    assert one["language_check"] == []


def test_retreat_and_double_move_cover_twice_the_speed_in_use(hero):
    one = hero()
    assert values(one, "full_retreat", "double_move") == (60, 60)
    assert one.set(moving_by="swim")["full_retreat"] == 20


@pytest.mark.parametrize("stored", [{}, {"moving_by": "run"}])
def test_a_legless_flier_retreats_on_the_wing(hero, stored):
    bird = hero(wings=True, legs=False, primary_mode="fly", **stored)
    assert values(bird, "full_retreat", "double_move", "primary_mode_check") == (60, 60, [])


def test_a_primary_mode_that_the_body_lacks_is_pointed_out(hero):
    assert "no legs" in hero(legs=False)["primary_mode_check"][0]


def test_anatomy_and_primary_mode_decide_the_speeds(hero):
    assert values(hero(primary_mode="swim"), "swim_speed", "climb_speed") == (30, 10)
    snake = hero(legs=False, arms=False)
    assert values(snake, "run_speed", "burrow_speed", "fly_speed", "base_speed") == (0, 0, 0, 30)


def test_initiative_is_dexterity_plus_bonuses(hero):
    assert (hero()["initiative"], hero(initiative_bonus=2)["initiative"]) == (10, 12)


def test_purity_and_corruption_are_counted_apart(hero):
    one = hero()
    assert values(one, "purity", "corruption") == (0, 0)
    one.do("award", score="purity", points=2, reason="kept a vow")
    one.do("award", score="corruption")
    assert values(one, "purity", "corruption") == (2, 1)
    assert one["history"][0].notes == "kept a vow"


def test_wealth_caps_spending_and_load_only_warns(hero):
    one = hero(wealth=10, wealth_die=6, load=131)
    with pytest.raises(Refusal, match="2 more than you have"):
        one.do("buy", price=12)
    one.do("roll_income", "4")
    one.do("buy", price=12)
    assert values(one, "wealth", "run_speed") == (2, 30)
    assert "1 over" in one["overload"][0]


def test_age_is_rolled_from_the_chart_and_ends_at_the_maximum(hero):
    one = hero(maximum_age=80)
    one.do("roll_age", "3 4", chart="15 + 2d6")
    assert values(one, "age", "years_left", "dead") == (22, 58, False)
    assert one.set(age=80)["dead"]


def test_the_odds_of_one_score_match_a_count_of_every_throw(hero):
    totals = [sum(sorted(throw)[1:]) for throw in product(range(1, 5), repeat=5)]
    assert hero()["roll_odds"].rows == [
        [n, Fraction(totals.count(n), 1024), Fraction(sum(t >= n for t in totals), 1024)]
        for n in range(4, 17)
    ]


def test_the_texts_claims_carry_exact_odds(hero):
    one = hero()
    assert [str(figure) for _, figure in one["roll_against_array"].rows] == [
        "656766127538556557/1152921504606846976",
        "79806634396293165/1152921504606846976",
        "208174371335998627/576460752303423488",
        "896620724310412647/1152921504606846976",
        "11780729293501063/18014398509481984",
        "2875/256",
        "8625/128",
        "4160191269257/35184372088832",
    ]
    assert one["burrow_odds"].rows == [[0, Fraction(227, 1024)], [5, Fraction(797, 1024)]]
    assert one["size_odds"].rows[::4] == [
        [-2, 12, 18, Fraction(7, 10)],
        [2, 8, 22, Fraction(3, 10)],
    ]


def test_a_fight_goes_by_initiative_and_the_fallen_bleed_as_they_are_skipped(hero):
    party = {"Slow": hero(dexterity=8), "Down": hero(hp=0), "Quick": hero(dexterity=14)}
    game = party["Slow"].game
    stored = {name: {**one.document, "id": name, "name": name} for name, one in party.items()}

    def send(**do):
        request = {
            "do": do,
            "party": [stored[name] for name in party],
            "table": stored.get("table"),
        }
        response = handle(request, game)
        stored.update({document["id"]: document for document in response["saves"]})
        return response["say"]

    assert send(command="start_fight", ids=[]) == "Round 1: Quick acts."
    assert send(command="next_turn") == "Round 1: Slow acts."
    assert send(command="next_turn") == "Round 2: Quick acts."
    assert [stored[name]["values"]["constitution"] for name in party] == [11, 10, 11]
