"""The weights of the dice that are kept, without going through every way they could fall."""

from itertools import accumulate
from math import comb
from operator import add, sub

from rollbook.engine.dice.probability.allowance import Work, bits_of, price
from rollbook.engine.dice.probability.packing import SMALL, packed, unpacked, width_for
from rollbook.engine.dice.probability.series import (
    NO_ECHO,
    Sparse,
    divided,
    flattened,
    flattener,
    product,
)


def highest(
    die: list[int], count: int, kept: int, length: int, echo: Sparse, work: Work, under: int = 0
) -> list[int]:
    """The first `length` weights of the sum of the highest `kept` of `count` dice.

    `die[v]` is the weight of the value v, and `under` that of unlisted values below them all.
    For each value that the last kept die could show, and each number n of dice above it, those dice
    are independent: the nth power of the part of the die that is above. The powers are taken of
    that part flattened, which has few terms. Their sums are divided back once, by Horner's rule.
    """
    whole = sum(die) + under
    bits = bits_of(whole, count)
    work.hold(length, bits)
    if kept == 1:
        work.spend(price(length, bits // 2, bits // 2))
        none_above: list[int] = [ways**count for ways in accumulate(die, initial=under)]
        return list(map(sub, none_above[1:], none_above))

    if echo is NO_ECHO and length * bits <= SMALL:
        return _highest_of_few(die, count, kept, length, width_for(bits))

    work.spend(price(kept * length * (2 + len(echo)), bits))
    one_value, above = flattener(echo).items(), flattened(die, echo)
    by_dice_above = [[0] * length for _ in range(kept)]
    power_bits = min(kept * whole.bit_length(), bits) // 2  # of the usual term of a power
    each_step = price(1, power_bits, whole.bit_length())
    each_term = price(1, bits - power_bits, power_bits)
    each_value = price(1, bits // 2, bits // 2) + price(12 * kept, bits, whole.bit_length())
    below = under
    for value, weight in enumerate(die[: (length - 1) // kept + 1]):
        if not weight:
            continue
        work.spend(each_value)
        for place, factor in one_value:
            above[value + place] = above.get(value + place, 0) - weight * factor
        above = {place: factor for place, factor in above.items() if factor}
        steps = {place - value: factor for place, factor in above.items()}
        power = {kept * value: 1}
        for dice_above, ways in enumerate(reversed(_ways(count, kept, weight, below))):
            if dice_above:
                work.spend(len(power) * (len(steps) * each_step + each_term))
                power = product(power, steps, length)
            row = by_dice_above[dice_above]
            for total, term in power.items():
                row[total] += ways * term
        below += weight
    result = by_dice_above.pop()
    for row in reversed(by_dice_above):
        result = list(map(add, row, divided(result, echo)))
    return result


def _highest_of_few(die: list[int], count: int, kept: int, length: int, width: int) -> list[int]:
    """The same sums as in `highest`, with whole polynomials that are packed."""
    from_value_up, below, result = packed(die, width), 0, 0
    for value, weight in enumerate(die):
        above = from_value_up - weight
        excess = 0  # by how much the dice above exceed this value, in all
        for ways in _ways(count, kept, weight, below):
            excess = excess * above + ways
        result += excess << kept * value * width
        from_value_up, below = above >> width, below + weight
    return unpacked(result, width, length)


def _ways(count: int, kept: int, equal: int, below: int) -> list[int]:
    """For kept - 1, ..., 1, 0 dice above a value: the ways for the rest to make it the last kept.

    That takes all the rest to be no higher, and no more of them below it than are dropped.
    """
    dropped = count - kept
    allowed: int = (equal + below) ** dropped
    one_too_many: int = below ** (dropped + 1)
    places = comb(count, kept - 1)
    ways = []
    for rest in range(dropped + 1, count + 1):
        allowed = (equal + below) * allowed - one_too_many
        ways.append(places * allowed)
        one_too_many = one_too_many * equal * rest // (rest - dropped)
        places = places * (count - rest) // (rest + 1)
    return ways


def successes(better: int, good: int, worse: int, count: int, kept: int, work: Work) -> list[int]:
    """The weights of each number of successes among the kept dice.

    A die succeeds with weight `good`. It fails with weight `better` in a way that is kept ahead
    of a success, as a 6 is in "4d6kh2=5", and with weight `worse` otherwise.
    """
    bits = bits_of(better + good + worse, count)
    rounds = kept if better else 1
    work.hold(kept + 1, bits)
    work.spend(price(rounds * kept * 4, bits, bits // count) + price(rounds * 3, bits, bits))
    result = [0] * (kept + 1)
    for ahead in range(rounds):
        rest, room = count - ahead, kept - ahead
        arranged: int = comb(count, ahead) * better**ahead
        left: int = arranged * (good + worse) ** rest
        ways: int = arranged * worse**rest
        for number in range(room if worse else 0):
            result[number] += ways
            left -= ways
            ways = ways * good * (rest - number) // (worse * (number + 1))
        result[room] += left
    result[0] += (better + good + worse) ** count - sum(result)
    return result


def ranked(die: list[tuple[int, int]], count: int, ranks: range, work: Work) -> list[int]:
    """The weights of the summed scores of the dice at some ranks, where rank 0 is the highest.

    `die` has a score, 0 or more, and a weight for each value, from the highest value down. Going
    down the values, `placed[n]` is the polynomial for n dice having shown one so far. It is packed.
    """
    below = sum(weight for _, weight in die)
    length, bits = len(ranks) * max(die)[0] + 1, bits_of(below, count)
    width = width_for(bits)
    work.hold(length, bits)
    work.spend(price(len(die) * ranks.stop * (ranks.stop + 3), width * length // 2, bits // 2))
    placed, result = [1] + [0] * (ranks.stop - 1), 0
    for score, weight in die:
        below -= weight
        step = width * score
        after = [0] * ranks.stop
        for before, so_far in enumerate(placed):
            if not so_far:
                continue
            rest, first_kept = count - before, max(before, ranks.start)
            filling = (weight + below) ** rest  # the ways for this value to fill the last rank
            for more in range(ranks.stop - before):
                ways = comb(rest, more) * weight**more
                after[before + more] += so_far * ways << step * max(before + more - first_kept, 0)
                filling -= ways * below ** (rest - more)
            result += so_far * filling << step * (ranks.stop - first_kept)
        placed = after
    return unpacked(result, width, length)
