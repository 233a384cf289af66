"""Verse's Skills, weapons and ledger. Every name and die in them is an arbitrary input."""

from fractions import Fraction

import pytest

from rollbook import Refusal

SCORES = {
    "strength": 13,
    "dexterity": 10,
    "constitution": 11,
    "sanity": 12,
    "intellect": 9,
    "empathy": 8,
}
ONE_FOR_EACH = "; ".join(f"Feat of {ability} ({ability})" for ability in SCORES)


@pytest.fixture
def hero(player):
    """The text's runner, at level 1 with 16 HP."""
    return lambda **values: player("verse", **SCORES, health_rolls="5").set(**values)


def column(rows, name):
    return [row[name] for row in rows]


def test_a_skill_shows_its_score_beside_its_points_and_follows_the_score(hero):
    one = hero(skills="Stealth (Dexterity, 3 points); Old Roads (Intellect, knowledge); Whistling")
    assert column(one["skills"], "skill_score") == [10, 9, None]
    assert column(one["skills"], "points") == [3, None, None]
    one.do("change_score", ability="dexterity", by=-4)
    assert column(one["skills"], "skill_score") == [6, 9, None]


def test_the_weapon_decides_which_score_it_attacks_with(hero):
    one = hero(gear="Maul (Strength, 2d6); Sling (Dexterity); Rope")
    assert column(one["gear"], "weapon_score") == [13, 10, None]


@pytest.mark.parametrize(("field", "flag"), [("skills", "skill_fails"), ("gear", "weapon_fails")])
@pytest.mark.parametrize(
    ("ability", "fails"),
    [
        ("strength", True),
        ("dexterity", True),
        ("constitution", False),
        ("sanity", True),
        ("intellect", False),
        ("empathy", True),
    ],
)
def test_a_score_at_zero_fails_its_own_checks_where_the_text_says_so(
    hero, field, flag, ability, fails
):
    one = hero(**{field: ONE_FOR_EACH, ability: 1})
    assert not one[field].having(flag)
    failing = one.set(**{ability: 0})[field].having(flag)
    assert column(failing, "ability") == ([ability] if fails else [])


def test_a_blank_score_and_no_such_score_are_not_zero(hero):
    skills = hero(skills=ONE_FOR_EACH, no_constitution=True, empathy="")["skills"]
    assert skills[2].entry("skill_score").note == "no Constitution score"
    assert skills[5].entry("skill_score").note == "needs Empathy"
    assert not skills.having("skill_fails")


@pytest.mark.parametrize(("points", "languages"), [(0, 0), (4, 0), (5, 1), (9, 1), (10, 2)])
def test_linguistics_among_the_skills_buys_languages(hero, points, languages):
    one = hero(skills=f"Linguistics (Intellect, {points} points)")
    assert (one["extra_languages"], one["language_check"]) == (languages, [])
    assert "in place of 7" in one.set(linguistics=7)["language_check"][0]


def test_a_landed_hit_goes_through_reduction_to_the_targets_hp_and_armor(hero):
    attacker = hero(gear="Maul (Strength, d12)")
    target = hero(armor=3, shield=1, natural_armor=1, max_armor_health=10)
    steps = []
    for damage in (12, 5, 5, 6, 7):
        say = attacker.do("land_hit", str(damage), target=target)
        steps.append((target["hp"], target["armor_health"]))
    assert steps == [(9, 5), (9, 0), (6, 0), (2, 0), (0, 0)]
    assert say.endswith("is unconscious, Helpless and bleeding.")
    assert attacker["hp"] == 16


def test_spell_damage_meets_spell_reduction(hero):
    target = hero(armor=5, spell_armor=1, max_armor_health=10)
    hero(gear="Ember (Sanity, d4, spell)").do("land_hit", "3", target=target)
    assert (target["hp"], target["armor_health"]) == (14, 9)


def test_a_hit_has_odds_against_its_target(hero):
    odds = hero(gear="Club (Strength, d8)").odds("land_hit", target=hero(armor=2, hp=5))
    assert odds == {
        "No HP lost": Fraction(2, 8),
        "HP lost": Fraction(4, 8),
        "At 0 HP": Fraction(2, 8),
    }


def test_no_hit_lands_with_a_failing_score_or_on_the_dead(hero):
    attacker = hero(gear="Ember (Sanity, d4, spell)")
    with pytest.raises(Refusal, match="is dead"):
        attacker.do("land_hit", target=hero(constitution=0))
    with pytest.raises(Refusal, match="Sanity at 0, Ember fails"):
        attacker.set(sanity=0).do("land_hit", target=hero())


def test_the_ledger_accounts_for_every_point_and_coin(hero):
    one = hero(wealth=10, wealth_die=6)
    one.do("gain_build_points", points=5, reason="a new Character")
    one.do("spend_build_points", cost=2, purchase="Stealth")
    one.do("buy", price=7, item="rope (ten yards); chalk")
    one.do("level_up")
    one.do("change_score", ability="strength", cost=2)
    one.do("roll_income", "4")
    one.do("award", score="purity", points=2)
    one.do("award", score="purity", points=-5)
    with pytest.raises(Refusal, match="Build Points are 1"):
        one.do("spend_build_points", cost=2)

    ledger = one["history"]
    assert column(ledger, "level") == [1, 1, 1, 2, 2, 2, 2]
    assert column(ledger, "build_points") == [5, -2, None, -2, None, None, None]
    assert column(ledger, "wealth") == [None, None, -7, None, 4, None, None]
    assert column(ledger, "purity")[-2:] == [2, -2]
    assert column(ledger, "notes")[:3] == ["a new Character", "Stealth", "rope (ten yards); chalk"]
    assert (one["build_points"], one["wealth"], one["purity"]) == (1, 7, 0)


@pytest.mark.parametrize("box", ["skills", "gear", "spells", "history"])
def test_text_saved_in_a_box_stays_whole_beside_new_rows(hero, box):
    one, written = hero(), "Sneaking 3 (Dex); ask about it\n\n- two <candles>"
    one.document["values"][box] = written
    one.do("award", score="purity")
    assert one[box].earlier == written
