from collections import Counter
from fractions import Fraction

import pytest

from rollbook.engine.dice import Dice, read_faces, roll
from rollbook.engine.dice.faces import RandomFaces
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import FacesField


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("2d8-d4+1", [7, 2, 3], 7),
        ("0d8+2", [], 2),
        ("5d8kh3dh1", [7, 2, 5, 8, 1], 12),
        ("4d10>=8f1", [1, 1, 9, 4], -1),
        ("{d8!, 2d4}kh+1", [8, 1, 4, 4], 10),
        ("(d4)d8[cold]", [2, 7, 5], 12),
        ("3k2", [10, 4, 6, 3], 19),
        ("d88", [7, 8], 78),
        ("3d8kl2", [7, 2, 5], 7),
        ("3d8dh", [7, 2, 5], 7),
        ("2d8kh5", [7, 2], 9),
        ("2d8dl5", [7, 2], 0),
        ("2d66+d666", [1, 2, 3, 4, 5, 6, 1], 607),
        ("3dF", [-1, -1, 0], -2),
        ("d8ro1", [1, 1], 1),
        ("d8rr<3", [1, 2, 1, 5], 5),
        ("d8ro1!", [1, 8, 1, 3], 11),
        ("2d8min3max6", [1, 8], 9),
        ("2d8!kh1", [8, 5, 4], 8),
        ("2d8!!kh1", [8, 5, 4], 12),
        ("d8!max5", [8, 7], 10),
        ("d8!!max5", [8, 7], 5),
        ("3d8! >=7", [8, 7, 1, 7], 3),
        ("3d8kh2<7", [8, 6, 1], 1),
        ("d8/2", [5], Fraction(5, 2)),
    ],
)
def test_typed_faces_give_the_total(expression, faces, total):
    assert roll(expression, faces=faces).total == total


def test_extra_faces_are_taken_in_rounds():
    (group,) = roll("3d6!!", faces=[6, 2, 6, 6, 1, 4]).groups
    assert [die.faces for die in group.dice] == [(6, 6, 4), (2,), (6, 1)]
    assert group.faces == (6, 2, 6, 6, 1, 4)


def test_a_roll_shows_what_became_of_each_die():
    result = roll("3d6ro1!!kh2>=5 + d4min2", faces=[1, 6, 2, 4, 3, 1])
    first, *_, last = lines = str(result).splitlines()
    assert first == "3d6ro1!!kh2>=5 + d4min2 = 3"
    assert lines[2] == "3d6ro1!!kh2>=5: 1→4, 6+3 (exploded, success), 2 (dropped)"
    assert last == "d4min2: 1⇒2"
    assert [die.rerolled for die in result.groups[0].dice] == [True, False, False]


@pytest.mark.parametrize(
    ("expression", "faces", "message"),
    [
        ("3d6", [1], 'Too few faces: "3d6" needs 2 more'),
        ("d6!", [6], "needs 1 more"),
        ("d6", [], "needs 1 more"),
        ("d6", [1, 2], "2 typed, but 1 needed"),
        ("d6", [7], "A d6 shows 1 to 6, not 7."),
        ("d10", [0], "If it shows 0, type 10."),
        ("d%", [0], "If it shows 00, type 100."),
        ("d66", [35], "each digit by itself"),
        ("dF", [2], "Type +, - or 0."),
    ],
)
def test_wrong_faces_are_refused(expression, faces, message):
    with pytest.raises(Refusal) as refusal:
        roll(expression, faces=faces)
    assert message in str(refusal.value)


def test_a_target_gives_the_total_the_verdict_and_its_chance():
    assert str(roll("d20+3>=12", faces=[9])).startswith("d20+3>=12 = 12, success (60% to succeed)")
    assert roll("2d8>=16", faces=[8, 7]).verdict == "failure (1.56% to succeed)"
    assert roll("500d100kh250>=501", seed=1).verdict == "success"


def test_the_dice_of_a_groups_other_totals_are_dropped():
    groups = roll("d4+{d8+d4, 3, d6}kh", faces=[1, 2, 2, 5]).groups
    assert [group.dice[0].dropped for group in groups] == [False, True, True, False]


@pytest.mark.parametrize("expression", ["(d4-2)d6", "(d4/2)d6", "(d4*99999)d6"])
def test_a_rolled_count_must_be_one_that_dice_can_have(expression):
    with pytest.raises(Refusal, match="must be whole and from 0 to 10,000"):
        roll(expression, faces=[1])


def test_faces_are_read_as_people_type_them():
    assert read_faces(" 4, 2 12;00 ") == [4, 2, 12, 0]
    assert read_faces("+ − 0 -1 +1") == [1, -1, 0, -1, 1]
    assert read_faces("+-0+") == [1, -1, 0, 1]
    assert read_faces("") == []


def test_signs_are_faces_only_for_fate_dice():
    with pytest.raises(Refusal, match='Too few faces: "3d8" needs 1 more after the 2 typed'):
        roll("3d8", faces=read_faces("5 + 3"))
    assert roll("3d8", faces=read_faces("5 + 3 + 1")).faces == (5, 3, 1)
    assert roll("d8+2dF+d4", faces=read_faces("5 + - 2")).faces == (5, 1, -1, 2)
    assert roll("d8", faces=read_faces("5 +")).total == 5


@pytest.mark.parametrize("text", ["four", "1.5", "2-", "²", "9" * 5000])
def test_other_text_is_no_face(text):
    with pytest.raises(Refusal, match="is not a face"):
        read_faces(text)


def test_one_dice_serves_several_rolls_and_remembers_them():
    dice = Dice(faces=[3, 6, 2, 5])
    assert (dice.roll("d6+1"), dice.faces("d6!")) == (4, (6, 2))
    assert [made.total for made in dice.rolls] == [4, 8]
    with pytest.raises(Refusal, match="Too many"):
        dice.finish()
    with pytest.raises(Refusal, match="5/2, which is not a whole number"):
        dice.roll("d6/2")


def test_the_generator_is_splitmix64():
    # The algorithm's well-known first output from a state of zero.
    assert RandomFaces("")._next() == 0xE220A8397B1DCDAF


def test_a_seed_repeats_whether_it_is_a_number_or_text():
    assert roll("30d20", seed=7) == roll("30d20", seed="7") != roll("30d20", seed=8)
    assert roll("30d20").faces != roll("30d20").faces


def test_faces_come_up_evenly():
    counts = Counter(Dice(seed=1).faces("6000d6"))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_the_budget_covers_every_roll_of_one_dice():
    dice = Dice(seed=1)
    for _ in range(5):
        dice.roll("10000d6")
    with pytest.raises(Refusal, match="50,000 throws"):
        dice.roll("d6")


def test_a_field_of_faces_takes_signs_only_as_fate_dice():
    assert FacesField("rolls", "Rolls").accept("5 + 3") == (5, 3)
    assert FacesField("rolls", "Rolls", min=1).accept("1 + 1") == (1, 1)
    assert FacesField("rolls", "Rolls").accept("+ 0 -") == (1, 0, -1)


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("2d8", ""),
        ("2d8+4-1", "+ 3"),
        ("{d8,d4}kh-2[fear]>=3", "− 2"),
        ("2d8*5", "…"),
        ("9-2d8", "…"),
    ],
)
def test_a_result_shows_what_leads_from_its_dice_to_its_total(expression, shown):
    assert roll(expression, faces=[3, 4]).beyond_dice == shown
