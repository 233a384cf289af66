"""A short cut past the parser, for nearly all the rolls in a book: sums of dice and small numbers.

It gives the parser's own tree, in a third of the time.
"""

import re
from typing import Literal

from rollbook.engine.dice.tree import Check, Condition, Keep, Labelled, Node, Number, Pool, Sum

_MOST_TERMS = 8  # of up to 999 dice each, which is within every limit
_TERM = re.compile(
    r"(?:(([0-9]{0,3})d(100|20|12|10|[23468]|F)(?:([kd][hl])([0-9]))?)|([0-9]{1,3}))"
    r"(?:\[([a-zA-Z]+)\])?(?: ?([+-]) ?|>=([0-9]{1,3})\Z|\Z)"
)
_FATE = range(-1, 2)


def parse_everyday(text: str) -> Node | None:
    """The tree of a roll such as "2d20kh1 + 1d4 + 5>=15". None leaves it to the parser."""
    terms: list[tuple[Literal["+", "-"], Node]] = []
    sign: Literal["+", "-"] = "+"
    place, has_dice = 0, False
    while len(terms) < _MOST_TERMS and (match := _TERM.match(text, place)):
        dice, count, sides, keep, kept, number, label, next_sign, target = match.groups()
        term: Node
        if dice:
            faces = _FATE if sides == "F" else range(1, int(sides) + 1)
            term = Pool(dice, int(count or 1), faces, keep=Keep(keep, int(kept)) if keep else None)
            has_dice = True
        else:
            term = Number(int(number), number)
        terms.append((sign, Labelled(term, label) if label else term))
        if next_sign:
            sign, place = "+" if next_sign == "+" else "-", match.end()
        elif not target:
            return Sum(tuple(terms)) if len(terms) > 1 else terms[0][1]
        elif has_dice and number:  # Straight after dice, a comparison may count them.
            total = text[: -len(f">={target}")]
            return Check(Sum(tuple(terms)), Condition(">=", int(target)), total)
        else:
            break
    return None
