"""What each level adds to the Health Pool and the Mana Pool."""

from collections.abc import Iterator
from typing import Any

from calculators.verse.level_dice import LevelDice, Rolled, level_dice
from rollbook import Dice, Outcome, Prompt, Refusal, Sheet, Worked, action, check, stat

POOLS = {"health": "hp", "mana": "mp"}  # each pool, and the field for what is left of it
Faces = tuple[int, ...]


def _by_level(reading: str, label: str, score: int, level: int, pool: LevelDice) -> Worked[int]:
    """A pool's maximum under one reading of what a level adds to it."""
    levels = 1 if reading == "once" else level
    _require_rolls(pool, levels)
    rolls = list(pool.rolls[:levels])
    if reading == "rerolled":
        rolls = rolls[-1:]
    elif reading == "full_first":
        rolls[0] = Rolled(pool.die, pool.die)
    times = levels if reading in ("each", "full_first") else 1
    scores = f"{times} × {label} {score}" if times > 1 else f"{label} {score}"
    total = times * score + sum(roll.face for roll in rolls)
    return Worked(total, f"{scores} + {pool.told(rolls)}")


def _require_rolls(pool: LevelDice, levels: int) -> None:
    if misfits := pool.misfits(levels):
        level = misfits[0]
        replaced = pool.told([pool.rolls[level - 1]])
        say = f"needs a d{pool.die} roll for level {level}, in place of {replaced}"
        raise Refusal(Prompt(say, "roll_pools"))
    if lacking := pool.lacking(levels):
        raise Refusal(Prompt(f"needs a roll for level {lacking[0]}", "roll_pools"))


@stat
def max_hp(
    counted_constitution: int,
    no_constitution: bool,
    sanity: int | None,
    level: int,
    health_rolls: Faces,
    health_record: str,
    health_die: int | None,
    health_ruling: str,
) -> Worked[int]:
    label, score = ("San", sanity) if no_constitution else ("Con", counted_constitution)
    if score is None:
        raise Refusal("needs Sanity")
    pool = level_dice(health_rolls, health_record, health_die)
    return _by_level(health_ruling, label, score, level, pool)


@stat
def max_mp(
    sanity: int,
    level: int,
    mana_rolls: Faces,
    mana_record: str,
    mana_die: int | None,
    mana_ruling: str,
) -> Worked[int]:
    pool = level_dice(mana_rolls, mana_record, mana_die)
    return _by_level(mana_ruling, "San", sanity, level, pool)


@check
def pool_dice_check(
    level: int,
    health_rolls: Faces,
    health_record: str,
    health_die: int | None,
    mana_rolls: Faces,
    mana_record: str,
    mana_die: int | None,
) -> Iterator[str]:
    pools = {
        "Health": level_dice(health_rolls, health_record, health_die),
        "Mana": level_dice(mana_rolls, mana_record, mana_die),
    }
    for title, pool in pools.items():
        if pool.misfits(level):
            say = f"Your {title} Die is a d{pool.die}, but {title} was rolled on another die."
            yield Prompt(say, "roll_pools")


@check
def mana_gap(level: int, mana_ruling: str) -> Iterator[str]:
    if level > 1 and mana_ruling == "once":
        yield "Your MP has not grown with your level. Ask your Verse Master about the ruling."


def first_rolls(
    dice: Dice, level: int, health_die: int | None, mana_die: int | None
) -> dict[str, Any]:
    """Both dice for every level, so that no reading ever needs a new roll."""
    changes: dict[str, Any] = {}
    for name, die in (("health", health_die), ("mana", mana_die)):
        pool = LevelDice([], die)
        changes |= pool.rolled_for(pool.lacking(level), dice).as_fields(name)
    return changes


@action
def roll_pools(sheet: Sheet, dice: Dice, level: int, *, afresh: bool = False) -> Outcome:
    """Rolls Health Dice, then Mana Dice, for levels with no roll or a roll of another die."""
    changes = _kept_full(sheet)
    says = []
    for name in POOLS:
        pool = _dice_of(sheet, name)
        due = [*range(1, level + 1)] if afresh else pool.misfits(level) + pool.lacking(level)
        if due:
            pool = pool.rolled_for(due, dice)
            changes |= pool.as_fields(name)
            fresh = [pool.rolls[each - 1] for each in due]
            says.append(f"{name.title()}: {pool.told(fresh)}.")
    if not says:
        raise Refusal("Every level has its dice already.")
    return Outcome(" ".join(says), **changes)


@action
def level_up(sheet: Sheet, dice: Dice, level: int) -> Outcome:
    """Rolls a Health Die, then a Mana Die, which is kept in case your table's ruling uses it."""
    changes = _kept_full(sheet)
    says = [f"Level {level + 1}."]
    for name in POOLS:
        pool = _dice_of(sheet, name)
        pool = pool.rolled_for(pool.lacking(level + 1), dice)
        changes |= pool.as_fields(name)
        says.append(f"{name.title()}: {pool.told([pool.rolls[level]])}.")
    if sheet["hp"] is not None and "hp" not in changes:
        says.append("A new level heals no wounds.")
    return Outcome(" ".join(says), level=level + 1, **changes)


def _dice_of(sheet: Sheet, pool: str) -> LevelDice:
    return level_dice(sheet[f"{pool}_rolls"], sheet[f"{pool}_record"], sheet[f"{pool}_die"])


def _kept_full(sheet: Sheet) -> dict[str, Any]:
    """A blank for each pool that is full, since a blank pool follows its maximum.

    A level that has been typed in, and not yet rolled for, does not count.
    """
    changes: dict[str, Any] = {}
    for name, left in POOLS.items():
        maximum = sheet[f"max_{left}"]
        rolled_levels = len(sheet[f"{name}_rolls"])
        if maximum is None and 0 < rolled_levels < sheet["level"]:
            maximum = sheet.changed(level=rolled_levels)[f"max_{left}"]
        if sheet[left] == maximum:
            changes[left] = None
    return changes
