"""Polynomials with integer coefficients: the weight of total t is the coefficient of x**t.

A die's weights come in long equal runs, so multiplying by (1 - x) leaves only a few terms. An
exploding die repeats itself, and multiplying by its `echo` cancels the repeats in the same way.
Working with those few terms, and dividing again afterwards, is what makes the odds quick.
"""

from itertools import accumulate
from operator import add, sub

from rollbook.engine.dice.probability.allowance import Work, bits_of, price

Sparse = dict[int, int]  # power -> coefficient
NO_ECHO: Sparse = {0: 1}
_ONE_MINUS_X: Sparse = {0: 1, 1: -1}


def plain_sum(counts: dict[int, int], work: Work) -> list[int]:
    """The weights, from the lowest total up, of ordinary dice given as sides -> how many.

    This is the recurrence of `power`, for a product of (1 - x**sides) / (1 - x).
    """
    length = 1 + sum([count * (sides - 1) for sides, count in counts.items()])
    bits = sum(map(bits_of, counts, counts.values()))
    work.hold(length, bits)
    dice = sum(counts.values())
    if dice <= 1:
        return [1] * length
    work.spend(price(length * (len(counts) + 1), bits))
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
    f, g = _product(top, _ONE_MINUS_X), _product(echo, _ONE_MINUS_X)
    work.spend(price(8 * len(f) * len(g)))
    left, right = _product(f, g), dict[int, int]()
    for i, a in f.items():
        for j, b in g.items():
            right[i + j] = right.get(i + j, 0) + count * (i - j) * a * b
    terms = [(i, right[i] + i * left.get(i, 0), left.get(i, 0)) for i in sorted(right) if i]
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


def steps_of(weights: list[int], echo: Sparse) -> Sparse:
    """The few terms that stand for `weights` in `times`."""
    if echo != NO_ECHO:
        weights = _times_sparse(weights, echo, len(weights) + max(echo))
    changes = map(sub, [*weights, 0], [0, *weights])
    return {place: change for place, change in enumerate(changes) if change}


def times(weights: list[int], steps: Sparse, echo: Sparse, length: int) -> list[int]:
    """The first `length` coefficients of `weights` times the polynomial behind `steps`."""
    result = list(accumulate(_times_sparse(weights, steps, length)))
    if echo != NO_ECHO:
        lead, repeats = echo[0], [term for term in echo.items() if term[0]]
        for place, weight in enumerate(result):
            for back, factor in repeats:
                if back <= place:
                    weight -= factor * result[place - back]
            result[place] = weight // lead
    return result


def packed_product(a: list[int], b: list[int], width: int) -> list[int]:
    """Two polynomials multiplied as two huge integers, with `width` bytes for each weight."""
    first, second = (
        int.from_bytes(b"".join([weight.to_bytes(width) for weight in side])) for side in (a, b)
    )
    packed = (first * second).to_bytes(width * (len(a) + len(b) - 1))
    return [int.from_bytes(packed[at : at + width]) for at in range(0, len(packed), width)]


def _times_sparse(weights: list[int], terms: Sparse, length: int) -> list[int]:
    result = [0] * length
    for shift, factor in terms.items():
        if shift < length:
            part = weights[: length - shift]
            if (size := abs(factor)) > 1:
                part = [size * weight for weight in part]
            end = shift + len(part)
            result[shift:end] = map(add if factor > 0 else sub, result[shift:end], part)
    return result


def _product(a: Sparse, b: Sparse) -> Sparse:
    result: Sparse = {}
    for i, first in a.items():
        for j, second in b.items():
            result[i + j] = result.get(i + j, 0) + first * second
    return {place: weight for place, weight in result.items() if weight}
