"""Calculating Ability Scores by each method."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from calculators.verse.abilities import ABILITIES, settled
from calculators.verse.ledger import entered
from calculators.verse.level_dice import STAND_IN_DIE
from calculators.verse.levels import first_rolls
from rollbook import Dice, Outcome, Refusal, Sheet, Tile, Worked, action, check, stat

Method = Literal["dice", "points", "array"]
BASE, POINTS = 10, 6
ARRAY = (13, 12, 11, 10, 10, 10)
ROLL, DICE_PER_SCORE = "5d4kh4", 5


@action
def new_character(
    sheet: Sheet,
    dice: Dice,
    *,
    method: Method = "dice",
    level: int = 1,
    health_die: int | None = None,
    mana_die: int | None = None,
) -> Outcome:
    # Somebody who is rolled again keeps their Race, and so its dice.
    health_die, mana_die = health_die or sheet["health_die"], mana_die or sheet["mana_die"]
    values, faces = _start(dice, method)
    if method == "points":
        values = _spent_at_random(dice, values)
    elif method == "array":
        values = _shuffled(dice, values)
    say = f"A level {level} character with {_listed(values)}"
    say += "." if method == "dice" else ", placed at random."
    if None in (health_die, mana_die):
        say += f" Until you enter your Race's dice, a d{STAND_IN_DIE} stands in for them."
    return Outcome(
        say,
        level=level,
        health_die=health_die,
        mana_die=mana_die,
        **_placed(method, values, faces),
        **first_rolls(dice, level, health_die, mana_die),
    )


def _spent_at_random(dice: Dice, values: Sequence[int]) -> list[int]:
    picks = dice.faces(f"{POINTS}d{len(ABILITIES)}")
    return [value + picks.count(place) for place, value in enumerate(values, 1)]


def _shuffled(dice: Dice, values: Sequence[int]) -> list[int]:
    left, drawn = list(values), []
    while len(left) > 1:
        (pick,) = dice.faces(f"1d{len(left)}")
        drawn.append(left.pop(pick - 1))
    return drawn + left


@action
def start_scores(dice: Dice, *, method: Method) -> Outcome:
    """Replaces your six scores and keeps the rest of the character."""
    values, faces = _start(dice, method)
    next_step = f"spend your {POINTS} points" if method == "points" else "swap them into place"
    return Outcome(f"{_listed(values)}. Now {next_step}.", **_placed(method, values, faces))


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
    pairs = zip(ABILITIES, values, strict=True)
    return ", ".join(f"{_short(ability)} {value}" for ability, value in pairs)


def _short(ability: str) -> str:
    return ability[:3].title()


@stat
def rolled_scores(score_rolls: tuple[int, ...]) -> Worked[list[int]]:
    wanted = DICE_PER_SCORE * len(ABILITIES)
    if len(score_rolls) != wanted:
        raise Refusal(f"needs {wanted} faces, {DICE_PER_SCORE} for each score")
    throws = _throws(score_rolls)
    dropped = ", ".join(str(min(throw)) for throw in throws)
    return Worked([_best_four(throw) for throw in throws], f"dropping {dropped}")


@action
def swap_scores(scores: list[int | None], *, first: Tile, second: Tile) -> Outcome:
    """Tap one score, then another."""
    if first == second:
        raise Refusal("Tap two different scores.")
    now: dict[str, Any] = dict(zip(ABILITIES, scores, strict=True))
    swapped: dict[str, Any] = {first: now[second], second: now[first]}
    return Outcome(f"{first.title()} and {second.title()} change places.", **swapped)


@action
def spend_point(scores: list[int | None], method: str, *, ability: Tile) -> Outcome:
    """Under the Point System, tap a score to raise it by 1."""
    if method != "points":
        raise Refusal("Only the Point System has Ability Points to spend.")
    left = POINTS - sum(max((score or 0) - BASE, 0) for score in scores)
    if left <= 0:
        raise Refusal(f"All {POINTS} points are spent.")
    score = (scores[ABILITIES.index(ability)] or BASE) + 1
    raised: dict[str, Any] = {ability: score}
    return Outcome(f"{ability.title()} is {score}. Points left: {left - 1}.", **raised)


@action
def lock_scores(sheet: Sheet, locked: bool) -> Outcome:
    if locked:
        raise Refusal("Your starting scores are locked already.")
    fixed = settled(sheet)
    line = f"Starting scores locked at {_listed(fixed)}"
    return Outcome(f"{line}.", starting_scores=fixed, history=entered(sheet, line))


@action
def unlock_scores(sheet: Sheet, locked: bool) -> Outcome:
    """For a slip. The correction is marked in your ledger."""
    if not locked:
        raise Refusal("Your starting scores are not locked.")
    line = "Starting scores unlocked for a correction"
    return Outcome(f"{line}.", starting_scores=(), history=entered(sheet, line))


@stat
def score_changes(scores: list[int | None], starting_scores: tuple[int, ...]) -> Worked[list[str]]:
    if len(starting_scores) != len(ABILITIES):
        return Worked([], "Your starting scores are not locked yet.")
    changes = [
        f"{_short(ability)} {now - start:+}"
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
        unplaced, extra = _surplus(offered, values), _surplus(values, offered)
        yield f"{source} gives {unplaced} where you have {extra}."


def _surplus(these: Sequence[int], those: Sequence[int]) -> str:
    """The numbers among these that are not matched among those."""
    unmatched = Counter(these) - Counter(those)
    return ", ".join(map(str, unmatched.elements()))
