"""What `rollbook odds` prints."""

import json

from rollbook.engine.dice import Odds, describe, odds, percent
from rollbook.engine.display import jsonable
from rollbook.engine.html import chart

_FIGURES = ("min", "max", "mean", "mean_is_exact", "tail", "tail_lies", "chance")
_BAR = 40  # characters in the longest bar
_ROWS = 60  # past this, each row of the chart takes several totals


def odds_command(expression: str, as_json: bool) -> str:
    result, reading = odds(expression), describe(expression)
    if not as_json:
        return "\n".join([f"Read as: {reading}", chart.summary(result), "", *_bars(result)])
    figures = {name: getattr(result, name) for name in _FIGURES}
    figures["chances"] = {str(total): chance for total, chance in result.chances.items()}
    return json.dumps({"expression": expression, "reading": reading} | figures, default=jsonable)


def _bars(result: Odds) -> list[str]:
    groups = chart.grouped([result], _ROWS)
    chances, at_least = (chart.column(result, groups, view) for view in ("exactly", "at_least"))
    top = max(chances)
    rows = [("Total", "Chance", "At least", "")]
    for group, chance, or_more in zip(groups, chances, at_least, strict=True):
        bar = "#" * ((2 * _BAR * chance // top + 1) // 2)
        rows.append((chart.label(group, "exactly"), percent(chance), percent(or_more), bar))
    width = max(len(row[0]) for row in rows)
    return [f"{a:>{width}}  {b:>7}  {c:>8}  {bar}".rstrip() for a, b, c, bar in rows]
