"""The text's claims and its thief, checked by counting every legal spread."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import prod
from typing import NamedTuple

from calculators.aspects import figured
from calculators.aspects.spreads import STAT_OF, STAT_VALUES, legal_groups, signed, verdict
from rollbook import Chance, Table, stat, table

READINGS = {
    "one_each": "Any aspect takes",
    "range_only": "Free trades",
    "other_only": "Another aspect takes",
    "bonus_only": "The +1 aspect takes",
}
DEFAULT = "one_each"
THIEF = (
    {"physical": 1, "strength": 0, "agility": 4, "resilience": 0}
    | {"mental": -1, "logic": -1, "intuition": 1, "wisdom": -2}
    | {"spiritual": 0, "willpower": -1, "awareness": 1, "charisma": 1}
)


class Deciding(NamedTuple):
    """The three aspects that the five characteristics are figured from."""

    strength: int
    resilience: int
    willpower: int

    def hit_points(self, halves: str = "down") -> figured.Points:
        return figured.hit_points(self.strength, self.resilience, halves).value

    def knockout(self, halves: str = "down") -> figured.Points:
        return figured.knockout(self.willpower, self.resilience, halves).value

    def endurance(self) -> int:
        return figured.endurance(self.resilience).value

    def body_defense(self) -> int:
        return figured.body_defense(self.resilience, size_bonus=0, toughness_bonus=0).value

    def magic_defense(self) -> int:
        return figured.magic_defense(self.willpower).value


Figure = Callable[[Deciding], int | Fraction]


@stat
def thief_verdict(trades: str) -> str:
    """Whether the text's own example obeys this reading."""
    return verdict(THIEF, trades, "once")


@table
def spreads_by_reading() -> Table:
    """A spread is one set of nine aspects, however it was reached."""
    rows = []
    for trades, label in READINGS.items():
        groups = [legal_groups(value, trades) for value in STAT_VALUES]
        count = len(list(permutations(STAT_VALUES))) * prod(map(len, groups))
        scores = [score for options in groups for group in options for score in group]
        span = f"{signed(min(scores))} to {signed(max(scores))}"
        rows.append((label, count, span, thief_verdict(trades)))
    return Table(("Trades", "Spreads", "Aspects", "The thief"), rows)


@table
def claims() -> Table:
    """Over all legal spreads, with the default rulings."""
    totals = [sum(legal_groups(value, DEFAULT)[0]) for value in STAT_VALUES]
    rows: list[tuple[str, object]] = [
        ("The average aspect", Fraction(sum(totals), len(STAT_OF))),
        ("HP has a half to round", _share(lambda each: each.hit_points("keep").denominator == 2)),
        ("KO has a half to round", _share(lambda each: each.knockout("keep").denominator == 2)),
        ("Lowest Body Defense", min(_spreads(Deciding.body_defense))),
        ("Magic Defense gives no dice", _share(lambda each: each.magic_defense() <= 0)),
        ("Magic Defense is negative", _share(lambda each: each.magic_defense() < 0)),
    ]
    return Table(("Question", "Answer"), rows)


@table
def hit_points_odds() -> Table:
    return _shares("HP", Deciding.hit_points)


@table
def knockout_odds() -> Table:
    return _shares("KO", Deciding.knockout)


@table
def endurance_odds() -> Table:
    return _shares("END", Deciding.endurance)


@table
def body_defense_odds() -> Table:
    return _shares("BD", Deciding.body_defense)


@table
def magic_defense_odds() -> Table:
    return _shares("MD", Deciding.magic_defense)


def _share(holds: Callable[[Deciding], bool]) -> Chance:
    counts = _spreads(holds)
    return Chance(counts[True], counts.total())


def _shares(label: str, figure: Figure) -> Table:
    counts = _spreads(figure)
    rows = [(n, counts[n], Chance(counts[n], counts.total())) for n in sorted(counts)]
    return Table((label, "Spreads", "Share"), rows)


def _spreads(figure: Figure) -> Counter[int | Fraction]:
    counts: Counter[int | Fraction] = Counter()
    for aspects, ways in _deciding_aspects().items():
        counts[figure(aspects)] += ways
    return counts


@cache
def _deciding_aspects() -> Counter[Deciding]:
    """How many default spreads have each Strength, Resilience and Willpower."""
    counts: Counter[Deciding] = Counter()
    for values in permutations(STAT_VALUES):
        physical, mental, spiritual = (legal_groups(value, DEFAULT) for value in values)
        for (strength, _, resilience), (willpower, _, _) in product(physical, spiritual):
            counts[Deciding(strength, resilience, willpower)] += len(mental)
    return counts
