"""Passing time, and the daily rolls that it calls for."""

from calculators.exterminis.clock import MARK_GAP, day_and_mark, earliest, moment, told
from calculators.exterminis.rolling import POOLS, Pool, due_at, roll_pools, time_now
from rollbook import Dice, Outcome, Refusal, Sheet, action


@action
def sunrise(sheet: Sheet, dice: Dice) -> Outcome:
    return _pass_time(sheet, dice, earliest("Sunrise", time_now(sheet) + MARK_GAP))


@action
def next_mark(sheet: Sheet, dice: Dice) -> Outcome:
    return _pass_time(sheet, dice, time_now(sheet) + MARK_GAP)


@action
def wait_until(sheet: Sheet, dice: Dice, *, day: int, mark: str = "Sunrise") -> Outcome:
    """Skips days, or brings a newcomer up to the party's clock."""
    if moment(day, mark) <= time_now(sheet):
        raise Refusal(f"It is already {told(time_now(sheet))}.")
    return _pass_time(sheet, dice, moment(day, mark))


def _pass_time(sheet: Sheet, dice: Dice, until: int) -> Outcome:
    """Move the clock. However many days go by, only a pool's last roll is made."""
    day, mark = day_and_mark(until)
    opening = f"{told(until)}."
    if sheet["dead"]:
        return Outcome(f"{opening} The dead do not roll.", day=day, mark=mark)
    reached = [pool for pool in POOLS if due_at(sheet, pool, time_now(sheet)) <= until]
    rolled = [pool for pool in reached if _must_roll(sheet, pool)]
    says, changes = roll_pools(sheet, dice, rolled, until)
    for pool in reached:
        if pool not in rolled:
            offer = ", or roll it now" if due_at(sheet, pool, until) == until else ""
            says.append(f"Keep {pool.label} {sheet[pool.name]}{offer}.")
    news = " ".join(says) or "No roll is due."
    return Outcome(f"{opening} {news}", day=day, mark=mark, **changes)


def _must_roll(sheet: Sheet, pool: Pool) -> bool:
    # Even an optional roll is made for an emptied pool, since the text ends its effect then.
    emptied = sheet[pool.name] is None or bool(pool.effect and sheet[pool.effect])
    return emptied or sheet["daily_roll"] == "compulsory"
