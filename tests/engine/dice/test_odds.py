from fractions import Fraction
from math import comb

import pytest

from rollbook.engine.dice import odds, percent, roll
from rollbook.engine.errors import Refusal


def test_questions_about_two_dice():
    result = odds("2d4")
    assert (result.weights, result.denominator) == ({2: 1, 3: 2, 4: 3, 5: 4, 6: 3, 7: 2, 8: 1}, 16)
    assert [result.exactly(total) * 16 for total in (1, 4, 9)] == [0, 3, 0]
    assert [result.at_least(total) * 16 for total in (1, 7, 9)] == [16, 3, 0]
    assert [result.at_most(total) * 16 for total in (1, 4, 9)] == [0, 6, 16]


def test_digit_dice_have_only_the_totals_that_can_be_read():
    assert list(odds("d66").chances)[4:8] == [15, 16, 21, 22]
    assert odds("2d66kh").exactly(66) == Fraction(71, 1296)


def test_a_thousand_dice():
    result = odds("1000d6")
    assert (result.min, result.max, result.mean) == (1000, 6000, 3500)
    assert result.weights[1003] == comb(1002, 3)
    assert sum(result.weights.values()) == result.denominator == 6**1000


def test_half_of_a_hundred_dice():
    result = odds("100d10kh50")
    assert result.weights[500] == sum(comb(100, n) * 9 ** (100 - n) for n in range(50, 101))
    assert sum(result.weights.values()) == result.denominator


def test_the_tail_of_an_explosion_counts_towards_at_least():
    result = odds("d4!")
    assert (result.min, result.max, result.tail_lies) == (1, None, "above")
    assert 0 < result.tail < Fraction(1, 10**9)
    assert (result.at_least(9), result.at_most(8)) == (Fraction(1, 16), Fraction(15, 16))


def test_the_tail_of_a_subtracted_explosion_counts_towards_at_most():
    result = odds("10-d4!")
    assert (result.min, result.max, result.tail_lies) == (None, 9, "below")
    assert (result.at_most(1), result.at_least(2)) == (Fraction(1, 16), Fraction(15, 16))


def test_explosions_on_both_sides_are_flagged():
    result = odds("d4!-d4!")
    assert (result.min, result.max, result.tail_lies) == (None, None, "among")
    assert 0 < Fraction(1, 5) - result.exactly(0) < result.tail < Fraction(1, 10**9)


@pytest.mark.parametrize(
    ("expression", "mean"),
    [
        ("d4!", Fraction(10, 3)),
        ("3*2d4!!-d4!+1", Fraction(53, 3)),
        ("floor(d4!)/2", Fraction(5, 3)),
        ("d4!!min2", Fraction(10, 3) + Fraction(1, 4)),
        ("6d4! >=3", 4),
    ],
)
def test_an_endless_sum_has_an_exact_mean(expression, mean):
    assert (odds(expression).mean, odds(expression).mean_is_exact) == (mean, True)


def test_other_endless_means_are_flagged():
    assert not odds("3d4!!kh2").mean_is_exact


@pytest.mark.parametrize(
    ("expression", "top", "chance"),
    [
        ("min(d4!,9)", 9, Fraction(1, 16)),
        ("d4!!max9", 9, Fraction(1, 16)),
        ("2d4!! >8", 2, Fraction(1, 256)),
        ("d4!kh2", 8, Fraction(1, 16)),
    ],
)
def test_an_explosion_with_a_ceiling_leaves_no_tail(expression, top, chance):
    result = odds(expression)
    assert (result.max, result.exactly(top), result.tail) == (top, chance, 0)


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("d1000000", "more than 50,000 totals"),
        ("9000d4", "too long"),
        ("500d100kh250", "too long to work out"),
        ("d5000*d5000", "too long to work out"),
        ("4d6!3kh2", "at one end"),
    ],
)
def test_what_has_no_affordable_odds_still_rolls(expression, reason):
    with pytest.raises(Refusal, match=f"can be rolled, but.*{reason}"):
        odds(expression)
    assert roll(expression).total > 0


def test_odds_refuse_a_possible_division_by_zero():
    with pytest.raises(Refusal, match="could divide by zero"):
        odds("6/(d4-1)")


def test_the_longest_fractions_allowed_can_be_printed():
    assert len(str(odds("3900d10>1").exactly(0))) == len("1/1") + 3900


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("1/10", "10%"),
        ("1/8", "12.5%"),
        ("1/32", "3.13%"),
        ("1/3", "33.33%"),
        ("1/20000", "0.01%"),
        ("1/20001", "<0.01%"),
        ("19999/20000", ">99.99%"),
    ],
)
def test_percentages_round_half_up_but_never_to_certainty(chance, text):
    assert percent(Fraction(chance)) == text
