"""The five figured characteristics, and the harm and effort that they measure."""

from fractions import Fraction
from math import ceil, floor
from typing import Literal

from rollbook import Dice, Outcome, Refusal, Worked, action, decimal, stat

Points = int | Fraction


@stat
def hit_points(strength: int, resilience: int, halves: str) -> Worked[Points]:
    return _half_sum(strength, resilience, 8, halves)


@stat
def knockout(willpower: int, resilience: int, halves: str) -> Worked[Points]:
    return _half_sum(willpower, resilience, 4, halves)


@stat
def endurance(resilience: int) -> Worked[int]:
    return Worked((2 * resilience + 10) * 3, f"(2 × {_term(resilience)} + 10) × 3")


@stat
def body_defense(resilience: int, size_bonus: int, toughness_bonus: int) -> Worked[int]:
    natural, bonuses = resilience + 3, size_bonus + toughness_bonus
    working = f"{resilience} + 3" + (", raised to 0" if natural < 0 else "")
    total = max(natural, 0) + bonuses
    if bonuses:
        working += f", then {bonuses:+} in bonuses" + (", raised to 0" if total < 0 else "")
    return Worked(max(total, 0), working)


@stat
def magic_defense(willpower: int) -> Worked[int]:
    count = willpower + 1
    dice = "no dice" if count < 1 else "1 die" if count == 1 else f"{count} dice"
    return Worked(count, f"{willpower} + 1: {dice}")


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


@action
def roll_magic_defense(magic_defense: int, skill_die: int | None, dice: Dice) -> Outcome:
    if magic_defense < 1:
        return Outcome(f"Magic Defense {magic_defense} gives you no dice to roll.")
    if skill_die is None:
        raise Refusal("Fill in the sides of your table's skill die first: these rules give none.")
    faces = ", ".join(map(str, dice.faces(f"{magic_defense}d{skill_die}")))
    return Outcome(f"You roll {faces}. Read that as your table reads a skill roll.")


def _half_sum(first: int, second: int, base: int, halves: str) -> Worked[Points]:
    exact = Fraction(first + second, 2) + base
    working = f"({first} + {_term(second)}) / 2 + {base}"
    if exact.denominator == 1:
        return Worked(exact.numerator, working)
    if halves == "keep":
        return Worked(exact, working)
    rounded = floor(exact) if halves == "down" else ceil(exact)
    return Worked(rounded, f"{working} = {decimal(exact)}, rounded {halves}")


def _threshold(limit: Points, reading: str) -> int:
    """The least whole damage that goes past a limit, or that reaches it."""
    return floor(limit) + 1 if reading == "past" else ceil(limit)


def _require_life(dead: bool | None) -> None:
    if dead:
        raise Refusal("This character is dead. If that is a mistake, undo it or edit Damage taken.")


def _term(score: int) -> str:
    return f"({score})" if score < 0 else str(score)
