"""Dice notation, rolls and exact odds, all from one parsed expression."""

from rollbook.engine.dice.faces import read_faces
from rollbook.engine.dice.notation import calculate, has_dice, parse
from rollbook.engine.dice.reading import describe
from rollbook.engine.dice.results import Die, Group, Roll
from rollbook.engine.dice.roller import Dice, roll

__all__ = [
    "Dice",
    "Die",
    "Group",
    "Roll",
    "calculate",
    "describe",
    "has_dice",
    "parse",
    "read_faces",
    "roll",
]
