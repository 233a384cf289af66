"""The daily rolls of HP, mHP and Akasha."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from calculators.exterminis.clock import (
    DAY,
    due,
    latest,
    moment,
    told,
)
from calculators.exterminis.pools import require_life
from rollbook import Dice, Outcome, Refusal, Sheet, Worked, action, stat

MOST_DICE = 5
LOG_LINES = 9
AKASHA_SCORES = ("intelligence", "wisdom", "charisma")
CHARACTERISTICS = ("endurance", "willpower", *AKASHA_SCORES, "speed", "perception", "eighth")


class Pool(NamedTuple):
    name: str
    label: str
    at_zero: str
    effect: str = ""  # the stat that is true from 0 until the next roll
    lifted: str = ""


HP = Pool("hp", "HP", "You die.")
MHP = Pool("mhp", "mHP", "You are unconscious.", "unconscious", "You wake.")
AKASHA = Pool("akasha", "Akasha", "You cannot cast or summon.", "drained", "You can cast again.")
POOLS = (HP, MHP, AKASHA)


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
    score = (intelligence, wisdom, charisma)[AKASHA_SCORES.index(akasha_score)]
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
    scores = {
        name: dice.roll("1d10") if sheet[name] is None else sheet[name] for name in CHARACTERISTICS
    }
    choices: dict[str, Any] = {f"{pool.name}_time": time for pool in POOLS}
    choices |= scores | {"level": level, "akasha_score": max(AKASHA_SCORES, key=scores.__getitem__)}
    says, changes = roll_pools(sheet.changed(**choices), dice, POOLS, time_now(sheet), first=True)
    return Outcome(" ".join(says), **choices, **changes)


@action
def first_rolls(sheet: Sheet, dice: Dice) -> Outcome:
    """Typed in your own scores? This makes a new character's three rolls with them."""
    require_life(sheet["dead"])
    says, changes = roll_pools(sheet, dice, POOLS, time_now(sheet), first=True)
    return Outcome(" ".join(says), **changes)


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
    require_life(sheet["dead"])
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


def roll_pools(
    sheet: Sheet, dice: Dice, pools: Sequence[Pool], now: int, first: bool = False
) -> tuple[list[str], dict[str, Any]]:
    """Replace these pools, each as of its latest roll time. Returns sentences and changes."""
    says: list[str] = []
    changes: dict[str, Any] = {}
    log = [] if first else sheet["roll_log"].splitlines()
    for pool in pools:
        name, hour = pool.name, latest(_time(sheet, pool), now)
        count, score = _dice_and_score(sheet, pool)
        rolled = dice.roll(f"{count}d10")
        total = max(rolled + score, 0)
        was = "" if first or sheet[name] is None else f", was {sheet[name]}"
        says.append(f"{pool.label} {total} ({rolled} {_added(score)}){was}.")
        log.insert(0, f"{'First roll' if first else told(hour)}: {pool.label} {total}{was}")
        changes |= {name: total, f"{name}_today": total, f"{name}_rolled_at": hour}
        if pool.effect:
            changes[f"{name}_emptied"] = False
        if not total:
            says.append(pool.at_zero)
        elif pool.effect and sheet[pool.effect]:
            says.append(pool.lifted)
        if pool is HP and not total:
            break
    return says, changes | {"roll_log": "\n".join(log[:LOG_LINES])}


def _dice_and_score(sheet: Sheet, pool: Pool) -> tuple[int, int]:
    roll = sheet.entry(f"{pool.name}_roll")
    if roll.value is None:
        raise Refusal(f"The {pool.label} roll {roll.note}.")
    # Asked before the dice fall, so that saying no cannot buy a second roll.
    if pool is HP and sheet["health_dice"] + sheet["endurance"] <= 0 and not sheet["deadly_roll"]:
        raise Refusal(
            f"With Endurance {sheet['endurance']}, the HP roll itself could kill you. "
            'To go on, tick "Allow an HP roll that could kill" under Health Points.'
        )
    if pool is AKASHA:
        return 1, sheet[sheet["akasha_score"]]
    return sheet["health_dice"], sheet["endurance" if pool is HP else "willpower"]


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


def _daily_roll(count: int, label: str, score: int) -> Worked[str]:
    return Worked(f"{count}d10 {_added(score)}", f"with {label}: {_span(count, score)}")


def _added(score: int) -> str:
    return f"{'-' if score < 0 else '+'} {abs(score)}"


def _span(count: int, score: int) -> str:
    return f"{max(count + score, 0)} to {max(10 * count + score, 0)}"
