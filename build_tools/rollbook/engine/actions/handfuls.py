"""The handfuls that a pool can show, with those that an action cannot tell apart counted as one.

Ten d10 fall in ten billion orders and 92,378 sorted handfuls, but an action that only counts those
of 8 or more sees eleven. `project/face_order.py` finds which traits of them an action sees.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

MOST_HANDFULS = 6_000  # sorted, ten d6 can show 3,003 and six d10 5,005
MOST_DICE = 40
MOST_STEPS = 40_000  # of adding one face to one handful

# The traits. A comparison of each face with a number or a parameter is one too: ">= 8", "> skill".
HIGHEST, LOWEST, SUM = "highest", "lowest", "sum"
NUMBER = "number"  # of dice, which is the same in every handful
MATCHES = "matches"  # how many are alike, whatever they show
EACH = "each"  # every face, but not their order
SHOWN = "shown"  # in the outcome's sentence, which says nothing of its verdict

Handful = tuple[int, ...]  # lowest first

_SUMMARIES: dict[str, Callable[[Handful], Hashable]] = {
    HIGHEST: max,
    LOWEST: min,
    SUM: sum,
    MATCHES: lambda handful: tuple(sorted(Counter(handful).values())),
}


def with_numbers(traits: Iterable[str], values: Mapping[str, object]) -> frozenset[str]:
    """The traits, with each parameter's value in place of its name."""
    known = set()
    for trait in traits:
        sign, _, name = trait.partition(" ")
        if name.isidentifier():
            value = values.get(name)
            known.add(f"{sign} {value}" if type(value) is int else EACH)
        else:
            known.add(trait)
    return frozenset(known)


@lru_cache(maxsize=16)
def handfuls(faces: range, count: int, traits: frozenset[str]) -> dict[Handful, int] | None:
    """One handful of each kind that the traits tell apart, and how many orders it stands for.

    None if they are too many.
    """
    if count > MOST_DICE:
        return None
    telling = traits - {NUMBER, SHOWN}
    # Matches and anything else together depend on which faces the matches show.
    if EACH not in telling and (MATCHES not in telling or len(telling) == 1):
        kinds = _die_by_die(faces, count, _kind_by(telling))
        if kinds is not None:
            return kinds
    if comb(count + len(faces) - 1, count) > MOST_HANDFULS:
        return None
    return {each: _orders(each) for each in combinations_with_replacement(faces, count)}


def _orders(handful: Handful) -> int:
    return factorial(len(handful)) // prod(factorial(handful.count(face)) for face in set(handful))


def _kind_by(traits: frozenset[str]) -> Callable[[Handful], Hashable]:
    """A function that gives the same for two handfuls if they are alike in these traits."""
    summaries = [_SUMMARIES[trait] for trait in traits if trait in _SUMMARIES]
    tests = (trait.split() for trait in traits - _SUMMARIES.keys())
    highest_to_fail = {int(number) - (sign == ">=") for sign, number in tests}

    def kind(handful: Handful) -> Hashable:
        failures = [bisect_right(handful, face) for face in highest_to_fail]
        return (*failures, *[summary(handful) for summary in summaries])

    return kind


def _die_by_die(
    faces: range, count: int, kind: Callable[[Handful], Hashable]
) -> dict[Handful, int] | None:
    """Handfuls of one kind fare alike when a die is added, so only one of them is followed."""
    ways: dict[Handful, int] = {(): 1}
    steps = 0
    for _ in range(count):
        steps += len(ways) * len(faces)
        if steps > MOST_STEPS:
            return None
        first_of_kind: dict[Hashable, Handful] = {}
        before, ways = ways, {}
        for handful, orders in before.items():
            for face in faces:
                larger = tuple(sorted((*handful, face)))
                first = first_of_kind.setdefault(kind(larger), larger)
                ways[first] = ways.get(first, 0) + orders
    return ways if len(ways) <= MOST_HANDFULS else None
