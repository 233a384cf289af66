"""A large pool has odds only if the action's source shows that its order cannot matter."""

from fractions import Fraction

import pytest

from rollbook.engine.actions.forecast import forecast_typed
from rollbook.engine.model.sheet import Sheet

NO_SIX = Fraction(5, 6) ** 10


def chance_of_a_hit(book_of, condition):
    calculator = f"""from collections import Counter
def first(faces): return faces[0]
@action
def risk(dice):
    faces = dice.faces("10d6")
    return Outcome(f"You roll {{faces}}.", "Hit" if {condition} else "Miss")
"""
    game = book_of(calculator=calculator).game
    odds = forecast_typed(game.actions["risk"], Sheet(game, {}), {}, lambda id_: None)
    return {verdict.words: verdict.chance for verdict in odds.verdicts}.get("Hit")


@pytest.mark.parametrize(
    ("condition", "chance"),
    [
        ("max(faces) == 6", 1 - NO_SIX),
        ("6 not in faces", NO_SIX),
        ("faces.count(6) == 1", 10 * NO_SIX / 5),
        ("sum(face > 3 for face in faces) == 10", Fraction(1, 2**10)),
        ("max(Counter(faces).values()) == 10", Fraction(6, 6**10)),
    ],
)
def test_faces_that_are_only_counted_have_odds_for_ten_dice(book_of, condition, chance):
    assert chance_of_a_hit(book_of, condition) == chance


@pytest.mark.parametrize(
    "condition",
    [
        "faces[0] == 6",
        "first(faces) == 6",
        "list(faces) == sorted(faces)",
        "[face for face in faces if face > 3][:1] == [6]",
        "max(faces, key=lambda face: face % 2) == 5",
    ],
)
def test_faces_that_may_be_read_in_order_have_none(book_of, condition):
    assert chance_of_a_hit(book_of, condition) is None
