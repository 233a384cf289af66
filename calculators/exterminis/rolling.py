"""Replacing a pool with a fresh roll, and keeping the record of when that was done."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from calculators.exterminis.clock import due, latest, moment
from calculators.exterminis.days import DailyRoll, recorded
from rollbook import Dice, Prompt, Refusal, Sheet


class Pool(NamedTuple):
    """HP, mHP or Akasha. Its fields and stats are named after it, as `hp_time` is."""

    name: str
    label: str
    at_zero: str
    effect: str = ""  # the stat that is true from 0 until the next roll
    lifted: str = ""


HP = Pool("hp", "HP", "You die.")
MHP = Pool("mhp", "mHP", "You are unconscious.", "unconscious", "You wake.")
AKASHA = Pool("akasha", "Akasha", "You cannot cast or summon.", "drained", "You can cast again.")
POOLS = (HP, MHP, AKASHA)


def roll_pools(
    sheet: Sheet, dice: Dice, pools: Sequence[Pool], now: int, first: bool = False
) -> tuple[list[str], dict[str, Any]]:
    """Replace these pools. Returns sentences and changes.

    A pool's first roll counts as made now, and any other as made at its latest roll time.
    """
    says: list[str] = []
    changes: dict[str, Any] = {}
    rolls: list[DailyRoll] = []
    for pool in pools:
        name = pool.name
        rolled_before = not first and sheet[f"{name}_rolled_at"] is not None
        hour = latest(_time(sheet, pool), now) if rolled_before else now
        count, score = _dice_and_score(sheet, pool)
        rolled = dice.roll(f"{count}d10")
        total = max(rolled + score, 0)
        # Odds are worked out from totals alone, with no faces to record.
        rolls.append(DailyRoll(name, hour, total, dice.rolls[-1].faces if dice.rolls else ()))

        was = "" if first or sheet[name] is None else f", was {sheet[name]}"
        says.append(f"{pool.label} {total} ({rolled} {added(score)}){was}.")
        changes |= {name: total, f"{name}_today": total, f"{name}_rolled_at": hour}
        if pool.effect:
            changes[f"{name}_emptied"] = False
        if not total:
            says.append(pool.at_zero)
        elif pool.effect and sheet[pool.effect]:
            says.append(pool.lifted)
        if pool is HP and not total:
            break
    if rolls:
        changes["roll_log"] = recorded(sheet["roll_log"], rolls, first)
    return says, changes


def _dice_and_score(sheet: Sheet, pool: Pool) -> tuple[int, int]:
    roll = sheet.entry(f"{pool.name}_roll")
    if roll.value is None:
        raise Refusal(f"The {pool.label} roll {roll.note}.")
    if pool is AKASHA:
        return 1, sheet[sheet["akasha_score"]]
    if pool is MHP:
        return sheet["health_dice"], sheet["willpower"]
    count, endurance = sheet["health_dice"], sheet["endurance"]
    # Asked before the dice fall, so that saying no cannot buy a second roll.
    if count + endurance <= 0 and not sheet["deadly_roll"]:
        say = f"With Endurance {endurance}, the HP roll could kill you. Accept that to go on."
        raise Refusal(Prompt(say, "allow_deadly_roll"))
    return count, endurance


def time_now(sheet: Sheet) -> int:
    if sheet["game_time"] is None:
        raise Refusal(f"The game clock {sheet.entry('game_time').note}.")
    return moment(sheet["day"], sheet["mark"])


def _time(sheet: Sheet, pool: Pool) -> str:
    if (time := sheet[f"{pool.name}_time"]) is None:
        raise Refusal(f"Choose a time for the {pool.label} roll first.")
    return str(time)


def due_at(sheet: Sheet, pool: Pool, now: int) -> int:
    return due(_time(sheet, pool), sheet[f"{pool.name}_rolled_at"], now)


def added(score: int) -> str:
    return f"{'-' if score < 0 else '+'} {abs(score)}"
