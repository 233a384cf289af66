from fractions import Fraction

import pytest

from rollbook import Refusal
from rollbook.engine.requests.handle import handle

ASPECTS = [
    *("strength", "agility", "resilience"),
    *("logic", "intuition", "wisdom"),
    *("willpower", "awareness", "charisma"),
]
FIGURED = ("hit_points", "knockout", "endurance", "body_defense", "magic_defense")
TRADES = ("one_each", "range_only", "other_only", "bonus_only")


@pytest.fixture
def thief(player):
    scores = dict(zip(ASPECTS, (0, 4, 0, -1, 1, -2, -1, 1, 1), strict=True))
    return player("aspects", physical=1, mental=-1, spiritual=0, **scores)


def physical(player, stat, group, trades="one_each"):
    """What is wrong with one group."""
    scores = dict(zip(ASPECTS[:3], group, strict=True))
    return player("aspects", physical=stat, trades=trades, **scores)["spread_faults"]


def test_tapping_builds_the_thief(player, thief):
    built = player("aspects", physical=1, mental=0, spiritual=-1)
    built.do("swap_stats", first="mental", second="spiritual")
    for aspect in ("agility", "intuition", "awareness"):
        built.do("give_bonus", aspect=aspect)
    built.do("trade", giver="strength", taker="agility")
    built.do("trade", giver="resilience", taker="agility")
    built.do("trade", giver="wisdom", taker="intuition")
    built.do("trade", giver="willpower", taker="charisma")
    assert [built[aspect] for aspect in ASPECTS] == [thief[aspect] for aspect in ASPECTS]
    assert (built["spread"], built["spread_faults"]) == ("legal", [])
    assert built.working("spread").endswith("Physical 4 of 4, Mental -2 of -2, Spiritual 1 of 1")


def test_swapped_stats_take_their_aspects_along(thief):
    thief.do("swap_stats", first="physical", second="mental")
    assert [thief[aspect] for aspect in ASPECTS[:6]] == [-2, 2, -2, 1, 3, 0]
    assert thief["spread"] == "legal"


def test_points_stay_in_their_group(thief):
    with pytest.raises(Refusal, match="Strength can give to Agility or Resilience"):
        thief.do("trade", giver="strength", taker="logic")


def test_a_trade_too_far_is_made_with_a_warning(thief):
    assert "Strength is 2 below Physical" in thief.do("trade", giver="strength", taker="resilience")
    assert (thief["strength"], thief["spread"]) == (-1, "fails in Physical")


@pytest.mark.parametrize(
    ("scores", "figured", "exact_knockout"),
    [
        ((0, 0, -1), (8, 3, 30, 3, 0), Fraction(7, 2)),
        ((-2, -2, -1), (6, 2, 18, 1, 0), Fraction(5, 2)),
        ((0, 4, 3), (10, 7, 54, 7, 4), Fraction(15, 2)),
        ((0, 0, 0), (8, 4, 30, 3, 1), 4),
    ],
)
def test_the_five_figured_values(player, scores, figured, exact_knockout):
    hero = player("aspects", strength=scores[0], resilience=scores[1], willpower=scores[2])
    assert tuple(hero[name] for name in FIGURED) == figured
    assert hero.set(halves="keep")["knockout"] == exact_knockout


def test_the_working_shows_the_half_that_was_rounded(thief):
    assert thief.working("knockout") == "(-1 + 0) / 2 + 4 = 3.5, rounded down"


@pytest.mark.parametrize(
    ("halves", "expected"),
    [("down", [6, 7, 8, 9]), ("up", [7, 8, 9, 10]), ("keep", [6.5, 7.5, 8.5, 9.5])],
)
def test_halves_round_the_same_way_on_both_sides_of_zero(player, halves, expected):
    hero = player("aspects", resilience=0, halves=halves)
    assert [hero.set(strength=total)["hit_points"] for total in (-3, -1, 1, 3)] == expected


def test_damage_must_pass_the_number_to_stun_or_kill(thief):
    assert thief.do("take_hit", damage=3) == "HP falls from 8 to 5."
    assert thief.do("take_hit", damage=4) == "HP falls from 5 to 1. Check for consciousness."
    assert thief["conditions"] == ["Must check for consciousness"]
    thief.do("settle_check", result="awake")
    thief.do("take_hit", damage=1)
    assert (thief["hp_left"], thief["conditions"]) == (0, ["Any more lethal damage kills"])
    assert "You die" in thief.do("take_hit", damage=1)
    assert thief["conditions"] == ["Dead"]
    with pytest.raises(Refusal, match="dead"):
        thief.do("heal")


def test_reaching_the_number_can_be_ruled_enough(thief):
    thief.set(death="at", knockout_check="at")
    assert "Check for consciousness" in thief.do("take_hit", damage=3)
    assert "You die" not in thief.do("take_hit", damage=4)
    assert "You die" in thief.do("take_hit", damage=1)
    assert not thief.set(death="past")["dead"]


@pytest.mark.parametrize("reading", ["past", "at"])
def test_a_kept_half_takes_the_next_whole_point_to_cross(thief, reading):
    thief.set(strength=1, halves="keep", death=reading, knockout_check=reading)
    assert (thief["killing_damage"], thief["stunning_hit"]) == (9, 4)
    assert thief.do("take_hit", damage=3) == "HP falls from 8.5 to 5.5."


def test_body_defense_softens_non_lethal_hits(thief):
    steps = []
    for damage in (2, 6, 7):
        thief.do("take_hit", damage=damage, kind="non_lethal")
        steps.append((thief["hp_left"], thief["consciousness"]))
    assert steps == [(8, "awake"), (5, "awake"), (1, "check")]


@pytest.mark.parametrize(("death", "left"), [("past", 0), ("at", 1)])
def test_non_lethal_damage_stops_short_of_killing(thief, death, left):
    say = thief.set(death=death).do("take_hit", damage=15, kind="non_lethal")
    assert (thief["hp_left"], thief["dead"], "You die" in say) == (left, False, False)
    thief.do("settle_check", result="awake")
    thief.do("take_hit", damage=4, kind="non_lethal")
    assert (thief["hp_left"], thief["consciousness"]) == (left, "check")
    assert "You die" in thief.do("take_hit", damage=1, kind="lethal")


def test_trying_another_ruling_on_death_kills_nobody_who_was_spared(thief):
    thief.do("take_hit", damage=2)
    thief.do("take_hit", damage=15, kind="non_lethal")
    assert (thief.set(death="at")["hp_left"], thief["dead"]) == (1, False)
    assert (thief.set(death="past")["hp_left"], thief["dead"]) == (0, False)
    assert thief.set(death="at").do("heal") == "HP rises from 1 to 2."
    assert "You die" in thief.do("take_hit", damage=2)


def test_nor_does_another_rounding_of_hp(thief):
    thief.set(strength=1, halves="up").do("take_hit", damage=15, kind="non_lethal")
    thief.do("heal")
    assert (thief.set(halves="down", death="at")["hp_left"], thief["dead"]) == (1, False)


def test_lethal_or_typed_damage_kills_under_the_reading_that_says_so(thief):
    thief.do("take_hit", damage=8)
    thief.do("take_hit", damage=15, kind="non_lethal")
    assert thief.set(death="at")["dead"]
    thief.set(damage_taken=0).do("take_hit", damage=15, kind="non_lethal")
    assert thief.set(damage_taken=8)["dead"]


def test_a_table_may_rule_that_non_lethal_damage_kills(thief):
    thief.set(non_lethal_hits="kills")
    assert "You die" in thief.do("take_hit", damage=12, kind="non_lethal")


def test_a_heavy_hit_does_not_wake_the_unconscious(thief):
    thief.set(consciousness="unconscious").do("take_hit", damage=5)
    assert thief["conditions"] == ["Unconscious"]


def test_healing_stops_at_full(thief):
    thief.do("take_hit", damage=2)
    assert thief.do("heal", points=5) == "HP rises from 6 to 8."


def test_body_defense_is_raised_to_zero_before_bonuses(thief):
    thief.set(resilience=-5, toughness_bonus=1)
    assert (thief["body_defense"], thief["endurance"]) == (1, 0)
    assert thief.set(size_bonus=-3)["body_defense"] == 0


def test_effort_runs_end_down_and_rest_brings_it_back(thief):
    assert "You must rest" in thief.do("exert", points=31)
    assert thief["conditions"] == ["Needs rest"]
    assert thief.do("rest", points=4) == "END rises from 0 to 4."
    thief.do("rest")
    assert thief.set(resilience=1)["end_left"] == 36


def test_negative_magic_defense_rolls_no_dice(thief):
    assert thief.set(willpower=-2)["magic_defense"] == -1
    assert "no dice" in thief.do("roll_magic_defense")


def test_magic_defense_rolls_the_tables_own_die(thief):
    with pytest.raises(Refusal, match="skill die"):
        thief.set(willpower=2).do("roll_magic_defense")
    assert "You roll 8, 1, 5." in thief.set(skill_die=8).do("roll_magic_defense", faces="8 1 5")


def test_only_free_trades_let_an_aspect_fall_two_below_its_stat(player):
    faults = physical(player, 1, (-1, 4, 1))
    assert faults == ["Strength is 2 below Physical, and may be only 1 below."]
    assert physical(player, 1, (-1, 4, 1), "range_only") == []


@pytest.mark.parametrize("trades", TRADES)
@pytest.mark.parametrize(
    ("stat", "group", "fault"),
    [
        (0, (1, 1, 1), "Physical is 2 over"),
        (0, (0, 0, 0), "give one of its aspects the extra +1"),
        (1, (-1, 5, 0), "Agility +5 is outside"),
    ],
)
def test_a_fault_says_what_to_fix_under_every_reading(player, trades, stat, group, fault):
    assert fault in " ".join(physical(player, stat, group, trades))


@pytest.mark.parametrize(
    ("stats", "legal_under"),
    [
        ((0, -1, 1), {"once", "balanced", "free"}),
        ((0, 0, 0), {"balanced", "free"}),
        ((1, 1, 0), {"free"}),
        ((1, 1, -1), {"free"}),
        ((2, -1, -1), set()),
    ],
)
def test_whether_stats_may_repeat_a_value_is_a_ruling(player, stats, legal_under):
    hero = player("aspects", physical=stats[0], mental=stats[1], spiritual=stats[2])
    assert (not hero["spread_faults"]) == ("once" in legal_under)
    readings = ("once", "balanced", "free")
    assert {each for each in readings if not hero.set(repeats=each)["spread_faults"]} == legal_under


def test_a_random_character_may_repeat_a_value_where_the_table_allows_it(player):
    request = {"do": {"command": "batch"}, "inputs": {"count": 20}, "given": {"repeats": "free"}}
    hero, totals = player("aspects"), set()
    for document in handle(request | {"seed": 1}, hero.game)["saves"]:
        hero.document = document
        assert hero["spread"] == "legal"
        totals.add(hero["physical"] + hero["mental"] + hero["spiritual"])
    assert len(totals) > 2


def test_two_readings_of_the_trades_reject_the_texts_own_thief(thief):
    verdicts = ["legal", "legal", "fails in Physical", "fails in Spiritual"]
    assert [thief.set(trades=trades)["spread"] for trades in TRADES] == verdicts
    assert [row[1:] for row in thief["spreads_by_reading"].rows] == [
        (20250, "-2 to +4", verdicts[0]),
        (106920, "-2 to +4", verdicts[1]),
        (10368, "-2 to +3", verdicts[2]),
        (10368, "-2 to +4", verdicts[3]),
    ]


@pytest.mark.parametrize("trades", TRADES)
def test_a_batch_of_random_spreads_is_varied_and_legal(player, trades):
    hero = player("aspects")
    request = {"do": {"command": "batch"}, "inputs": {"count": 40}, "given": {"trades": trades}}
    spreads = set()
    for document in handle(request | {"seed": 1}, hero.game)["saves"]:
        hero.document = document
        assert (hero["trades"], hero["spread"]) == (trades, "legal")
        spreads.add(tuple(hero[aspect] for aspect in ASPECTS))
    assert len(spreads) > 35


def test_the_figures_over_all_spreads_are_exact(thief):
    by_one_aspect = [2250, 4050, 5400, 4050, 2700, 1350, 450]
    expected = {
        "hit_points": (range(6, 11), [1350, 4500, 6750, 5400, 2250]),
        "knockout": (range(2, 8), [750, 5280, 7650, 4920, 1470, 180]),
        "endurance": (range(18, 55, 6), by_one_aspect),
        "body_defense": (range(1, 8), by_one_aspect),
        "magic_defense": (range(-1, 6), by_one_aspect),
    }
    for name, (values, counts) in expected.items():
        rows = [(v, n, Fraction(n, 20250)) for v, n in zip(values, counts, strict=True)]
        assert thief[f"{name}_odds"].rows == rows
    answers = [str(row[1]) for row in thief["claims"].rows]
    assert answers == ["1/3", "2/5", "38/75", "1", "14/45", "1/9"]
