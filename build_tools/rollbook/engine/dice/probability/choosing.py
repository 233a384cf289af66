"""The odds when one roll chooses among others: a group's keep, or a rolled number of dice."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from math import prod
from operator import sub

from rollbook.engine.dice.arithmetic import checked_count, tidy, with_count
from rollbook.engine.dice.probability.allowance import Work, bits_of, no_odds, price
from rollbook.engine.dice.probability.bounded import is_plain
from rollbook.engine.dice.probability.methods import pool_spread
from rollbook.engine.dice.probability.spread import (
    Bound,
    Span,
    Spread,
    certain,
    check_size,
    extreme,
    mix,
    numbered,
)
from rollbook.engine.dice.tree import Keep, Pool, Total


def choice_spread(members: Sequence[Spread], keep: Keep, work: Work) -> Spread:
    """The sum of the totals that are kept."""
    kept = keep.out_of(len(members))
    if not kept:
        return certain(0)
    if kept == 1:
        return reduce(lambda a, b: extreme("max" if keep.highest else "min", a, b, work), members)
    denominator = prod(member.denominator for member in members)
    bits = denominator.bit_length()
    steps = (4 + kept) * (1 if all(member.whole for member in members) else 40)
    best: dict[tuple[Total, ...], int] = {(): 1}  # the totals kept so far -> their weight
    *others, last = sorted(members, key=lambda member: len(member.weights))
    each_pair = price(steps) + price(1, bits, bits // 2)
    for member in others:
        work.spend(len(best) * len(member.weights) * each_pair)
        before, best = best, {}
        for held, weight in before.items():
            for total, ways in member.weights.items():
                totals = tuple(sorted((*held, total), reverse=keep.highest)[:kept])
                best[totals] = best.get(totals, 0) + weight * ways
    # The last member, which is the largest, can only take the place of the worst that is held.
    work.spend(len(best) * len(last.weights) * each_pair)
    weights: dict[Total, int] = {}
    for held, weight in best.items():
        safe = sum(held[: kept - 1])
        for total, ways in last.weights.items():
            if len(held) == kept and (total < held[-1]) == keep.highest:
                total = held[-1]
            weights[safe + total] = weights.get(safe + total, 0) + weight * ways
    if not all(member.whole for member in members):
        weights = {tidy(total): weight for total, weight in weights.items()}
    check_size(min(weights), max(weights))
    work.hold(len(weights), bits)
    return Spread(weights, denominator, _unlisted(members, kept, keep.highest))


def _unlisted(members: Sequence[Spread], kept: int, highest: bool) -> Span | None:
    """Where the sum lies when any member's total is unlisted. It rises with every member's."""
    spans = [member.span for member in members]
    ends: list[Bound] = []
    for place, member in enumerate(members):
        if member.rest:
            for side in zip(*spans[:place], member.rest, *spans[place + 1 :], strict=True):
                ends.append(sum(sorted(side, reverse=highest)[:kept]))
    return (min(ends), max(ends)) if ends else None


def rolled_count_spread(counts: Spread, pool: Pool, depth: int, work: Work) -> Spread:
    """The pool's total, when its number of dice has the odds `counts`."""
    if counts.rest:
        raise no_odds("the number of dice has no limit")
    if is_plain(pool) and counts.whole and min(counts.weights) >= 0:
        return _plain_counts(counts, pool, work)
    work.spend(price(200 * len(counts.weights)))
    pools = [(ways, with_count(pool, count)) for count, ways in counts.weights.items()]
    parts = [
        (Fraction(ways, counts.denominator), pool_spread(each, depth, work)) for ways, each in pools
    ]
    ends = [end for _, part in parts for end in part.rest or ()]
    result = mix(parts, (min(ends), max(ends)) if ends else None, work)
    if result.rest:
        means = [(chance, part.true_mean(work)) for chance, part in parts]
        known = [chance * mean for chance, mean in means if mean is not None]
        result.mean = sum(known) if len(known) == len(parts) else None
    return result


def _plain_counts(counts: Spread, pool: Pool, work: Work) -> Spread:
    """Ordinary dice, by Horner's rule: from the most dice down, each step adds one die to all."""
    faces, sides, out_of = pool.faces, len(pool.faces), counts.denominator
    most = checked_count(pool, max(counts.weights))
    lowest = min(most * faces[0], 0)  # weights[0] is for this total
    length, bits = most * faces[-1] - lowest + 1, bits_of(sides, most) + out_of.bit_length()
    work.hold(length, bits)
    work.spend(price(2 * length * most, bits))
    weights = [0] * length
    for count in range(most, -1, -1):
        sums = list(accumulate([0] * (faces[-1] + 1) + weights + [0]))
        weights = list(map(sub, sums[sides : sides + length], sums))
        weights[-lowest] += counts.weights.get(count, 0) * sides ** (most - count)
    return Spread(numbered(lowest, weights), out_of * sides**most)
