from fractions import Fraction as F

import pytest

from calculators.planar.dimensions import SLOTS
from calculators.planar.rolling import ONE_DIE, THREE_DICE
from rollbook import Refusal
from rollbook.engine.model.character import load
from rollbook.engine.requests.handle import handle

DIMENSIONS = ("time", "space", "matter", "energy", "mind", "soul")
TOTALS = [9, 8, 9, 11, 4, 9, 8, 10, 9, 12, 14, 4]
FACES = "3 3 3, 2 3 3, 1 2 6, 5 5 1, 1 1 2, 4 4 1, 6 1 1, 2 4 4, 3 3 3, 4 4 4, 6 6 2, 2 1 1"
RATINGS = [3, 2, 3, 3, 1, 3, 2, 3, 3, 3, 4, 1]


@pytest.fixture
def made(player):
    def make(method="main", faces=FACES, **inputs):
        hero = player("planar")
        hero.do("new_character", faces, method=method, **inputs)
        return hero

    return make


@pytest.fixture
def souled(player):
    return lambda soul, **values: player("planar", soul_first=soul, soul_second=soul, **values)


def dimensions(hero):
    return [hero[name] for name in DIMENSIONS]


def ratings(hero):
    return [hero[slot] for slot in SLOTS]


def column(hero, table, index):
    return [row[index] for row in hero[table].rows]


def refused(hero, words, action, **inputs):
    before = hero.document
    with pytest.raises(Refusal, match=words):
        hero.do(action, **inputs)
    assert hero.document == before


def test_3d6_totals_convert_at_the_edges_of_each_band():
    totals = [3, 5, 6, 8, 9, 12, 13, 15, 16, 18]
    assert [THREE_DICE.rating(total) for total in totals] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize(("chart", "total"), [(THREE_DICE, 2), (THREE_DICE, 19), (ONE_DIE, 11)])
def test_a_total_off_the_chart_is_refused(chart, total):
    with pytest.raises(Refusal, match=f"cannot come to {total}"):
        chart.rating(total)


def test_one_die_converts_each_face(made):
    hero = made("one_die", "1 2 3 4 5 6 7 8 9 10 1 10")
    assert hero["rolled_ratings"] == ratings(hero) == [1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 1, 5]
    with pytest.raises(Refusal):
        made("one_die", "11 2 3 4 5 6 7 8 9 10 1 10")


def test_the_main_method_keeps_its_totals_and_ratings(made):
    hero = made()
    assert hero["totals"] == TOTALS
    assert hero["rolled_ratings"] == ratings(hero) == RATINGS
    assert hero["as_rolled"] == hero["unfilled"] == []


@pytest.mark.parametrize(("faces", "words"), [("1 2", "whole rolls"), ("3 " * 39, "13 rolls")])
def test_miscounted_faces_are_explained_and_leave_the_dimensions_alone(made, faces, words):
    hero = made().set(d6_faces=faces)
    assert words in hero.working("totals")
    assert hero["time"] == 2


def test_harsh_rolls_stay_in_the_order_of_the_sheet(made):
    hero = made("harsh")
    assert dimensions(hero) == [2, 3, 1, 2, 3, 1]
    assert (hero["dimension_total"], hero["soul_points"], hero["cp_left"]) == (12, 1, 45)
    assert hero["recovery_chance"] == F(1, 100)
    assert "one night in 100" in hero.working("recovery_chance")


def test_harsh_refuses_every_move_and_warns_of_a_typed_one(made):
    hero = made("harsh")
    refused(hero, "stays where", "swap", first="stamina", second="health")
    refused(hero, "stays where", "place", trait="stamina")
    refused(hero, "stays where", "best_pairing")
    refused(hero, "stays where", "take_all_off")
    assert hero["as_rolled"] == []
    assert hero.set(health=3)["as_rolled"] == ["Health was rolled as 1, and a Harsh roll stands."]
    assert hero["matter"] == 3


def test_dimensions_follow_a_swap(made):
    hero = made()
    hero.do("swap", first="willpower", second="soul_second")
    assert dimensions(hero) == [2, 3, 1, 2, 3, 3]
    assert hero["soul_points"] == 3
    assert "best pairing gives 15" in hero.working("dimension_total")


def test_ratings_are_placed_one_by_one(made):
    hero = made()
    hero.do("take_all_off")
    assert hero["unplaced"] == sorted(RATINGS, reverse=True)
    for slot, rating in zip(SLOTS, [1, 1, 2, 2, 3, 3, 3, 3, 3, 4, 3, 3], strict=True):
        hero.do("place", trait=slot, rating=rating)
    assert dimensions(hero) == [1, 2, 3, 3, 3, 3]
    assert (hero["dimension_total"], hero["unplaced"]) == (15, [])
    assert "No pairing gives more" in hero.working("dimension_total")


def test_a_tap_takes_a_rating_back_or_places_the_highest_left(made):
    hero = made()
    hero.do("place", trait="soul_first")
    hero.do("place", trait="health")
    assert hero["unplaced"] == [4, 1]
    hero.do("place", trait="health")
    assert (hero["health"], hero["unplaced"]) == (4, [1])


def test_best_pairing_keeps_the_strongest_pair_strongest(made):
    hero = made()
    hero.do("swap", first="soul_first", second="perception")
    hero.do("best_pairing")
    assert sorted(dimensions(hero)) == [1, 2, 3, 3, 3, 3]
    assert (hero["coordination"], hero["perception"]) == (3, 4)
    assert sorted(ratings(hero)) == sorted(RATINGS)


def test_best_pairing_picks_up_ratings_still_in_hand(made):
    hero = made()
    hero.do("take_all_off")
    hero.do("best_pairing")
    assert hero["dimension_total"] == 15


def test_a_rating_is_not_placed_more_often_than_it_was_rolled(made):
    hero = made().set(stamina="")
    refused(hero, "No 4 is left to place: it was rolled once", "place", trait="stamina", rating=4)
    assert hero.set(stamina=4)["as_rolled"] == ["A 4 is placed twice, but was rolled once."]


def test_soul_needs_two_values(made):
    hero = made().set(soul_second="")
    assert hero["soul"] is None
    assert hero["unfilled"] == ["Still to fill: Soul B. Soul needs two values."]


def test_a_trait_of_one_draws_advice(made):
    (advice,) = made()["hopeless"]
    assert advice.endswith(": Health.")


def test_diceless_starts_at_three_with_fifty_cp(made):
    hero = made("diceless", "")
    assert {*ratings(hero), *dimensions(hero), hero["soul_points"]} == {3}
    assert hero["cp_left"] == 50


def test_diceless_asks_for_prices_and_warns_of_overspending(made):
    hero = made("diceless", "").set(strength=6, health=2)
    assert [each.split()[0] for each in hero["diceless_changes"]] == [
        "Raising",
        "Lowering",
        "Outside",
    ]
    hero.set(strength=5, cp_spent=57, cp_earned=4)
    assert (hero["cp_left"], hero["diceless_changes"]) == (-3, [])
    assert hero["overspent"] == ["You are 3 CP over your budget."]


def test_a_quick_npc_has_only_the_chosen_traits(made):
    npc = made("harsh", "6 6 6, 1 2 3, 4 4 5", traits="Strength, coord and presence")
    assert npc["quick_npc"] == "Coordination 2, Strength 5, Presence 4"
    assert dimensions(npc) == [None, None, None, 4, None, None]
    assert npc["unfilled"] == npc["as_rolled"] == []


def test_a_quick_npc_gains_traits_without_rerolling_any(made):
    npc = made("harsh", "6 6 6", traits="strength")
    refused(npc, "Already settled: Strength", "roll_more", traits="strength")
    npc.do("roll_more", "3 3 3, 1 2 3", traits="soul")
    assert (npc["soul"], npc["soul_points"]) == (2, 2)
    npc.do("roll_more", "1 1 1 " * 9)
    assert ratings(npc) == [1, 1, 1, 1, 1, 1, 5, 1, 1, 1, 3, 2]
    assert (npc["quick_npc"], npc["as_rolled"]) == ("", [])


@pytest.mark.parametrize(
    ("method", "traits", "words"),
    [
        ("main", "strength", "choose the Harsh method"),
        ("harsh", "agility", 'Which Trait is "agility"'),
        ("harsh", "int", "Choose from Intuition or Intelligence"),
    ],
)
def test_a_quick_npc_needs_harsh_and_real_traits(player, method, traits, words):
    refused(player("planar"), words, "new_character", method=method, traits=traits)


def test_the_roster_rolls_quick_npcs(player):
    game = player("planar").game
    inputs = {"count": 3, "new_character.method": "harsh", "new_character.traits": "matter"}
    saves = handle({"do": {"command": "batch"}, "inputs": inputs, "seed": 1}, game)["saves"]
    sheets = [load(game, document).sheet(game) for document in saves]
    filled = [[name for name in (*SLOTS, *DIMENSIONS) if sheet[name]] for sheet in sheets]
    assert filled == [["health", "willpower", "matter"]] * 3


def party_of(*heroes):
    return [{**hero.document, "id": str(number)} for number, hero in enumerate(heroes)]


def test_the_roster_warns_of_mixed_methods_but_not_for_quick_npcs(made):
    def warns(*heroes):
        request = {"party": party_of(*heroes), "widgets": ["roster"]}
        return "creation method" in handle(request, heroes[0].game)["html"]["roster"]

    assert warns(made(), made("diceless", ""))
    assert not warns(made(), made(), made("harsh", "1 2 3", traits="health"))


def test_a_party_rests_together_and_only_the_spent_roll(souled):
    heroes = souled(3, soul_points=1), souled(2), souled(2, soul_points=0)
    request = {"party": party_of(*heroes), "faces": "7 7 7 9 9"}
    request["do"] = {"command": "act_on", "action": "rest", "ids": ["0", "1", "2"]}
    (saved,) = handle(request, heroes[0].game)["saves"]
    assert (saved["id"], saved["values"]["soul_points"]) == ("0", 2)


def test_soul_is_the_lower_value_and_sets_the_points(player):
    hero = player("planar", soul_first=5, soul_second=2)
    assert (hero["soul"], hero["soul_points"]) == (2, 2)


def test_points_are_capped_when_soul_falls_and_not_granted_when_it_rises(souled):
    hero = souled(4, soul_points=3).set(soul_first=2)
    assert hero["soul_points"] == 2
    assert hero.set(soul_first=4)["soul_points"] == 2


def test_a_soul_point_rolls_and_keeps_one_more_die(souled):
    hero = souled(3)
    say = hero.do("roll_and_keep", "9 7 6 4 2", rolled=4, kept=3, spend=True)
    assert say.startswith("Rolled 5, kept 4: 26.")
    assert (hero["soul_points"], hero["soul"]) == (2, 3)


def test_an_ordinary_roll_needs_no_soul_and_follows_the_rulings(player):
    hero = player("planar")
    assert "21 passes" in hero.do("roll_and_keep", "10 8 1 3", rolled=3, kept=2, tn=21)
    hero.set(reaching_tn="beat", soul_dice="plain")
    assert "18 fails" in hero.do("roll_and_keep", "10 8 1", rolled=3, kept=2, tn=18)
    refused(hero, "cannot keep 3", "roll_and_keep", rolled=2, kept=3)


def test_no_point_is_spent_from_an_empty_pool_or_on_a_soul_roll(souled):
    roll = {"rolled": 3, "kept": 3, "spend": True}
    refused(souled(3, soul_points=0), "no Soul Point", "roll_and_keep", **roll)
    refused(souled(3, soul_points=0), "no Soul Point", "spend_point")
    refused(souled(3), "uses Soul", "roll_and_keep", uses_soul=True, **roll)


@pytest.mark.parametrize(("reading", "points"), [("meet", [1, 2, 3]), ("beat", [1, 1, 2])])
def test_each_night_returns_one_point_on_a_pass(souled, reading, points):
    hero = souled(3, soul_points=1, reaching_tn=reading)
    for faces, expected in zip(["9 3 5", "7 7 7", "4 9 9"], points, strict=True):
        hero.do("rest", faces)
        assert hero["soul_points"] == expected


def test_a_full_pool_needs_no_check(souled):
    assert "no check" in souled(3).do("rest")


def test_tens_explode_unless_the_table_rules_otherwise(souled):
    assert souled(2, soul_points=0).do("rest", "10 10 1 3").startswith("24 passes")
    plain = souled(2, soul_points=0, soul_dice="plain")
    assert plain.do("rest", "10 10").startswith("20 fails")
    assert "never returns" in plain.working("recovery_chance")


def test_ratings_of_zero_still_compute(souled):
    hero = souled(0, strength=0, presence=4)
    assert (hero["energy"], hero["soul_points"], hero["recovery_chance"]) == (0, 0, 0)
    assert "no check" in hero.do("rest")


def test_table_one_labels_the_traits_that_it_covers(player):
    hero = player("planar", stamina=6, coordination=1, health=0, strength=7, presence=3)
    assert hero.set(balance=3, intelligence=5)["real_world"].rows == [
        ("Stamina", 6, "Olympic Weightlifter"),
        ("Coordination", 1, "Extremely Clumsy"),
        ("Health", 0, "Barely Awake"),
        ("Strength", 7, "Beyond the table"),
        ("Balance", 3, "Average Human Adult"),
        ("Intelligence", 5, "Genius"),
    ]


def test_willpower_replaces_balance_against_mental_attack(player):
    hero = player("planar", willpower=4, balance=2)
    assert (hero["mental_combat"], hero["physical_combat"]) == (4, 2)


def test_the_list_of_uses_shows_the_ratings_that_are_filled_in(player):
    uses = dict(player("planar", balance=4, intelligence=0)["which_rating"].rows)
    assert uses["Balance 4"].startswith("Dodging")
    assert "petrification" in uses["Mind 0"]
    assert "Presence" in uses


READINGS = [("plain", "meet"), ("plain", "beat"), ("exploding", "meet"), ("exploding", "beat")]
SOUL_CHECK = {
    1: "0 0 1/100 9/1000",
    2: "0 0 1/10 21/250",
    3: "11/50 33/200 319/1000 111/400",
    4: "1199/2000 1067/2000 6391/10000 5863/10000",
    5: "21439/25000 81961/100000 2167/2500 4169/5000",
    6: "77/80 237127/250000 481943/500000 2377507/2500000",
}
KEEPING_THE_BEST = {
    (1, 2): "199/10000 17919/1000000",
    (1, 3): "29701/1000000 26757729/1000000000",
    (1, 4): "3940399/100000000 35516909439/1000000000000",
    (1, 5): "490099501/10000000000 44197257254049/1000000000000000",
    (2, 3): "371/2000 323/2000",
    (2, 4): "2629/10000 11689/50000",
    (2, 5): "66569/200000 60009/200000",
    (3, 4): "1269/2500 4493/10000",
    (3, 5): "65701/100000 4749/8000",
    (4, 5): "81351/100000 154293/200000",
}


def fractions(text):
    return [F(word) for word in text.split()]


@pytest.mark.parametrize("soul", SOUL_CHECK)
def test_soul_check_odds_agree_in_the_stat_the_table_and_the_button(souled, soul):
    for (dice, tn), chance in zip(READINGS, fractions(SOUL_CHECK[soul]), strict=True):
        hero = souled(soul, soul_points=0, soul_dice=dice, reaching_tn=tn)
        table = hero["check_odds"]
        assert hero["recovery_chance"] == chance
        assert table.rows[table.marked][2 if dice == "plain" else 1] == chance
        assert hero.odds("rest").get("Passes", 0) == chance


@pytest.mark.parametrize(("soul", "higher"), KEEPING_THE_BEST)
def test_soul_check_odds_when_the_higher_value_is_rolled(player, soul, higher):
    hero = player("planar", soul_first=higher, soul_second=soul, soul_dice="higher")
    chances = [hero.set(reaching_tn=tn)["recovery_chance"] for tn in ("meet", "beat")]
    assert chances == fractions(KEEPING_THE_BEST[soul, higher])


def test_the_odds_of_a_roll_count_the_soul_point(souled):
    odds = souled(3).odds("roll_and_keep", rolled=3, kept=2, tn=21, spend=True)
    assert odds["Passes"] == F(1269, 2500)


def test_the_odds_of_each_rating(player):
    hero = player("planar")
    trait = fractions("5/108 23/108 13/27 23/108 5/108")
    assert hero["main_odds"].rows == [("3d6", "0.56", "2.56", "5.78", "2.56", "0.56")]
    assert column(hero, "one_die_odds", 1) == [*trait, 3]
    assert column(hero, "one_die_odds", 2) == fractions("1/10 1/5 2/5 1/5 1/10 3")
    assert "2.16 times" in hero.working("one_die_odds")
    assert column(hero, "harsh_odds", 2) == fractions(
        "1055/11664 1403/3888 13/27 253/3888 25/11664 329/729 14741/5832"
    )


def test_the_odds_of_extremes_among_twelve(player):
    hero = player("planar")
    out_of = 2518170116818978404827136
    assert column(hero, "extremes", 1) == [
        *[F(1092409229972799459379295, out_of)] * 2,
        F(423206394795941985215, 614787626176508399616),
        F(261868907538132112516475, out_of),
    ]
    assert column(hero, "extremes", 2) == [
        *[F(717570463519, 10**12)] * 2,
        F(227363409, 244140625),
        F(340997748211, 10**12),
    ]


def test_finished_characters_by_method(player):
    rows = player("planar")["methods_compared"].rows
    assert [(name, f"{float(a):.4f}", f"{float(b):.2%}", cp) for name, a, b, cp in rows] == [
        ("Main", "17.1559", "41.35%", 45),
        ("Diceless", "18.0000", "100.00%", 50),
        ("One Die", "17.0344", "39.96%", 45),
        ("Harsh", "15.1656", "9.94%", 45),
    ]


def test_other_conversion_bands_can_be_tried(player):
    hero = player("planar", trial_bands="4 5 17 18")
    assert column(hero, "trial_odds", 2) == [F(ways, 216) for ways in (1, 3, 208, 3, 1)]
    assert "four rising totals" in hero.set(trial_bands="9 6 13 16").working("trial_odds")
