"""Learns from a whole text how it writes its rolls."""

import re
from collections import Counter
from collections.abc import Iterable

from rollbook.text.find.dice import letters_for_d
from rollbook.text.find.dice_spelling import NARROW, Habits

_DICE = re.compile(r"(?<![a-z0-9])([0-9]{0,3})d([1-9][0-9]{0,2})(?![0-9])")
_SIDED = re.compile(r"\b(four|six|eight|ten|twelve|twenty|[0-9]{1,2})[- ]sided di")
_SIDES = {"four": "4", "six": "6", "eight": "8", "ten": "10", "twelve": "12", "twenty": "20"}
_ROLLS_SIDELESS = re.compile(r"\b(?:roll|throw)\w{0,3} [0-9]{1,2}d\b|\b[0-9]{1,2}d ?\+ ?[0-9]\b")
_PICKS_OR_COUNTS = re.compile(
    r"\bhighest (?:single )?(?:die|result|roll)|\b[0-9]+ successes|number of successes"
)
_PLUS_EXPLAINED = re.compile(
    r"\b(?:keep|take|use)\b[^.\n]{0,20} highe(?:st|r)\b"
    r"[^.\n]{0,80}(?:e\.g\.,?)? \(?d[0-9]+ ?\+ ?d[0-9]+"
)
_ROLLS_UNDER = re.compile(r"\broll(?:s|ing)?[- ](?:equal (?:to )?or )?(?:under|below)\b")
_ROLL_AND_ADD = re.compile(r"\broll (?:an? )?([0-9]?d[0-9]+)(?: ?\+ ?[a-z]{2}|,? and add| plus)")


def learn_habits(texts: Iterable[str]) -> Habits:
    """The habits of the text that these are all the blocks of."""
    whole = "\n".join(texts).translate(NARROW).lower()
    dice = {(count or "1", sides) for count, sides in _DICE.findall(whole)}
    kinds = {sides for _, sides in dice} | {
        _SIDES.get(word, word) for word in _SIDED.findall(whole)
    }
    kinds -= {"3", "66", "666"} if "6" in kinds else set()  # all are rolled with a d6
    has_one_kind = len(kinds) == 1 and _ROLLS_SIDELESS.search(whole)
    added_to = Counter(each for each in _ROLL_AND_ADD.findall(whole) if each[0] not in "d1")
    return Habits(
        letters=letters_for_d(whole),
        sideless=f"d{min(kinds)}" if has_one_kind else "",
        sideless_in_doubt=bool(has_one_kind and _PICKS_OR_COUNTS.search(whole)),
        plus_keeps_highest=bool(_PLUS_EXPLAINED.search(whole)),
        rolls_under=bool(_ROLLS_UNDER.search(whole)),
        usual_roll=max(added_to, key=added_to.__getitem__, default="2d6"),
        dice=frozenset(f"{count}d{sides}" for count, sides in dice),
    )
