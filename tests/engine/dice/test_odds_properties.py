"""The odds against two independent judges: the roller itself, and icepool."""

from collections import Counter
from fractions import Fraction
from operator import eq, ge, gt, le, lt

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rollbook.engine.dice import Dice, odds, parse, roll
from rollbook.engine.dice.probability.packing import SMALL
from rollbook.engine.dice.tree import pools
from rollbook.engine.errors import Refusal

thorough = settings(max_examples=150)


class NeedsFace(Exception):
    pass


class Script:
    """Stands in for the dice: gives out some faces, then says what kind is needed next."""

    def __init__(self, faces):
        self.faces = list(faces)

    def draw(self, pool, count):
        if len(self.faces) < count:
            raise NeedsFace(pool.faces)
        drawn, self.faces = self.faces[:count], self.faces[count:]
        return drawn


def enumerate_rolls(expression, most_paths=1500):
    """The chance of each total by rolling every way, and the chance of the rolls not followed."""
    found, waiting = Counter(), [((), Fraction(1))]
    for done, (faces, chance) in enumerate(waiting):
        if done == most_paths:
            return found, sum(chance for _, chance in waiting[done:])
        dice = Dice()
        dice._source = Script(faces)
        try:
            found[dice.throw(expression).total] += chance
        except NeedsFace as need:
            options = need.args[0]
            waiting += [((*faces, face), chance / len(options)) for face in options]
    return found, 0


def maybe(*options):
    return st.sampled_from(("",) * len(options) + options)


def joined(*parts):
    return st.tuples(*parts).map("".join)


KEEPS = ("kh", "kl", "kh2", "kl2", "dh", "dl", "dl2", "dh3", "kh0", "kh4", "dl0")


def small_pools(explode):
    return joined(
        st.sampled_from(["0d3", "d2", "d4", "2d2", "2d3", "3d2", "3d3", "2d4", "dF", "2dF", "2d1"])
        | st.sampled_from(["4d3", "(d3)d2", "(d2-1)d3"]),
        maybe("ro1", "ro>2", "ro<3", "ro0"),
        explode,
        maybe("min2", "max2", "min1max3", "min3", "max5"),
        maybe(*KEEPS, "-L", "dhdl", "kh2dh", "dlkl", "kl2kl"),
        maybe(" cs>=2", " cs<2", " cs2", " cs>3", " cs<=0", " cs=1", " >=2f1", " >2f<3", " =1f>1"),
    )


def expressions(leaves):
    return st.recursive(
        leaves | leaves | st.sampled_from(["2", "0", "(-3)", "1.5"]),
        lambda inner: (
            joined(inner, st.sampled_from("+-*/"), inner)
            | joined(st.sampled_from(["floor(", "ceil(", "abs(", "(", "(-"]), inner, st.just(")"))
            | joined(st.sampled_from(["min(", "max("]), inner, st.just(","), inner, st.just(")"))
            | joined(st.just("("), inner, st.just(")[some 2d6]"))
            | st.builds(
                "{{{}}}{}".format,
                st.lists(inner, min_size=2, max_size=3).map(", ".join),
                st.sampled_from(KEEPS),
            )
        ),
        max_leaves=3,
    )


@thorough
@given(expressions(small_pools(st.just(""))))
def test_odds_equal_every_way_the_roller_can_go(expression):
    try:
        found, unfollowed = enumerate_rolls(expression)
    except Refusal:
        with pytest.raises(Refusal, match="by zero"):
            odds(expression)
        return
    assume(not unfollowed)
    result = odds(expression)
    assert list(result.chances.items()) == sorted(found.items())
    assert (result.min, result.max, result.tail) == (min(found), max(found), 0)
    assert result.mean == sum(total * chance for total, chance in found.items())


@given(
    expressions(small_pools(st.just(""))),
    st.sampled_from([">=", ">", "<=", "<", "="]),
    st.integers(-1, 7),
)
def test_the_chance_of_a_target_is_that_of_the_totals_that_meet_it(total, sign, number):
    assume("/" not in total and pools(parse(total)))
    found, unfollowed = enumerate_rolls(total, 300)
    assume(not unfollowed)
    meets = {">=": ge, ">": gt, "<=": le, "<": lt, "=": eq}[sign]
    rolled = roll(f"({total}){sign}{number}", seed=number)
    assert rolled.total == roll(total, seed=number).total
    assert rolled.success == meets(rolled.total, number)
    assert rolled.chance == sum(found[each] for each in found if meets(each, number))


@pytest.mark.parametrize(
    "expression",
    [
        "d44",
        "2d44kh",
        "d88",
        "d444",
        "5d3dh2dl",
        "(d4)d3",
        "(2d2-1)dF",
        "(d2*2)d4",
        "ceil((2d4-5)/3)",
        "floor(3dF/2)",
        "{d4,d6,d3,2}kl3",
    ],
)
def test_some_larger_rolls_equal_every_way_the_roller_can_go(expression):
    assert enumerate_rolls(expression) == (odds(expression).chances, 0)


EXPLODING = small_pools(st.sampled_from(["!", "!!", "!1", "!!1", "!>2", "!!2", "!!>2"]))


@settings(max_examples=80)
@given(EXPLODING | expressions(EXPLODING))
def test_exploding_odds_agree_with_the_roller_as_far_as_it_is_followed(expression):
    try:
        result = odds(expression)
    except Refusal:
        assume(False)
    found, unfollowed = enumerate_rolls(expression, 600)
    assert result.tail < Fraction(1, 10**9)
    assert sum(result.chances.values()) + result.tail == 1
    for total in {*found, *result.weights}:
        assert found[total] - result.tail <= result.exactly(total) <= found[total] + unfollowed
    assert all(result.min is None or result.min <= total for total in found)
    assert all(result.max is None or result.max >= total for total in found)


@pytest.mark.parametrize("keep", ["kh1", "kh3", "kl1", "kl4", "dh1", "dh3", "dl1", "dl3", "kh3=4"])
@pytest.mark.parametrize(("explode", "again"), [("!", {5}), ("!>3", {4, 5}), ("!1", {1})])
def test_keeping_from_extra_dice_agrees_with_sorting_every_handful(explode, again, keep):
    count, highest = int(keep[2]), keep[:2] in ("kh", "dl")
    expected, handfuls = Counter(), {(): 1.0}
    for _ in range(28):
        grown = Counter()
        for faces, chance in handfuls.items():
            for face in range(1, 6):
                grown[tuple(sorted((*faces, face), reverse=highest))] += chance / 5
        handfuls = {}
        for faces, chance in grown.items():
            if sum(face not in again for face in faces) < 2:
                handfuls[faces] = chance
            else:
                kept = faces[:count] if keep[0] == "k" else faces[:-count]
                expected[kept.count(4) if "=" in keep else sum(kept)] += chance
    result = odds(f"2d5{explode}{keep}")
    for total in {*expected, *result.weights}:
        assert float(result.exactly(total)) == pytest.approx(expected[total], abs=2e-9)
    assert result.min == min(expected)
    assert result.max == (None if keep[0] == "d" else max(expected))


def chances_of(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@settings(max_examples=60)
@given(
    count=st.integers(1, 14),
    sides=st.integers(3, 12),
    reroll=maybe("ro<3", "rr<3"),
    least=st.sampled_from([1, 1, 3]),
    keep=st.sampled_from(["kh", "kl"]),
    kept=st.integers(1, 14),
    target=st.none() | st.integers(1, 12),
)
def test_larger_pools_equal_icepool(count, sides, reroll, least, keep, kept, target):
    die = icepool.d(sides)
    if reroll:
        die = die.reroll([1, 2], depth=1 if reroll == "ro<3" else "inf")
    pool = die.clip(least, None).pool(count)
    pool = pool.highest(kept) if keep == "kh" else pool.lowest(kept)
    expected = pool.sum() if target is None else pool.keep_outcomes([target]).size()
    counted = "" if target is None else f"cs={target}"
    expression = f"{count}d{sides}{reroll}min{least}{keep}{kept}{counted}"
    assert odds(expression).chances == chances_of(expected)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("20d20kh8", lambda: icepool.d20.highest(20, 8)),
        ("24d12kl11+2", lambda: icepool.d12.lowest(24, 11) + 2),
        ("20d10ro<3dl8", lambda: icepool.d10.reroll([1, 2], depth=1).highest(20, 12)),
        ("30d12rr5kl10", lambda: icepool.d12.reroll([5], depth="inf").lowest(30, 10)),
        ("30d8ro1", lambda: 30 @ icepool.d8.reroll([1], depth=1)),
    ],
)
def test_pools_too_large_to_pack_equal_icepool(expression, expected):
    result = odds(expression)
    assert len(result.weights) * result.denominator.bit_length() > SMALL
    assert result.chances == chances_of(expected())


D4, D6, D8 = (icepool.d(sides).explode(depth=45) for sides in (4, 6, 8))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("5d6!", lambda: 5 @ D6),
        ("2d8!+d4!-3d6", lambda: 2 @ D8 + D4 - 3 @ icepool.d6),
        ("4d4!!kh2", lambda: D4.pool(4).highest(2).sum()),
        ("3d4!!kl2", lambda: D4.pool(3).lowest(2).sum()),
        ("3d4!!min6", lambda: 3 @ D4.clip(6, None)),
        ("6d6!!kh4>=14", lambda: D6.map(lambda v: int(v >= 14)).pool(6).highest(4).sum()),
        ("2d6!!>4", lambda: 2 @ icepool.d6.explode([5, 6], depth=45)),
        ("2d6ro1!", lambda: 2 @ icepool.d6.reroll([1], depth=1).explode(depth=45)),
        ("max(d8!,d6!)+2", lambda: icepool.highest(D8, D6) + 2),
        ("floor(d6!/4)", lambda: D6 // 4),
        ("{d8!,d6!}kh", lambda: icepool.highest(D8, D6)),
        ("{d4!,d4!,d6}kh2", lambda: icepool.highest(D4, D4, icepool.d6, keep=2)),
        ("(d3)d6!", lambda: icepool.d3 @ D6),
        ("3k2", lambda: icepool.d10.explode(depth=25).pool(3).highest(2).sum()),
        ("d6!*d4", lambda: D6 * icepool.d4),
        ("10-2d6!", lambda: 10 - 2 @ D6),
    ],
)
def test_every_listed_chance_of_a_one_sided_explosion_is_exact(expression, expected):
    result, deep = odds(expression), chances_of(expected())
    low, high = min(result.weights), max(result.weights)
    assert result.chances == {total: deep[total] for total in deep if low <= total <= high}
    assert result.tail < Fraction(1, 10**9)
    assert abs(result.mean - sum(total * deep[total] for total in deep)) < Fraction(1, 10**6)


PIECES = [*"0123669d%F!+-*/(),.<>= x–", "kh", "dl", "ro", "rr", "min", "max", "floor(", "2d6", "d8"]
PIECES += [*"{}[]kLwf", "cs", "(d4)", "d44"]


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_string_gives_a_result_or_a_refusal(text):
    for attempt in (lambda: str(roll(text, seed=1)), lambda: odds(text).mean):
        try:
            attempt()
        except Refusal as refusal:
            assert str(refusal).isprintable()


@thorough
@given(expressions(EXPLODING), st.integers())
def test_typing_the_faces_of_a_roll_repeats_it(expression, seed):
    try:
        first = roll(expression, seed=seed)
    except Refusal:
        assume(False)
    assert roll(expression, faces=first.faces) == first
    assert len(first.groups) == len(pools(parse(expression)))
