"""Settles whether a formula's comparison is about the total or about each die.

Plain notation tells by the numbers: "2d6>=8" is a total, since no die shows 8, and "2d6>=5" counts
dice. A formula's numbers change with the character, and its meaning must not change with them.
"""

import re

from rollbook.engine.dice import parse
from rollbook.engine.dice.tree import Check, Node, Pool, pools
from rollbook.engine.errors import Refusal

# The last comparison, unless it touches a "!" and so says which faces explode.
_COMPARISON = re.compile(r"(.*[^!<>])([<>]=?|[=≤≥])([^<>=≤≥]+)")
_TERM = re.compile(r"\{\d+\}")


def with_one_meaning(template: str, terms: tuple[str, ...]) -> str:
    """A sum's template, spelt so that no value of its terms changes what its comparison means.

    Refuses one that could be meant either way.
    """
    if not (terms and (parts := _COMPARISON.fullmatch(template))):
        return template
    dice, sign, number = (part.strip() for part in parts.groups())
    as_total, as_count = f"({dice}){sign}{number}", f"{dice}cs{sign}{number}"
    try:
        _tree(as_total, 2)
        low, high = (pools(_tree(as_count, value))[-1] for value in (2, 20))
    except Refusal:
        return template  # It can be read in only one way.
    is_sized = low.how_many != high.how_many
    if low.how_many == 1 and not is_sized:
        return as_total
    if _each_die(low) == _each_die(high):
        return as_total if isinstance(_tree(template, 2), Check) else as_count
    if is_sized and isinstance(_tree(as_count, 2), Pool):
        return as_count
    raise Refusal(
        f'Write "{as_total.format(*terms)}" to compare the total, '
        f'or "{as_count.format(*terms)}" to count the dice that pass.'
    )


def _tree(template: str, value: int) -> Node:
    return parse(_TERM.sub(str(value), template))


def _each_die(pool: Pool) -> Pool:
    return pool._replace(notation="", how_many=1)
