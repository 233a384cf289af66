"""Every Move Speed, the full retreat and the double move."""

from fractions import Fraction

from calculators.verse.creation import ROLL
from rollbook import Chance, Refusal, Table, Worked, odds, stat, table

STEP = 5


def _rounded(amount: int | Fraction, working: str) -> Worked[int]:
    return Worked(amount // STEP * STEP, f"{working}, down to a multiple of {STEP}")


def _usable(speed: Worked[int], immobile: bool, able: bool, lack: str) -> Worked[int]:
    if not able:
        return Worked(0, lack)
    return Worked(0, "You cannot move at 0 Strength or Dexterity.") if immobile else speed


def _as_primary(base_speed: int | None) -> Worked[int]:
    if base_speed is None:
        raise Refusal("needs Base Speed")
    return Worked(base_speed, "Base Speed, as your primary mode")


def _physical_traits(strength: int, dexterity: int, constitution: int) -> Worked[int]:
    total = strength + dexterity + constitution
    return Worked(total, f"{strength} + {dexterity} + {constitution} = {total}")


@stat
def base_speed(strength: int, dexterity: int, counted_constitution: int) -> Worked[int]:
    return _rounded(*_physical_traits(strength, dexterity, counted_constitution))


@stat
def run_speed(
    strength: int, dexterity: int, counted_constitution: int, legs: bool, immobile: bool
) -> Worked[int]:
    return _usable(base_speed(strength, dexterity, counted_constitution), immobile, legs, "no legs")


@stat
def swim_speed(
    strength: int, base_speed: int | None, primary_mode: str, swims: bool, immobile: bool
) -> Worked[int]:
    own = _rounded(strength, f"Str {strength}")
    speed = _as_primary(base_speed) if primary_mode == "swim" else own
    return _usable(speed, immobile, swims, "cannot swim")


@stat
def climb_speed(
    strength: int, base_speed: int | None, primary_mode: str, climbs: bool, immobile: bool
) -> Worked[int]:
    own = _rounded(strength, f"Str {strength}")
    speed = _as_primary(base_speed) if primary_mode == "climb" else own
    return _usable(speed, immobile, climbs, "cannot climb")


@stat
def burrow_speed(
    strength: int, base_speed: int | None, primary_mode: str, arms: bool, immobile: bool
) -> Worked[int]:
    own = _burrowing(strength)
    speed = _as_primary(base_speed) if primary_mode == "burrow" else own
    return _usable(speed, immobile, arms, "no arms")


def _burrowing(strength: int) -> Worked[int]:
    return _rounded(Fraction(strength, 2), f"half of Str {strength}")


@stat
def limited_fly_speed(strength: int, dexterity: int, immobile: bool) -> Worked[int]:
    total = strength + dexterity
    return _usable(_rounded(total, f"{strength} + {dexterity} = {total}"), immobile, True, "")


@stat
def winged_speed(
    strength: int, dexterity: int, counted_constitution: int, fly_ruling: str
) -> Worked[int]:
    total = _physical_traits(strength, dexterity, counted_constitution)
    return _rounded(*total) if fly_ruling == "rounded" else total


@stat
def fly_speed(
    strength: int,
    dexterity: int,
    counted_constitution: int,
    fly_ruling: str,
    wings: bool,
    immobile: bool,
) -> Worked[int]:
    speed = winged_speed(strength, dexterity, counted_constitution, fly_ruling)
    return _usable(speed, immobile, wings, "no wings")


@stat
def speed_in_use(
    moving_by: str,
    run_speed: int | None,
    swim_speed: int | None,
    climb_speed: int | None,
    burrow_speed: int | None,
    limited_fly_speed: int | None,
    fly_speed: int | None,
) -> int | None:
    return {
        "run": run_speed,
        "swim": swim_speed,
        "climb": climb_speed,
        "burrow": burrow_speed,
        "limited_fly": limited_fly_speed,
        "fly": fly_speed,
    }[moving_by]


@stat
def full_retreat(speed_in_use: int) -> Worked[int]:
    return Worked(2 * speed_in_use, f"2 × {speed_in_use}, as a Full Round Action")


@stat
def double_move(speed_in_use: int) -> Worked[int]:
    return Worked(
        2 * speed_in_use, f"{speed_in_use} + {speed_in_use}, with no Standard Action left"
    )


@table
def burrow_odds() -> Table:
    """Arms are not always enough."""
    chances: dict[int, Fraction] = {}
    for strength, chance in odds(ROLL).chances.items():
        speed = _burrowing(int(strength)).value
        chances[speed] = chances.get(speed, 0) + chance
    return Table(["Burrow Speed", "Chance"], [[speed, Chance(p)] for speed, p in chances.items()])
