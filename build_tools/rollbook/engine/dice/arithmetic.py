"""Exact arithmetic on totals. A whole number is always an int, never a Fraction."""

import math
from collections.abc import Callable
from fractions import Fraction

from rollbook.engine.dice import limits
from rollbook.engine.dice.tokens import quote
from rollbook.engine.dice.tree import (
    Call,
    Check,
    Choice,
    Labelled,
    Node,
    Number,
    Pool,
    Product,
    RolledCount,
    Sum,
    Total,
    pools,
)
from rollbook.engine.errors import Refusal

ONE_ARGUMENT: dict[str, Callable[[Total], Total]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": lambda value: max(value, -value),
}
_TOO_LARGE = 10**limits.DIGITS


def tidy(value: Total) -> Total:
    """The value as an int if it is whole. Refuses one past the limit."""
    if value.denominator == 1:
        value = value.numerator
    if not -_TOO_LARGE < value < _TOO_LARGE:
        raise Refusal(f"That is too large: a result may have up to {limits.DIGITS} digits.")
    return value


def divide(top: Total, bottom: Total) -> Total:
    if not bottom:
        raise Refusal("That divides by zero.")
    return Fraction(top, bottom)


def with_count(pool: Pool, count: Total) -> Pool:
    """The pool once its number of dice has been rolled."""
    return pool._replace(how_many=checked_count(pool, count))


def checked_count(pool: Pool, count: Total) -> int:
    """Refuses a number of dice that no pool can have."""
    if not isinstance(count, int) or not 0 <= count <= limits.DICE:
        raise Refusal(
            f"The number of dice in {quote(pool.notation)} must be whole and from 0 to "
            f"{limits.DICE:,}, but it can come to {count}."
        )
    return count


def evaluate(
    node: Node,
    throw: Callable[[Pool], int],
    drop: Callable[[list[bool]], None] = lambda dropped: None,
) -> Total:
    """The total, asking `throw` for the total of each pool from left to right.

    After a group's pools are thrown, `drop` is told for each of them whether it was left out.
    """
    total: Total
    match node:
        case Number():
            return node.value
        case Pool():
            return tidy(throw(node))
        case Sum():
            total = 0
            for sign, term in node.terms:
                value = evaluate(term, throw, drop)
                total = tidy(total + value if sign == "+" else total - value)
            return total
        case Product():
            total = 1
            for operator, factor in node.factors:
                value = evaluate(factor, throw, drop)
                total = tidy(total * value if operator == "*" else divide(total, value))
            return total
        case Call():
            values = [evaluate(argument, throw, drop) for argument in node.arguments]
            if node.name in ONE_ARGUMENT:
                return ONE_ARGUMENT[node.name](values[0])
            return min(values) if node.name == "min" else max(values)
        case RolledCount():
            return tidy(throw(with_count(node.pool, evaluate(node.how_many, throw, drop))))
        case Choice(members, keep):
            values = [evaluate(member, throw, drop) for member in members]
            kept = keep.among(values, range(len(values)))
            drop([place not in kept for place, each in enumerate(members) for _ in pools(each)])
            return tidy(sum(values[place] for place in kept))
        case Labelled(part, _) | Check(part, _, _):
            return evaluate(part, throw, drop)
    raise AssertionError(node)
