"""What Obsidian's links, and its dice plugin's rolls, show to a reader."""

import re

from rollbook.text.find.dice import find_dice
from rollbook.text.spans import PICTURES, Span, Styled

ROLL = re.compile(r"dice(?:-mod|[+-])?: *(\S.*)")
ROLLED_TABLE = re.compile(r"(\S*? ?)\[\[([^\[\]|]+?)#?(\^[\w-]+)?(?:\|[^\[\]]*)?\]\]#?(\^[\w-]+)?")
LABEL = re.compile(r"\|text\((.*)\)")
SIZE = re.compile(r"(?:(.*)\|)?(\d{2,4})(?:x\d+)?")
TABLETOP_ROLL = re.compile(r"/(?:r|roll|gmr|gmroll) +")


def link(is_embed: bool, target: str, alias: str) -> Styled:
    """The words and the span of "[[target|alias]]". Virtual tabletops write rolls that way too."""
    if is_embed and target.lower().endswith(PICTURES):
        attributes = sized(alias, alone=True)
        width = f'width="{attributes["width"]}"' if "width" in attributes else ""
        return Styled(attributes["alt"], [Span(0, len(attributes["alt"]), "embed", target, width)])
    roll = TABLETOP_ROLL.sub("", target)
    if any(found.start == 0 and found.end == len(roll) for found in find_dice(roll)) and not alias:
        return Styled(roll)
    words = alias or " > ".join(part for part in target.split("#") if part and part[0] != "^")
    words = words or target.lstrip("#^") or target
    return Styled(words, [Span(0, len(words), "embed" if is_embed else "wikilink", target)])


def sized(words: str, alone: bool = False) -> dict[str, str]:
    """A picture's description, and the width after its bar, as in "The pass|300"."""
    size = SIZE.fullmatch(words)
    if size and (alone or size[1] is not None):
        return {"alt": size[1] or "", "width": size[2]}
    return {"alt": words}


def inline_roll(code: str) -> Styled | None:
    """`dice: 2d6` is its dice, and `dice: [[Loot^gems]]` a link to the table. Else it is code."""
    if not (roll := ROLL.fullmatch(code)):
        return None
    if table := ROLLED_TABLE.match(roll[1]):
        times, note, block = table[1], table[2], table[3] or table[4]
        name = block[1:] if block else note
        words = f"{times.strip()} {name}".strip()
        target = f"{note}#{block}" if block else note
        return Styled(words, [Span(len(words) - len(name), len(words), "wikilink", target)])
    dice, label = roll[1].partition("|")[0].strip(), LABEL.search(roll[1])
    return Styled(f"{label[1]} ({dice})" if label else dice) or None
