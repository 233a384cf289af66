"""Every way that a roll can fall, as a total or as faces, and dice that replay such falls."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple, cast

from rollbook.engine.actions.handfuls import handfuls
from rollbook.engine.dice import Dice, Roll, odds, parse
from rollbook.engine.dice.tree import Pool


class Unlisted(Exception):
    """The outcomes cannot be listed, as when they are too many."""


class Fall(NamedTuple):
    expression: str
    shows: int | tuple[int, ...]  # a total, or faces


Ways = tuple[int, Iterator[tuple[Fall, Fraction]]]  # how many there are, and each with its chance


class Unscripted(Exception):
    """The action wants a roll beyond those scripted so far. `ways_of` lists how it can fall."""

    def __init__(self, expression: str, ways_of: Callable[[str], Ways]) -> None:
        self.expression, self.ways_of = expression, ways_of


class Scripted(Dice):
    """Dice that fall as they are told.

    `traits` are all that the action sees of its faces. With none, it may see their order.
    """

    def __init__(self, falls: Sequence[Fall], traits: frozenset[str] = frozenset()) -> None:
        super().__init__(faces=())
        self.left = list(falls)
        self._ways_of_faces = partial(handfuls_of, traits) if traits else sequences_of

    def roll(self, expression: str) -> int:
        return cast(int, self._next(expression, totals_of))

    def faces(self, expression: str) -> tuple[int, ...]:
        return cast(tuple[int, ...], self._next(expression, self._ways_of_faces))

    def throw(self, expression: str) -> Roll:
        raise Unlisted

    def _next(self, expression: str, ways_of: Callable[[str], Ways]) -> int | tuple[int, ...]:
        if not self.left:
            raise Unscripted(expression, ways_of)
        fall = self.left.pop(0)
        if fall.expression != expression:
            raise Unlisted
        return fall.shows


def totals_of(expression: str) -> Ways:
    spread = odds(expression)
    if any(total != int(total) for total in spread.weights):
        raise Unlisted
    chances = spread.chances
    # An open-ended roll's unlisted tail, under one in a billion, goes with its top total.
    chances[max(chances)] += spread.tail
    return len(chances), ((Fall(expression, int(t)), chance) for t, chance in chances.items())


def sequences_of(expression: str) -> Ways:
    """A pool's faces in every order, since the action may read them in order."""
    pool = _plain_pool(expression)
    count = len(pool.faces) ** pool.how_many
    sequences = product(pool.faces, repeat=pool.how_many)
    return count, ((Fall(expression, faces), Fraction(1, count)) for faces in sequences)


def handfuls_of(traits: frozenset[str], expression: str) -> Ways:
    """A pool's sorted faces, each with the chance of all that have the same traits."""
    pool = _plain_pool(expression)
    if (orders := handfuls(pool.faces, pool.how_many, traits)) is None:
        raise Unlisted
    whole = len(pool.faces) ** pool.how_many
    falls = ((Fall(expression, faces), Fraction(ways, whole)) for faces, ways in orders.items())
    return len(orders), falls


def _plain_pool(expression: str) -> Pool:
    pool = parse(expression)
    if not isinstance(pool, Pool) or pool.reroll or pool.explode or pool.digits > 1:
        raise Unlisted
    return pool
