"""examples/cairn, on a miniature book. Expected values are worked by hand from Cairn's rules."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from rollbook import Dice, Refusal, Sheet
from rollbook.engine.actions.running import perform, read_inputs
from rollbook.engine.dice import read_faces
from rollbook.engine.model.character import load
from rollbook.engine.requests.handle import handle
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games

EXAMPLE = Path(__file__).parents[2] / "examples/cairn"
SCORES = "4 4 4  3 3 3  2 2 2  5  1 2"  # STR 12, DEX 9, WIL 6, HP 5, age 13


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("cairn") / "site")
    shutil.copytree(Path(__file__).with_name("cairn"), folder / "rules/cairn")
    with chdir(folder):
        return read_book(find_games()["cairn"]).game


@pytest.fixture
def hero(game):
    scores = {"max_str": 12, "max_dex": 9, "max_wil": 6, "max_hp": 3, "hp": 3}
    return Sheet(game, {}, "Grig").changed(inventory="Pike; Felt Coat", **scores)


def creature(game, name):
    request = {"do": {"command": "add_creatures", "name": name, "count": "1"}, "id": "1"}
    return load(game, handle(request, game)["saves"][0]).sheet(game)


def play(sheet, action, faces="", target=None, **inputs):
    """The verdict, and the sheet afterwards: the target's, if there is one."""
    wanted, dice = sheet.game.actions[action], Dice(faces=read_faces(faces) if faces else [])
    typed = {f"{action}.{name}": value for name, value in inputs.items()}
    values = read_inputs(wanted, typed, lambda _: target)
    outcome = perform(wanted, sheet, values, dice)
    dice.finish()
    after = target.changed(**outcome.others[0][1]) if target else sheet.changed(**outcome.changes)
    return outcome, after


def test_it_is_two_short_files():
    files = [path for path in EXAMPLE.rglob("*.*") if path.suffix != ".pyc"]
    assert len(files) == 2
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) <= 200


def roll_character(game, faces, **inputs):
    typed = {f"new_character.{name}": value for name, value in inputs.items()}
    request = {"do": {"command": "act", "action": "new_character"}, "id": "1"}
    response = handle(request | {"faces": faces, "inputs": typed}, game)
    return load(game, response["saves"][0]).sheet(game)


def test_a_new_character_takes_what_its_background_and_bonds_give(game):
    background, name, gold, trap, pocket, bonds, traits = (
        "1",
        "2",
        "1 2 3",
        "1 3",
        "1",
        "1 2",
        "1 9",
    )
    new = roll_character(
        game, " ".join([SCORES, background, name, gold, trap, pocket, bonds, traits])
    )
    assert (new.name, new["background"].name, new["age"]) == ("Grig", "Eel Catcher", 13)
    assert [new[name] for name in ("strength", "dexterity", "willpower", "hp")] == [12, 9, 6, 5 + 3]
    assert [item.name for item in new["inventory"]] == [
        *("Rushlight", "Gaff", "Backpack", "Rusty Flail", "Visor", "Slime Jar", "Thimble")
    ]
    assert (new["gold"], new["slots"], new["armor"]) == (6 + 15, 6, 1)
    assert new["inventory"].find("Slime Jar")["uses"] == 2
    assert new["traits"] == "Physique: Wiry\nVirtue: Tidy"
    assert "Miller" in new["past"]
    assert "Omens" not in new["past"]


def test_what_does_not_fit_is_stowed_and_the_youngest_has_an_omen(game):
    new = roll_character(game, f"{SCORES}  2  1  1 1 1  1  1  2  2  1 1", youngest=True)
    assert [item.name for item in new["inventory"].having("stowed")] == ["Harp"]
    assert (new["slots"], new["hp"], new["inventory"].find("Silence")) == (9, 5, None)
    assert "The well runs warm." in new["past"]


@pytest.mark.parametrize(
    ("strength", "face", "verdict"),
    [(12, 12, "Success"), (12, 13, "Failure"), (0, 1, "Success"), (20, 20, "Failure")],
)
def test_a_save(hero, strength, face, verdict):
    assert play(hero.changed(max_str=strength), "str_save", str(face))[0].verdict == verdict


def test_slots_and_armor(hero):
    laden = hero.changed(inventory="Scale Shirt; Felt Coat; Pot Lid; Ribbon", gold=250)
    assert (laden["slots"], laden["armor"], laden.changed(coins="one")["slots"]) == (6, 3, 5)


def test_fatigue_fills_the_pack_which_costs_all_hp_until_a_nights_rest(hero):
    for _ in range(7):
        assert hero["hp"] == 3
        _, hero = play(hero, "add_fatigue")
    assert (hero["slots"], hero["hp"]) == (10, 0)
    with pytest.raises(Refusal, match="no free slot"):
        play(hero, "add_fatigue")
    assert play(hero, "rest")[1]["hp"] == 0
    _, rested = play(hero, "rest", length="night")
    assert (rested["slots"], rested["hp"]) == (3, 3)


def test_only_a_week_restores_attributes_and_the_deprived_get_nothing(hero):
    hurt = hero.changed(strength=4, hp=0)
    assert [play(hurt, "rest", length=n)[1]["strength"] for n in ("night", "week")] == [4, 12]
    with pytest.raises(Refusal, match="deprived"):
        play(hurt.changed(deprived=True), "rest")


@pytest.mark.parametrize(
    ("roll", "save", "verdict", "hp", "strength", "down"),
    [
        (1, "", "No harm", 3, 12, False),
        (3, "", "HP lost", 1, 12, False),
        (4, "", "Scar", 0, 12, False),
        (6, "10", "STR lost", 0, 10, False),
        (6, "11", "Critical Damage", 0, 10, True),
        (16, "", "Dead", 0, 0, True),
    ],
)
def test_damage_goes_through_armor_and_hp_to_str(hero, roll, save, verdict, hp, strength, down):
    outcome, after = play(hero, "take_damage", save, roll=roll)
    assert (outcome.verdict, after["hp"], after["strength"]) == (verdict, hp, strength)
    assert after["down"] == down
    assert ("Bent: your nose" in outcome.say) == (verdict == "Scar")


@pytest.mark.parametrize(
    ("foe", "inputs", "changes", "die"),
    [
        ("Mud Crab", {}, {}, "d10"),
        ("Mud Crab", {"edge": "impaired"}, {}, "d4"),
        ("Mud Crab", {"edge": "enhanced"}, {}, "d12"),
        ("Mud Crab", {"weapon": "", "edge": "enhanced"}, {"inventory": ""}, "d4"),
        ("Mud Crab", {}, {"panicked": True}, "d4"),
        ("Rook Flock", {}, {}, "d4"),
        ("Rook Flock", {"edge": "enhanced"}, {}, "d10"),
        ("Rook Flock", {"edge": "enhanced"}, {"edges": "impaired"}, "d4"),
    ],
)
def test_the_die_of_an_attack(game, hero, foe, inputs, changes, die):
    with pytest.raises(Refusal, match=rf"{die}\b"):  # No die has this face.
        play(
            hero.changed(**changes),
            "attack",
            "99",
            creature(game, foe),
            **{"weapon": "Pike"} | inputs,
        )


def test_a_creature_has_its_armor_and_gets_no_scar(game, hero):
    crab = creature(game, "Mud Crab")
    outcome, after = play(hero, "attack", "2 5", crab, weapon="Pike", allies="d6")
    assert (outcome.verdict, after["hp"], after["strength"]) == ("HP lost", 0, 9)


def test_creatures_attack_as_their_stat_lines_say(game, hero):
    crab, scarecrow, rooks = (creature(game, n) for n in ("Mud Crab", "Scarecrow", "Rook Flock"))
    assert play(crab, "attack", "3 2", hero, weapon="pincers")[1]["hp"] == 1
    assert play(scarecrow, "attack", "2", hero, weapon="cold stare")[1]["hp"] == 1
    assert play(rooks, "attack", "12 1", hero, weapon="beaks")[1]["strength"] == 4
    assert not scarecrow["down"]
