"""The odds of part of an expression, and arithmetic on them."""

import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import inf, lcm

from rollbook.engine.dice.arithmetic import ONE_ARGUMENT, tidy
from rollbook.engine.dice.probability.allowance import Work, price
from rollbook.engine.dice.probability.packing import packed, unpacked, width_for
from rollbook.engine.dice.tree import Total
from rollbook.engine.errors import Refusal

Bound = Total | float  # the only floats are the two infinities
Span = tuple[Bound, Bound]
_FRACTION = 40  # steps that an operation takes on fractions, for one on integers


class Spread:
    """Each total has the chance weight / denominator.

    Exploding dice have too many totals to list. Whatever weight is missing belongs to totals
    within `rest`, and `mean` is then the true mean if it is known.
    """

    def __init__(
        self,
        weights: dict[Total, int],
        denominator: int,
        rest: Span | None = None,
        mean: Total | None = None,
    ) -> None:
        self.weights, self.denominator, self.rest, self.mean = weights, denominator, rest, mean
        if rest and rest[0] == rest[1] and not isinstance(only := rest[0], float):
            weights[tidy(only)] = weights.get(only, 0) + self.missing
            self.rest = None
        self.whole = Fraction not in set(map(type, weights))

    @property
    def missing(self) -> int:
        return self.denominator - sum(self.weights.values())

    @property
    def span(self) -> Span:
        return _hull([*self.weights, *(self.rest or ())])

    def ascending(self, work: Work) -> list[Total]:
        if not self.whole:
            work.spend(len(self.weights) * (len(self.weights).bit_length() // 4 + 2) * _step(self))
        return sorted(self.weights)

    def listed_mean(self, work: Work) -> Fraction:
        listed = sum(self.weights.values())
        if self.whole:
            return Fraction(sum(map(operator.mul, self.weights, self.weights.values())), listed)
        scale = 1
        for total in self.weights:
            scale = lcm(scale, total.denominator)
            work.hold(1, scale.bit_length() + listed.bit_length())
        work.spend(price(len(self.weights) * 4, scale.bit_length(), listed.bit_length()))
        scaled = (total.numerator * (scale // total.denominator) for total in self.weights)
        return Fraction(sum(map(operator.mul, scaled, self.weights.values())), listed * scale)

    def true_mean(self, work: Work) -> Total | None:
        return self.mean if self.rest else self.listed_mean(work)


def certain(total: Total) -> Spread:
    return Spread({total: 1}, 1)


def numbered(lowest: int, weights: list[int]) -> dict[Total, int]:
    """Weights of consecutive totals, leaving out those that cannot happen."""
    return {total: weight for total, weight in enumerate(weights, lowest) if weight}


def add(a: Spread, b: Spread, work: Work) -> Spread:
    weights = _packed_sum(a, b, work) or _pairs(a, b, operator.add, work)
    return _joined(a, b, weights, operator.add, work)


def shift(a: Spread, by: int, work: Work) -> Spread:
    """The same as adding a certain total, but quick, because most rolls have a bonus."""
    work.spend(len(a.weights) * _step(a))
    weights = {total + by: weight for total, weight in a.weights.items()}
    check_size(min(weights), max(weights))
    rest = a.rest and (a.rest[0] + by, a.rest[1] + by)
    return Spread(weights, a.denominator, rest, None if a.mean is None else a.mean + by)


def multiply(a: Spread, b: Spread, work: Work) -> Spread:
    return _joined(a, b, _pairs(a, b, operator.mul, work), times, work)


def divide(a: Spread, b: Spread, work: Work) -> Spread:
    return multiply(a, _reciprocal(b, work), work)


def extreme(name: str, a: Spread, b: Spread, work: Work) -> Spread:
    """The "min" or "max" of two results, from the chance that neither is past each total."""
    totals = len(a.weights) + len(b.weights)
    work.spend(price(totals * 3, a.denominator.bit_length(), b.denominator.bit_length()))
    work.spend(totals * 8 * _step(a, b))
    weights = {}
    first = second = before = 0
    for total in sorted(a.weights | b.weights, reverse=name == "min"):
        first += a.weights.get(total, 0)
        second += b.weights.get(total, 0)
        if (both := first * second) > before:
            weights[total], before = both - before, both
    work.hold(len(weights), (a.denominator * b.denominator).bit_length())
    pick = min if name == "min" else max
    return Spread(weights, a.denominator * b.denominator, _rest(a, b, pick))


def negate(a: Spread, work: Work) -> Spread:
    work.spend(len(a.weights) * _step(a))
    rest = a.rest and (-a.rest[1], -a.rest[0])
    weights = {-total: weight for total, weight in a.weights.items()}
    return Spread(weights, a.denominator, rest, a.mean and -a.mean)


def _reciprocal(a: Spread, work: Work) -> Spread:
    if 0 in a.weights or (a.rest and a.rest[0] <= 0 <= a.rest[1]):
        raise Refusal("That has no odds, because it could divide by zero.")
    work.spend(price(len(a.weights) * _FRACTION))
    rest = a.rest and _hull(0 if isinstance(end, float) else Fraction(1, end) for end in a.rest)
    weights: dict[Total, int] = {Fraction(1, total): ways for total, ways in a.weights.items()}
    return Spread(weights, a.denominator, rest)


def apply(name: str, a: Spread, work: Work) -> Spread:
    """One of the functions that take a single argument."""
    if a.whole and (a.span[0] >= 0 or name != "abs") and a.mean is not None:
        return a  # nothing would change but that the mean was forgotten
    function = ONE_ARGUMENT[name]
    work.spend(len(a.weights) * 2 * _step(a))
    weights: dict[Total, int] = {}
    for total, weight in a.weights.items():
        result = function(total)
        weights[result] = weights.get(result, 0) + weight
    rest = None
    if a.rest:
        ends = [*a.rest, 0] if a.rest[0] < 0 < a.rest[1] else a.rest
        endless = abs if name == "abs" else float
        rest = _hull(endless(end) if isinstance(end, float) else function(end) for end in ends)
    return Spread(weights, a.denominator, rest)


def rounded_quotient(name: str, a: Spread, by: int, work: Work) -> Spread:
    """The "floor" or "ceil" of a result over a positive number. Halving a roll is common."""
    if a.rest or not a.whole:
        return apply(name, divide(a, certain(by), work), work)
    work.spend(len(a.weights) * 2 * _step(a))
    raised = by - 1 if name == "ceil" else 0
    weights: dict[Total, int] = {}
    for total, weight in a.weights.items():
        result = (total + raised) // by
        weights[result] = weights.get(result, 0) + weight
    return Spread(weights, a.denominator)


def mix(parts: list[tuple[Fraction, Spread]], rest: Span | None, work: Work) -> Spread:
    """One of several results, each with its chance of being the one."""
    denominator = 1
    for chance, part in parts:
        denominator = lcm(denominator, chance.denominator * part.denominator)
        bits = denominator.bit_length()
        work.hold(1, bits)
        work.spend(price(2 * len(part.weights) + 8, bits, bits // 2))
    weights: dict[Total, int] = {}
    for chance, part in parts:
        scale = chance.numerator * denominator // (chance.denominator * part.denominator)
        for total, weight in part.weights.items():
            weights[total] = weights.get(total, 0) + weight * scale
    work.hold(len(weights), denominator.bit_length())
    return Spread(weights, denominator, rest)


def times(a: Bound, b: Bound) -> Bound:
    """A product in which zero times an endless bound is zero."""
    if not a or not b:
        return 0
    if isinstance(a, float) or isinstance(b, float):
        return inf if (a > 0) == (b > 0) else -inf
    return a * b


def check_size(lowest: Total, highest: Total) -> None:
    """Refuses what the roller would refuse as too large."""
    tidy(max(highest, -lowest))


def _hull(values: Iterable[Bound]) -> Span:
    values = list(values)
    return min(values), max(values)


def _step(*spreads: Spread) -> int:
    """The price of one operation on the totals of one spread, or of two."""
    if spreads[0].whole and spreads[-1].whole:
        return price(2)
    bits = max(total.denominator for spread in spreads for total in spread.weights).bit_length()
    return price(_FRACTION + bits, bits, bits // 4)


def _pairs(
    a: Spread, b: Spread, operate: Callable[[Total, Total], Total], work: Work
) -> dict[Total, int]:
    bits = a.denominator.bit_length(), b.denominator.bit_length()
    work.spend(len(a.weights) * len(b.weights) * (_step(a, b) + price(1, *bits)))
    weights: dict[Total, int] = {}
    for second, factor in b.weights.items():
        for first, weight in a.weights.items():
            total = operate(first, second)
            weights[total] = weights.get(total, 0) + weight * factor
    work.hold(len(weights), sum(bits))
    if a.whole and b.whole:
        check_size(min(weights), max(weights))
        return weights
    return {tidy(total): weight for total, weight in weights.items()}


def _packed_sum(a: Spread, b: Spread, work: Work) -> dict[Total, int] | None:
    """The weights of a + b by one long multiplication, if that beats going through the pairs."""
    if len(b.weights) == 1 or not (a.whole and b.whole):
        return None
    first, second = (range(int(min(s.weights)), int(max(s.weights)) + 1) for s in (a, b))
    lengths = first.stop - first.start, second.stop - second.start
    bits = a.denominator.bit_length(), b.denominator.bit_length()
    width = width_for(sum(bits))
    cost = price(6 * sum(lengths)) + price(1, width * lengths[0], width * lengths[1])
    if cost > len(a.weights) * len(b.weights) * (price(2) + price(1, *bits)):
        return None
    work.hold(sum(lengths) - 1, sum(bits))
    work.spend(cost)
    check_size(first[0] + second[0], first[-1] + second[-1])
    product = packed([a.weights.get(total, 0) for total in first], width)
    product *= packed([b.weights.get(total, 0) for total in second], width)
    return numbered(first[0] + second[0], unpacked(product, width, sum(lengths) - 1))


def _rest(a: Spread, b: Spread, operate: Callable[[Bound, Bound], Bound]) -> Span | None:
    """Where the unlisted results lie. Each operation used here is extreme at the corners."""
    corners = [
        operate(end, other_end)
        for one, other in ((a, b), (b, a))
        if one.rest
        for other_end in other.span
        for end in one.rest
    ]
    return _hull(corners) if corners else None


def _joined(
    a: Spread,
    b: Spread,
    weights: dict[Total, int],
    operate: Callable[[Bound, Bound], Bound],
    work: Work,
) -> Spread:
    """A sum or a product. Its mean follows from theirs, because they are independent."""
    mean = None
    if rest := _rest(a, b, operate):
        first, second = a.true_mean(work), b.true_mean(work)
        if first is not None and second is not None:
            mean = Fraction(operate(first, second))
            work.hold(1, mean.denominator.bit_length())
    return Spread(weights, a.denominator * b.denominator, rest, mean)
