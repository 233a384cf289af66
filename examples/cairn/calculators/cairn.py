"""Cairn, second edition. Backgrounds, gear, tables and creatures all come from the book."""

import re
from itertools import pairwise
from typing import Any, Literal

from rollbook import Dice, Drawn, Outcome, Refusal, Row, Rows, Sheet, action, check, stat

Edge = Literal["normal", "impaired", "enhanced"]
# How the book's results hand out things, describe them, and add to gold.
GIFT = r"(?i)\b(?:take|start|begin|carry|inherited|consumed|behind)\b.*?(?=\.| that | from | to |$)"
ITEM = r" \((?:d\d|\+?\d|petty|bulky)"
QUALITY = r"(?i)(?<![+\w])d\d+(?=[,)]| damage)|\d (?:use|charge|slot)s?\b|petty|bulky|blast(?=[,)])"
MORE_GOLD = r"(?i)(?:extra |take |money \(|\(\+)(\d+)gp(?! worth)"
NOT_ABOUT_THINGS = "earn|vow|pays|principle|Unseelie"  # words in the titles of such tables


@stat
def slots(inventory: Rows, gold: int, coins: str) -> int:
    carried = [item for item in inventory if not item["stowed"] and not item["petty"]]
    purse = gold // 100 if coins == "each" else min(gold // 100, 1)
    return purse + sum(2 if item["bulky"] else 1 for item in carried)


@check
def full(slots: int) -> str:
    return "All ten slots are full: 0 HP. Drop or stow something." if slots >= 10 else ""


@stat
def hp_limit(max_hp: int, slots: int, panicked: bool) -> int:
    return 0 if slots >= 10 or panicked else max_hp


@stat
def armor(inventory: Rows) -> int:
    return min(sum(item["armor"] or 0 for item in inventory if not item["stowed"]), 3)


@stat
def down(sheet: Sheet) -> bool:
    helpless = not sheet.is_creature and 0 in (sheet["dexterity"], sheet["willpower"])
    return helpless or sheet["critical"] or sheet["strength"] == 0


def pack(inventory: Rows, result: Drawn, is_a_thing: bool) -> Rows:
    """Add the things that a result hands out or, failing those, the thing that it is."""
    gifts = " ".join(re.findall(GIFT, result))
    bold = [name for name in result.bold if not re.search(r"\d|Fatigue", name)]
    names = [name for name in bold if name in gifts or re.search(re.escape(name) + ITEM, result)]
    names = names or re.findall(r"(?:Take a|\) and) (\w+ ?\w*)" + ITEM, result)
    names = names or [name for name in bold if is_a_thing and result.startswith(name)]
    for name, following in pairwise([*names, "\n"]):
        about = result.partition(name)[2].partition(following)[0]
        qualities = re.findall(r"^ \((.*?)\)", about) or re.findall(QUALITY, about)
        inventory = inventory.add(f"{name} ({', '.join(qualities)})")
    return inventory


@action
def new_character(rolled: Sheet, coins: str, dice: Dice, *, youngest: bool = False) -> Outcome:
    background, inventory, past = rolled["background"], rolled["inventory"], ""
    extra = re.findall("(Bonds|Omens) table", background["text"]) + ["Omens"] * youngest
    for table in [*background.tables, "Bonds", *dict.fromkeys(extra)]:
        result = dice.draw(table)
        past += f"{table.partition(' Roll ')[0]}\n{': '.join(result.values)}\n\n"
        inventory = pack(inventory, result, is_a_thing=not re.search(NOT_ABOUT_THINGS, table))
    gold = rolled["gold"] + sum(map(int, re.findall(MORE_GOLD, past)))
    hp = rolled["max_hp"] + sum(map(int, re.findall(r"(?i)start with \+(\d) HP", past)))
    for item in inventory:
        if "slots" in item.notes or item.notes == "see table":  # a mount or cart; a placeholder
            inventory = inventory.changed(item, stowed=True)
    for item in reversed(inventory):
        is_spare = not (item["petty"] or item["damage"] or item["armor"])
        if is_spare and slots(inventory, gold, coins) >= 10:
            inventory = inventory.changed(item, stowed=True)
    story = {"past": past.strip(), "traits": dice.draw("Character Traits")}
    say = f"{rolled.name}, {background.name}. You may swap two Attributes."
    return Outcome(say, inventory=inventory, gold=gold, max_hp=hp, hp=hp, **story)


@action
def take_damage(sheet: Sheet, dice: Dice, *, roll: int = 1, pierce: bool = False) -> Outcome:
    hp, damage = sheet["hp"], roll if pierce else max(roll - sheet["armor"], 0)
    say = f"{sheet.name} takes {damage} damage"
    if damage == hp > 0 and not sheet.is_creature:
        return Outcome(f"{say}. {sheet.record('Scars Table', min(hp, 12))['result']}", "Scar", hp=0)
    if damage <= hp:
        return Outcome(f"{say}.", "HP lost" if damage else "No harm", hp=hp - damage)
    strength = sheet["strength"] - (damage - hp)
    if strength <= 0:
        return Outcome(f"{say}, and dies at STR 0.", "Dead", hp=0, strength=0)
    if dice.roll("d20") <= min(strength, 19):
        return Outcome(f"{say}, and saves at STR {strength}.", "STR lost", hp=0, strength=strength)
    say += f", and fails a save at STR {strength}."
    return Outcome(say, "Critical Damage", hp=0, strength=strength, critical=True)


@action
def attack(
    weapon: Row | None, sheet: Sheet, dice: Dice, *, target: Sheet | None, edge: Edge, allies: str
) -> Outcome:
    """Of several attackers' dice, the highest counts. For a blast, press once for each target."""
    arm: Any = weapon or {"damage": "d4", "blast": False, "ignores_armor": False}
    size_gap = sheet["detachment"] - target["detachment"] if target else 0
    impaired = edge == "impaired" or sheet["panicked"] or (size_gap < 0 and not arm["blast"])
    enhanced = weapon is not None and (edge == "enhanced" or size_gap > 0)
    die = "d4" if impaired else "d12" if enhanced else arm["damage"]
    if impaired and enhanced and sheet["edges"] == "cancel":
        die = arm["damage"]
    roll = dice.roll(f"max({die}, {allies.replace('+', ',')})" if allies else die)
    if target is None:
        return Outcome(f"{roll} damage, less armor.")
    hit = take_damage(target, dice, roll=roll, pierce=arm["ignores_armor"])
    return Outcome(hit.say, hit.verdict).on(target, **hit.changes)


@action
def add_fatigue(inventory: Rows, slots: int) -> Outcome:
    if slots >= 10:
        raise Refusal("There is no free slot. Drop an item first.")
    return Outcome("Fatigue fills a slot.", inventory=inventory.add("Fatigue"))


@action
def rest(inventory: Rows, max_hp: int, *, length: Literal["moment", "night", "week"]) -> Outcome:
    """A moment restores HP, a safe night clears Fatigue, and a week with a healer Attributes."""
    while length != "moment" and (fatigue := inventory.find("Fatigue")):
        inventory = inventory.without(fatigue)
    healed = dict.fromkeys(["strength", "dexterity", "willpower"] if length == "week" else [])
    return Outcome(f"You rest for a {length}.", "Rested", inventory=inventory, hp=max_hp, **healed)
