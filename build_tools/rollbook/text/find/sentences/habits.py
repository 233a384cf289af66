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
    r"(?:keep|take|use)\b[^.\n]{0,20} highe(?:st|r)\b"
    r"[^.\n]{0,80}(?:e\.g\.,?)? \(?d[0-9]+ ?\+ ?d[0-9]+"
)
_ROLLS_UNDER = re.compile(r"roll(?<!\wroll)(?:s|ing)?[- ](?:equal (?:to )?or )?(?:under|below)\b")
_ADDS_A_STAT = re.compile(
    r"roll (?:an? )?([1-9]?d[0-9]+)(?: ?\+ ?|,? and add | plus )"
    r"(?:\w+ ){0,2}(?:stat|attribute|trait)s?\b"
)
_RESULTS_OF_2D6 = re.compile(r"\b7 ?(?:--?|–|to) ?9\b")
_MAY_HAVE_DICE = re.compile(r"[0-9](?<=[dwtk].)|sided")


def learn_habits(texts: Iterable[str]) -> Habits:
    """The habits of the text that these are all the blocks of."""
    lines = [(text if text.isascii() else text.translate(NARROW)).lower() for text in texts]
    whole, with_dice = "\n".join(lines), "\n".join(filter(_MAY_HAVE_DICE.search, lines))
    dice = {(count or "1", sides) for count, sides in _DICE.findall(with_dice)}
    kinds = {sides for _, sides in dice}
    kinds.update(_SIDES.get(word, word) for word in _SIDED.findall(with_dice))
    if "6" in kinds:
        kinds -= {"3", "66", "666"}  # these are rolled with a d6
    has_one_kind = len(kinds) == 1 and _ROLLS_SIDELESS.search(whole)
    with_a_stat = Counter(re.sub("^d", "1d", each) for each in _ADDS_A_STAT.findall(with_dice))
    names_2d6, names_d20 = ("2", "6") in dice, ("1", "20") in dice
    suggests_2d6 = names_2d6 or not (names_d20 or with_a_stat)
    if suggests_2d6 and _RESULTS_OF_2D6.search(whole) and with_a_stat.keys() <= {"1d20"}:
        with_a_stat = Counter(["2d6"])
    return Habits(
        letters=letters_for_d(with_dice),
        sideless=f"d{min(kinds)}" if has_one_kind else "",
        sideless_in_doubt=bool(has_one_kind and _PICKS_OR_COUNTS.search(whole)),
        plus_keeps_highest=bool(_PLUS_EXPLAINED.search(with_dice)),
        rolls_under=bool(_ROLLS_UNDER.search(whole)),
        usual_roll=max(with_a_stat, key=with_a_stat.__getitem__, default="2d6"),
        usual_roll_in_doubt=len(with_a_stat) > 1 if with_a_stat else names_d20 or not names_2d6,
        dice=frozenset(f"{count}d{sides}" for count, sides in dice),
    )
