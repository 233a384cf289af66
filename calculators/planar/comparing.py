"""The exact odds behind what the rules claim for each method."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, pairwise
from math import factorial, prod

from calculators.planar.assigning import best_total
from calculators.planar.character_points import budget_for
from calculators.planar.dimensions import PAIRS, SLOTS
from calculators.planar.rolling import (
    DICELESS_RATING,
    METHODS,
    ONE_DIE,
    SCALE,
    THREE_DICE,
    Chart,
)
from rollbook import Chance, Refusal, Table, Worked, decimal, odds, table

Spread = dict[int, Fraction]  # the chance of each value

ROLLS = len(SLOTS)
ALL_THREES = DICELESS_RATING * len(PAIRS)


@cache
def _trait(chart: Chart) -> Spread:
    spread = dict.fromkeys(SCALE, Fraction(0))
    for total, chance in odds(chart.dice).chances.items():
        spread[chart.rating(int(total))] += chance
    return spread


def _lower_of_two(trait: Spread) -> Spread:
    def both_reach(rating: int) -> Fraction:
        return sum((trait[each] for each in SCALE if each >= rating), Fraction(0)) ** 2

    return {rating: both_reach(rating) - both_reach(rating + 1) for rating in SCALE}


def _mean(spread: Spread) -> Fraction:
    return sum((value * chance for value, chance in spread.items()), Fraction(0))


@cache
def _best_paired(chart: Chart) -> Spread:
    """The total of the six Dimensions, over every set of twelve ratings."""
    trait = _trait(chart)
    spread: Spread = {}
    for twelve in combinations_with_replacement(SCALE, ROLLS):
        counts = Counter(twelve)
        orders = factorial(ROLLS) // prod(map(factorial, counts.values()))
        chance = orders * prod(trait[rating] ** count for rating, count in counts.items())
        total = best_total(twelve)
        spread[total] = spread.get(total, Fraction(0)) + chance
    return spread


def _left_as_rolled(chart: Chart) -> Spread:
    """The total of six Dimensions that are each rolled apart."""
    dimension, spread = _lower_of_two(_trait(chart)), {0: Fraction(1)}
    for _ in PAIRS:
        before, spread = spread, {}
        for total, chance in before.items():
            for rating, share in dimension.items():
                spread[total + rating] = spread.get(total + rating, Fraction(0)) + chance * share
    return spread


def _at_least_one(chart: Chart, *ratings: int) -> Chance:
    return Chance(1 - (1 - sum(_trait(chart)[rating] for rating in ratings)) ** ROLLS)


def _two_fives(chart: Chart) -> Chance:
    five = _trait(chart)[5]
    return Chance(_at_least_one(chart, 5) - ROLLS * five * (1 - five) ** (ROLLS - 1))


@table
def main_odds() -> Table:
    expected = [decimal(ROLLS * chance) for chance in _trait(THREE_DICE).values()]
    return Table(("Roll", *(f"{rating}s" for rating in SCALE)), [(THREE_DICE.dice, *expected)])


@table
def one_die_odds() -> Worked[Table]:
    three, one = _trait(THREE_DICE), _trait(ONE_DIE)
    rows: list[Sequence[object]] = [(n, Chance(three[n]), Chance(one[n])) for n in SCALE]
    rows.append(("Mean", _mean(three), _mean(one)))
    times = decimal((one[1] + one[5]) / (three[1] + three[5]))
    return Worked(Table(("Rating", "3d6", "1d10"), rows), f"A 1 or a 5 is {times} times as likely.")


@table
def extremes() -> Table:
    """It takes two 5s to make a Dimension of 5."""
    charts = (THREE_DICE, ONE_DIE)
    rows = [
        ("A 1", *(_at_least_one(chart, 1) for chart in charts)),
        ("A 5", *(_at_least_one(chart, 5) for chart in charts)),
        ("A 1 or a 5", *(_at_least_one(chart, 1, 5) for chart in charts)),
        ("Two 5s", *map(_two_fives, charts)),
    ]
    return Table(("At least", "3d6", "1d10"), rows)


@table
def harsh_odds() -> Worked[Table]:
    trait = _trait(THREE_DICE)
    dimension = _lower_of_two(trait)
    rows: list[Sequence[object]] = [(n, Chance(trait[n]), Chance(dimension[n])) for n in SCALE]
    rows += [
        ("2 or less", Chance(trait[1] + trait[2]), Chance(dimension[1] + dimension[2])),
        ("Mean", _mean(trait), _mean(dimension)),
    ]
    cost = decimal(_mean(_best_paired(THREE_DICE)) - _mean(_left_as_rolled(THREE_DICE)))
    working = f"The six Dimensions total {cost} less, on average, than the same rolls well paired."
    return Worked(Table(("Rating", "A Trait", "A Dimension, or Soul"), rows), working)


@table
def methods_compared() -> Table:
    """The six Dimensions added up, which is 18 for all 3s. Main and One Die are paired best."""
    spreads = {
        "main": _best_paired(THREE_DICE),
        "diceless": {ALL_THREES: Fraction(1)},
        "one_die": _best_paired(ONE_DIE),
        "harsh": _left_as_rolled(THREE_DICE),
    }
    rows = [
        (
            METHODS[method],
            _mean(spread),
            Chance(sum(chance for total, chance in spread.items() if total >= ALL_THREES)),
            budget_for(method),
        )
        for method, spread in spreads.items()
    ]
    return Table(("Method", "Mean", f"{ALL_THREES} or more", "CP"), rows)


@table
def trial_odds(trial_bands: Sequence[int]) -> Table:
    """Only a trial: characters are still rolled on the chart in the rules."""
    lowest = (THREE_DICE.lowest[0], *(trial_bands or THREE_DICE.lowest[1:]))
    bands = list(pairwise((*lowest, THREE_DICE.highest + 1)))
    if len(bands) != len(SCALE) or any(low >= above for low, above in bands):
        raise Refusal("give four rising totals from 4 to 18.")
    trait = _trait(THREE_DICE._replace(lowest=lowest))
    dimension = _lower_of_two(trait)
    rows = [
        (n, f"{low}–{above - 1}", Chance(trait[n]), Chance(dimension[n]))
        for n, (low, above) in zip(SCALE, bands, strict=True)
    ]
    return Table(("Rating", "3d6", "Trait", "Lower of two"), rows)
