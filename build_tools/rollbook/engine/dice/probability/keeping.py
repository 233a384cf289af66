"""The weights of the dice that are kept, without going through every way they could fall."""

from itertools import accumulate
from math import comb
from operator import add, sub

from rollbook.engine.dice.probability.allowance import Work, bits_of, price
from rollbook.engine.dice.probability.series import Sparse, steps_of, times


def highest(
    die: list[int], count: int, kept: int, length: int, echo: Sparse, work: Work, under: int = 0
) -> list[int]:
    """The first `length` weights of the sum of the highest `kept` of `count` dice.

    `die[v]` is the weight of the value v, and `under` that of unlisted values below them all.
    For each value that the last kept die could show, and each number of dice above it, those dice
    are independent: a polynomial in "one die above", summed by Horner's rule.
    """
    die_bits = (sum(die) + under).bit_length()
    bits = bits_of(sum(die) + under, count)
    work.hold(length, bits)
    if kept == 1:
        work.spend(price(length, bits // 2, bits // 2))
        none_above: list[int] = [ways**count for ways in accumulate(die, initial=under)]
        return list(map(sub, none_above[1:], none_above))

    values = [value for value, weight in enumerate(die) if weight and kept * value < length]
    longest = [min(length - kept * value, kept * (len(die) - value)) for value in values]
    passes = kept * (len(steps_of(die, echo)) + len(echo) - 1)
    work.spend(
        price(len(values), bits // 2, bits // 2)
        + price(len(values) * kept * 3, bits, max(die_bits, min(count, 12 * kept)))
        + price(passes * (sum(longest) // 2 + 20 * len(values)), bits, die_bits)
    )
    result = [0] * length
    below = under
    for value in values:
        room = length - kept * value
        above = die[value + 1 : value + room]
        steps = steps_of(above, echo)
        excess: list[int] = []  # by how much the dice above exceed this value, in all
        for ways in _ways(count, kept, die[value], below):
            if excess:
                excess = times(excess, steps, echo, min(len(excess) + len(above), room) - 1)
            excess.insert(0, ways)
        start, end = kept * value, kept * value + len(excess)
        result[start:end] = map(add, result[start:end], excess)
        below += die[value]
    return result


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
    down the values, `placed[n]` is the polynomial for n dice having shown one so far. It is packed
    into one integer, with `width` bytes for each weight.
    """
    below = sum(weight for _, weight in die)
    length, bits = len(ranks) * max(die)[0] + 1, bits_of(below, count)
    width = bits // 8 + 1
    work.hold(length, bits)
    work.spend(price(len(die) * ranks.stop * (ranks.stop + 3), 4 * width * length, bits // 2))
    placed, result = [1] + [0] * (ranks.stop - 1), 0
    for score, weight in die:
        below -= weight
        step = 8 * width * score
        after = [0] * ranks.stop
        for before, packed in enumerate(placed):
            if not packed:
                continue
            rest, first_kept = count - before, max(before, ranks.start)
            filling = (weight + below) ** rest  # the ways for this value to fill the last rank
            for more in range(ranks.stop - before):
                ways = comb(rest, more) * weight**more
                after[before + more] += packed * ways << step * max(before + more - first_kept, 0)
                filling -= ways * below ** (rest - more)
            result += packed * filling << step * (ranks.stop - first_kept)
        placed = after
    unpacked = result.to_bytes(width * length, "little")
    return [
        int.from_bytes(unpacked[at : at + width], "little")
        for at in range(0, width * length, width)
    ]
