from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import Refusal
from rollbook.engine.dice import calculate, parse
from rollbook.engine.model.sheet import fill
from rollbook.text.find.formulas import read_sum

VALUES = {
    "STR": 7,
    "DEX": -2,
    "RES": 4,
    "Size Bonus": 1,
    "Off-Hand Skill": 3,
    "Level": 5,
    "Défense": 2,
}


def value(text):
    sum_ = read_sum(text)
    values = {f"v{number}": VALUES[term] for number, term in enumerate(sum_.terms)}
    return calculate(fill(sum_.named(list(values)), values))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2*STR + 3*DEX", 8),
        ("STR – Size Bonus.", 6),
        ("STR-DEX", 9),
        ("10 - DEX", 12),
        ("(2xRES+10)x3", 54),
        ("Level x 10", 50),
        ("Level x 2.000", 10_000),
        ("Level × 2 000", 10_000),
        ("RES x 2,5", 10),
        ("max(RES x 2,9)", 9),
        ("Level×２", 10),
        ("STR × Level ÷ 2", Fraction(35, 2)),
        ("Off-Hand Skill + Défense", 5),
        ("(STR + RES) / 2 (round up)", 6),
        ("half your Level, rounded down", 2),
        ("½ Level", Fraction(5, 2)),
        ("DEX + 1 (minimum 1)", 1),
        ("max(STR, RES) + floor(DEX / 4)", 6),
    ],
)
def test_a_sum_in_words_is_worked_out(text, expected):
    assert value(text) == expected


def test_dice_are_not_terms():
    assert read_sum("2d6 + Dex + d4")[1:] == (("Dex",), True)
    assert read_sum("(Level)d10 + 4dF")[1:] == (("Level",), True)


@pytest.mark.parametrize(
    "text", ["30 feet", "STR or DEX", "1 per Level", "{STR}", "STR +", "twice Level", "5% of Level"]
)
def test_what_is_not_arithmetic_is_never_guessed_at(text):
    with pytest.raises(Refusal):
        read_sum(text)


@given(st.text("STRdx ()+-*/{}½.,126minax", max_size=30) | st.text(max_size=30))
def test_any_text_is_a_sum_that_parses_or_is_refused(text):
    try:
        sum_ = read_sum(text)
    except Refusal:
        return
    assert parse(sum_.template.format(*["(2)"] * len(sum_.terms)))


@given(st.lists(st.tuples(st.sampled_from("+-*"), st.sampled_from(["STR", "DEX", "RES", "3"]))))
def test_sums_agree_with_python(pairs):
    text = "STR " + " ".join(f"{sign} {term}" for sign, term in pairs[:10])
    assert value(text) == eval(text, dict(VALUES))


@pytest.mark.parametrize("text", ["half " * 2000 + "Grit", "Grit" + " rounded down" * 2000])
def test_endless_nesting_is_refused(text):
    with pytest.raises(Refusal, match="longer than"):
        read_sum(text)


@pytest.mark.parametrize("dice", ["2W8", "W8", "5d8d2", "5d8>=6f1", "6k2"])
def test_dice_in_any_spelling_are_no_name(dice):
    assert read_sum(f"{dice} + Level")[1:] == (("Level",), True)
