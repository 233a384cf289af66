"""The chances and verdicts of formula actions, and of actions that read faces."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest

from rollbook import Dice, Outcome
from rollbook.engine.actions.forecast import forecast
from rollbook.engine.actions.running import perform
from rollbook.engine.errors import DesignError
from rollbook.engine.model.game_json import from_json, to_json
from rollbook.engine.model.sheet import Sheet


def chances(run):
    return {each.words: each.chance for each in forecast(run).verdicts}


def reading(expression, judge):
    return lambda dice: Outcome("", str(judge(dice.faces(expression))))


@pytest.fixture
def move(book_of):
    def compiled(settings, **values):
        sidecar = f"fields: {{nerve: {{default: 3}}}}\nactions:\n  dare: {{{settings}}}"
        game = from_json(to_json(book_of(sidecar=sidecar).game))
        return lambda dice: perform(game.actions["dare"], Sheet(game, values), {}, dice)

    return compiled


def test_bands_have_chances_before_the_roll_and_a_verdict_after(move):
    run = move("formula: 2d4 + Nerve, bands: {10+: Well, 7–9: So-so, 6-: Badly}")
    assert forecast(run).verdicts == [
        ("Well", Fraction(3, 16), "10 or more"),
        ("So-so", Fraction(10, 16), "7 to 9"),
        ("Badly", Fraction(3, 16), "6 or less"),
    ]
    assert run(Dice(faces=[1, 3])) == Outcome("Dare: 7. So-so.", "So-so")


def test_a_pool_is_read_by_its_highest_die(move):
    run = move("formula: (Nerve)d6kh1, bands: {6: Well, 4-5: So-so}")
    assert chances(run) == {
        "Well": Fraction(91, 216),
        "So-so": Fraction(98, 216),
        "No result": Fraction(27, 216),
    }


@pytest.mark.parametrize(
    ("settings", "eighths"),
    [
        ("formula: d8, target: 6", 3),
        ("formula: d8, target: Nerve + 1", 5),
        ("formula: d8, target: Nerve or less", 3),
        ("formula: d8, target: under Nerve", 2),
        ("formula: d8 + Nerve >= 5", 7),
    ],
)
def test_a_target_is_met_or_missed(move, settings, eighths):
    run = move(settings)
    assert chances(run)["Success"] == Fraction(eighths, 8)
    assert [run(Dice(faces=[face])).verdict for face in range(1, 9)].count("Success") == eighths


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("formula: d8, bands: {5+: A, 1-5: B}", "share a total"),
        ("formula: d8, bands: {high: A}", "no range of totals"),
        ("formula: d8, bands: {5+: A}, target: 3", "two ways"),
        ("formula: d8, target: d6", "with no dice"),
        ("formula: d8, target: Luck", "no field or stat"),
    ],
)
def test_a_mistaken_verdict_is_named(move, settings, words):
    with pytest.raises(DesignError, match=words):
        move(settings)


@pytest.mark.parametrize("nerve", [1, 3, 5, 9])
@pytest.mark.parametrize(
    ("formula", "faces", "expected"),
    [
        ("(2d4) >= Nerve", [4, 2], lambda n: f"6. {'Success' if n <= 6 else 'Failure'}"),
        ("d4 <= Nerve", [4], lambda n: f"4. {'Success' if n >= 4 else 'Failure'}"),
        ("Nerve + d4 >= 4", [2], lambda n: f"{n + 2}. {'Success' if n >= 2 else 'Failure'}"),
        ("2d4cs >= Nerve", [4, 2], lambda n: (n <= 4) + (n <= 2)),
    ],
)
def test_a_comparison_means_the_same_for_every_character(move, nerve, formula, faces, expected):
    run = move(f"formula: {formula}", nerve=nerve)
    assert run(Dice(faces=faces)).say == f"Dare: {expected(nerve)}."


@pytest.mark.parametrize("formula", ["2d4 >= Nerve", "1 + 3d4<Nerve", "2d4! >= Nerve + 1"])
def test_a_comparison_that_could_be_meant_either_way_is_refused(move, formula):
    with pytest.raises(DesignError, match=r'to compare the total, or ".*cs.*" to count'):
        move(f"formula: {formula}")


def test_a_pool_of_a_characters_size_counts_even_past_its_faces(move):
    run = move("formula: (Nerve)d4 >= Nerve", nerve=5)
    assert run(Dice(faces=[4] * 5)).say == "Dare: 0."


@pytest.mark.parametrize(("face", "is_lucky"), [(3, True), (4, False)])
def test_a_field_keeps_whether_its_roll_met_the_target(book_of, face, is_lucky):
    fields = "fields: {nerve: {default: 3}, lucky: {type: flag, roll: d6 <= Nerve}}"
    game = book_of(sidecar=fields).game
    outcome = perform(game.actions["roll_lucky"], Sheet(game, {}), {}, Dice(faces=[face]))
    assert outcome.changes == {"lucky": is_lucky}


@pytest.mark.parametrize("target", ["Nerve or less", "6"])
def test_success_is_listed_first_whichever_end_it_is_at(move, target):
    verdicts = forecast(move(f"formula: d8, target: {target}")).verdicts
    assert [each.words for each in verdicts] == ["Success", "Failure"]


@pytest.mark.parametrize(
    ("count", "judge"), [(5, lambda faces: len(set(faces))), (3, lambda faces: faces[0] > faces[2])]
)
def test_the_chances_of_faces_are_those_of_every_sequence(count, judge):
    ways = Counter(str(judge(faces)) for faces in product(range(1, 5), repeat=count))
    expected = {words: Fraction(number, 4**count) for words, number in ways.items()}
    assert chances(reading(f"{count}d4", judge)) == expected


@pytest.mark.parametrize(
    "judge",
    [
        lambda faces: faces[0] == 6,
        lambda faces: any(a == b for a, b in pairwise(faces)),
        lambda faces: list(faces) == [6, 1, 5, 2, 4, 3],
    ],
)
def test_a_large_pool_that_may_be_read_in_order_has_no_odds(judge):
    assert forecast(reading("6d6", judge)) == ({"6d6": 1}, ())
