"""Requests about plain dice, with no game or character."""

from collections.abc import Callable, Sequence
from typing import Any

from rollbook.engine import dice
from rollbook.engine.display import spell
from rollbook.engine.html.chart import Tray, chart
from rollbook.engine.html.environment import macros
from rollbook.engine.requests.request import Request

Bounds = Sequence[int | None]  # the lowest and highest total; null for no bound


def roll(
    request: Request, expression: str, rows: Sequence[Sequence[Bounds]] = ()
) -> dict[str, Any]:
    """Roll once. Given the totals that each row of a table covers, also say which row it is."""
    rolled = dice.roll(expression, seed=request.seed, faces=request.typed_faces)

    def covers(low: int | None, high: int | None) -> bool:
        return (low is None or low <= rolled.total) and (high is None or rolled.total <= high)

    hits = (number for number, row in enumerate(rows) if any(covers(*bounds) for bounds in row))
    shown = " ".join(map(str, rolled.faces[:50])) + (" …" if len(rolled.faces) > 50 else "")
    return {
        "say": f"{rolled.expression} = {spell(rolled.total)}" + (f" ({shown})" if shown else ""),
        "result": str(macros("result").alone(rolled)),
        "total": str(rolled.total),
        "row": next(hits, None),
    }


def odds(request: Request, **settings: Any) -> dict[str, Any]:
    """Draw the dice tray."""
    tray = Tray(**settings)
    return {"say": "", "html": {"dice": str(macros("dice").draw(tray, chart(tray)))}}


COMMANDS: dict[Any, Callable[..., dict[str, Any]]] = {"roll": roll, "odds": odds}
