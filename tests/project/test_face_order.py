"""A large pool has odds only if the action's source shows how little of its faces can matter."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import factorial

import pytest

from rollbook.engine.actions.forecast import forecast_typed
from rollbook.engine.model.sheet import Sheet

NO_TEN = Fraction(9, 10) ** 10
TENS = Fraction(1, 10**10)


def chances(book_of, dice, verdict):
    calculator = f"""from collections import Counter
TOP = 4
def first(faces): return faces[0]
@action
def risk(dice, *, skill: int = 3):
    faces = dice.faces("{dice}")
    shown = ", ".join(map(str, faces))
    return Outcome(f"You roll {{shown}}.", {verdict})
"""
    game = book_of(calculator=calculator).game
    odds = forecast_typed(game.actions["risk"], Sheet(game, {}), {}, lambda id_: None)
    return {verdict.words: verdict.chance for verdict in odds.verdicts}


@pytest.mark.parametrize(
    ("dice", "condition", "chance"),
    [
        ("10d10", "max(faces) == 10", 1 - NO_TEN),
        ("10d10", "10 not in faces", NO_TEN),
        ("10d10", "sum(face > skill for face in faces) == 10", Fraction(7, 10) ** 10),
        ("10d10", "len([f for f in faces if f > 7]) + faces.count(10) - faces.count(1) > 19", TENS),
        ("10d10", "len(set(faces)) == 10", Fraction(factorial(10), 10**10)),
        ("20d10", "max(Counter(faces).values()) == 20", Fraction(10, 10**20)),
        ("10d6", "first(sorted(faces)) == 6", Fraction(1, 6**10)),
    ],
)
def test_ten_dice_have_odds(book_of, dice, condition, chance):
    assert chances(book_of, dice, f"str({condition})")["True"] == chance


@pytest.mark.parametrize(
    "value",
    [
        "max(faces) - min(faces)",
        "sum(faces) // 3 + faces.count(skill)",
        "sum(2 if face == TOP else face <= 2 for face in faces)",
        "sum(face in (1, 3) for face in faces)",
        "sum(skill < face for face in faces)",
        "sum([face for face in faces if face != 2]) // 2",
        "len({face for face in faces if face < 4})",
        "len([face for face in set(faces) if face < 4])",
        "len(set(faces)) + max(faces)",
        "sum(set(faces))",
        "sum(count > 1 for count in Counter(faces).values())",
        "faces.count(max(faces))",
        "sorted(faces, reverse=True)[1]",
        "sorted(face % 3 for face in faces)[1]",
        "sorted(Counter(faces).values())[-1]",
        "all(face > 1 for face in faces) + any(face >= skill + 2 for face in faces)",
        "sum(a == b for a in faces for b in faces)",
        "sum(face > skill for face in faces for skill in (1, 4))",
        "list(Counter(faces).values())[0]",
        "shown[0]",
    ],
)
def test_the_chances_are_those_of_every_order(book_of, value):
    names = {"Counter": Counter, "TOP": 4, "skill": 3}
    ways = Counter(
        str(eval(value, names | {"faces": faces, "shown": str(faces[0])}))
        for faces in product(range(1, 6), repeat=4)
    )
    expected = {words: Fraction(number, 5**4) for words, number in ways.items()}
    assert chances(book_of, "4d5", f"str({value})") == expected


@pytest.mark.parametrize(
    "verdict",
    [
        "str(faces[0] == 6)",
        "str(first(faces) == 6)",
        "str(list(faces) == sorted(faces))",
        "str([face for face in faces if face > 3][:1] == [6])",
        "str(max(faces, key=lambda face: face % 2) == 5)",
        "''",
    ],
)
def test_faces_that_may_be_read_in_order_have_none(book_of, verdict):
    assert chances(book_of, "10d6", verdict) == {}
