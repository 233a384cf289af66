"""Polynomials with integer coefficients: the weight of total t is the coefficient of x**t.

A die's weights come in long equal runs, so multiplying by (1 - x) leaves only a few terms. An
exploding die repeats itself, and multiplying by its `echo` cancels the repeats in the same way.
Working with those few terms, and dividing again afterwards, is what makes the odds quick.
"""

from itertools import accumulate
from operator import sub
from sys import maxsize

from rollbook.engine.dice.probability.allowance import FREE_LENGTH, Work, bits_of, price

Sparse = dict[int, int]  # power -> coefficient
NO_ECHO: Sparse = {0: 1}
_ONE_MINUS_X: Sparse = {0: 1, 1: -1}


def plain_sum(counts: dict[int, int], work: Work) -> list[int]:
    """The weights, from the lowest total up, of ordinary dice given as sides -> how many.

    This is the recurrence of `power`, for a product of (1 - x**sides) / (1 - x).
    """
    length, dice = 1, 0
    for sides, count in counts.items():
        length += count * (sides - 1)
        dice += count
    if length > FREE_LENGTH:
        bits = sum(map(bits_of, counts, counts.values()))
        work.hold(length, bits)
        work.spend(price(length * (len(counts) + 1), bits) if dice > 1 else 0)
    if dice <= 1:
        return [1] * length
    kinds = [(sides, sides * count, [0] * sides) for sides, count in counts.items()]
    weights = [1]
    weight, running = 1, 0
    for total in range(1, (length + 1) // 2):
        running += weight
        weight = dice * running
        for sides, factor, strided in kinds:
            if total >= sides:
                strided[total % sides] += weights[total - sides]
                weight -= factor * strided[total % sides]
        weight //= total
        weights.append(weight)
    return weights + weights[: length // 2][::-1]  # the sum is symmetrical


def power(top: Sparse, echo: Sparse, count: int, length: int, first: int, work: Work) -> list[int]:
    """The first `length` coefficients of (top / echo) ** count, scaled to begin with `first`.

    F = (f/g)**n satisfies f·g·F' = n·(f'·g - f·g')·F, which gives each coefficient from a few
    earlier ones. `first` must be large enough that every coefficient is whole.
    """
    if count == 1:
        work.spend(price(length * (len(echo) + 1), first.bit_length()))
        scale = first * echo[0] // top[0]
        return _without_echo([scale * top.get(total, 0) for total in range(length)], echo)
    f = {place: term for place, term in product(top, _ONE_MINUS_X).items() if term}
    g = flattener(echo)
    work.spend(price(8 * len(f) * len(g)))
    left, right = product(f, g), dict[int, int]()
    for i, a in f.items():
        for j, b in g.items():
            right[i + j] = right.get(i + j, 0) + count * (i - j) * a * b
    terms = [(i, right[i] + i * left[i], left[i]) for i in sorted(right) if right[i] or left[i]]
    del terms[0]  # that of the coefficient which is being found
    bits = first.bit_length() + bits_of(sum(top.values()) // top[0], count)
    work.spend(price(2 * length * (len(terms) + 2), bits, left[0].bit_length()))
    weights = [first]
    for total in range(1, length):
        weight = 0
        for back, fixed, slope in terms:
            if back > total:
                break
            weight += (fixed - slope * total) * weights[total - back]
        weights.append(weight // (left[0] * total))
    return weights


def flattener(echo: Sparse) -> Sparse:
    """What a die with this echo is multiplied by, to leave few terms."""
    return _ONE_MINUS_X if echo is NO_ECHO else product(echo, _ONE_MINUS_X)


def flattened(weights: list[int], echo: Sparse) -> Sparse:
    """The weights times `flattener(echo)`."""
    changes = map(sub, [*weights, 0], [0, *weights])
    steps = {place: change for place, change in enumerate(changes) if change}
    if echo is NO_ECHO:
        return steps
    return {place: term for place, term in product(steps, echo).items() if term}


def divided(weights: list[int], echo: Sparse) -> list[int]:
    """As many coefficients of the weights over `flattener(echo)`, which must come out whole."""
    sums = list(accumulate(weights))
    return sums if echo is NO_ECHO else _without_echo(sums, echo)


def _without_echo(weights: list[int], echo: Sparse) -> list[int]:
    """Divides the weights by the echo, in place."""
    lead, repeats = echo[0], [term for term in echo.items() if term[0]]
    for place, weight in enumerate(weights):
        for back, factor in repeats:
            if back <= place:
                weight -= factor * weights[place - back]
        weights[place] = weight // lead
    return weights


def product(a: Sparse, b: Sparse, length: int = maxsize) -> Sparse:
    """The terms of a times b with powers below `length`. Some may be zero."""
    result: Sparse = {}
    for j, second in b.items():
        for i, first in a.items():
            if (place := i + j) < length:
                result[place] = result.get(place, 0) + first * second
    return result
