"""The record of past days: a row for each, newest first, with every pool's total and faces."""

from collections.abc import Sequence
from typing import NamedTuple

from calculators.exterminis.clock import day_and_mark
from rollbook import Rows

DAYS_KEPT = 14  # The hint of roll_log gives this number too.
FIRST_ROLLS = "first rolls"  # how the name of a new character's row ends
OLD_FIRST_ROLL = "First roll"  # how their lines started when the record was a text box


class DailyRoll(NamedTuple):
    pool: str
    hour: int
    total: int
    faces: Sequence[int]


def recorded(days: Rows, rolls: Sequence[DailyRoll], first: bool) -> Rows:
    """The days with these rolls entered. First rolls take the place of any earlier ones."""
    if first:
        days = days.arranged(day for day in days if not day.name.endswith(FIRST_ROLLS))
    for roll in sorted(rolls, key=lambda roll: roll.hour):
        number, _ = day_and_mark(roll.hour)
        name = f"Day {number}, {FIRST_ROLLS}" if first else f"Day {number}"
        day = next((each for each in days if each.name == name and not each.has(roll.pool)), None)
        if day is None:
            *earlier, day = days.add(name, name=name)
            days = days.arranged([day, *earlier])
        faces = " + ".join(map(str, roll.faces))
        days = days.changed(day, **{roll.pool: roll.total, f"{roll.pool}_faces": faces})
    return days.arranged(day for age, day in enumerate(days) if age < DAYS_KEPT or day.notes)


def any_later_roll(days: Rows) -> bool:
    """Whether the record holds more than a new character's first rolls."""
    if any(not day.name.endswith(FIRST_ROLLS) for day in days):
        return True
    return any(not line.startswith(OLD_FIRST_ROLL) for line in days.earlier.splitlines())
