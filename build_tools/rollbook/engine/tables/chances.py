"""How likely each of a table's results is."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction

from rollbook.engine.dice import Odds, odds
from rollbook.engine.dice.tree import Total
from rollbook.engine.tables.model import Lookup, Range


class Reach:
    """The totals that a die can come to, for asking which of them lie in some ranges."""

    def __init__(self, die: str) -> None:
        self.odds: Odds = odds(die)
        self.totals = list(self.odds.weights)

    def within(self, ranges: Sequence[Range]) -> set[Total]:
        found: set[Total] = set()
        for low, high in ranges:
            start = 0 if low is None else bisect_left(self.totals, low)
            end = None if high is None else bisect_right(self.totals, high)
            found.update(self.totals[start:end])
        return found

    def chance(self, ranges: Sequence[Range]) -> Fraction:
        weight = sum(self.odds.weights[total] for total in self.within(ranges))
        endless = self.odds.tail_lies == "above" and any(high is None for _, high in ranges)
        return Fraction(weight, self.odds.denominator) + (self.odds.tail if endless else 0)


def chances(lookup: Lookup, amount: int = 0) -> list[Fraction]:
    """Of each entry, when `amount` is added to the first die."""
    first, *others = lookup.dice
    reaches = [Reach(f"{first}{amount:+}" if amount else first), *map(Reach, others)]
    lowest, highest = lookup.ends if amount else (None, None)
    found = []
    for entry in lookup.entries:
        # The first and the last row also take what a modifier carries past them.
        widened = [
            (None if low == lowest else low, None if high == highest else high)
            for low, high in entry.totals[0]
        ]
        chance = Fraction(1)
        for reach, ranges in zip(reaches, [widened, *entry.totals[1:]], strict=True):
            chance *= reach.chance(ranges)
        found.append(chance)
    return found
