"""Rollbook: tabletop rules that work in the page. These are the names that a calculator imports."""

from typing import TYPE_CHECKING

from rollbook.engine.authoring import (
    Chance,
    Outcome,
    Prompt,
    Table,
    Tile,
    Worked,
    action,
    check,
    stat,
    table,
)
from rollbook.engine.dice import Dice, odds, percent, roll
from rollbook.engine.display import decimal, listing
from rollbook.engine.errors import Refusal

if TYPE_CHECKING:
    from rollbook.engine.model.sheet import Sheet
    from rollbook.engine.rows.row import Row
    from rollbook.engine.rows.row_list import Rows
    from rollbook.engine.tables.results import Drawn

__all__ = [
    "Chance",
    "Dice",
    "Drawn",
    "Outcome",
    "Prompt",
    "Refusal",
    "Row",
    "Rows",
    "Sheet",
    "Table",
    "Tile",
    "Worked",
    "action",
    "check",
    "decimal",
    "listing",
    "odds",
    "percent",
    "roll",
    "stat",
    "table",
]


def __getattr__(name: str) -> type:
    """The types whose modules are imported only when a calculator asks for them."""
    if name == "Sheet":
        from rollbook.engine.model.sheet import Sheet

        return Sheet
    if name == "Drawn":
        from rollbook.engine.tables.results import Drawn

        return Drawn
    if name not in ("Row", "Rows"):
        raise AttributeError(f"module 'rollbook' has no attribute '{name}'")
    try:
        from rollbook.engine.rows import row, row_list
    except ModuleNotFoundError as error:
        if error.name != "rollbook.engine.rows":
            raise
        # A game with no picks or rows goes to the browser without that package. It has no value
        # of these types, but `from rollbook import *` and annotations still ask for their names.
        return type(name, (), {})
    return row.Row if name == "Row" else row_list.Rows
