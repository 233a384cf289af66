"""The odds of one pool of dice, by the method that suits its modifiers."""

from itertools import product
from math import gcd

from rollbook.engine.dice.probability.allowance import Work, price
from rollbook.engine.dice.probability.bounded import Weights, finite, is_plain, mapped, plain_spread
from rollbook.engine.dice.probability.exploding import exploding_spread
from rollbook.engine.dice.probability.spread import Spread, certain
from rollbook.engine.dice.tree import Pool


def pool_spread(pool: Pool, depth: int, work: Work) -> Spread:
    """`depth` 1 follows explosions far enough for the pool alone; 2 is twice as far."""
    if is_plain(pool):
        return plain_spread([("+", pool)], work)
    if not pool.how_many:
        return certain(0)
    stops = _one_throw(pool, work)
    again: Weights = {}
    if pool.explode:
        again = {face: stops.pop(face) for face in [*stops] if pool.explode.holds(face)}
    kept = pool.keep.out_of(pool.how_many) if pool.keep else pool.how_many
    if not again:
        if pool.least is not None or pool.most is not None:
            stops = mapped(stops, pool.clamp)
        return finite(pool, stops, pool.how_many, kept, work)
    return exploding_spread(pool, stops, again, kept, depth, work)


def _one_throw(pool: Pool, work: Work) -> Weights:
    """The face that stands once any rerolls are done."""
    work.hold(len(pool.faces), 0)
    work.spend(price(16 * len(pool.faces) ** pool.digits))
    if pool.digits > 1:
        return {int("".join(digits)): 1 for digits in product("123456", repeat=pool.digits)}
    if not pool.reroll:
        return dict.fromkeys(pool.faces, 1)
    standing = [face for face in pool.faces if not pool.reroll.holds(face)]
    second_chances = len(pool.faces) - len(standing)
    if not pool.once or not second_chances:
        return dict.fromkeys(standing, 1)
    common = gcd(second_chances, len(pool.faces))
    weights = dict.fromkeys(pool.faces, second_chances // common)
    return weights | dict.fromkeys(standing, (second_chances + len(pool.faces)) // common)
