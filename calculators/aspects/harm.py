"""Damage, consciousness and effort, measured against the figured characteristics."""

from math import ceil, floor
from typing import Literal

from calculators.aspects.figured import Points
from rollbook import Outcome, Refusal, action, decimal, stat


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
def conditions(
    dead: bool, damage_taken: int, killing_damage: int, consciousness: str | None, end_left: int
) -> list[str]:
    if dead:
        return ["Dead"]
    states = (
        (consciousness == "unconscious", "Unconscious"),
        (consciousness == "check", "Must check for consciousness"),
        (damage_taken == killing_damage - 1, "Any more damage kills"),
        (end_left == 0, "Needs rest"),
    )
    return [state for applies, state in states if applies]


@action
def take_hit(
    hp_left: Points,
    damage_taken: int,
    killing_damage: int,
    stunning_hit: int,
    body_defense: int,
    consciousness: str | None,
    dead: bool,
    *,
    damage: int = 1,
    kind: Literal["lethal", "non_lethal"] = "lethal",
) -> Outcome:
    _require_life(dead)
    stopped = min(body_defense, damage) if kind == "non_lethal" else 0
    through = damage - stopped
    if not through:
        return Outcome(f"Body Defense stops all {damage}.")
    say = f"Body Defense stops {stopped}, and {through} gets through. " if stopped else ""
    say += f"HP falls from {decimal(hp_left)} to {decimal(hp_left - through)}."
    total = damage_taken + through
    if total >= killing_damage:
        return Outcome(f"{say} You die.", damage_taken=total)
    if through >= stunning_hit and consciousness != "unconscious":
        say, consciousness = f"{say} Check for consciousness.", "check"
    if total == killing_damage - 1:
        say += " Any more damage kills you."
    return Outcome(say, damage_taken=total, consciousness=consciousness)


@action
def settle_check(dead: bool, *, result: Literal["awake", "unconscious"] = "awake") -> Outcome:
    _require_life(dead)
    return Outcome(f"You are {result}.", consciousness=result)


@action
def heal(hp_left: Points, damage_taken: int, dead: bool, *, points: int = 1) -> Outcome:
    _require_life(dead)
    if not damage_taken:
        raise Refusal("You have no damage to heal.")
    healed = min(points, damage_taken)
    say = f"HP rises from {decimal(hp_left)} to {decimal(hp_left + healed)}."
    return Outcome(say, damage_taken=damage_taken - healed)


@action
def exert(end_left: int, dead: bool | None, *, points: int = 1) -> Outcome:
    _require_life(dead)
    if not end_left:
        raise Refusal("You have no END left, and must rest.")
    left = max(end_left - points, 0)
    effect = "" if left else " You must rest."
    return Outcome(f"END falls from {end_left} to {left}.{effect}", end_left=left)


@action
def rest(end_left: int, endurance: int, dead: bool | None, *, points: int | None = None) -> Outcome:
    _require_life(dead)
    if end_left >= endurance:
        raise Refusal("Your END is already full.")
    left = endurance if points is None else min(end_left + points, endurance)
    # A blank pool is full, and stays so when Resilience goes up.
    stored = None if left == endurance else left
    return Outcome(f"END rises from {end_left} to {left}.", end_left=stored)


def _threshold(limit: Points, reading: str) -> int:
    """The least whole damage that goes past a limit, or that reaches it."""
    return floor(limit) + 1 if reading == "past" else ceil(limit)


def _require_life(dead: bool | None) -> None:
    if dead:
        raise Refusal("This character is dead. If that is a mistake, undo it or edit Damage taken.")
