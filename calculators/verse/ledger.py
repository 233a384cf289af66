"""The ledger: a row for each change to Build Points, wealth, morals or the starting scores."""

from rollbook import Outcome, Refusal, Rows, Sheet, action


def entered(sheet: Sheet, entry: str, reason: str = "", **amounts: int) -> Rows:
    """The ledger with one more row. `amounts` are gains and losses, by column."""
    ledger: Rows = sheet["history"]
    moved = {column: amount for column, amount in amounts.items() if amount}
    return ledger.add(entry, level=sheet["level"], notes=reason.strip(), **moved)


def points_after_paying(sheet: Sheet, cost: int) -> int:
    points: int = sheet["build_points"] or 0
    if cost > points:
        raise Refusal(f"That costs {cost}, and your Build Points are {points}.")
    return points - cost


@action
def gain_build_points(sheet: Sheet, *, points: int = 1, reason: str = "") -> Outcome:
    """The rules do not say how many a level brings, so ask your Verse Master."""
    before = sheet["build_points"] or 0
    line = f"Build Points go from {before} to {before + points}"
    ledger = entered(sheet, line, reason, build_points=points)
    return Outcome(f"{line}.", build_points=before + points, history=ledger)


@action
def spend_build_points(sheet: Sheet, *, cost: int = 1, purchase: str = "") -> Outcome:
    """On a Skill, a Knowledge, a Spell or a Feat, at your table's price."""
    left = points_after_paying(sheet, cost)
    line = f"Build Points go from {left + cost} to {left}"
    ledger = entered(sheet, line, purchase, build_points=-cost)
    return Outcome(f"{line}.", build_points=left, history=ledger)
