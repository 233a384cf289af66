"""A parsed expression. The roller, the odds and the reading all work from this one tree."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

Total = int | Fraction


class Condition(NamedTuple):
    sign: str  # one of = < <= > >=
    number: int

    def holds(self, value: Total) -> bool:
        if value == self.number:
            return "=" in self.sign
        return ("<" if value < self.number else ">") in self.sign


class Keep(NamedTuple):
    """Keep or drop `how_many` dice from one end."""

    name: str  # one of kh kl dh dl
    how_many: int

    @property
    def highest(self) -> bool:
        """Whether the dice that stay are the high ones."""
        return self.name in ("kh", "dl")

    @property
    def drops(self) -> bool:
        return self.name[0] == "d"

    def out_of(self, dice: int) -> int:
        """How many dice stay."""
        return max(dice - self.how_many, 0) if self.drops else min(dice, self.how_many)

    def among(self, values: Sequence[Total], places: Sequence[int]) -> list[int]:
        """Which of these places in `values` stay. Of equal values, the earlier ones do."""
        best_first = sorted(sorted(places), key=values.__getitem__, reverse=self.highest)
        return best_first[: self.out_of(len(places))]


class Pool(NamedTuple):
    """Some dice of one kind. The modifiers apply in the order of these fields."""

    notation: str
    how_many: int
    faces: range
    digits: int = 1  # a d66 is 2 six-sided dice, read as digits
    reroll: Condition | None = None
    once: bool = False  # the second face stands, whatever it is
    explode: Condition | None = None
    compound: bool = False  # an explosion adds to its own die, where it would add a new die
    least: int | None = None
    most: int | None = None
    keep: Keep | None = None
    then: Keep | None = None  # a second keep or drop, among the dice that the first one leaves
    success: Condition | None = None
    failure: Condition | None = None  # each of these cancels a success

    @property
    def fate(self) -> bool:
        return self.faces[0] < 0

    def clamp(self, value: int) -> int:
        if self.least is not None and value < self.least:
            return self.least
        if self.most is not None and value > self.most:
            return self.most
        return value

    def score(self, value: int) -> int:
        """What a kept die adds to the total."""
        if not self.success:
            return value
        return self.success.holds(value) - bool(self.failure and self.failure.holds(value))


class Number(NamedTuple):
    value: Total
    spelling: str


# Sums and products are flat, so that a long expression is not a deep one.
class Sum(NamedTuple):
    terms: tuple[tuple[Literal["+", "-"], "Node"], ...]


class Product(NamedTuple):
    factors: tuple[tuple[Literal["*", "/"], "Node"], ...]  # the first sign is always "*"


class Call(NamedTuple):
    name: str
    arguments: tuple["Node", ...]


class RolledCount(NamedTuple):
    """Dice whose number is rolled first, as in "(1d4)d6"."""

    how_many: "Node"
    pool: Pool


class Choice(NamedTuple):
    """Several totals, of which some are kept and added up, as in "{d8!, d6!}kh"."""

    members: tuple["Node", ...]
    keep: Keep


class Labelled(NamedTuple):
    part: "Node"
    label: str


class Check(NamedTuple):
    """A total against a target. It is only ever the root of a tree, and its value is the total."""

    total: "Node"
    target: Condition
    notation: str  # of the total


Node = Number | Pool | Sum | Product | Call | RolledCount | Choice | Labelled | Check


def pools(node: Node) -> list[Pool]:
    """The dice in an expression, from left to right."""
    match node:
        case Pool():
            return [node]
        case Sum(parts) | Product(parts):
            return [pool for _, part in parts for pool in pools(part)]
        case Call(_, members) | Choice(members, _):
            return [pool for member in members for pool in pools(member)]
        case RolledCount():
            return [*pools(node.how_many), node.pool]
        case Labelled(part, _) | Check(part, _, _):
            return pools(part)
    return []
