"""The exact odds of the daily rolls."""

from fractions import Fraction
from itertools import pairwise

from calculators.exterminis.daily import MOST_DICE
from rollbook import Chance, Table, odds, table

LEVELS = range(1, MOST_DICE + 1)


@table
def rolls_by_level() -> Table:
    """These are the dice before your score is added. For Akasha, read level 1."""
    rows = []
    for level in LEVELS:
        dice = odds(f"{level}d10")
        tails = Chance(dice.at_most(10)), Chance(dice.at_least(20))
        rows.append((_level(level), f"{dice.min} to {dice.max}", dice.mean, *tails))
    return Table(("Level", "Range", "Mean", "10 or less", "20 or more"), rows)


@table
def good_and_bad_days() -> Table:
    """The dice total at the 10th, 50th and 90th percentile."""
    shares = [Fraction(tenths, 10) for tenths in (1, 5, 9)]
    rows = []
    for level in LEVELS:
        dice = odds(f"{level}d10")
        totals = [min(t for t in dice.weights if dice.at_most(t) >= share) for share in shares]
        rows.append((_level(level), *totals))
    return Table(("Level", "Bad day", "Middling day", "Good day"), rows)


@table
def fluctuation() -> Table:
    """Two levels are compared with the same score."""
    rows = [
        (
            f"Level {high} rolls less than level {low}",
            Chance(odds(f"{high}d10-{low}d10").at_most(-1)),
        )
        for low, high in (*pairwise(LEVELS), (1, MOST_DICE))
    ]
    frail = Chance(odds("3d10kl1").at_most(2))
    rows.append(("Level 1 rolls a 1 or 2 for HP within three days", frail))
    return Table(("Event", "Chance"), rows)


def _level(level: int) -> str:
    return f"{level} and up" if level == MOST_DICE else str(level)
