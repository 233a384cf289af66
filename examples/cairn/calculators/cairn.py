"""Cairn, second edition. Backgrounds, gear, tables and creatures all come from the book."""

from typing import Any, Literal

from rollbook import Dice, Outcome, Refusal, Row, Rows, Sheet, action, check, stat

Edge = Literal["normal", "impaired", "enhanced"]
UNARMED: Any = {"damage": "d4", "blast": False, "ignores_armor": False}
# A result that opens with a name is a thing to carry, unless that or its question has one of these.
NOT_THINGS = ("earn", "vow", "pays", "principle", "wound", "legs", "Nightmare", "Familiar")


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


def packed(inventory: Rows, gold: int, coins: str) -> Rows:
    """Stow mounts, carts and placeholders, and then spare things until a slot is free."""
    for item in inventory:
        if item["slots"] or item.notes == "see table":
            inventory = inventory.changed(item, stowed=True)
    for item in reversed(inventory):
        is_spare = not (item["petty"] or item["damage"] or item["armor"])
        if is_spare and slots(inventory, gold, coins) >= 10:
            inventory = inventory.changed(item, stowed=True)
    return inventory


@action
def new_character(rolled: Sheet, coins: str, dice: Dice, *, youngest: bool = False) -> Outcome:
    background, inventory = rolled["background"], rolled["inventory"]
    gold, hp, past = rolled["gold"], rolled["max_hp"], ""
    tables = [*background.tables, "Bonds"]
    if "Bonds table" in background["text"]:
        tables.append("Bonds")
    if "Omens table" in background["text"] or youngest:
        tables.append("Omens")
    for table in tables:
        result = dice.draw(table)
        opening = " ".join([table, *result.bold[:1]])
        inventory = inventory.take(result, itself=not any(word in opening for word in NOT_THINGS))
        if "occupies one slot" in result:
            inventory = inventory.add(result.bold[0])
        gold += result.gain("gp")
        hp += result.gain("HP")
        past += f"{table.partition(' Roll ')[0]}\n{': '.join(result.values)}\n\n"
    return Outcome(
        f"{rolled.name}, {background.name}. You may swap two Attributes.",
        inventory=packed(inventory, gold, coins),
        gold=gold,
        max_hp=hp,
        hp=hp,
        past=past.strip(),
        traits=dice.draw("Character Traits"),
    )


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
    arm = weapon or UNARMED
    size_gap = sheet["detachment"] - target["detachment"] if target else 0
    impaired = edge == "impaired" or sheet["panicked"] or (size_gap < 0 and not arm["blast"])
    enhanced = weapon is not None and (edge == "enhanced" or size_gap > 0)
    die = arm["damage"]
    if not (impaired and enhanced and sheet["edges"] == "cancel"):
        die = "d4" if impaired else "d12" if enhanced else die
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
