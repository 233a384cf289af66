"""Reads a sum written in words, such as "Dexterity + Size Bonus", for the dice parser."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollbook.engine.dice import has_dice
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.errors import Refusal
from rollbook.text.find.comparisons import with_one_meaning
from rollbook.text.find.dice_spelling import NARROW, POOL, with_plain_numbers

WORD = r"[^\W\d][\w'’]*"
NO_TERM = rf"(?:{POOL}(?!\w)|[xX](?=[ (\d])|(?:floor|ceil|min|max|abs)[ ]?\()"
TOKEN = re.compile(
    rf"""(?P<plain> {POOL}(?!\w) | {POOL}cs(?=[<>=≤≥])
                 | (?i:floor|ceil|min|max|abs)(?=[ ]?\() | \d+(?:\.\d+)? )
       | (?P<times> (?<=[\d)])[xX](?![a-z]) | (?<=[ ])[xX](?=[ (\d]) | [×·] )
       | (?P<term> {WORD} (?: [- ](?!{NO_TERM}){WORD} )* )""",
    re.VERBOSE,
)
SIGNS = NARROW | PLAIN_MINUS | str.maketrans({"÷": "/", "[": "(", "]": ")", "½": "(1/2)"})
SPACE_AFTER_COUNT = re.compile(r"(?<=[\d!%F]cs) +(?=[<>=≤≥])")  # as in "5d10cs >= Risk"
ROUNDING = re.compile(r"(?<![, ])[, ]*+\(?\bround(?:ed|ing)? (down|up)\)?$", re.IGNORECASE)
BOUND = re.compile(r"(?<![, ])[, ]*+\(?\b(min|max)(?:imum|\.)?(?: of)? (\d+)\)?$", re.IGNORECASE)
# A term with one of these in it is a sentence, and reading it as one number would be a guess.
PROSE = re.compile(r"\b(?:or|and|if|per|plus|minus|times|divided|twice|double|whichever)\b", re.I)
LONGEST_TERM = 5  # words
LONGEST = 2_000  # characters, which also bounds how deeply halves and endings nest


class Sum(NamedTuple):
    template: str  # the sum, with "{0}" for the first term and so on
    terms: tuple[str, ...]
    rolls: bool

    def named(self, names: Sequence[str]) -> str:
        """The sum with a name in braces for each term."""
        return self.template.format(*(f"{{{name}}}" for name in names))


def read_sum(text: str, is_known: Callable[[str], bool] = lambda term: False) -> Sum:
    """Refuses what is not plain arithmetic. `is_known` tells "Str-Dex" from "Off-Hand"."""
    sum_ = _read(text, is_known)
    return sum_._replace(template=with_one_meaning(sum_.template, sum_.terms))


def _read(text: str, is_known: Callable[[str], bool]) -> Sum:
    text = text.strip().rstrip(".").replace("½ ", "half ").translate(SIGNS)
    if not re.search(r"(?i)(?:min|max) ?\(", text):  # where "x 1,5" is two arguments
        text = with_plain_numbers(text)
    if len(text) > LONGEST:
        raise Refusal(f"It is longer than {LONGEST:,} characters.")
    if "{" in text or "}" in text:
        raise Refusal("Braces have no meaning in a formula.")
    if bound := BOUND.search(text):
        inner = _read(text[: bound.start()], is_known)
        function = "max" if bound[1].lower() == "min" else "min"
        return inner._replace(template=f"{function}({inner.template}, {bound[2]})")
    if rounding := ROUNDING.search(text):
        inner = _read(text[: rounding.start()], is_known)
        function = "floor" if rounding[1].lower() == "down" else "ceil"
        return inner._replace(template=f"{function}({inner.template})")
    terms: dict[str, int] = {}

    def term(words: str) -> str:
        if not is_known(words):
            parts = words.split("-")
            if len(parts) > 1 and (words.isupper() or all(map(is_known, parts))):
                return " - ".join(map(term, parts))
            if half := re.fullmatch(r"(?i:half)(?: of)? (.+)", words):
                return f"({term(half[1])} / 2)"
            words = re.sub(r"^(?i:your|the|their) ", "", words)
            if not is_known(words) and (PROSE.search(words) or len(words.split()) > LONGEST_TERM):
                raise Refusal(f'"{words}" is not the name of one number.')
        return f"{{{terms.setdefault(words, len(terms))}}}"

    def token(match: re.Match[str]) -> str:
        return match["plain"] or ("*" if match["times"] else term(match["term"]))

    template = TOKEN.sub(token, SPACE_AFTER_COUNT.sub("", text))
    try:
        rolls = has_dice(template.format(*["(2)"] * len(terms)))
    except Refusal:
        raise Refusal("It is not a sum of numbers, dice and names.") from None
    return Sum(template, tuple(terms), rolls)


def names_of(term: str) -> list[str]:
    """A term and its short form: "Hit Points (HP)" is "Hit Points" and "HP"."""
    match = re.fullmatch(r"(.+?) ?\((.+)\)", term.strip())
    return [match[1], match[2]] if match else [term.strip()]
