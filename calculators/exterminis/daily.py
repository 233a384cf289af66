"""The daily rolls of HP, mHP and Akasha."""

from collections.abc import Iterator
from typing import Any

from calculators.exterminis.clock import DAY, told
from calculators.exterminis.days import any_later_roll
from calculators.exterminis.rolling import (
    AKASHA,
    HP,
    MHP,
    POOLS,
    Pool,
    added,
    due_at,
    roll_pools,
    time_now,
)
from rollbook import Dice, Outcome, Prompt, Refusal, Sheet, Worked, action, check, stat

MOST_DICE = 5
AKASHA_SCORES = ("intelligence", "wisdom", "charisma")
CHARACTERISTICS = ("endurance", "willpower", *AKASHA_SCORES, "speed", "perception", "eighth")


@stat
def health_dice(level: int) -> Worked[int]:
    limit = f", stopping at {MOST_DICE}" if level > MOST_DICE else ""
    return Worked(min(level, MOST_DICE), f"level {level}, one d10 each{limit}")


@stat
def hp_roll(health_dice: int, endurance: int) -> Worked[str]:
    return _daily_roll(health_dice, "Endurance", endurance)


@stat
def mhp_roll(health_dice: int, willpower: int) -> Worked[str]:
    return _daily_roll(health_dice, "Willpower", willpower)


@stat
def akasha_roll(
    akasha_score: str, intelligence: int | None, wisdom: int | None, charisma: int | None
) -> Worked[str]:
    scores = {"intelligence": intelligence, "wisdom": wisdom, "charisma": charisma}
    score = scores[akasha_score]
    if score is None:
        raise Refusal(f"needs {akasha_score.title()}")
    return _daily_roll(1, akasha_score.title(), score)


@stat
def hp_tomorrow(daily_roll: str, hp: int, dead: bool, health_dice: int, endurance: int) -> str:
    """What becomes of your HP at your next roll time."""
    if dead:
        return "0"
    fresh = _span(health_dice, endurance)
    return fresh if daily_roll == "compulsory" else f"keep {hp}, or roll {fresh}"


@action
def new_character(sheet: Sheet, dice: Dice, *, level: int = 1, time: str = "Sunrise") -> Outcome:
    """Rolls 1d10 for each characteristic, a stand-in that is not from the rules."""
    choices: dict[str, Any] = {"level": level}
    for name in CHARACTERISTICS:
        choices[name] = dice.roll("1d10") if sheet[name] is None else sheet[name]
    choices["akasha_score"] = max(AKASHA_SCORES, key=lambda name: choices[name])
    choices |= {f"{pool.name}_time": time for pool in POOLS}
    says, changes = roll_pools(sheet.changed(**choices), dice, POOLS, time_now(sheet), first=True)
    return Outcome(" ".join(says), **choices, **changes)


@stat
def in_play(sheet: Sheet) -> bool:
    """Time has passed since the first rolls, or some of their points are gone."""
    if any_later_roll(sheet["roll_log"]):
        return True
    for pool in POOLS:
        rolled_at, today = sheet[f"{pool.name}_rolled_at"], sheet[f"{pool.name}_today"]
        if rolled_at is not None and time_now(sheet) > max(rolled_at, 0):
            return True
        if None not in (today, sheet[pool.name]) and sheet[pool.name] < today:
            return True
    return False


@action
def first_rolls(sheet: Sheet, dice: Dice) -> Outcome:
    """Typed in your own scores? This makes a new character's three rolls with them."""
    says, changes = roll_pools(sheet, dice, POOLS, time_now(sheet), first=True)
    return Outcome(" ".join(says), **changes)


@action
def allow_deadly_roll() -> Outcome:
    return Outcome("Your HP roll will now be made, even if it could kill.", deadly_roll=True)


@check
def rolls_due(
    game_time: str, hp_due: str, mhp_due: str, akasha_due: str, dead: bool, unrolled: bool
) -> Iterator[str]:
    if unrolled:
        yield Prompt("Your first rolls are still to be made.", "first_rolls")
    elif not dead:
        for pool, next_roll in zip(POOLS, (hp_due, mhp_due, akasha_due), strict=True):
            if next_roll == game_time:
                yield Prompt(f"It is time for your {pool.label} roll.", f"roll_{pool.name}")


@action
def roll_hp(sheet: Sheet, dice: Dice) -> Outcome:
    return _roll_now(sheet, dice, HP)


@action
def roll_mhp(sheet: Sheet, dice: Dice) -> Outcome:
    return _roll_now(sheet, dice, MHP)


@action
def roll_akasha(sheet: Sheet, dice: Dice) -> Outcome:
    return _roll_now(sheet, dice, AKASHA)


def _roll_now(sheet: Sheet, dice: Dice, pool: Pool) -> Outcome:
    now, before = time_now(sheet), sheet[pool.name]
    if (hour := due_at(sheet, pool, now)) > now:
        since = now - sheet[f"{pool.name}_rolled_at"]
        reason = "It is not your roll time."
        if 0 <= since < DAY:
            reason = f"Only {since} of the {DAY} hours have passed."
        raise Refusal(f"{reason} Your next {pool.label} roll is at {told(hour)}.")
    says, changes = roll_pools(sheet, dice, [pool], now)
    verdict = ""
    if before is not None:
        verdict = f"More than {before}" if changes[pool.name] > before else "No gain"
    return Outcome(" ".join(says), verdict=verdict, **changes)


def _daily_roll(count: int, label: str, score: int) -> Worked[str]:
    return Worked(f"{count}d10 {added(score)}", f"with {label}: {_span(count, score)}")


def _span(count: int, score: int) -> str:
    return f"{max(count + score, 0)} to {max(10 * count + score, 0)}"
