from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.engine.dice import calculate, describe, has_dice, parse, roll
from rollbook.engine.dice.everyday import parse_everyday
from rollbook.engine.errors import Refusal


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("floor((13 + (-2))/2) + 8", 13),
        ("floor(-7/2)", -4),
        ("CEIL(7 ÷ 2)", 4),
        ("9-4-3", 2),
        ("24/4/2", 3),
        ("2+3×4", 14),
        ("2 x -3", -6),
        ("5 − –2", 7),
        ("0.1+.2", Fraction(3, 10)),
        ("7/2*2", 7),
        ("min(4, 2, 9) + max(1,200) + abs(-3)", 205),
        ("2*1,500", 3000),
        ("+".join(["1"] * 500), 500),
        ("-" * 999 + "1", -1),
    ],
)
def test_arithmetic_is_exact(text, value):
    assert calculate(text) == value
    assert type(calculate(text)) is type(value)
    assert not has_dice(text)


def test_dice_are_noticed_at_any_depth():
    assert has_dice("1+max(2, 3*(d4))")
    with pytest.raises(Refusal, match='in place of the dice "d4"'):
        calculate("1+max(2, 3*(d4))")


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("(2+1)D(8)", "three 8-sided dice"),
        ("d(66)", "one 66-sided die"),
        ("d66", "one d66 (two 6-sided dice read as digits)"),
        ("d%", "one 100-sided die"),
        ("-4df", "minus four Fate dice"),
        ("12d8 k", "12 8-sided dice, keeping the highest"),
        ("3d8dh2+1", "(three 8-sided dice, dropping the highest two) plus 1"),
        ("(d4+1)*2", "(one 4-sided die plus 1) times 2"),
        ("6d8>6", "six 8-sided dice, counting the dice that show more than 6"),
        ("6d8≥6", "six 8-sided dice, counting the dice that show 6 or more"),
        ("d8!>6", "one 8-sided die, adding another die on every roll of more than 6"),
        ("d8ro<=2", "one 8-sided die, rerolling 2 or less once"),
        ("d20+3>=15", "one 20-sided die plus 3, needing a total of 15 or more"),
        ("3d8=12", "three 8-sided dice, needing a total of exactly 12"),
        ("d8kdh", "one 8-sided die, keeping the highest, then dropping the highest of those"),
        (
            "2d8>6f1",
            "two 8-sided dice, counting the dice that show more than 6, "
            "less one for each that shows 1",
        ),
        ("{d8,2d4}kl", "the totals of one 8-sided die and two 4-sided dice, keeping the lowest"),
        ("2d8[Cold  iron]+1[luck]", "two 8-sided dice [Cold iron] plus 1 [luck]"),
        ("(d4)d8kh", "as many 8-sided dice as the roll of one 4-sided die, keeping the highest"),
        ("d88", "one d88 (two 8-sided dice read as digits)"),
        ("min(d4,2,3)", "the lowest of one 4-sided die, 2 and 3"),
    ],
)
def test_the_reading_says_what_was_understood(text, reading):
    assert describe(text) == reading


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("5d8d2", "5d8dl2"),
        ("5d8-L+1", "5d8dl1+1"),
        ("5d8 - h", "5d8dh1"),
        ("5d8cs>=6", "5d8>=6"),
        ("6k2+3", "6d10!!kh2+3"),
        ("d00", "d100"),
        ("2W8+t6+3k12+д4+2К20", "2d8+d6+3d12+d4+2d20"),
        ("2d8>=9", "(2d8)>=9"),
        ("3d8<=12", "(3d8)<=12"),
        ("d20+d4>=12-2", "(d20+d4)>=10"),
        ("d20+(2)d4>=12", "(d20+2d4)>=12"),
        ("3d8! >=9", "(3d8!)>=9"),
    ],
)
def test_two_spellings_mean_the_same(short, long):
    assert describe(short) == describe(long)


@pytest.mark.parametrize(
    "text",
    [
        "2d8>=8",
        "d20>=15",
        "2d8cs>=9",
        "2d8>=9!!",
        "2d8!! >=9",
        "2d8! <=8",
        "0d8>=5",
        "(3)d8>=9",
        "2d8>=9f1",
        "2d8>=9 + 2d10>=9",
        "max(2d8>=9, 1)",
    ],
)
def test_a_comparison_counts_dice_unless_it_can_only_be_a_target(text):
    assert "counting the dice" in describe(text)
    assert roll(text).success is None


def test_a_space_turns_an_explosions_condition_into_a_success_count():
    assert describe("3d8! >6") == describe("3d8>6!") != describe("3d8!>6")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2d8+str", 'Expected a number or dice after "2d8+", but found "str".'),
        ("2D", 'Expected the number of sides after "2D", but found nothing.'),
        ("(2d8+1", 'Expected ")" after "(2d8+1", but found nothing.'),
        ("2d8)", 'after "2d8", but found ")".'),
        ("/2", "at the start"),
        ("1+" * 40 + "?", 'after "…1+1+'),
        ("1+\n\0\ud800", 'found "??"'),
        ("d٦", "number of sides"),
        (" ", "nothing to roll"),
        ("d20r1", "Write ro to reroll once"),
        ("d20ro", "the faces to reroll"),
        ("(d20+3>=15)*2", "one target, at its end"),
        ("d20+3>=15>=2", "one target, at its end"),
        ("d20+3>=d20", "A target is a plain number"),
        ("3>=2", "Only a roll of dice"),
        ("d20+3>=7/2", "must be a whole number"),
        ("4d8kh3dl1dh1", "one modifier of each kind"),
        ("2d6d8", "Write + between groups"),
        ("2d20H", "Write kh"),
        ("5d8f1", "no successes"),
        ("5d8>4f", "the faces to count"),
        ("{3d8+d4}kh2", "commas between"),
        ("{d8,d4}>=3", "A group keeps"),
        ("12k4", "up to ten dice"),
        ("3k5", "up to ten dice"),
        ("2d6+Wits", 'found "Wits"'),
        ("floor(1, 2)", 'Expected ")"'),
        ("1,5", 'found ",5"'),
        ("(-2)d6", '"(-2)" must be a whole number, 0 or more'),
        ("2d1.5", '"1.5" must be a whole number'),
        ("2d(d4)", "A plain number is needed"),
        ("2d0", "from 1 to 1,000,000 sides"),
        ("d6min5max4", "min above its max"),
        ("d66!", "read as digits"),
        ("4dF!0", "only on a plus"),
        ("2d1!!", "never stop"),
        ("d8!<9", "never stop"),
        ("d8rr>=1", "never stop"),
        ("d8rr<5!>4", "never stop"),
        ("6000d4+6000d4", "too many dice"),
        ("(" * 31 + "1" + ")" * 31, "30 deep"),
        ("1" * 5000, "too long"),
        ("1" * 16, "too large"),
    ],
)
def test_bad_input_is_refused_with_a_reason(text, message):
    with pytest.raises(Refusal) as refusal:
        parse(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"), [("d6/(2-2)", "divides by zero"), ("99999999*99999999", "too large")]
)
def test_impossible_arithmetic_is_refused(text, message):
    with pytest.raises(Refusal, match=message):
        roll(text)


EVERYDAY_TERM = r"([0-9]{0,2}d(2|3|6|20|100|F)([kd][hl][0-9])?|[0-9]{1,3})(\[[a-fA-F]{1,4}\])?"


@given(
    st.from_regex(
        rf"{EVERYDAY_TERM}( ?[+-] ?{EVERYDAY_TERM}){{0,3}}(>=[0-9]{{1,2}})?", fullmatch=True
    )
)
def test_the_short_cut_for_everyday_rolls_gives_the_parsers_tree(text):
    if tree := parse_everyday(text):
        assert repr(tree) == repr(parse(f" {text}"))  # The space leaves it to the parser.
    else:
        assert ">=" in text
