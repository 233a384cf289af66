"""Which of a result's words apply now, as in "2d4 herons", and which later, as a sword's d8."""

import re

from rollbook.text.find.sentences import TextRoll

_LATER = re.compile(
    r"(?i)\b(?:if|when(?:ever)?|unless|until|may|can|could|once (?!more|on|again)\w+"
    r"|(?:each|first|next) time|every|per|targets?|chance|on an?)\b"
)
_DICE = re.compile(r"[\d(+×x ]*[^\W\d](?:[\d%]|$)")
_USES = re.compile(
    r"(?i)\b(?:roll(?:s|ing)?|deal(?:s|ing)?|do(?:es|ing)|inflicts?|cures|heals|restores|adds?"
    r"|uses?|to (?:cure|heal|restore|regain)|upgrades? to)\b[^.,;:]{0,16}$"
)
_DAMAGE = re.compile(r"(?i)(?: \w+){0,2}? (?:damage|dmg|die|dice|instead)\b")
_STAT_LABEL = re.compile(r"(?i)\b(?:damage|dmg|attacks?|die|dice|hd)\b")


def describes(cell: str, label: str, *, is_first: bool) -> bool:
    """Whether a cell only tells of the thing that its row names, as a spell's effect does."""
    is_sentence = cell.endswith(".") and not cell[0].isdigit()
    return bool(_STAT_LABEL.search(label)) or (is_sentence and not is_first)


def is_quantity(cell: str, roll: TextRoll) -> bool:
    """Whether dice say how many there are now, and are not some thing's own, to roll later."""
    is_plain_dice = _DICE.match(cell, roll.start, roll.end)  # and not "+4 to hit" or "1-in-6"
    if not is_plain_dice or roll.modifiers or roll.target or roll.bands or roll.doubt:
        return False
    if re.search(r"[/÷]|\.[0-9]", roll.notation):  # The text must say how to round it.
        return False
    before, after = cell[max(roll.start - 80, 0) : roll.start], cell[roll.end : roll.end + 40]
    if is_for_later(cell, roll.start) or _USES.search(before):
        return False
    counted = cell[roll.start].isdigit()
    if before.rfind("(") > before.rfind(")"):  # "Wolves (2d4)" and "(2d6 gp)", but not "Axe (1d8)"
        plural = before.rstrip("( ").endswith("s") and after.startswith(")")
        of_things = re.match(r" ?(?:[a-z]+s|[cgs]p)\b", after)
        return before.endswith("(") and bool((counted and plural) or of_things)
    if _DAMAGE.match(after):
        return counted and not before.rstrip().endswith(",")
    return counted or not (before or after) or bool(re.match(r" \w", after))


def is_for_later(cell: str, place: int) -> bool:
    """Whether the sentence has set a condition by this place."""
    return bool(_LATER.search(re.split(r"[.!?]\s|\n", cell[max(place - 300, 0) : place])[-1]))
