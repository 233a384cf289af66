"""The text's claims and its thief, checked by counting every legal spread."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import prod

from calculators.aspects import figured
from calculators.aspects.spreads import GROUPS, STAT_OF, STAT_VALUES, legal_groups, signed, verdict
from rollbook import Chance, Table, stat, table

READINGS = {
    "one_each": "Any aspect takes",
    "range_only": "Free trades",
    "other_only": "Another aspect takes",
    "bonus_only": "The +1 aspect takes",
}
DEFAULT = "one_each"
THIEF = dict(zip(GROUPS, (1, -1, 0), strict=True))
THIEF |= zip(STAT_OF, (0, 4, 0, -1, 1, -2, -1, 1, 1), strict=True)

Figure = Callable[[int, int, int], int | Fraction]  # of Strength, Resilience and Willpower


@stat
def thief_verdict(trades: str) -> str:
    """Whether the text's own example obeys this reading."""
    return verdict(THIEF, trades)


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
    hp = _spreads(lambda st, res, _: figured.hit_points(st, res, "keep").value.denominator)
    ko = _spreads(lambda _, res, wil: figured.knockout(wil, res, "keep").value.denominator)
    md = _spreads(lambda _, __, wil: figured.magic_defense(wil).value)
    rows: list[tuple[str, object]] = [
        ("The average aspect", Fraction(sum(totals), len(STAT_OF))),
        ("HP has a half to round", Chance(hp[2], hp.total())),
        ("KO has a half to round", Chance(ko[2], ko.total())),
        ("Lowest Body Defense", min(_spreads(_body_defense))),
        ("Magic Defense gives no dice", Chance(sum(md[n] for n in md if n <= 0), md.total())),
        ("Magic Defense is negative", Chance(sum(md[n] for n in md if n < 0), md.total())),
    ]
    return Table(("Question", "Answer"), rows)


@table
def hit_points_odds() -> Table:
    return _shares("HP", lambda st, res, _: figured.hit_points(st, res, "down").value)


@table
def knockout_odds() -> Table:
    return _shares("KO", lambda _, res, wil: figured.knockout(wil, res, "down").value)


@table
def endurance_odds() -> Table:
    return _shares("END", lambda _, res, __: figured.endurance(res).value)


@table
def body_defense_odds() -> Table:
    return _shares("BD", _body_defense)


@table
def magic_defense_odds() -> Table:
    return _shares("MD", lambda _, __, wil: figured.magic_defense(wil).value)


def _body_defense(strength: int, resilience: int, willpower: int) -> int:
    return figured.body_defense(resilience, 0, 0).value


def _shares(label: str, figure: Figure) -> Table:
    counts = _spreads(figure)
    rows = [(n, counts[n], Chance(counts[n], counts.total())) for n in sorted(counts)]
    return Table((label, "Spreads", "Share"), rows)


def _spreads(figure: Figure) -> Counter[int | Fraction]:
    counts: Counter[int | Fraction] = Counter()
    for aspects, ways in _deciding_aspects().items():
        counts[figure(*aspects)] += ways
    return counts


@cache
def _deciding_aspects() -> Counter[tuple[int, int, int]]:
    """How many default spreads have each Strength, Resilience and Willpower."""
    counts: Counter[tuple[int, int, int]] = Counter()
    for values in permutations(STAT_VALUES):
        physical, mental, spiritual = (legal_groups(value, DEFAULT) for value in values)
        for (strength, _, resilience), (willpower, _, _) in product(physical, spiritual):
            counts[strength, resilience, willpower] += len(mental)
    return counts
