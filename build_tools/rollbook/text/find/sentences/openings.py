"""The places where a roll starts: written dice, and phrases that stand for dice."""

import re
from collections.abc import Callable
from dataclasses import replace

from rollbook.text.find.dice import ROLL_BEFORE, Found
from rollbook.text.find.dice_spelling import Habits
from rollbook.text.find.sentences.reading import Reading
from rollbook.text.find.sentences.wording import END, NUMBERS, number_of

_SIDELESS = re.compile(r"[0-9]+[dD](?![0-9%fF])")
_COUNT_APART = re.compile(  # "roll two d6", "the best of 3 d6"
    rf"(?i)\b(?:(?P<order>roll(?:s|ing)?)|(?:{END}) of) (?P<count>[2-9]|{'|'.join(NUMBERS[1:])}) $"
)
_SAME_DICE = re.compile(r"d[0-9]+(?: ?\+ ?d[0-9]+)+")
_A_NOUN = re.compile(r"(?i)(?:\b(?:an?|the|your|die|dice|attack|damage|skill)|[0-9]) $")  # "roll"
_A_BONUS = re.compile(
    r"\b(?:an?|(?:gain|gett?|grant|add|conferr?|suffer)(?:s|ing)?|extra|additional|bonus|penalty"
    r"|(?:giv|tak|receiv|provid)(?:es?|ing))\b(?: [\w'’]+){0,3} $|\b(?:is|are|made) at $",
    re.IGNORECASE,
)

_A_CIRCUMSTANCE = re.compile(r"(?i)\b(?:at|for|is|are|being|has|have|of) $")
# A whole attack is labelled as one, or comes with its reach or its damage.
_OF_AN_ATTACK = re.compile(
    r"(?i)\battacks?(?: roll)?: |hit(?:[.,;] (?:reach|range|hit)| with \w+ attacks)\b"
    r"|\b[0-9]*d[0-9]"
)


def from_dice(text: str, found: Found, habits: Habits) -> Reading:
    is_ordered = bool(ROLL_BEFORE.search(text, max(found.start - 16, 0), found.start))
    reading = Reading(found.start, found.end, found.expression, is_ordered)
    counted = _COUNT_APART.search(text, max(found.start - 20, 0), found.start)
    if counted and found.expression[0] in "dD":
        reading = replace(reading, start=counted.start("count"), is_ordered=bool(counted["order"]))
        return reading.as_total(f"{number_of(counted['count'])}{found.expression}")
    if habits.plus_keeps_highest and _SAME_DICE.fullmatch(found.expression):
        return reading.as_total(f"{{{', '.join(re.findall('d[0-9]+', found.expression))}}}kh1")
    return reading


def has_no_sides(text: str, reading: Reading) -> bool:
    return bool(_SIDELESS.match(text, reading.start))


def _attack(match: re.Match[str], habits: Habits) -> Reading | None:
    """An attack such as "+4 to hit", unless it is a bonus to some other roll."""
    before = match.string[max(match.start() - 50, 0) : match.start()]
    sign = "+" if match["sign"] == "+" else "-"
    is_penalty = sign == "-" and not before.endswith(": ")
    if is_penalty or _A_BONUS.search(before):
        return None
    reading = Reading(*match.span("bonus"), f"1d20{sign}{match['size']}")
    if habits.dice and "1d20" not in habits.dice and not before.lower().endswith("attack: "):
        return reading.in_doubt("the text never names the d20 that it would need")
    around = before + match[0] + match.string[match.end() : match.end() + 60]
    if _A_CIRCUMSTANCE.search(before) or not _OF_AN_ATTACK.search(around):
        return reading.in_doubt("it may be a bonus to some other roll")
    return reading


def _chance(match: re.Match[str], habits: Habits) -> Reading | None:
    ways, sides = int(match["ways"]), int(match["sides"])
    return Reading(*match.span(), f"1d{sides}", target=f"<={ways}") if ways < sides else None


def _best_or_worst(match: re.Match[str], habits: Habits) -> Reading:
    """One die of several, written as "b[2d8]+1" or "w[2d8]"."""
    keep = "kh1" if match["end"] == "b" else "kl1"
    return Reading(*match.span(), f"{match['dice']}{keep}{match['inside']}{match['after']}")


def _recharge(match: re.Match[str], habits: Habits) -> Reading:
    return Reading(*match.span(), "1d6", target=f">={match['low'] or 6}")


def _move(match: re.Match[str], habits: Habits) -> Reading | None:
    """A move such as "roll+Wits". What follows the word is left for the clauses to read."""
    if _A_NOUN.search(match.string, max(match.start() - 12, 0), match.start()):
        return None
    reading = Reading(*match.span(), habits.usual_roll, is_ordered=True)
    if habits.usual_roll_in_doubt:
        return reading.in_doubt("it does not say which dice to roll")
    return reading


_ATTACK = r"""
    (?<![\w)/]) (?P<bonus> (?P<sign>[-+−–]) (?P<size>[0-9]{1,2}) [ ]to[ ]hit )\b
    (?![- ](?:point|di[ec]|roll|and[ ]damage))
"""
_CHANCE = r"""
    (?=[1-9])(?<![\w.,/–-]) (?:1(?:--?|–))? (?P<ways>[1-9][0-9]?)
    (?: [-‑–]in[-‑–] | [ ]in[ ](?=[0-9]+[ ](?:chance|odds)) )
    (?P<sides>100|20|12|10|[468])\b (?![,.][0-9])
"""
_BEST_OR_WORST = r"""
    \b(?P<end>[bw]) \[ (?P<dice>[2-9]d[1-9][0-9]?) (?P<inside>(?:[-+][0-9]{1,2})?) \]
    (?P<after>(?:[-+][0-9]{1,2}\b)?)
"""
_RECHARGE = r"\b[Rr]echarge[ ](?:(?P<low>[2-5])[ ]?[-–—][ ]?)?6\b(?=[).,;]|$)"
_MOVE = r"\b(?<!-)[Rr]oll(?=[ ]?\+[ ]?[^\W\d])"

Opening = Callable[[re.Match[str], Habits], Reading | None]
# Letters that any match has, which spare most texts the search; the pattern; what it rolls.
OPENINGS: tuple[tuple[str, re.Pattern[str], Opening], ...] = (
    ("to hit", re.compile(_ATTACK, re.VERBOSE), _attack),
    ("in", re.compile(_CHANCE, re.VERBOSE), _chance),
    ("[", re.compile(_BEST_OR_WORST, re.VERBOSE), _best_or_worst),
    ("echarge", re.compile(_RECHARGE), _recharge),
    ("+", re.compile(_MOVE), _move),
)
