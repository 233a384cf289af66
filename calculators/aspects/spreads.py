"""Stats and their aspects: which spreads are legal, and building one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import Any

from rollbook import Dice, Outcome, Refusal, Sheet, Tile, Worked, action, check, listing, stat

GROUPS = {
    "physical": ("strength", "agility", "resilience"),
    "mental": ("logic", "intuition", "wisdom"),
    "spiritual": ("willpower", "awareness", "charisma"),
}
STAT_OF = {aspect: name for name, aspects in GROUPS.items() for aspect in aspects}
STAT_VALUES = (1, 0, -1)
NORMAL = range(-2, 5)
STAT_RULES = {  # under each reading of whether values may repeat
    "once": "By your table's ruling, one stat gets +1, one gets 0 and one gets -1.",
    "balanced": "By your table's ruling, the stats are each +1, 0 or -1, and add up to 0.",
    "free": "Give each stat +1, 0 or -1.",
}

Scores = Mapping[str, Any]


@lru_cache(maxsize=64)
def legal_groups(value: int, trades: str) -> tuple[tuple[int, ...], ...]:
    """Every way in which the three aspects of a stat with this value may end up."""
    legal = []
    for group in product(NORMAL, repeat=3):
        offsets = [score - value for score in group]
        if sum(offsets) == 1 and _reachable(offsets, trades):
            legal.append(group)
    return tuple(legal)


def _reachable(offsets: list[int], trades: str) -> bool:
    """Whether the bonus and trades can leave the aspects this far from their stat."""
    if trades == "range_only":
        return True
    if trades == "one_each":
        return min(offsets) >= -1
    for bonus, taker in product(range(3), repeat=2):
        allowed = taker == bonus if trades == "bonus_only" else taker != bonus
        before_trades = [1 if place == bonus else 0 for place in range(3)]
        given = [before_trades[place] - offsets[place] for place in range(3) if place != taker]
        if allowed and all(points in (0, 1) for points in given):
            return True
    return False


def group_faults(scores: Scores, name: str, trades: str) -> Iterator[str]:
    """What to fix in one group. One with a blank in it is not judged."""
    value, title = scores[name], name.title()
    group = tuple(scores[aspect] for aspect in GROUPS[name])
    if value is None or None in group or group in legal_groups(value, trades):
        return
    faults = []
    over = sum(group) - (3 * value + 1)
    if over > 0:
        faults.append(f"{title} is {over} over: lower its aspects by {over} in all.")
    elif over == -1:
        faults.append(f"{title} is 1 under: give one of its aspects the extra +1.")
    elif over:
        faults.append(f"{title} is {-over} under: raise its aspects by {-over} in all.")
    for aspect, score in zip(GROUPS[name], group, strict=True):
        if score not in NORMAL:
            faults.append(f"{aspect.title()} {signed(score)} is outside the normal -2 to +4.")
        elif score < value - 1 and trades != "range_only":
            faults.append(
                f"{aspect.title()} is {value - score} below {title}, and may be only 1 below."
            )
    taker = "the aspect with the +1" if trades == "bonus_only" else "one aspect without the +1"
    yield from faults or [f"In {title}, your table's ruling lets only {taker} take traded points."]


def legal_stats(repeats: str) -> Sequence[tuple[int, ...]]:
    """Every way of giving the three stats their values."""
    if repeats == "once":
        return list(permutations(STAT_VALUES))
    every = product(STAT_VALUES, repeat=len(GROUPS))
    return [values for values in every if repeats == "free" or sum(values) == 0]


def _stats_are_legal(scores: Scores, repeats: str) -> bool:
    return tuple(scores[name] for name in GROUPS) in legal_stats(repeats)


def verdict(scores: Scores, trades: str, repeats: str) -> str:
    wrong = [name.title() for name in GROUPS if any(group_faults(scores, name, trades))]
    if not _stats_are_legal(scores, repeats):
        wrong.insert(0, "the stats")
    return f"fails in {', '.join(wrong)}" if wrong else "legal"


@check
def spread_faults(sheet: Sheet, trades: str, repeats: str) -> Iterator[str]:
    if all(sheet[name] is not None for name in GROUPS) and not _stats_are_legal(sheet, repeats):
        yield STAT_RULES[repeats]
    for name in GROUPS:
        yield from group_faults(sheet, name, trades)


@stat
def spread(sheet: Sheet, trades: str, repeats: str) -> Worked[str]:
    if blank := [name for name in (*GROUPS, *STAT_OF) if sheet[name] is None]:
        raise Refusal(f"needs {blank[0].title()}")
    sums = (
        f"{name.title()} {sum(sheet[a] for a in aspects)} of {3 * sheet[name] + 1}"
        for name, aspects in GROUPS.items()
    )
    return Worked(verdict(sheet, trades, repeats), f"points placed: {', '.join(sums)}")


def _drawn(dice: Dice, options: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    return options[dice.roll(f"1d{len(options)}") - 1]


@action
def new_character(dice: Dice, trades: str, repeats: str) -> Outcome:
    """Draws a legal spread at random. Random creation is not from the rules."""
    values = _drawn(dice, legal_stats(repeats))
    scores: dict[str, Any] = dict(zip(GROUPS, values, strict=True))
    for name, aspects in GROUPS.items():
        group = _drawn(dice, legal_groups(scores[name], trades))
        scores |= zip(aspects, group, strict=True)
    return Outcome(f"{_listed({name: scores[name] for name in GROUPS})}.", **scores)


@action
def swap_stats(sheet: Sheet, *, first: Tile, second: Tile) -> Outcome:
    """Tap two to swap their values. Their aspects move with them."""
    values = {first: _score(sheet, second), second: _score(sheet, first)}
    changes: dict[str, Any] = {}
    for name, value in values.items():
        changes[name] = value
        for aspect in GROUPS[name]:
            offset = 0 if sheet[aspect] is None else sheet[aspect] - sheet[name]
            changes[aspect] = value + offset
    return Outcome(f"{_listed({name: changes[name] for name in values})}.", **changes)


@action
def give_bonus(sheet: Sheet, *, aspect: Tile) -> Outcome:
    """Tap one aspect in each row. The row starts again from its stat, without trades."""
    name = STAT_OF[aspect]
    group: dict[str, Any] = dict.fromkeys(GROUPS[name], _score(sheet, name))
    group[aspect] += 1
    return Outcome(f"{aspect.title()} gets the extra +1: {_listed(group)}.", **group)


@action
def trade(sheet: Sheet, trades: str, *, giver: Tile, taker: Tile) -> Outcome:
    """Tap the aspect that gives a point, then the one in its row that takes it."""
    name = STAT_OF[giver]
    if taker == giver or taker not in GROUPS[name]:
        others = listing((each.title() for each in GROUPS[name] if each != giver), "or")
        raise Refusal(f"Points stay in their group: {giver.title()} can give to {others}.")
    moved: dict[str, Any] = {giver: _score(sheet, giver) - 1, taker: _score(sheet, taker) + 1}
    faults = group_faults(sheet.changed(**moved), name, trades)
    return Outcome(" ".join([f"{_listed(moved)}.", *faults]), **moved)


def signed(score: int) -> str:
    return f"{score:+}" if score else "0"


def _listed(scores: Scores) -> str:
    return ", ".join(f"{name.title()} {signed(score)}" for name, score in scores.items())


def _score(sheet: Sheet, name: str) -> int:
    if sheet[name] is None:
        raise Refusal(f"Fill in {name.title()} first.")
    return int(sheet[name])
