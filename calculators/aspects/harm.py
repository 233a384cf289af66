"""Damage, consciousness and effort, measured against the figured characteristics."""

from math import ceil, floor
from typing import Any, Literal

from calculators.aspects.figured import Points
from rollbook import Outcome, Prompt, Refusal, action, decimal, stat


@stat
def lethal_damage(damage_taken: int, non_lethal_span: tuple[int, ...]) -> int:
    """Your damage, less the non-lethal hits since the last lethal one. Typed damage all counts."""
    if non_lethal_span[1:] == (damage_taken,):
        return non_lethal_span[0]
    return damage_taken


@stat
def counted_damage(
    damage_taken: int, lethal_damage: int, killing_damage: int, non_lethal_hits: str
) -> int:
    """Non-lethal hits that spared you still do if a ruling or a score makes you easier to kill."""
    if non_lethal_hits == "spares" and lethal_damage < killing_damage:
        return min(damage_taken, killing_damage - 1)
    return damage_taken


@stat
def hp_left(hit_points: Points, counted_damage: int) -> Points:
    return hit_points - counted_damage


@stat
def killing_damage(hit_points: Points, death: str) -> int:
    """The least damage, in all, that kills you."""
    return _threshold(hit_points, death)


@stat
def stunning_hit(knockout: Points, knockout_check: str) -> int:
    """The least damage in one hit that forces a check."""
    return _threshold(knockout, knockout_check)


@stat
def dead(counted_damage: int, killing_damage: int) -> bool:
    return counted_damage >= killing_damage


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
    counted_damage: int,
    killing_damage: int,
) -> list[str]:
    if dead:
        return ["Dead"]
    states = {
        "Unconscious": unconscious,
        "Must check for consciousness": check_due,
        "Any more lethal damage kills": counted_damage == killing_damage - 1,
        "Needs rest": exhausted,
    }
    return [state for state, holds in states.items() if holds]


@action
def take_hit(
    hp_left: Points,
    counted_damage: int,
    lethal_damage: int,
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

    survivable = killing_damage - 1 - counted_damage
    spared = through > survivable and kind == "non_lethal" and non_lethal_hits == "spares"
    lost = survivable if spared else through
    total = counted_damage + lost
    changes = _damage(total, lethal=total if kind == "lethal" else lethal_damage)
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


def _damage(total: int, lethal: int) -> dict[str, Any]:
    """What to store for this much damage, of which all beyond `lethal` was non-lethal."""
    return {"damage_taken": total, "non_lethal_span": (lethal, total) if lethal < total else ()}


@action
def settle_check(*, result: Literal["awake", "unconscious"] = "awake") -> Outcome:
    return Outcome(f"You are {result}.", consciousness=result)


@action
def heal(hp_left: Points, counted_damage: int, lethal_damage: int, *, points: int = 1) -> Outcome:
    if not counted_damage:
        raise Refusal("You have no damage to heal.")
    healed = min(points, counted_damage)
    say = f"HP rises from {decimal(hp_left)} to {decimal(hp_left + healed)}."
    return Outcome(say, **_damage(counted_damage - healed, lethal_damage))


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
