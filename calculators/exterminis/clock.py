"""The game clock. A moment is a number of hours after Sunrise on Day 1."""

from rollbook import Worked, stat

MARKS = ("Sunrise", "Noon", "Sunset", "Midnight")
DAY = 24
MARK_GAP = DAY // len(MARKS)


def moment(day: int, mark: str) -> int:
    return (day - 1) * DAY + MARKS.index(mark) * MARK_GAP


def day_and_mark(hour: int) -> tuple[int, str]:
    return hour // DAY + 1, MARKS[hour % DAY // MARK_GAP]


def told(hour: int) -> str:
    day, mark = day_and_mark(hour)
    return f"Day {day} {mark}"


def earliest(mark: str, not_before: int) -> int:
    return not_before + (moment(1, mark) - not_before) % DAY


def latest(mark: str, not_after: int) -> int:
    return not_after - (not_after - moment(1, mark)) % DAY


def due(time: str, rolled_at: int | None, now: int) -> int:
    """When a pool is next rolled. One that has never been rolled is due at once."""
    if rolled_at is None:
        return now
    # Some saved characters date their first roll before hour 0, where their game began.
    last = max(rolled_at, 0)
    return earliest(time, max(last + DAY, now))


@stat
def game_time(day: int, mark: str) -> str:
    """It moves only when you move it."""
    return told(moment(day, mark))


@stat
def hp_due(hp_time: str, hp_rolled_at: int | None, day: int, mark: str) -> Worked[str]:
    return _next_roll(hp_time, hp_rolled_at, moment(day, mark))


@stat
def mhp_due(mhp_time: str, mhp_rolled_at: int | None, day: int, mark: str) -> Worked[str]:
    return _next_roll(mhp_time, mhp_rolled_at, moment(day, mark))


@stat
def akasha_due(akasha_time: str, akasha_rolled_at: int | None, day: int, mark: str) -> Worked[str]:
    return _next_roll(akasha_time, akasha_rolled_at, moment(day, mark))


def _next_roll(time: str, rolled_at: int | None, now: int) -> Worked[str]:
    hour = due(time, rolled_at, now)
    return Worked(told(hour), "due now" if hour == now else f"in {hour - now} hours")
