"""The odds of dice that explode, followed until what is left out is too rare to matter."""

from fractions import Fraction
from math import inf

from rollbook.engine.dice import limits
from rollbook.engine.dice.probability import keeping, series
from rollbook.engine.dice.probability.allowance import Work, bits_of, no_odds, price
from rollbook.engine.dice.probability.bounded import Weights, finite, from_zero, mapped
from rollbook.engine.dice.probability.series import Sparse
from rollbook.engine.dice.probability.spread import (
    Bound,
    Spread,
    add,
    certain,
    mix,
    numbered,
    times,
)
from rollbook.engine.dice.tree import Pool

_PRICED_TOGETHER = 8  # explosions
_ENDLESS = 10 ** (limits.DIGITS + 1)  # more explosions than any keep or drop can name


def exploding_spread(
    pool: Pool, stops: Weights, again: Weights, kept: int, depth: int, work: Work
) -> Spread:
    """A throw has the weights `stops` of ending the die, and `again` of exploding it."""
    if not pool.compound:
        if pool.least is not None or pool.most is not None:
            stops, again = mapped(stops, pool.clamp), mapped(again, pool.clamp)
        if pool.keep and (pool.keep.how_many or not pool.keep.drops):
            return _kept_with_extra_dice(pool, stops, again, depth, work)
        if pool.success:
            stops, again = mapped(stops, pool.score), mapped(again, pool.score)
        if min(again) < 0:
            raise no_odds("a face that cancels a success also explodes")
    elif not kept:
        return certain(0)
    elif pool.most is not None or pool.success:
        return finite(pool, _capped_compound(pool, stops, again, work), pool.how_many, kept, work)
    elif kept < pool.how_many or pool.least is not None:
        return _kept_compound(pool, stops, again, kept, depth, work)
    length = _reach(
        stops, again, pool.how_many, _explosions(stops, again, pool.how_many, work) * depth
    )
    return _exploding_sum(stops, again, pool.how_many, length, work)


def _explosions(stops: Weights, again: Weights, count: int, work: Work) -> int:
    """A number of explosions that `count` dice exceed with a tenth of the allowed tail or less."""
    stop, repeat = sum(stops.values()), sum(again.values())
    whole = stop + repeat
    work.hold(1, bits_of(whole, count))
    ways: int = stop**count
    denominator: int = whole**count
    beyond, explosions = denominator - ways, 0
    while beyond * limits.TAIL * 10 > denominator:
        if not explosions % _PRICED_TOGETHER:
            work.hold(3 * _PRICED_TOGETHER, denominator.bit_length())
        explosions += 1
        ways = ways * repeat * (count + explosions - 1) // explosions
        beyond, denominator = beyond * whole - ways, denominator * whole
    return explosions


def _reach(stops: Weights, again: Weights, count: int, explosions: int) -> int:
    """How many totals, from the lowest, cover `count` dice with that many explosions."""
    return count * (max(stops) - min(stops)) + explosions * max(again) + 1


def _echo(stops: Weights, again: Weights) -> Sparse:
    """An exploding die is the series stops / echo."""
    echo = {value: -weight for value, weight in again.items()}
    return echo | {0: sum(stops.values()) + sum(again.values()) - again.get(0, 0)}


def _exploding_sum(stops: Weights, again: Weights, count: int, length: int, work: Work) -> Spread:
    """Exact weights for the lowest `length` totals, where every throw is added."""
    echo, low = _echo(stops, again), min(stops)
    gains = [value for value in again if value]
    deepest = (length - 1) // min(gains) if gains else 0
    work.hold(length, bits_of(echo[0], count + deepest))
    first = stops[low] ** count * echo[0] ** deepest
    weights = series.power(from_zero(stops), echo, count, length, first, work)
    pips = sum(value * weight for side in (stops, again) for value, weight in side.items())
    return Spread(
        numbered(count * low, weights),
        echo[0] ** (count + deepest),
        (count * low + length, inf) if gains else None,
        Fraction(count * pips, sum(stops.values())),
    )


def _compound_die(stops: Weights, again: Weights, end: int, work: Work) -> tuple[Weights, Spread]:
    """One compounding die's values below `end`, and the spread that they came from."""
    spread = _exploding_sum(stops, again, 1, max(end - min(stops), 1), work)
    return {int(value): weight for value, weight in spread.weights.items()}, spread


def _capped_compound(pool: Pool, stops: Weights, again: Weights, work: Work) -> Weights:
    """Past a max, or past the number for a success, all of a die's values are alike."""
    counted = [rule.number + 1 for rule in (pool.success, pool.failure) if rule]
    caps = (pool.most, max(counted, default=None))
    cap = max(min(cap for cap in caps if cap is not None), min(stops) + 1)
    die, spread = _compound_die(stops, again, cap, work)
    return mapped(die | {cap: spread.missing}, pool.clamp)


def _kept_compound(
    pool: Pool, stops: Weights, again: Weights, kept: int, depth: int, work: Work
) -> Spread:
    highest = not pool.keep or pool.keep.highest or kept == pool.how_many
    explosions = _explosions(stops, again, pool.how_many, work) * depth
    if not highest:  # the lowest dice have no more than their share of the explosions
        explosions = explosions * kept // pool.how_many + 1
    length = _reach(stops, again, kept, explosions)
    low = pool.clamp(min(stops))
    natural, spread = _compound_die(stops, again, low + length, work)
    die = mapped(natural, pool.clamp)
    dense = [die.get(value, 0) for value in range(low, low + length)]
    echo = _echo(stops, again)
    if highest:
        weights = keeping.highest(dense, pool.how_many, kept, length, echo, work)
    else:
        echo = {max(echo) - place: weight for place, weight in echo.items()}
        longest = kept * (length - 1) + 1
        mirrored = keeping.highest(
            dense[::-1], pool.how_many, kept, longest, echo, work, spread.missing
        )
        weights = mirrored[::-1][:length]
    mean = None
    if kept == pool.how_many and spread.mean is not None:
        raised = sum((pool.clamp(value) - value) * weight for value, weight in natural.items())
        mean = kept * (spread.mean + Fraction(raised, spread.denominator))
    rest = kept * low + length, inf
    return Spread(numbered(kept * low, weights), spread.denominator**pool.how_many, rest, mean)


def _kept_with_extra_dice(
    pool: Pool, stops: Weights, again: Weights, depth: int, work: Work
) -> Spread:
    """Keeps from dice whose explosions are dice of their own.

    However they fall, `count` dice show a face that stops and the others show one that explodes.
    If one kind always outranks the other, the number of explosions settles how many of each stay.
    """
    assert pool.keep
    keep, count = pool.keep, pool.how_many
    if not keep.out_of(_ENDLESS):
        return certain(0)
    if max(stops) > min(again) and max(again) > min(stops):
        raise no_odds("keeping or dropping needs the exploding faces at one end of the die")
    extras_first = keep.highest == (max(stops) <= min(again))
    stop_scores, extra_scores = mapped(stops, pool.score), mapped(again, pool.score)

    def staying(extras: int) -> tuple[int, int]:
        kept = keep.out_of(count + extras)
        of_extras = min(kept, extras) if extras_first else max(kept - count, 0)
        return kept - of_extras, of_extras

    repeat = Fraction(sum(again.values()), sum(stops.values()) + sum(again.values()))
    deepest = _explosions(stops, again, count, work) * depth
    chance, left = (1 - repeat) ** count, Fraction(1)
    parts: list[tuple[Fraction, Spread]] = []
    stopped: dict[int, Spread] = {}
    for extras in range(deepest + 1):
        work.spend(price(12, left.denominator.bit_length(), left.denominator.bit_length()))
        work.spend(price(600))
        of_stops, of_extras = staying(extras)
        if of_stops not in stopped:
            stopped[of_stops] = finite(pool, stops, count, of_stops, work)
        part = add(stopped[of_stops], finite(pool, again, extras, of_extras, work), work)
        if staying(extras) == staying(_ENDLESS) and (not of_extras or len(extra_scores) == 1):
            return mix([*parts, (left, part)], None, work)  # further explosions change nothing
        parts.append((chance, part))
        left -= chance
        chance *= repeat * Fraction(count + extras, extras + 1)

    soonest, last = staying(deepest + 1), staying(_ENDLESS)
    most_extras: Bound = inf if keep.drops else last[1]
    from_stops = [number * score for number in (soonest[0], last[0]) for score in stop_scores]
    from_extras = [times(n, score) for n in (soonest[1], most_extras) for score in extra_scores]
    rest = min(from_stops) + min(from_extras), max(from_stops) + max(from_extras)
    return mix(parts, rest, work)
