"""What a roll came to, die by die."""

from fractions import Fraction
from typing import NamedTuple

from rollbook.engine.dice.notation import parse
from rollbook.engine.dice.probability.odds import percent
from rollbook.engine.dice.tree import Check, Choice, Labelled, Pool, Sum, Total, pools


class Die(NamedTuple):
    faces: tuple[int, ...]  # all that it showed, the rerolled ones too
    value: int
    working: str  # "4"; "1→5" if rerolled; "10+4" if compounded; "1⇒2" if moved to a min or max
    dropped: bool = False
    exploded: bool = False
    rerolled: bool = False
    success: bool = False
    failure: bool = False  # it cancels a success

    def __str__(self) -> str:
        marks = ("exploded", "dropped", "success", "failure")
        notes = ", ".join(mark for mark in marks if getattr(self, mark))
        return f"{self.working} ({notes})" if notes else self.working


class Group(NamedTuple):
    """The dice of one term, such as the "4d6kh3" of "4d6kh3+2"."""

    notation: str
    dice: tuple[Die, ...]
    total: int
    faces: tuple[int, ...]  # in the order they fell, which is the order to type them in

    def __str__(self) -> str:
        return f"{self.notation}: {', '.join(map(str, self.dice)) or 'no dice'}"


class Roll(NamedTuple):
    """One expression, rolled: its total, how it was read, and every die."""

    expression: str
    reading: str
    total: Total
    groups: tuple[Group, ...]
    success: bool | None = None  # whether the total met its target, if it has one
    chance: Fraction | None = None  # of meeting the target, if that can be worked out

    @property
    def verdict(self) -> str:
        """Words such as "failure (55% to succeed)". Empty for a roll with no target."""
        if self.success is None:
            return ""
        chance = "" if self.chance is None else f" ({percent(self.chance)} to succeed)"
        return ("success" if self.success else "failure") + chance

    @property
    def beyond_dice(self) -> str:
        """What leads from the dice to the total: nothing, a bonus such as "+ 3", or else "…"."""
        kept = [group for group in self.groups if not all(die.dropped for die in group.dice)]
        bonus = self.total - sum(group.total for group in kept)
        if not bonus or not self.groups:
            return ""
        tree = parse(self.expression)
        tree = tree.total if isinstance(tree, Check) else tree
        if isinstance(tree, Sum) and all(
            sign == "+"
            and isinstance(term.part if isinstance(term, Labelled) else term, Pool | Choice)
            for sign, term in tree.terms
            if pools(term)
        ):
            return f"{'+' if bonus > 0 else '−'} {abs(bonus)}"
        return "…"

    @property
    def faces(self) -> tuple[int, ...]:
        """Every face as it fell. Typed back in, they repeat the roll."""
        return tuple(face for group in self.groups for face in group.faces)

    def __str__(self) -> str:
        verdict = f", {self.verdict}" if self.verdict else ""
        lines = [f"{self.expression} = {self.total}{verdict}", f"Read as: {self.reading}"]
        return "\n".join([*lines, *map(str, self.groups)])
