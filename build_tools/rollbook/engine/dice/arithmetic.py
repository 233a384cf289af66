"""Exact arithmetic on totals. A whole number is always an int, never a Fraction."""

import math
from collections.abc import Callable
from fractions import Fraction

from rollbook.engine.dice import limits
from rollbook.engine.dice.tree import Call, Node, Number, Pool, Product, Sum, Total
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


def evaluate(node: Node, throw: Callable[[Pool], int]) -> Total:
    """The total, asking `throw` for the total of each pool from left to right."""
    total: Total
    match node:
        case Number():
            return node.value
        case Pool():
            return tidy(throw(node))
        case Sum():
            total = 0
            for sign, term in node.terms:
                value = evaluate(term, throw)
                total = tidy(total + value if sign == "+" else total - value)
            return total
        case Product():
            total = 1
            for operator, factor in node.factors:
                value = evaluate(factor, throw)
                total = tidy(total * value if operator == "*" else divide(total, value))
            return total
        case Call():
            values = [evaluate(argument, throw) for argument in node.arguments]
            if node.name in ONE_ARGUMENT:
                return ONE_ARGUMENT[node.name](values[0])
            return min(values) if node.name == "min" else max(values)
