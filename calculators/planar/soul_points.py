"""Spending Soul Points on rolls, and winning them back by night."""

from fractions import Fraction
from functools import cache
from math import floor

from rollbook import Chance, Dice, Outcome, Refusal, Table, Worked, action, odds, stat, table

SOUL_CHECK_TN = 21


def notation(rolled: int, kept: int, soul_dice: str) -> str:
    """Ten-sided dice, keeping the highest. A die that explodes is still one die."""
    explode = "" if soul_dice == "plain" else "!!"
    return f"{rolled}d10{explode}" + (f"kh{kept}" if kept < rolled else "")


def needed(tn: int, reaching_tn: str) -> int:
    return tn + 1 if reaching_tn == "beat" else tn


@cache
def _chance(expression: str, total: int) -> Chance:
    return Chance(odds(expression).at_least(total))


def _left(points: int) -> str:
    return f"{points} Soul Point{'' if points == 1 else 's'} left"


@stat
def soul_spent(soul_points: int) -> bool:
    return soul_points == 0


@action
def spend_point(soul_points: int) -> Outcome:
    """For a roll made at the table. Not for one that uses Soul itself."""
    left = soul_points - 1
    return Outcome(f"Roll one more die and keep one more. {_left(left)}.", soul_points=left)


@action
def roll_and_keep(
    dice: Dice,
    soul_points: int | None,
    soul_dice: str,
    reaching_tn: str,
    *,
    rolled: int,
    kept: int,
    tn: int | None = None,
    spend: bool = False,
    uses_soul: bool = False,
) -> Outcome:
    """Your GM gives the dice and the TN. A Soul Point adds a die to both counts."""
    if kept > rolled:
        raise Refusal(f"You cannot keep {kept} dice out of {rolled}.")
    if spend and uses_soul:
        raise Refusal("A Soul Point cannot be spent on a roll that uses Soul.")
    changes, paid = {}, ""
    if spend:
        if not soul_points:
            raise Refusal("You have no Soul Point to spend on this roll.")
        rolled, kept, left = rolled + 1, kept + 1, soul_points - 1
        changes, paid = {"soul_points": left}, f" {_left(left)}."
    total = dice.roll(notation(rolled, kept, soul_dice))
    say = f"Rolled {rolled}, kept {kept}: {total}"
    if tn is None:
        return Outcome(f"{say}.{paid}", "", **changes)
    verdict = "Passes" if total >= needed(tn, reaching_tn) else "Fails"
    return Outcome(f"{say} {verdict.lower()} against TN {tn}.{paid}", verdict, **changes)


@stat
def check_dice(soul: int, soul_first: int, soul_second: int, soul_dice: str) -> str:
    """What your Soul Check rolls."""
    rolled = max(soul_first, soul_second) if soul_dice == "higher" else soul
    return notation(rolled, soul, soul_dice) if soul else "none"


@stat
def recovery_chance(soul: int, check_dice: str, reaching_tn: str) -> Worked[Chance]:
    if not soul:
        return Worked(Chance(0), "Soul 0 has no Soul Points, and makes no check")
    total = needed(SOUL_CHECK_TN, reaching_tn)
    chance = _chance(check_dice, total)
    if not chance:
        return Worked(chance, f"{check_dice} cannot reach {total}: a spent Point never returns")
    working = f"{total} or more on {check_dice}"
    if chance <= Fraction(1, 2):
        working += f", about one night in {floor(1 / chance + Fraction(1, 2))}"
    return Worked(chance, working)


@action
def rest(dice: Dice, soul: int, soul_points: int, check_dice: str, reaching_tn: str) -> Outcome:
    """One Soul Check a night wins back one spent Point."""
    if not soul:
        return Outcome("With Soul 0 there are no Soul Points, and no check.")
    if soul_points == soul:
        return Outcome("No Soul Point is spent, so there is no check to make.")
    total = dice.roll(check_dice)
    if total < needed(SOUL_CHECK_TN, reaching_tn):
        return Outcome(f"{total} fails the Soul Check. Still {soul_points} of {soul}.", "Fails")
    points = soul_points + 1
    say = f"{total} passes the Soul Check. A Soul Point returns: {points} of {soul}."
    return Outcome(say, "Passes", soul_points=points)


@table
def check_odds(soul: int | None, reaching_tn: str) -> Table:
    """With as many dice as the Soul rating, all of them kept."""
    total, souls = needed(SOUL_CHECK_TN, reaching_tn), range(1, 7)
    rows = []
    for rating in souls:
        exploding = _chance(notation(rating, rating, "exploding"), total)
        plain = _chance(notation(rating, rating, "plain"), total)
        rows.append((rating, exploding, plain))
    own = souls.index(soul) if soul and soul in souls else None
    return Table(("Soul", "Tens explode", "Tens do not"), rows, own)
