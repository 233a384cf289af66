"""Reads a thing as a book or a player writes it: "Crossbow (d8, bulky)", "3 Torches"."""

import re
from typing import NamedTuple

DICE_LABEL = "dice"  # for dice that no word beside them names
NOTES_LABEL = "notes"
YES = "yes"  # what is written for a flag

_AMOUNT = r"[-+−]?\d*d\d+(?: ?[-+−] ?\d*d?\d+)*|[-+−]?\d+(?:,\d{3})*(?:[./]\d+)?"
_WORDS = r"[^\W\d][\w'’-]*(?: [^\W\d][\w'’-]*)?"
_AMOUNT_FIRST = re.compile(rf"(?P<amount>{_AMOUNT})(?: (?P<label>{_WORDS})\.?)?", re.IGNORECASE)
_LABEL_FIRST = re.compile(rf"(?P<label>{_WORDS}):? (?P<amount>{_AMOUNT})", re.IGNORECASE)
_BRACKETS = re.compile(r" ?\(([^()]*)\)")

_COMMA = re.compile(r";|(?<!\d),|,(?!\d{3}\b)")  # but not the one in 1,000
_UNIT = r"(?:ft|feet|foot|inch(?:es)?|yards?|m|met(?:re|er)s?|lbs?|kg|oz)\b"
_COUNT_FIRST = re.compile(
    rf"(?P<count>\d{{1,9}})(?: ?[x×])? (?!{_UNIT})(?P<thing>[^\W\d].*)", re.IGNORECASE
)
_COUNT_LAST = re.compile(r"(?P<thing>.*\S) [x×] ?(?P<count>\d{1,9})", re.IGNORECASE)


class WrittenItem(NamedTuple):
    name: str
    values: dict[str, str]  # as they are written, by their label


class ItemPart(NamedTuple):
    """What stands between two commas in an item's brackets."""

    words: str
    label: str  # empty if the words are not a labelled amount, dice or a single word
    value: str


def item_parts(text: str) -> tuple[str, list[ItemPart]]:
    """An item's name, and all that is in its brackets. Brackets alone are a name."""
    name = " ".join(_BRACKETS.sub("", text).split())
    if not name:
        return text.strip(), []
    return name, [part for bracket in _BRACKETS.findall(text) for part in parts_in(bracket)]


def parts_in(details: str) -> list[ItemPart]:
    """The parts of such as "d8, bulky"."""
    parts = (each.strip() for each in _COMMA.split(details))
    return [ItemPart(words, *_labelled(words)) for words in parts if words]


def read_item(text: str) -> WrittenItem:
    """An item's name, and what its brackets say of it. No word is lost: the rest are notes."""
    name, parts = item_parts(text)
    values: dict[str, str] = {}
    notes: list[str] = []
    for words, label, value in parts:
        if label and label not in values:
            values[label] = value
        else:
            notes.append(words)
    if notes:
        values[NOTES_LABEL] = ", ".join(notes)
    return WrittenItem(name, values)


def read_quantity(name: str) -> tuple[str, str] | None:
    """How many of what: "3 Torches", "3 x Torch" or "Torch x3". "10 ft pole" is one pole."""
    match = _COUNT_FIRST.fullmatch(name) or _COUNT_LAST.fullmatch(name)
    return (match["count"], match["thing"]) if match else None


def _labelled(part: str) -> tuple[str, str]:
    """The label and value of "3 uses", "Armor 2", "d8" or "bulky". Else the label is empty."""
    if match := _AMOUNT_FIRST.fullmatch(part) or _LABEL_FIRST.fullmatch(part):
        bare_dice = DICE_LABEL if "d" in match["amount"].lower() else ""
        return match["label"] or bare_dice, match["amount"]
    return (part, YES) if re.fullmatch(r"[^\W\d][\w-]*", part) else ("", part)
