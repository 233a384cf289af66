"""The rules of Lantern Road that are more than a sum."""

from typing import Literal

from rollbook import Chance, Dice, Outcome, Refusal, action, odds, stat


def needed(target: int, ties: str) -> int:
    return target if ties == "reach" else target + 1


@stat
def spent(stamina_left: int) -> bool:
    """At 0 Stamina you can do nothing but rest."""
    return stamina_left == 0


@stat
def grit_against_15(grit: int, ties: str) -> Chance:
    """Your chance in a test of Grit with a target of 15."""
    return Chance(odds("1d20").at_least(needed(15, ties) - grit))


@action
def take_a_test(
    grit: int,
    wits: int,
    spent: bool,
    ties: str,
    dice: Dice,
    *,
    score: Literal["grit", "wits"] = "grit",
    target: int = 15,
) -> Outcome:
    """Roll 1d20 and add a score."""
    if spent:
        raise Refusal("You are spent. Rest first.")
    total = dice.roll("1d20") + (grit if score == "grit" else wits)
    verdict = "Success" if total >= needed(target, ties) else "Failure"
    return Outcome(f"{verdict}: {total} against {target}.", verdict)


@action
def rest(stamina_left: int, stamina: int, dice: Dice) -> Outcome:
    """Get back 1d6 Stamina."""
    if stamina_left == stamina:
        raise Refusal("You are fully rested.")
    after = min(stamina_left + dice.roll("1d6"), stamina)
    return Outcome(f"You rest, and have {after} Stamina.", stamina_left=after)
