"""Every Move Speed, the full retreat and the double move."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.verse.creation import ROLL
from rollbook import Chance, Refusal, Table, Worked, check, odds, stat, table

STEP = 5
LACKS = {  # why a creature has no speed of each kind
    "run": "no legs",
    "swim": "cannot swim",
    "climb": "cannot climb",
    "burrow": "no arms",
    "fly": "no wings",
}


def _rounded(amount: int | Fraction, working: str) -> Worked[int]:
    return Worked(amount // STEP * STEP, f"{working}, down to a multiple of {STEP}")


def _usable(speed: Worked[int], immobile: bool, able: bool = True, lack: str = "") -> Worked[int]:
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
    speed = base_speed(strength, dexterity, counted_constitution)
    return _usable(speed, immobile, legs, LACKS["run"])


@stat
def swim_speed(
    strength: int, base_speed: int | None, primary_mode: str, swims: bool, immobile: bool
) -> Worked[int]:
    own = _rounded(strength, f"Str {strength}")
    speed = _as_primary(base_speed) if primary_mode == "swim" else own
    return _usable(speed, immobile, swims, LACKS["swim"])


@stat
def climb_speed(
    strength: int, base_speed: int | None, primary_mode: str, climbs: bool, immobile: bool
) -> Worked[int]:
    own = _rounded(strength, f"Str {strength}")
    speed = _as_primary(base_speed) if primary_mode == "climb" else own
    return _usable(speed, immobile, climbs, LACKS["climb"])


@stat
def burrow_speed(
    strength: int, base_speed: int | None, primary_mode: str, arms: bool, immobile: bool
) -> Worked[int]:
    own = _burrowing(strength)
    speed = _as_primary(base_speed) if primary_mode == "burrow" else own
    return _usable(speed, immobile, arms, LACKS["burrow"])


def _burrowing(strength: int) -> Worked[int]:
    return _rounded(Fraction(strength, 2), f"half of Str {strength}")


@stat
def limited_fly_speed(strength: int, dexterity: int, immobile: bool) -> Worked[int]:
    total = strength + dexterity
    speed = _rounded(total, f"{strength} + {dexterity} = {total}")
    return _usable(speed, immobile)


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
    return _usable(speed, immobile, wings, LACKS["fly"])


@stat
def lacking_modes(legs: bool, arms: bool, wings: bool, swims: bool, climbs: bool) -> list[str]:
    """The kinds of movement that your body does not allow."""
    able = {"run": legs, "swim": swims, "climb": climbs, "burrow": arms, "fly": wings}
    return [mode for mode in able if not able[mode]]


@check
def primary_mode_check(primary_mode: str, lacking_modes: list[str]) -> Iterator[str]:
    if primary_mode in lacking_modes:
        reason = LACKS[primary_mode]
        yield f"{primary_mode.title()} cannot be your primary mode ({reason}). Choose another."


@stat
def speed_in_use(
    moving_by: str,
    primary_mode: str,
    lacking_modes: list[str],
    run_speed: int | None,
    swim_speed: int | None,
    climb_speed: int | None,
    burrow_speed: int | None,
    limited_fly_speed: int | None,
    fly_speed: int | None,
) -> Worked[int | None]:
    speeds = {
        "run": run_speed,
        "swim": swim_speed,
        "climb": climb_speed,
        "burrow": burrow_speed,
        "limited_fly": limited_fly_speed,
        "fly": fly_speed,
    }
    if moving_by != "primary" and moving_by not in lacking_modes:
        return Worked(speeds[moving_by], "")
    working = f"{primary_mode.title()}, your primary mode"
    if moving_by in lacking_modes:
        working += f" ({LACKS[moving_by]})"
    return Worked(speeds[primary_mode], working)


@stat
def full_retreat(speed_in_use: int) -> Worked[int]:
    return Worked(2 * speed_in_use, f"2 × {speed_in_use}, as a Full Round Action")


@stat
def double_move(speed_in_use: int) -> Worked[int]:
    working = f"{speed_in_use} + {speed_in_use}, with no Standard Action left"
    return Worked(2 * speed_in_use, working)


@table
def burrow_odds() -> Table:
    """Arms are not always enough."""
    chances: dict[int, Fraction] = {}
    for strength, chance in odds(ROLL).chances.items():
        speed = _burrowing(int(strength)).value
        chances[speed] = chances.get(speed, 0) + chance
    return Table(["Burrow Speed", "Chance"], [[speed, Chance(p)] for speed, p in chances.items()])
