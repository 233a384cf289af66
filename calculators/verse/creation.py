"""Calculating Ability Scores by each method."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from calculators.verse.abilities import ABILITIES, settled
from calculators.verse.levels import rolled_levels
from calculators.verse.working import noted
from rollbook import (
    Dice,
    Outcome,
    Refusal,
    Tile,
    Worked,
    action,
    check,
    stat,
)

Method = Literal["dice", "points", "array"]
BASE, POINTS = 10, 6
ARRAY = (13, 12, 11, 10, 10, 10)
ROLL, DICE_PER_SCORE = "5d4kh4", 5


@action
def new_character(
    dice: Dice,
    health_die: int | None,
    mana_die: int | None,
    *,
    method: Method = "dice",
    level: int = 1,
) -> Outcome:
    values, faces = _start(dice, method)
    if method == "points":
        picks = dice.faces(f"{POINTS}d{len(ABILITIES)}")
        values = [value + picks.count(place) for place, value in enumerate(values, 1)]
    elif method == "array":
        left = values
        values = [left.pop(dice.faces(f"1d{n}")[0] - 1) for n in range(len(left), 1, -1)] + left
    say = f"A level {level} character with {_listed(values)}"
    say += "." if method == "dice" else ", placed at random."
    if None in (health_die, mana_die):
        say += " Until you enter your Race's dice, HP and MP use a stand-in, not from the rules."
    pools = rolled_levels(dice, level, health_die, mana_die, (), ())
    return Outcome(say, level=level, **_placed(method, values, faces), **pools)


@action
def start_scores(dice: Dice, starting_scores: tuple[int, ...], *, method: Method) -> Outcome:
    """Replaces your six scores and keeps the rest of the character."""
    _refuse_if_locked(starting_scores)
    values, faces = _start(dice, method)
    next_ = f"Spend your {POINTS} points" if method == "points" else "Swap them into place"
    return Outcome(f"{_listed(values)}. {next_} below.", **_placed(method, values, faces))


def _start(dice: Dice, method: Method) -> tuple[list[int], list[int]]:
    """The six scores that a method hands out, and any faces rolled for them."""
    if method == "dice":
        faces = [face for _ in ABILITIES for face in dice.faces(ROLL)]
        return [_best_four(throw) for throw in _throws(faces)], faces
    return list(ARRAY) if method == "array" else [BASE] * len(ABILITIES), []


def _throws(faces: Sequence[int]) -> list[Sequence[int]]:
    return [faces[i : i + DICE_PER_SCORE] for i in range(0, len(faces), DICE_PER_SCORE)]


def _best_four(throw: Sequence[int]) -> int:
    return sum(throw) - min(throw)


def _placed(method: Method, values: list[int], faces: list[int]) -> dict[str, Any]:
    return dict(zip(ABILITIES, values, strict=True)) | {"method": method, "score_rolls": faces}


def _listed(values: Sequence[int]) -> str:
    return ", ".join(f"{a[:3].title()} {v}" for a, v in zip(ABILITIES, values, strict=True))


def _refuse_if_locked(starting_scores: tuple[int, ...]) -> None:
    if starting_scores:
        raise Refusal("Your starting scores are locked. To mend a slip, unlock them first.")


@stat
def rolled_scores(score_rolls: tuple[int, ...]) -> Worked[list[int]]:
    wanted = DICE_PER_SCORE * len(ABILITIES)
    if len(score_rolls) != wanted:
        raise Refusal(f"needs {wanted} faces, {DICE_PER_SCORE} for each score")
    throws = _throws(score_rolls)
    dropped = ", ".join(str(min(throw)) for throw in throws)
    return Worked([_best_four(throw) for throw in throws], f"dropping {dropped}")


@action
def swap_scores(
    scores: list[int | None], starting_scores: tuple[int, ...], *, first: Tile, second: Tile
) -> Outcome:
    """Tap one score, then another."""
    _refuse_if_locked(starting_scores)
    if first == second:
        raise Refusal("Tap two different scores.")
    now: dict[str, Any] = dict(zip(ABILITIES, scores, strict=True))
    swapped: dict[str, Any] = {first: now[second], second: now[first]}
    return Outcome(f"{first.title()} and {second.title()} change places.", **swapped)


@action
def spend_point(
    scores: list[int | None], starting_scores: tuple[int, ...], method: str, *, ability: Tile
) -> Outcome:
    """Under the Point System, tap a score to raise it by 1."""
    _refuse_if_locked(starting_scores)
    if method != "points":
        raise Refusal("Only the Point System has Ability Points. Start again with it first.")
    left = POINTS - sum(max((score or 0) - BASE, 0) for score in scores)
    if left <= 0:
        raise Refusal(f"All {POINTS} points are spent. Swap scores, or start again.")
    score = (scores[ABILITIES.index(ability)] or BASE) + 1
    raised: dict[str, Any] = {ability: score}
    return Outcome(f"{ability.title()} is {score}. Points left: {left - 1}.", **raised)


@action
def lock_scores(
    scores: list[int | None], starting_scores: tuple[int, ...], history: str
) -> Outcome:
    if starting_scores:
        raise Refusal("Your starting scores are locked already.")
    fixed = settled(scores, starting_scores)
    line = f"Starting scores locked at {_listed(fixed)}"
    return Outcome(f"{line}.", starting_scores=fixed, history=noted(history, line))


@action
def unlock_scores(starting_scores: tuple[int, ...], history: str) -> Outcome:
    """For a slip. The correction is marked in your history."""
    if not starting_scores:
        raise Refusal("Your starting scores are not locked.")
    line = "Starting scores unlocked for a correction"
    return Outcome(f"{line}.", starting_scores=(), history=noted(history, line))


@stat
def score_changes(scores: list[int | None], starting_scores: tuple[int, ...]) -> Worked[list[str]]:
    if len(starting_scores) != len(ABILITIES):
        return Worked([], "Your starting scores are not locked yet.")
    changes = [
        f"{ability[:3].title()} {now - start:+}"
        for ability, now, start in zip(ABILITIES, scores, starting_scores, strict=True)
        if now is not None and now != start
    ]
    return Worked(changes, f"from {_listed(starting_scores)}")


@check
def method_check(
    method: str,
    scores: list[int | None],
    starting_scores: tuple[int, ...],
    rolled_scores: list[int] | None,
) -> Iterator[str]:
    values = starting_scores or [score for score in scores if score is not None]
    if len(values) != len(ABILITIES):
        return
    if method == "points":
        for ability, value in zip(ABILITIES, values, strict=True):
            if value < BASE:
                yield f"{ability.title()} is {BASE - value} under the base of {BASE}."
        spent = sum(max(value - BASE, 0) for value in values)
        if spent > POINTS:
            yield f"You have spent {spent - POINTS} more than your {POINTS} Ability Points."
        elif spent < POINTS:
            yield f"You have {POINTS - spent} of your {POINTS} Ability Points left to spend."
    elif method == "array":
        yield from _misplaced("The Standard Array", ARRAY, values)
    elif method == "dice" and rolled_scores:
        yield from _misplaced("Your roll", rolled_scores, values)
    elif method == "dice":
        yield "Your scores cannot be checked until all the faces rolled for them are entered."


def _misplaced(source: str, offered: Sequence[int], values: Sequence[int]) -> Iterator[str]:
    if sorted(offered) != sorted(values):
        extra, unplaced = (
            ", ".join(map(str, (Counter(a) - Counter(b)).elements()))
            for a, b in ((values, offered), (offered, values))
        )
        yield f"{source} gives {unplaced} where you have {extra}."
