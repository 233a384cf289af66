"""The five figured characteristics."""

from fractions import Fraction
from math import ceil, floor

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
    total = max(natural, 0) + bonuses
    steps = [f"{resilience} + 3"]
    if natural < 0:
        steps.append("raised to 0")
    if bonuses:
        steps.append(f"then {bonuses:+} in bonuses")
    if total < 0:
        steps.append("raised to 0")
    return Worked(max(total, 0), ", ".join(steps))


@stat
def magic_defense(willpower: int) -> Worked[int]:
    count = willpower + 1
    dice = {0: "no dice", 1: "1 die"}.get(max(count, 0), f"{count} dice")
    return Worked(count, f"{willpower} + 1: {dice}")


@action
def roll_magic_defense(magic_defense: int, skill_die: int | None, dice: Dice) -> Outcome:
    if magic_defense < 1:
        return Outcome(f"Magic Defense {magic_defense} gives you no dice to roll.")
    if skill_die is None:
        raise Refusal("Fill in your table's skill die first: these rules give none.")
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


def _term(score: int) -> str:
    return f"({score})" if score < 0 else str(score)
