"""The rows of an odds chart, for the page and for the terminal."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rollbook.engine.dice import Odds, describe, odds, percent
from rollbook.engine.dice.tree import Total
from rollbook.engine.display import decimal
from rollbook.engine.errors import Refusal

VIEWS = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
MOST_EXPRESSIONS = 6
MOST_LISTED = 250  # totals that each get a row
MOST_ROWS = 100  # of a chart with more totals than that
RARE = 10_000  # In a long chart, each end's totals share a row up to a chance of one in this many.


class Tray(NamedTuple):
    """What the reader has set in the dice tray."""

    expression: str = ""
    compare: str = ""
    view: str = ""
    fractions: bool = False
    total: str = ""  # of the roll just made


class Series(NamedTuple):
    expression: str
    reading: str
    summary: str


class Row(NamedTuple):
    label: str
    short: str
    chances: Sequence[float]  # only for the height of bars
    texts: Sequence[str]
    marked: bool


class Chart(NamedTuple):
    view: str
    series: Sequence[Series]
    rows: Sequence[Row]
    top: float
    problems: Sequence[str]


def chart(tray: Tray) -> Chart:
    """An expression with no odds is named in `problems`, and the others are still drawn."""
    view = tray.view if tray.view in VIEWS else "exactly"
    typed = (text.strip() for text in f"{tray.expression};{tray.compare}".split(";"))
    expressions = [text for text in dict.fromkeys(typed) if text]
    problems = []
    if len(expressions) > MOST_EXPRESSIONS:
        problems.append(f"Up to {MOST_EXPRESSIONS} can be compared.")
    found: dict[str, Odds] = {}
    for expression in expressions[:MOST_EXPRESSIONS]:
        try:
            found[expression] = odds(expression)
        except Refusal as refusal:
            problems.append(str(refusal))
    groups = grouped(list(found.values()), MOST_ROWS, MOST_LISTED)
    columns = [column(each, groups, view) for each in found.values()]
    rows = [
        Row(
            label(group, view),
            decimal(group[0]),
            [float(chance) for chance in chances],
            [percent(chance) + (f" ({chance})" if tray.fractions else "") for chance in chances],
            tray.expression.strip() in found and tray.total in map(str, group),
        )
        for group, *chances in zip(groups, *columns, strict=True)
    ]
    series = [Series(text, describe(text), summary(each)) for text, each in found.items()]
    return Chart(view, series, rows, max((max(row.chances) for row in rows), default=1), problems)


def grouped(spreads: Sequence[Odds], most: int, listed: int = 0) -> list[list[Total]]:
    """The totals of each row, in `most` rows between the rare ends, or one each up to `listed`."""
    totals = sorted({total for spread in spreads for total in spread.weights})
    if len(totals) <= most // 2:
        return [[total] for total in totals]
    low = totals.index(min(_first_common(each, list(each.weights)) for each in spreads))
    high = totals.index(max(_first_common(each, [*each.weights][::-1]) for each in spreads)) + 1
    size = 1 if high - low <= listed else -(-(high - low) // most)
    middle = [totals[start : min(start + size, high)] for start in range(low, high, size)]
    return [group for group in (totals[:low], *middle, totals[high:]) if group]


def column(spread: Odds, groups: Sequence[Sequence[Total]], view: str) -> list[Fraction]:
    if view == "at_least":
        return [spread.at_least(group[0]) for group in groups]
    if view == "at_most":
        return [spread.at_most(group[-1]) for group in groups]
    weights = (sum(spread.weights.get(total, 0) for total in group) for group in groups)
    return [Fraction(weight, spread.denominator) for weight in weights]


def label(group: Sequence[Total], view: str) -> str:
    if len(group) == 1 or view != "exactly":
        return str(group[-1 if view == "at_most" else 0])
    return f"{group[0]} to {group[-1]}"


def summary(spread: Odds) -> str:
    """Any target's chance, the range, the mean, and what an open-ended roll's chart leaves out."""
    if spread.max is None:
        reach = "no limit either way" if spread.min is None else f"{spread.min} or more"
    else:
        reach = f"{spread.max} or less" if spread.min is None else f"{spread.min} to {spread.max}"
    mean = decimal(spread.mean)
    if not spread.mean_is_exact or spread.mean.denominator > 10**6:
        mean = f"about {mean}"
    elif Fraction(mean) != spread.mean:
        mean = f"{spread.mean} (about {mean})"
    tail = " What is left out has a chance below one in a billion." if spread.tail else ""
    success = "" if spread.chance is None else f"Chance of success: {percent(spread.chance)}. "
    return f"{success}Range: {reach}. Mean: {mean}.{tail}"


def _first_common(spread: Odds, totals: Sequence[Total]) -> Total:
    weight = 0
    for total in totals:
        weight += spread.weights[total]
        if weight * RARE >= spread.denominator:
            break
    return total
