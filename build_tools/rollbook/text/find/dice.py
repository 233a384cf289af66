"""Finds the dice written in a sentence.

Prose is read more warily than a typed expression: a dash may be a range, an exclamation mark
may end the sentence, and "D4" may be a room on the map.
"""

import re
from dataclasses import dataclass
from math import prod

from rollbook.engine.dice import parse
from rollbook.engine.errors import Refusal


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    expression: str  # in the text's own spelling


# No repeat that can fail is unbounded, which keeps the search linear.
_GAP = "[ \u00a0\u2009\u202f]?"
_TIMES = "[*xX×✕⋅]"
_FACES = "(?:[<>]=?|[=≥≤])?[0-9]{1,7}"
_MODIFIER = rf"""(?:
    (?i:k[hl]?|d[hl])[0-9]{{0,4}} | (?i:r[or]|min|max){_FACES} | (?=[<>=≥≤]){_FACES}
    | !!?{_FACES} | !!?(?=[kKdD,.;)+*×-]|[ ][a-z+×])
)"""
_DICE = rf"""
    (?:[0-9]{{1,5}})?[dD](?:[1-9][0-9]{{0,6}}|%|[fF]){_MODIFIER}{{0,6}}
    (?: (?={_TIMES}[0-9]|[cghsx]p\b) | (?! \w | ['’]s\b | \.[a-z0-9]{{2,4}}\b | \.[0-9] ) )
"""
_NUMBER = r"(?>[0-9]{1,3}(?:,[0-9]{3}){1,3}(?![0-9])|[0-9]{1,9}(?:\.[0-9]{1,4})?)"
# A number that belongs to what follows it: 2d, 50%, 2nd, "1:", "2 × level", "1/level".
_CLAIMED = rf"""(?:
    [0-9%:½] | [dD](?![a-zA-Z]) | (?:st|nd|rd|th)\b | /
    | {_GAP}{_TIMES}(?![a-zA-Z]|{_GAP}[0-9]) | {_GAP}[*×][a-zA-Z]
)"""
_OPERAND = rf"(?:{_DICE}|{_NUMBER}(?!{_CLAIMED}))"

_START = re.compile(
    rf"""
    (?P<address> (?:://|\bwww\.)\S+ )
    | (?<![\w#@$£€\\]) (?<![0-9]\.)
      (?<![^\W\d][-.](?=[0-9]{{0,5}}[dD][0-9]{{1,7}}[-_][a-z]))  # the middle of a file's name
      (?P<lead> (?<![-–−/*×+,]) (?<![-–−/*×+][ ]) {_NUMBER}{_GAP}(?:\+|{_TIMES}){_GAP} )?
      (?P<dice> {_DICE} )
    """,
    re.VERBOSE,
)
_MORE = re.compile(
    rf"""
    {_GAP}(?:[+−]|{_TIMES}){_GAP}{_OPERAND}
    | (?![ ].[ ][0-9]{{1,3}}[-–][0-9])  # a dash that brings in results: "1d6 – 1-2 is a miss"
      {_GAP}[-–‑]{_GAP}(?: (?P<dice>{_DICE}) | {_NUMBER}(?!{_CLAIMED}) )
    | (?:/|{_GAP}÷{_GAP}){_NUMBER}(?!{_CLAIMED}|[ ](?:level|round|turn|minute|hour|day|feet|ft))
    """,
    re.VERBOSE,
)
_SCALED = re.compile(rf"\){_GAP}(?:{_TIMES}|[/÷]){_GAP}{_OPERAND}", re.VERBOSE)
_COUNT_AND_SIDES = re.compile(r"([0-9]*)[dD]([0-9]*)")
_LABEL_BEFORE = re.compile(r"(?:\b[A-CE-Z][0-9]{1,3}(?:,|,? and|,? or)|(?i:room|door|area)s?) $")
_LABEL_AFTER = re.compile(r"(?:,|,? and|,? or) [A-CE-Z][0-9]{1,3}\b")
_COMMON_SIDES = {3, 4, 6, 8, 10, 12, 20, 30, 66, 100, 666}
_MOST_TERMS = 20


def find_dice(text: str) -> list[Found]:
    """Each roll in the text, in order. Every expression found parses."""
    found: list[Found] = []
    place = 0
    while first := _START.search(text, place):
        start, place = first.span()
        if first["address"] or _is_label(text, first):
            continue
        place = _end_of_terms(text, first)
        if start == 0 and len(text) - place <= 2 and not text[place:].strip("!"):
            place = len(text)  # dice alone in a table's cell are no exclamation
        opened = start > (found[-1].end if found else 0) and text[start - 1] == "("
        if opened and (scaled := _SCALED.match(text, place)):
            start, place = start - 1, scaled.end()
        try:
            parse(text[start:place])
        except Refusal:
            continue
        found.append(Found(start, place, text[start:place]))
    return found


def _count_and_sides(dice: str) -> tuple[int, int]:
    count, sides = _COUNT_AND_SIDES.findall(dice)[0]
    return int(count or 1), int(sides or (100 if "%" in dice else 3))


def _is_label(text: str, first: re.Match[str]) -> bool:
    """Whether this is a name such as "door D4", where it could be a die with no count."""
    dice = first["dice"]
    if dice[0] != "D":
        return dice in ("d1", "df")
    start, end = first.span("dice")
    return (
        _count_and_sides(dice)[1] not in _COMMON_SIDES
        or bool(_LABEL_BEFORE.search(text, max(start - 12, 0), start))
        or bool(_LABEL_AFTER.match(text, end))
    )


def _end_of_terms(text: str, first: re.Match[str]) -> int:
    end = first.end()
    size = prod(_count_and_sides(first["dice"]))
    for _ in range(_MOST_TERMS):
        if not (more := _MORE.match(text, end)):
            break
        # After a dash, bigger dice are the top of a range: "2d6-3d6 wolves".
        if more["dice"] and prod(_count_and_sides(more["dice"])) > size:
            break
        end = more.end()
    return end
