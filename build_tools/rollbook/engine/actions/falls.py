"""Every way that a roll can fall, as a total or as faces, and dice that replay such falls."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple, NoReturn

from rollbook.engine.dice import Dice, Roll, odds, parse
from rollbook.engine.dice.tree import Pool

MOST_IN_ORDER = 256  # Up to this many ways, a pool's faces are tried in every order.


class Unlisted(Exception):
    """The outcomes cannot be listed: they are too many, or may hang on the order of faces."""


class Unscripted(Exception):
    """The action wants a roll beyond those scripted so far."""

    def __init__(self, expression: str, as_faces: bool) -> None:
        self.expression, self.as_faces = expression, as_faces


class Handful(tuple[int, ...]):
    """Faces that stand for themselves in every order, so none can be picked by its place."""

    __slots__ = ()

    def __getitem__(self, place: object) -> NoReturn:
        raise Unlisted

    def index(self, *arguments: object) -> NoReturn:
        raise Unlisted


class Fall(NamedTuple):
    expression: str
    shows: int | tuple[int, ...]  # a total, or faces


class Scripted(Dice):
    """Dice that fall as they are told. `left` has the falls that were not asked for."""

    def __init__(self, falls: Sequence[Fall]) -> None:
        super().__init__(faces=())
        self.left = list(falls)

    def roll(self, expression: str) -> int:
        if not isinstance(total := self._next(expression, as_faces=False), int):
            raise Unlisted
        return total

    def faces(self, expression: str) -> tuple[int, ...]:
        if isinstance(faces := self._next(expression, as_faces=True), int):
            raise Unlisted
        return faces

    def throw(self, expression: str) -> Roll:
        raise Unlisted

    def _next(self, expression: str, *, as_faces: bool) -> int | tuple[int, ...]:
        if not self.left:
            raise Unscripted(expression, as_faces)
        fall = self.left.pop(0)
        if fall.expression != expression:
            raise Unlisted
        return fall.shows


Ways = tuple[int, Iterator[tuple[Fall, Fraction]]]  # how many there are, and each with its chance


def totals_of(expression: str) -> Ways:
    spread = odds(expression)
    if any(total != int(total) for total in spread.weights):
        raise Unlisted
    chances = spread.chances
    # An open-ended roll's unlisted tail, under one in a billion, goes with its top total.
    chances[max(chances)] += spread.tail
    return len(chances), ((Fall(expression, int(t)), chance) for t, chance in chances.items())


def faces_of(expression: str) -> Ways:
    """Every sequence of a small pool's faces, or each sorted Handful of a larger one."""
    pool = parse(expression)
    if not isinstance(pool, Pool) or pool.reroll or pool.explode or pool.digits > 1:
        raise Unlisted
    count, sides = pool.how_many, len(pool.faces)
    sequences = sides**count
    if sequences <= MOST_IN_ORDER:
        each = Fraction(1, sequences)
        ordered = product(pool.faces, repeat=count)
        return sequences, ((Fall(expression, faces), each) for faces in ordered)

    def handfuls() -> Iterator[tuple[Fall, Fraction]]:
        for faces in combinations_with_replacement(pool.faces, count):
            orders = factorial(count) // prod(factorial(faces.count(face)) for face in set(faces))
            yield Fall(expression, Handful(faces)), Fraction(orders, sequences)

    return comb(count + sides - 1, count), handfuls()


def shuffled(fall: Fall, turn: int) -> Fall:
    """A Handful in some other order, which changes from turn to turn. Any other fall as it is."""
    if not isinstance(fall.shows, Handful):
        return fall
    places = sorted(enumerate(fall.shows, 2), key=lambda each: each[0] ** 3 * turn * 37 % 1009)
    return fall._replace(shows=Handful(face for _, face in places))
