"""Dice notation, rolls and exact odds, all from one parsed expression."""

from rollbook.engine.dice.adjusting import adjusted, blanks, filled
from rollbook.engine.dice.bands import Band
from rollbook.engine.dice.description import describe
from rollbook.engine.dice.faces import read_faces
from rollbook.engine.dice.notation import calculate, has_dice, parse
from rollbook.engine.dice.probability.odds import Odds, odds, percent
from rollbook.engine.dice.results import Die, Group, Roll
from rollbook.engine.dice.roller import Dice, roll

__all__ = [
    "Band",
    "Dice",
    "Die",
    "Group",
    "Odds",
    "Roll",
    "adjusted",
    "blanks",
    "calculate",
    "describe",
    "filled",
    "has_dice",
    "odds",
    "parse",
    "percent",
    "read_faces",
    "roll",
]
