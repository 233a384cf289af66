"""Sharing the twelve ratings out among the Traits and Soul."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from calculators.planar.dimensions import (
    LABELS,
    PAIRS,
    SLOTS,
    Ratings,
    by_slot,
    dimensions_of,
    labelled,
)
from calculators.planar.rolling import dimensions_listed, rolled_slots
from rollbook import Outcome, Refusal, Tile, Worked, action, check, listing, stat


def best_total(twelve: Iterable[int]) -> int:
    """Pairing neighbours in order wastes least, and each pair counts as its lower half."""
    return sum(sorted(twelve)[::2])


@stat
def harsh(method: str) -> bool:
    return method == "harsh"


@stat
def no_rolls(rolled_ratings: Sequence[int]) -> bool:
    return not rolled_ratings


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _how_rolled(rating: int, rolled_ratings: Sequence[int]) -> str:
    count = rolled_ratings.count(rating)
    return f"rolled {_times(count)}" if count else "never rolled"


@stat
def unplaced(ratings: Ratings, rolled_ratings: Sequence[int]) -> list[int]:
    """Rolled, and not yet on any Trait."""
    left = Counter(rolled_ratings) - Counter(by_slot(ratings).values())
    return sorted(left.elements(), reverse=True)


@stat
def dimension_total(method: str, ratings: Ratings) -> Worked[int | None]:
    placed = by_slot(ratings)
    if None in ratings:
        return Worked(None, f"so far: {dimensions_listed(placed) or 'no pair is complete'}")
    total, best = sum(dimensions_of(placed).values()), best_total(placed.values())
    working = f"{dimensions_listed(placed)}."
    if method == "harsh":
        return Worked(total, working)
    nudge = f"The best pairing gives {best}." if best > total else "No pairing gives more."
    return Worked(total, f"{working} {nudge}")


@action
def swap(ratings: Ratings, *, first: Tile, second: Tile) -> Outcome:
    """Tap two to exchange them. Each row makes one Dimension."""
    placed = by_slot(ratings)
    moved: dict[str, int | None] = {first: placed.get(second), second: placed.get(first)}
    say = listing(
        f"{LABELS[slot]} is {'blank' if rating is None else rating}"
        for slot, rating in moved.items()
    )
    return Outcome(f"Now {say}.", "", **moved)


@action
def best_pairing(ratings: Ratings, unplaced: Sequence[int]) -> Outcome:
    """The highest total of Dimensions. Your strongest pair stays your strongest."""
    now = by_slot(ratings)
    twelve = sorted([*now.values(), *unplaced][: len(SLOTS)])
    if len(twelve) < len(SLOTS):
        raise Refusal(f"Pairing takes twelve ratings, and you have {len(twelve)}.")
    held = dict.fromkeys(SLOTS, 0) | now
    pairs = sorted(PAIRS.values(), key=lambda pair: sum(held[slot] for slot in pair))
    slots = []
    for pair in pairs:
        slots += sorted(pair, key=lambda slot: held[slot])
    placed = dict(zip(slots, twelve, strict=True))
    return Outcome(f"{dimensions_listed(placed)}: {best_total(twelve)} in all.", "", **placed)


@action
def take_all_off() -> Outcome:
    """Empties the Traits, so that you can place your rolls one by one."""
    return Outcome("All your rolls are back in hand.", "", **dict.fromkeys(SLOTS))


@action
def place(
    ratings: Ratings,
    rolled_ratings: Sequence[int],
    unplaced: Sequence[int],
    *,
    trait: Tile,
    rating: int | None = None,
) -> Outcome:
    """Tap an empty Trait to give it that rating, or the highest left. A second tap empties it."""
    if (held := by_slot(ratings).get(trait)) is not None:
        return Outcome(f"The {held} is off {LABELS[trait]}.", "", **{str(trait): None})
    if rating is None:
        if not unplaced:
            raise Refusal("Every roll is placed already.")
        rating = max(unplaced)
    if rating not in unplaced:
        rolled = _how_rolled(rating, rolled_ratings)
        raise Refusal(f"No {rating} is left to place: it was {rolled}.")
    return Outcome(f"{LABELS[trait]} is {rating}.", "", **{str(trait): rating})


@check
def unfilled(ratings: Ratings, quick_npc: str) -> Iterator[str]:
    empty = [slot for slot in SLOTS if slot not in by_slot(ratings)]
    if empty and not quick_npc:
        soul = " Soul needs two values." if set(empty) & set(PAIRS["Soul"]) else ""
        yield f"Still to fill: {labelled(empty)}.{soul}"


@check
def as_rolled(
    method: str,
    ratings: Ratings,
    rolled_ratings: Sequence[int],
    d6_faces: Sequence[int],
    rolled_for: str,
) -> Iterator[str]:
    placed = by_slot(ratings)
    if method == "harsh":
        for slot, rolled in zip(rolled_slots(rolled_for, d6_faces), rolled_ratings, strict=False):
            if placed.get(slot) != rolled:
                yield f"{LABELS[slot]} was rolled as {rolled}, and a Harsh roll stands."
    elif rolled_ratings:
        used = Counter(placed.values())
        for rating in sorted(used - Counter(rolled_ratings)):
            how = _how_rolled(rating, rolled_ratings)
            yield f"A {rating} is placed {_times(used[rating])}, but was {how}."


@check
def hopeless(ratings: Ratings) -> Iterator[str]:
    ones = [slot for slot, rating in by_slot(ratings).items() if rating == 1]
    if traits := [slot for slot in ones if slot not in PAIRS["Soul"]]:
        yield f"Allowed, but rolls on a Trait of 1 are all but hopeless: {labelled(traits)}."
