"""Damage, consciousness and effort, measured against the figured characteristics."""

from math import ceil, floor
from typing import Any, Literal

from calculators.aspects.figured import Points
from rollbook import Outcome, Prompt, Refusal, action, decimal, stat


@stat
def hp_left(hit_points: Points, damage_taken: int) -> Points:
    return hit_points - damage_taken


@stat
def killing_damage(hit_points: Points, death: str) -> int:
    """The least damage, in all, that kills you."""
    return _threshold(hit_points, death)


@stat
def stunning_hit(knockout: Points, knockout_check: str) -> int:
    """The least damage in one hit that forces a check."""
    return _threshold(knockout, knockout_check)


@stat
def dead(damage_taken: int, killing_damage: int) -> bool:
    return damage_taken >= killing_damage


@stat
def unconscious(consciousness: str | None) -> bool:
    return consciousness == "unconscious"


@stat
def check_due(consciousness: str | None) -> bool:
    return consciousness == "check"


@stat
def exhausted(end_left: int) -> bool:
    return end_left == 0


@stat
def conditions(
    dead: bool,
    unconscious: bool,
    check_due: bool,
    exhausted: bool,
    damage_taken: int,
    killing_damage: int,
) -> list[str]:
    if dead:
        return ["Dead"]
    states = {
        "Unconscious": unconscious,
        "Must check for consciousness": check_due,
        "Any more lethal damage kills": damage_taken == killing_damage - 1,
        "Needs rest": exhausted,
    }
    return [state for state, holds in states.items() if holds]


@action
def take_hit(
    hp_left: Points,
    damage_taken: int,
    killing_damage: int,
    stunning_hit: int,
    body_defense: int,
    unconscious: bool,
    non_lethal_hits: str,
    *,
    damage: int = 1,
    kind: Literal["lethal", "non_lethal"] = "lethal",
) -> Outcome:
    stopped = min(body_defense, damage) if kind == "non_lethal" else 0
    through = damage - stopped
    if not through:
        return Outcome(f"Body Defense stops all {damage}.")
    says = [f"Body Defense stops {stopped}, and {through} gets through."] if stopped else []

    survivable = killing_damage - 1 - damage_taken
    spared = through > survivable and kind == "non_lethal" and non_lethal_hits == "spares"
    lost = survivable if spared else through
    changes: dict[str, Any] = {"damage_taken": damage_taken + lost}
    if lost:
        says.append(f"HP falls from {decimal(hp_left)} to {decimal(hp_left - lost)}.")
    if lost > survivable:
        return Outcome(" ".join([*says, "You die."]), **changes)
    if spared:
        says.append("Non-lethal damage takes HP no lower.")
    if (spared or through >= stunning_hit) and not unconscious:
        says.append("Check for consciousness.")
        changes["consciousness"] = "check"
    if lost == survivable:
        says.append("Any more lethal damage kills you.")
    return Outcome(" ".join(says), **changes)


@action
def settle_check(*, result: Literal["awake", "unconscious"] = "awake") -> Outcome:
    return Outcome(f"You are {result}.", consciousness=result)


@action
def heal(hp_left: Points, damage_taken: int, *, points: int = 1) -> Outcome:
    if not damage_taken:
        raise Refusal("You have no damage to heal.")
    healed = min(points, damage_taken)
    say = f"HP rises from {decimal(hp_left)} to {decimal(hp_left + healed)}."
    return Outcome(say, damage_taken=damage_taken - healed)


@action
def exert(end_left: int, *, points: int = 1) -> Outcome:
    left = max(end_left - points, 0)
    say = f"END falls from {end_left} to {left}."
    if not left:
        say = Prompt(f"{say} You must rest.", "rest")
    return Outcome(say, end_left=left)


@action
def rest(end_left: int, endurance: int, *, points: int | None = None) -> Outcome:
    if end_left >= endurance:
        raise Refusal("Your END is already full.")
    left = endurance if points is None else min(end_left + points, endurance)
    # A blank pool is full, and stays so when Resilience goes up.
    stored = None if left == endurance else left
    return Outcome(f"END rises from {end_left} to {left}.", end_left=stored)


def _threshold(limit: Points, reading: str) -> int:
    """The least whole damage that goes past a limit, or that reaches it."""
    return floor(limit) + 1 if reading == "past" else ceil(limit)
