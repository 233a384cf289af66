"""Dodge, Damage Reduction, and what one hit does."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from calculators.verse.working import added
from rollbook import Dice, Outcome, Refusal, Row, Sheet, Worked, action, check, stat

Kind = Literal["physical", "spell"]
TRIAL_HIT = 10  # The label of trial_hit gives this number too.


@stat
def physical_dodge(dexterity: int, size_bonus: int, physical_dodge_bonus: int) -> Worked[int]:
    return added((dexterity, "Dex"), (size_bonus, "size"), (physical_dodge_bonus, "bonuses"))


@stat
def spell_dodge(dexterity: int, size_bonus: int, spell_dodge_bonus: int) -> Worked[int]:
    return added((dexterity, "Dex"), (size_bonus, "size"), (spell_dodge_bonus, "bonuses"))


@check
def dodge_note(helpless: bool, flat_footed: bool, prone: bool, distracted: bool) -> Iterator[str]:
    if helpless or flat_footed or prone or distracted:
        yield "Your condition lowers CMD. The rules do not say what it does to Dodge."


@stat
def armor_broken(armor_health: int | None) -> bool:
    return armor_health == 0


@stat
def shield_broken(shield_health: int | None, wear_ruling: str) -> bool:
    return wear_ruling == "shield" and shield_health == 0


@stat
def armor_worn(armor: int, spell_armor: int, armor_broken: bool) -> bool:
    return bool(armor or spell_armor) and not armor_broken


def _reduction(
    armor: int, shield: int, natural: int, bonus: int, armor_broken: bool, shield_broken: bool
) -> Worked[int]:
    total, working = added(
        (0, "broken armor") if armor_broken else (armor, "armor"),
        (0 if shield_broken else shield, "shield"),
        (natural, "natural armor"),
        (bonus, "bonuses"),
    )
    return Worked(total, working) if total >= 0 else Worked(0, f"{working}, but never below 0")


@stat
def physical_reduction(
    armor: int,
    shield: int,
    natural_armor: int,
    physical_reduction_bonus: int,
    armor_broken: bool,
    shield_broken: bool,
) -> Worked[int]:
    terms = armor, shield, natural_armor, physical_reduction_bonus
    return _reduction(*terms, armor_broken, shield_broken)


@stat
def spell_reduction(
    spell_armor: int,
    spell_shield: int,
    spell_natural_armor: int,
    spell_reduction_bonus: int,
    armor_broken: bool,
    shield_broken: bool,
) -> Worked[int]:
    terms = spell_armor, spell_shield, spell_natural_armor, spell_reduction_bonus
    return _reduction(*terms, armor_broken, shield_broken)


class Losses(NamedTuple):
    hp: int
    armor: int
    shield: int


def _losses(
    damage: int,
    reduction: int,
    armor: int,
    shield: int,
    armor_worn: bool,
    armor_health: int | None,
    shield_broken: bool,
    wear_ruling: str,
) -> Losses:
    stopped = min(damage, reduction)
    on_shield = min(stopped, shield) if wear_ruling == "shield" and not shield_broken else 0
    on_armor = stopped - on_shield if armor_worn else 0
    if wear_ruling == "share":
        on_armor = min(on_armor, armor)
    excess = 0 if armor_health is None else max(on_armor - armor_health, 0)
    through = damage - stopped + (excess if wear_ruling == "overflow" else 0)
    return Losses(through, on_armor - excess, on_shield)


@stat
def trial_hit(
    physical_reduction: int,
    armor: int,
    shield: int,
    armor_worn: bool,
    armor_health: int | None,
    shield_broken: bool,
    wear_ruling: str,
) -> str:
    gear = armor, shield, armor_worn, armor_health, shield_broken, wear_ruling
    lost = _losses(TRIAL_HIT, physical_reduction, *gear)
    on_armor = f"{lost.armor} armor" if armor_worn else "no armor"
    on_shield = f", {lost.shield} shield" if lost.shield else ""
    return f"{lost.hp} HP, {on_armor}{on_shield}"


class Blow(NamedTuple):
    """What one hit does: its sentences, and the new values of whoever took it."""

    say: str
    changes: dict[str, Any]
    state: str  # what they are left in, if it takes them to 0 HP


def _blow(victim: Sheet, damage: int, kind: Kind) -> Blow:
    hp, reduction = victim["hp"], victim[f"{kind}_reduction"]
    rated = "spell_" if kind == "spell" else ""
    worn = (victim[name] for name in ("armor_worn", "armor_health", "shield_broken", "wear_ruling"))
    lost = _losses(damage, reduction, victim[f"{rated}armor"], victim[f"{rated}shield"], *worn)
    after = max(hp - lost.hp, 0)
    say = [f"{kind.title()} Reduction stops {min(damage, reduction)} of {damage}."]
    say.append(f"HP goes from {hp} to {after}." if after < hp else f"HP stays at {hp}.")
    changes: dict[str, Any] = {"hp": after} if lost.hp else {}
    for piece, wear in ("armor", lost.armor), ("shield", lost.shield):
        health = victim[f"{piece}_health"]
        if wear and health is None:
            say.append(f"{piece.title()} Health is blank, so {wear} wear goes unrecorded.")
        elif wear:
            left = max(health - wear, 0)
            changes[f"{piece}_health"] = left
            broken = "" if left else f", and the {piece} breaks"
            say.append(f"{piece.title()} Health goes from {health} to {left}{broken}.")
    state = ""
    if lost.hp and not after:
        changes["stable"] = False
        state = "dead" if victim["no_constitution"] else "unconscious, Helpless and bleeding"
    return Blow(" ".join(say), changes, state)


@action
def take_hit(
    sheet: Sheet,
    hp: int,
    physical_reduction: int,
    spell_reduction: int,
    *,
    damage: int,
    kind: Kind,
) -> Outcome:
    # HP and the Reductions are named so that the reader is told what a blank one needs.
    say, changes, state = _blow(sheet, damage, kind)
    return Outcome(f"{say} You are {state}." if state else say, **changes)


@action
def land_hit(weapon: Row, dice: Dice, *, target: Sheet) -> Outcome:
    """Once your table says that it hits: rolls the weapon's Damage against their Reduction."""
    kind: Kind = "spell" if weapon["spell"] else "physical"
    if weapon["weapon_fails"]:
        raise Refusal(f"With {weapon['ability'].title()} at 0, {weapon.name} fails automatically.")
    if target["dead"]:
        raise Refusal(f"{target.name} is dead.")
    for name in ("hp", f"{kind}_reduction"):
        if target[name] is None:
            raise Refusal(f"{target.name} has no {target.game.label(name)}. Fill it in first.")
    say, changes, state = _blow(target, max(dice.roll(weapon["damage"]), 0), kind)
    say = f"{weapon.name} hits {target.name}. {say}"
    if state:
        return Outcome(f"{say} {target.name} is {state}.", "At 0 HP").on(target, **changes)
    return Outcome(say, "HP lost" if "hp" in changes else "No HP lost").on(target, **changes)


@action
def repair_armor(armor_health: int, max_armor_health: int, *, amount: int = 1) -> Outcome:
    if armor_health == max_armor_health:
        raise Refusal("Your armor needs no repair.")
    after = min(armor_health + amount, max_armor_health)
    return Outcome(f"Armor Health goes from {armor_health} to {after}.", armor_health=after)
