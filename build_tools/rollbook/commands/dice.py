"""What `rollbook roll` and `rollbook odds` print."""

import json
from dataclasses import asdict
from fractions import Fraction

from rollbook.engine.dice import Odds, describe, odds, percent, read_faces, roll

_BAR = 40  # characters in the longest bar
_ROWS = 60  # past this, each row of the chart takes several totals


def roll_command(expression: str, seed: int | str | None, faces: str | None, as_json: bool) -> str:
    """`faces` is as the player typed it, such as "4,2,2"."""
    result = roll(expression, seed=seed, faces=None if faces is None else read_faces(faces))
    if not as_json:
        return str(result)
    return json.dumps({**asdict(result), "total": _number(result.total), "faces": result.faces})


def odds_command(expression: str, as_json: bool) -> str:
    result = odds(expression)
    if not as_json:
        lines = [f"Read as: {describe(expression)}", _summary(result), "", *_chart(result)]
        return "\n".join([*lines, *_notes(result)])
    return json.dumps(
        {
            "expression": expression,
            "reading": describe(expression),
            "min": None if result.min is None else _number(result.min),
            "max": None if result.max is None else _number(result.max),
            "mean": _number(result.mean),
            "mean_is_exact": result.mean_is_exact,
            "tail": _number(result.tail),
            "tail_lies": result.tail_lies,
            "chances": {str(total): _number(chance) for total, chance in result.chances.items()},
        }
    )


def _number(value: int | Fraction) -> int | str:
    return value.numerator if value.denominator == 1 else str(value)


def _summary(result: Odds) -> str:
    if result.max is None:
        reach = "no limit either way" if result.min is None else f"{result.min} or more"
    else:
        reach = f"{result.max} or less" if result.min is None else f"{result.min} to {result.max}"
    decimal = f"{float(result.mean):z.2f}".rstrip("0").rstrip(".")
    if not result.mean_is_exact or result.mean.denominator > 10**6:
        mean = f"about {decimal}"
    elif Fraction(decimal) == result.mean:
        mean = decimal
    else:
        mean = f"{result.mean} (about {decimal})"
    return f"Range: {reach}. Mean: {mean}."


def _chart(result: Odds) -> list[str]:
    """One row a total. In a long chart the rare totals at each end share a row."""
    totals = list(result.weights)
    groups = [[total] for total in totals]
    if len(totals) > _ROWS // 2:
        low, high = _rare(totals, result), len(totals) - _rare(totals[::-1], result)
        size = -(-(high - low) // _ROWS)
        middle = [totals[at : min(at + size, high)] for at in range(low, high, size)]
        groups = [group for group in (totals[:low], *middle, totals[high:]) if group]
    weights = [sum(result.weights[total] for total in group) for group in groups]
    rows = [("Total", "Chance", "At least", "")]
    for group, weight in zip(groups, weights, strict=True):
        label = str(group[0]) if len(group) == 1 else f"{group[0]} to {group[-1]}"
        chance, at_least = Fraction(weight, result.denominator), result.at_least(group[0])
        bar = "#" * ((2 * _BAR * weight // max(weights) + 1) // 2)
        rows.append((label, percent(chance), percent(at_least), bar))
    width = max(len(row[0]) for row in rows)
    return [f"{a:>{width}}  {b:>7}  {c:>8}  {bar}".rstrip() for a, b, c, bar in rows]


def _rare(totals: list[int | Fraction], result: Odds) -> int:
    """How many of the first totals have, together, a chance below one in ten thousand."""
    weight = count = 0
    while (weight := weight + result.weights[totals[count]]) * 10_000 < result.denominator:
        count += 1
    return count


def _notes(result: Odds) -> list[str]:
    if not result.tail_lies:
        return []
    if result.tail_lies == "among":
        return ["", "Explosions rarer in all than one in a billion are left out of these chances."]
    return ["", f"Totals {result.tail_lies} these have a chance below one in a billion."]
