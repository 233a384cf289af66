"""The odds of one pool of dice, by the method that suits its modifiers."""

from math import gcd

from rollbook.engine.dice.probability.allowance import FREE_LENGTH, Work, no_odds, price
from rollbook.engine.dice.probability.bounded import (
    Weights,
    finite,
    is_plain,
    kept_ranks,
    mapped,
    plain_kept,
    plain_spread,
)
from rollbook.engine.dice.probability.exploding import exploding_spread
from rollbook.engine.dice.probability.spread import Spread, certain
from rollbook.engine.dice.tree import Keep, Pool


def pool_spread(pool: Pool, depth: int, work: Work) -> Spread:
    """`depth` 1 follows explosions far enough for the pool alone; 2 is twice as far."""
    if is_plain(pool, may_keep=True):
        return plain_kept(pool, pool.keep, work) if pool.keep else plain_spread([("+", pool)], work)
    if not pool.how_many:
        return certain(0)
    stops = _one_throw(pool, work)
    again: Weights = {}
    if pool.explode:
        again = {face: stops.pop(face) for face in [*stops] if pool.explode.holds(face)}
    if pool.then and (pool.compound or not again):
        pool = _with_one_keep(pool)
    if pool.then and again and not (pool.compound and (pool.success or pool.most is not None)):
        raise no_odds("exploding dice can be kept or dropped only at one end")
    kept = pool.keep.out_of(pool.how_many) if pool.keep else pool.how_many
    if not again:
        if pool.least is not None or pool.most is not None:
            stops = mapped(stops, pool.clamp)
        return finite(pool, stops, pool.how_many, kept, work)
    return exploding_spread(pool, stops, again, kept, depth, work)


def _with_one_keep(pool: Pool) -> Pool:
    """The same pool with its two keeps as one, unless they leave dice out at both ends."""
    ranks = kept_ranks(pool)
    if ranks and ranks.start > 0 and ranks.stop < pool.how_many:
        return pool
    return pool._replace(keep=Keep("kl" if ranks.start else "kh", len(ranks)), then=None)


def _one_throw(pool: Pool, work: Work) -> Weights:
    """The face that stands once any rerolls are done."""
    if len(pool.faces) ** pool.digits > FREE_LENGTH:
        work.hold(len(pool.faces), 0)
        work.spend(price(16 * len(pool.faces) ** pool.digits))
    if pool.digits > 1:
        values = [0]
        for _ in range(pool.digits):
            values = [10 * value + face for value in values for face in pool.faces]
        return dict.fromkeys(values, 1)
    if not pool.reroll:
        return dict.fromkeys(pool.faces, 1)
    standing = [face for face in pool.faces if not pool.reroll.holds(face)]
    second_chances = len(pool.faces) - len(standing)
    if not pool.once or not second_chances:
        return dict.fromkeys(standing, 1)
    common = gcd(second_chances, len(pool.faces))
    weights = dict.fromkeys(pool.faces, second_chances // common)
    return weights | dict.fromkeys(standing, (second_chances + len(pool.faces)) // common)
