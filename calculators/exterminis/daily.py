"""The daily rolls, and the passing time that calls for them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from calculators.exterminis.clock import (
    DAY,
    MARK_GAP,
    day_and_mark,
    due,
    earliest,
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
    says, changes = _roll(sheet.changed(**choices), dice, POOLS, _now(sheet), first=True)
    return Outcome(" ".join(says), **choices, **changes)


@action
def first_rolls(sheet: Sheet, dice: Dice) -> Outcome:
    """Typed in your own scores? This makes a new character's three rolls with them."""
    require_life(sheet["dead"])
    says, changes = _roll(sheet, dice, POOLS, _now(sheet), first=True)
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


@action
def sunrise(sheet: Sheet, dice: Dice) -> Outcome:
    return _pass_time(sheet, dice, earliest("Sunrise", _now(sheet) + MARK_GAP))


@action
def next_mark(sheet: Sheet, dice: Dice) -> Outcome:
    return _pass_time(sheet, dice, _now(sheet) + MARK_GAP)


@action
def wait_until(sheet: Sheet, dice: Dice, *, day: int, mark: str = "Sunrise") -> Outcome:
    """Skips days, or brings a newcomer up to the party's clock."""
    if moment(day, mark) <= _now(sheet):
        raise Refusal(f"It is already {told(_now(sheet))}.")
    return _pass_time(sheet, dice, moment(day, mark))


def _pass_time(sheet: Sheet, dice: Dice, until: int) -> Outcome:
    """Move the clock. However many days go by, only a pool's last roll is made."""
    day, mark = day_and_mark(until)
    opening = f"{told(until)}."
    if sheet["dead"]:
        return Outcome(f"{opening} The dead do not roll.", day=day, mark=mark)
    reached = [pool for pool in POOLS if _due(sheet, pool, _now(sheet)) <= until]
    rolled = [pool for pool in reached if _must_roll(sheet, pool)]
    says, changes = _roll(sheet, dice, rolled, until)
    for pool in reached:
        if pool not in rolled:
            offer = ", or roll it now" if _due(sheet, pool, until) == until else ""
            says.append(f"Keep {pool.label} {sheet[pool.name]}{offer}.")
    return Outcome(
        f"{opening} {' '.join(says) or 'No roll is due.'}", day=day, mark=mark, **changes
    )


def _must_roll(sheet: Sheet, pool: Pool) -> bool:
    # Even an optional roll is made for an emptied pool, since the text ends its effect then.
    emptied = sheet[pool.name] is None or bool(pool.effect and sheet[pool.effect])
    return emptied or sheet["daily_roll"] == "compulsory"


def _roll_now(sheet: Sheet, dice: Dice, pool: Pool) -> Outcome:
    require_life(sheet["dead"])
    now, before = _now(sheet), sheet[pool.name]
    if (hour := _due(sheet, pool, now)) > now:
        since = now - sheet[f"{pool.name}_rolled_at"]
        reason = "It is not your roll time."
        if 0 <= since < DAY:
            reason = f"Only {since} of the {DAY} hours have passed."
        raise Refusal(f"{reason} Your next {pool.label} roll is at {told(hour)}.")
    says, changes = _roll(sheet, dice, [pool], now)
    verdict = ""
    if before is not None:
        verdict = f"More than {before}" if changes[pool.name] > before else "No gain"
    return Outcome(" ".join(says), verdict=verdict, **changes)


def _roll(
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


def _now(sheet: Sheet) -> int:
    if sheet["game_time"] is None:
        raise Refusal(f"The game clock {sheet.entry('game_time').note}.")
    return moment(sheet["day"], sheet["mark"])


def _time(sheet: Sheet, pool: Pool) -> str:
    if (time := sheet[f"{pool.name}_time"]) is None:
        raise Refusal(f"Choose a time for the {pool.label} roll first.")
    return str(time)


def _due(sheet: Sheet, pool: Pool, now: int) -> int:
    return due(_time(sheet, pool), sheet[f"{pool.name}_rolled_at"], now)


def _daily_roll(count: int, label: str, score: int) -> Worked[str]:
    return Worked(f"{count}d10 {_added(score)}", f"with {label}: {_span(count, score)}")


def _added(score: int) -> str:
    return f"{'-' if score < 0 else '+'} {abs(score)}"


def _span(count: int, score: int) -> str:
    return f"{max(count + score, 0)} to {max(10 * count + score, 0)}"
