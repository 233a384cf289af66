"""Lets Undo treat a list of rows as it does a mapping, so that a step moves only its own rows."""

from collections.abc import Callable
from typing import Any

ById = dict[str, Any]


def by_id(stored: object) -> ById | None:
    """The rows of a stored list, in order. None if it is anything else."""
    if not isinstance(stored, list) or not all(isinstance(row, dict) for row in stored):
        return None
    rows = {row["id"]: row for row in stored if isinstance(row.get("id"), str)}
    return rows if len(rows) == len(stored) else None


def changed_rows(before: ById, after: ById, now: ById, changed: Callable[..., Any]) -> list[Any]:
    """`now`, with a step's changes to the rows, as `changed` makes them, and to their order."""
    rows: ById = changed(before, after, now)
    order = [id_ for id_ in now if id_ in rows]
    # The rows that the step moved take one another's places, and any others stay put.
    places = zip(_among(before, after), _among(after, before), strict=True)
    moved = [due for was, due in places if was != due and due in order]
    in_turn = iter(moved)
    order = [next(in_turn) if id_ in moved else id_ for id_ in order]
    previous = None
    for id_ in after:
        if id_ in rows and id_ not in now:
            order.insert(order.index(previous) + 1 if previous else 0, id_)
        previous = id_ if id_ in rows else previous
    return [rows[id_] for id_ in order]


def _among(ids: ById, others: ById) -> list[str]:
    return [id_ for id_ in ids if id_ in others]
