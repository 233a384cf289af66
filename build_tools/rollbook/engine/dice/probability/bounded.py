"""The odds of dice that never explode."""

from collections.abc import Callable

from rollbook.engine.dice.probability import keeping, series
from rollbook.engine.dice.probability.allowance import Work, bits_of, price
from rollbook.engine.dice.probability.packing import SMALL, unpacked, width_for
from rollbook.engine.dice.probability.series import NO_ECHO, Sparse
from rollbook.engine.dice.probability.spread import Spread, certain, numbered
from rollbook.engine.dice.tree import Keep, Pool

Weights = dict[int, int]  # of one die: value -> weight


def is_plain(pool: Pool, *, may_keep: bool = False) -> bool:
    """Whether these are ordinary dice that are added up: all of them, or some from one end."""
    modified = pool.reroll or pool.explode or pool.success or (pool.then if may_keep else pool.keep)
    return not modified and pool.digits == 1 and pool.least is None and pool.most is None


def plain_spread(signed: list[tuple[str, Pool]], work: Work, bonus: int = 0) -> Spread:
    """Ordinary pools, each added or subtracted. A die taken away has the same shape."""
    counts: dict[int, int] = {}
    lowest, denominator = bonus, 1
    for sign, pool in signed:
        if pool.how_many:
            counts[len(pool.faces)] = counts.get(len(pool.faces), 0) + pool.how_many
            lowest += pool.how_many * (pool.faces[0] if sign == "+" else -pool.faces[-1])
    weights = series.plain_sum(counts, work)
    for sides, count in counts.items():
        denominator *= sides**count
    return Spread(dict(enumerate(weights, lowest)), denominator)


def plain_kept(pool: Pool, keep: Keep, work: Work, bonus: int = 0) -> Spread:
    """Some ordinary dice from one end. The lowest fall as the highest do, mirrored."""
    count, sides = pool.how_many, len(pool.faces)
    if not 0 < (kept := keep.out_of(count)) < count:
        return plain_spread([("+", pool._replace(how_many=kept))], work, bonus)
    weights = keeping.highest([1] * sides, count, kept, kept * (sides - 1) + 1, NO_ECHO, work)
    if not keep.highest:
        weights.reverse()
    return Spread(dict(enumerate(weights, kept * pool.faces[0] + bonus)), sides**count)


def mapped(die: Weights, function: Callable[[int], int]) -> Weights:
    result: Weights = {}
    for value, weight in die.items():
        value = function(value)
        result[value] = result.get(value, 0) + weight
    return result


def from_zero(die: Weights) -> Sparse:
    lowest = min(die)
    return {value - lowest: weight for value, weight in die.items()}


def kept_ranks(pool: Pool) -> range:
    """Which dice stay, when they are ranked from 0 for the highest."""
    ranks = range(pool.how_many)
    for keep in filter(None, (pool.keep, pool.then)):
        staying = keep.out_of(len(ranks))
        ranks = ranks[:staying] if keep.highest else ranks[len(ranks) - staying :]
    return ranks


def finite(pool: Pool, die: Weights, count: int, kept: int, work: Work) -> Spread:
    """The best `kept` of `count` dice that do not explode, added up or counted."""
    if not kept:
        return certain(0)
    work.spend(price(8 * len(die) + 100))
    if count == 1:
        scores = mapped(die, pool.score) if pool.success else die
        return Spread(dict(scores.items()), sum(die.values()))
    if pool.then or (pool.failure and kept < count):
        return _ranked(pool, die, count, kept, work)
    if pool.failure:
        die, pool = mapped(die, pool.score), pool._replace(success=None, failure=None)
    low, high, whole = min(die), max(die), sum(die.values())
    highest = not pool.keep or pool.keep.highest
    length = kept * (high - low) + 1
    if low == high:
        return certain(kept * pool.score(low))
    if pool.success:
        good = [value for value in die if pool.success.holds(value)]
        if not good:
            return certain(0)
        ahead = range(max(good) + 1, high + 1) if highest else range(low, min(good))
        better = sum(weight for value, weight in die.items() if value in ahead and kept < count)
        hits = sum(die[value] for value in good)
        weights = keeping.successes(better, hits, whole - better - hits, count, kept, work)
        low = 0
    elif kept == count:
        weights = _sum_of(die, count, length, work)
    else:
        order = 1 if highest else -1
        dense = [die.get(value, 0) for value in range(low, high + 1)]
        weights = keeping.highest(dense[::order], count, kept, length, NO_ECHO, work)[::order]
    return Spread(numbered(kept * low, weights), whole**count)


def _sum_of(die: Weights, count: int, length: int, work: Work) -> list[int]:
    """The weights of the `length` totals of some dice, from the lowest up."""
    low, bits = min(die), bits_of(sum(die.values()), count)
    work.hold(length, bits)
    if length * bits > SMALL:
        return series.power(from_zero(die), NO_ECHO, count, length, die[low] ** count, work)
    width = width_for(bits)
    one = sum([weight << (value - low) * width for value, weight in die.items()])
    return unpacked(one**count, width, length)


def _ranked(pool: Pool, die: Weights, count: int, kept: int, work: Work) -> Spread:
    """The slower, general way: for dice kept from the middle, or kept and then scored."""
    assert pool.keep
    at_one_end = range(kept) if pool.keep.highest else range(count - kept, count)
    ranks = kept_ranks(pool) if pool.then else at_one_end
    low = min(map(pool.score, die))
    scores = [(pool.score(value) - low, die[value]) for value in sorted(die, reverse=True)]
    weights = keeping.ranked(scores, count, ranks, work)
    return Spread(numbered(len(ranks) * low, weights), sum(die.values()) ** count)
