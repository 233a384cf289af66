"""Reads a thing as a book or a player writes it: "Crossbow (d8, bulky)", "3 Torches"."""

import re
from typing import NamedTuple

DICE_LABEL = "dice"  # for dice that no word beside them names
NOTES_LABEL = "notes"
YES = "yes"  # what is written for a flag

_AMOUNT = r"[-+−]?\d*d\d+(?: ?[-+−] ?\d*d?\d+)*|[-+−]?\d+(?:[./]\d+)?"
_WORDS = r"[^\W\d][\w'’-]*(?: [^\W\d][\w'’-]*)?"
_AMOUNT_FIRST = re.compile(rf"(?P<amount>{_AMOUNT})(?: (?P<label>{_WORDS})\.?)?", re.IGNORECASE)
_LABEL_FIRST = re.compile(rf"(?P<label>{_WORDS}):? (?P<amount>{_AMOUNT})", re.IGNORECASE)
_BRACKETS = re.compile(r" ?\(([^()]*)\)")


class WrittenItem(NamedTuple):
    name: str
    values: dict[str, str]  # as they are written, by their label


def read_item(text: str) -> WrittenItem:
    """An item's name, and what its brackets say of it. No word is lost: the rest are notes."""
    values: dict[str, str] = {}
    notes: list[str] = []
    for bracket in _BRACKETS.findall(text):
        for part in filter(None, map(str.strip, re.split("[,;]", bracket))):
            label, value = _labelled(part)
            if label and label not in values:
                values[label] = value
            else:
                notes.append(part)
    if notes:
        values[NOTES_LABEL] = ", ".join(notes)
    name = " ".join(_BRACKETS.sub("", text).split())
    return WrittenItem(name, values) if name else WrittenItem(text.strip(), {})


def _labelled(part: str) -> tuple[str, str]:
    """The label and value of "3 uses", "Armor 2", "d8" or "bulky". Else the label is empty."""
    if match := _AMOUNT_FIRST.fullmatch(part) or _LABEL_FIRST.fullmatch(part):
        bare_dice = DICE_LABEL if "d" in match["amount"].lower() else ""
        return match["label"] or bare_dice, match["amount"]
    return (part, YES) if re.fullmatch(r"[^\W\d][\w-]*", part) else ("", part)
