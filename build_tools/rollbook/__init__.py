"""Rollbook: tabletop rules that work in the page. These are the names that a calculator imports."""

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
from rollbook.engine.model.sheet import Sheet

__all__ = [
    "Chance",
    "Dice",
    "Outcome",
    "Prompt",
    "Refusal",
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
