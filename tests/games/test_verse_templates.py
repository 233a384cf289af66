"""Verse's saved Races and Templates. The rules list none, so these are arbitrary inputs."""

import pytest

SCORES = {
    "strength": 12,
    "dexterity": 13,
    "constitution": 11,
    "sanity": 12,
    "intellect": 10,
    "empathy": 10,
}


@pytest.fixture
def newcomer(player):
    """With no Race yet, at a table that has saved one, and a Template of each kind."""
    master = player("verse", size_bonus=1, health_die=6, mana_die=10, natural_armor=2, wings=True)
    master.set(**{"race.age_categories": "Fledgling, Grown"}).save("race", "Wren")
    master.set(gender="Female", age=19, age_category="Grown", career="Courier", sign="The Kite")
    master.save("character_template", "Messenger")
    master.set(skills="Stealth (Dexterity, 3 points)", spells="Sidestep (feat)")
    master.save("template", "Scout")
    newcomer = player("verse", **SCORES, health_rolls="5", mana_rolls="9", build_points=4)
    newcomer.table = master.table
    return newcomer


def values(character, *names):
    return tuple(character[name] for name in names)


def test_a_saved_race_gives_its_size_dice_armor_and_limbs(newcomer):
    newcomer.set(race="Wren")
    assert values(newcomer, "physical_dodge", "cmb", "cmd") == (14, 11, 26)
    assert values(newcomer, "health_die", "mana_die", "max_hp", "max_mp") == (6, 10, 16, 21)
    assert values(newcomer, "physical_reduction", "fly_speed") == (2, 35)


def test_a_race_limits_the_age_category(newcomer):
    assert newcomer.set(race="Wren", age_category="grown")["age_category_check"] == []
    assert "Fledgling, Grown" in newcomer.set(age_category="Ancient")["age_category_check"][0]


def test_the_two_templates_combine_and_any_part_can_be_changed(newcomer):
    newcomer.set(character_template="Messenger", template="Scout")
    assert values(newcomer, "gender", "age", "career") == ("Female", 19, "Courier")
    assert values(newcomer, "sign", "size_bonus", "build_points") == ("The Kite", 1, 4)
    assert (newcomer["race"].name, newcomer["spells"][0].name) == ("Wren", "Sidestep")
    assert newcomer["skills"][0]["skill_score"] == 13
    assert newcomer.set(size_bonus=0)["cmb"] == 12


def test_a_stand_in_roll_is_made_again_on_the_chosen_races_die(newcomer):
    newcomer.set(health_rolls="", mana_rolls="").do("roll_pools", "8 3")
    assert newcomer.set(race="Wren")["max_hp"] is None
    newcomer.do("roll_pools", "4 10")
    assert values(newcomer, "max_hp", "max_mp") == (15, 22)


def test_somebody_rolled_again_keeps_their_race_and_rolls_its_dice(newcomer):
    newcomer.set(race="Wren").reroll()
    assert values(newcomer, "size_bonus", "health_die") == (1, 6)
    assert newcomer.working("max_hp").endswith("on a d6")


@pytest.mark.parametrize("box", ["race", "template", "character_template"])
def test_text_saved_in_a_box_stays_whole(newcomer, box):
    written = "Half river folk (ask about gills; none so far)"
    newcomer.document["values"][box] = written
    assert newcomer.sheet.text(box) == written
    newcomer.set(character_template="Messenger", template="Scout")
    assert newcomer[box].notes == written
