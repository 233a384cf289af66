"""The exact odds of an expression, as the reader gets them."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import accumulate, compress
from math import inf
from operator import mul
from typing import Literal, NamedTuple

from rollbook.engine.dice import limits
from rollbook.engine.dice.arithmetic import ONE_ARGUMENT, tidy
from rollbook.engine.dice.notation import parse
from rollbook.engine.dice.probability import spread
from rollbook.engine.dice.probability.allowance import Work
from rollbook.engine.dice.probability.bounded import is_plain, plain_kept, plain_spread
from rollbook.engine.dice.probability.choosing import choice_spread, rolled_count_spread
from rollbook.engine.dice.probability.methods import pool_spread
from rollbook.engine.dice.probability.spread import Spread
from rollbook.engine.dice.tree import (
    Call,
    Check,
    Choice,
    Condition,
    Labelled,
    Node,
    Number,
    Pool,
    Product,
    RolledCount,
    Sum,
    Total,
)
from rollbook.engine.errors import Refusal

Side = Literal["above", "below", "among"]
_NEVER = Fraction(0)


class Odds(NamedTuple):
    """The chance of each total.

    Exploding dice leave a `tail` of under one in a billion unlisted. If it lies "above" or
    "below" the listed totals, each of their chances is exact. If it lies "among" them, as for
    1d6!-1d6!, each may be short by up to the tail, and `min` and `max` are only bounds.
    """

    weights: dict[Total, int]  # ascending, each out of `denominator`
    denominator: int
    min: Total | None
    max: Total | None
    given_mean: Fraction | None  # None if it is that of `weights`, which is found when asked for
    mean_is_exact: bool
    tail: Fraction
    tail_lies: Side | None
    chance: Fraction | None = None  # of meeting the target, if the expression has one

    def __repr__(self) -> str:
        return f"Odds(min={self.min}, max={self.max}, mean={self.mean!r})"

    @property
    def mean(self) -> Fraction:
        if self.given_mean is not None:
            return self.given_mean
        return Fraction(sum(map(mul, self.weights, self.weights.values())), self.denominator)

    @property
    def chances(self) -> dict[Total, Fraction]:
        return {total: Fraction(ways, self.denominator) for total, ways in self.weights.items()}

    def exactly(self, total: Total) -> Fraction:
        return Fraction(self.weights.get(total, 0), self.denominator)

    def at_least(self, total: Total) -> Fraction:
        if self.min is not None and total <= self.min:
            return Fraction(1)
        ways = sum([weight for other, weight in self.weights.items() if other >= total])
        in_reach = self.tail_lies == "above" and (self.max is None or total <= self.max)
        return Fraction(ways, self.denominator) + (self.tail if in_reach else 0)

    def at_most(self, total: Total) -> Fraction:
        if self.max is not None and total >= self.max:
            return Fraction(1)
        ways = sum([weight for other, weight in self.weights.items() if other <= total])
        in_reach = self.tail_lies == "below" and (self.min is None or total >= self.min)
        return Fraction(ways, self.denominator) + (self.tail if in_reach else 0)

    def between(self, low: Total | None, high: Total | None) -> Fraction:
        """The chance of a total from `low` to `high`, both included. None leaves that end open."""
        if low is None:
            return Fraction(1) if high is None else self.at_most(high)
        if high is None:
            return self.at_least(low)
        ways = sum([weight for total, weight in self.weights.items() if low <= total <= high])
        return Fraction(ways, self.denominator)

    def meeting(self, target: Condition) -> Fraction:
        if target.sign == "=":
            return self.exactly(target.number)
        if target.sign in (">=", "<"):
            chance = self.at_least(target.number)
        else:
            chance = self.at_most(target.number)
        return chance if "=" in target.sign else 1 - chance


def odds(expression: str) -> Odds:
    """Refuses an expression whose exact odds would be too much work. It can still be rolled."""
    tree, work = parse(expression), Work()
    total, target = (tree.total, tree.target) if isinstance(tree, Check) else (tree, None)
    result = _spread(total, 1, work)
    if result.whole and not result.rest:
        return _of_whole_totals(result, target)
    found = _followed(total, result, work)
    return found._replace(chance=found.meeting(target)) if target else found


def _of_whole_totals(result: Spread, target: Condition | None) -> Odds:
    """The usual case: every total is listed, and none is a fraction."""
    weights, totals = result.weights, sorted(result.weights)
    if totals != [*weights]:
        weights = {total: weights[total] for total in totals}
    low, high, chance = tidy(totals[0]), tidy(totals[-1]), None
    if target:
        ways = sum(compress(weights.values(), map(target.holds, totals)))
        chance = Fraction(ways, result.denominator)
    return Odds(weights, result.denominator, low, high, None, True, _NEVER, None, chance)


def _followed(tree: Node, result: Spread, work: Work) -> Odds:
    """From the tree's spread at depth 1, which may leave too much unlisted."""
    nearly: Odds | None = None
    depth = 1
    # Follow explosions further until the totals that are settled hold nearly all the chance.
    while not (settled := _settled(result, work)):
        if result.missing * limits.TAIL < result.denominator:
            nearly = _odds(result, result.ascending(work), "among", work)
        if nearly and result.rest == (-inf, inf):
            return nearly
        depth, before = depth * 2, result.rest
        try:
            result = _spread(tree, depth, work)
        except Refusal:
            if nearly:
                return nearly
            raise
        if nearly and result.rest == before:
            return nearly
    return settled


def percent(chance: Fraction) -> str:
    """To two decimals at most, rounded half up. Only certainty is "0%" or "100%"."""
    hundredths = (chance.numerator * 20_000 // chance.denominator + 1) // 2
    if hundredths == 0 and chance > 0:
        return "<0.01%"
    if hundredths == 10_000 and chance < 1:
        return ">99.99%"
    return f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".") + "%"


def _spread(node: Node, depth: int, work: Work) -> Spread:
    match node:
        case Pool():
            return pool_spread(node, depth, work)
        case Sum():
            return _sum(node, depth, work)
        case Number():
            return spread.certain(node.value)
        case Product():
            result = _spread(node.factors[0][1], depth, work)
            for operator, factor in node.factors[1:]:
                part = _spread(factor, depth, work)
                combine = spread.multiply if operator == "*" else spread.divide
                result = combine(result, part, work)
        case Call("floor" | "ceil", (Product(((_, top), ("/", Number(int(by), _)))),)) if by > 0:
            return spread.rounded_quotient(node.name, _spread(top, depth, work), by, work)
        case Call():
            result = _spread(node.arguments[0], depth, work)
            if node.name in ONE_ARGUMENT:
                return spread.apply(node.name, result, work)
            for argument in node.arguments[1:]:
                result = spread.extreme(node.name, result, _spread(argument, depth, work), work)
        case Choice():
            members = [_spread(member, depth, work) for member in node.members]
            return choice_spread(members, node.keep, work)
        case RolledCount():
            return rolled_count_spread(_spread(node.how_many, depth, work), node.pool, depth, work)
        case Labelled(inner, _) | Check(inner, _, _):
            return _spread(inner, depth, work)
    return result


def _sum(node: Sum, depth: int, work: Work) -> Spread:
    """Ordinary dice are worked out together, and whole numbers are added last."""
    plain: list[tuple[str, Pool]] = []
    others: list[tuple[Literal["+", "-"], Node]] = []
    bonus = 0
    for sign, term in node.terms:
        if isinstance(term, Labelled):
            term = term.part
        if isinstance(term, Number) and isinstance(term.value, int):
            bonus += term.value if sign == "+" else -term.value
        elif isinstance(term, Pool) and is_plain(term):
            plain.append((sign, term))
        else:
            others.append((sign, term))
    if not others:
        return plain_spread(plain, work, bonus)
    sign, first = others[0]
    is_alone = len(others) == 1 and not plain and sign == "+"
    if is_alone and isinstance(first, Pool) and first.keep and is_plain(first, may_keep=True):
        return plain_kept(first, first.keep, work, bonus)  # as for any roll with advantage
    parts = []
    for sign, term in others:
        part = _spread(term, depth, work)
        parts.append(part if sign == "+" else spread.negate(part, work))
    result = plain_spread(plain, work) if plain else parts.pop()
    for part in parts:
        result = spread.add(result, part, work)
    return spread.shift(result, bonus, work) if bonus else result


def _settled(result: Spread, work: Work) -> Odds | None:
    """The odds, if totals that no unlisted outcome could add to leave a small enough tail."""
    totals = result.ascending(work)
    if not result.rest:
        return _odds(result, totals, None, work)
    low, high = result.rest
    allowed = (result.denominator - 1) // limits.TAIL  # the most weight that may be left unlisted
    needed = result.denominator - allowed
    sums = list(accumulate(map(result.weights.__getitem__, totals), initial=0))
    count = bisect_left(sums, needed)  # of the lowest totals, which have that much weight
    if count > len(totals):
        return None
    if totals[count - 1] < low:
        return _odds(result, totals[:count], "above", work)
    first = bisect_right(sums, sums[-1] - needed) - 1  # of the highest totals that have it
    return _odds(result, totals[first:], "below", work) if totals[first] > high else None


def _odds(result: Spread, totals: list[Total], side: Side | None, work: Work) -> Odds:
    weights = result.weights
    if totals != [*weights]:
        weights = {total: weights[total] for total in totals}
    if not result.rest:
        mean = result.listed_mean(work)
        return Odds(
            weights, result.denominator, tidy(totals[0]), tidy(totals[-1]), mean, True, _NEVER, None
        )
    low, high = result.span
    return Odds(
        weights,
        result.denominator,
        None if isinstance(low, float) else tidy(low),
        None if isinstance(high, float) else tidy(high),
        result.listed_mean(work) if result.mean is None else Fraction(result.mean),
        result.mean is not None,
        Fraction(result.denominator - sum(weights.values()), result.denominator),
        side,
    )
