"""The Character Points that each method leaves to spend."""

from collections.abc import Iterator

from calculators.planar.dimensions import Ratings, by_slot, labelled
from calculators.planar.rolling import DICELESS_RATING, METHODS, SCALE
from rollbook import Worked, check, stat


def budget_for(method: str) -> int:
    return 50 if method == "diceless" else 45


@stat
def cp_budget(method: str) -> Worked[int]:
    return Worked(budget_for(method), f"for the {METHODS[method]} method")


@stat
def cp_left(cp_budget: int, cp_spent: int, cp_earned: int) -> Worked[int]:
    left = cp_budget - cp_spent + cp_earned
    return Worked(left, f"budget {cp_budget} − spent {cp_spent} + earned {cp_earned}")


@check
def overspent(cp_left: int) -> Iterator[str]:
    if cp_left < 0:
        yield f"You are {-cp_left} CP over your budget."


@check
def diceless_changes(method: str, ratings: Ratings, cp_spent: int, cp_earned: int) -> Iterator[str]:
    if method != "diceless":
        return
    placed = by_slot(ratings)
    raised = [slot for slot in placed if placed[slot] > DICELESS_RATING]
    lowered = [slot for slot in placed if placed[slot] < DICELESS_RATING]
    if raised and not cp_spent:
        yield f"Raising {labelled(raised)} costs CP. Enter your table's price under CP spent."
    if lowered and not cp_earned:
        yield f"Lowering {labelled(lowered)} earns CP. Enter your table's price under CP earned."
    if beyond := [slot for slot in placed if placed[slot] not in SCALE]:
        yield f"Outside the 1 to 5 of a new character: {labelled(beyond)}."
