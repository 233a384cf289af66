"""The odds of an action, found by running the action itself once for every total it can roll."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from rollbook.engine.authoring import Chance, Outcome
from rollbook.engine.dice import Dice, Roll, odds
from rollbook.engine.display import spell
from rollbook.engine.errors import Refusal

MOST_RUNS = 500
MOST_VERDICTS = 8

Run = Callable[[Dice], Outcome]


class Verdict(NamedTuple):
    words: str
    chance: Chance
    needs: str  # such as "13 or more", when one unbroken run of one roll's totals gives it


class Forecast(NamedTuple):
    rolls: dict[str, int]  # how many times each expression is rolled; "" stands for any others
    verdicts: Sequence[Verdict]  # empty when the outcomes are too many to list


class _Unscripted(Exception):
    """The action wants a roll beyond the totals scripted so far."""


class _Scripted(Dice):
    def __init__(self, totals: Sequence[int]) -> None:
        super().__init__(faces=())
        self._totals = iter(totals)

    def roll(self, expression: str) -> int:
        for total in self._totals:
            return total
        raise _Unscripted(expression)

    def faces(self, expression: str) -> tuple[int, ...]:
        return self.throw(expression).faces

    def throw(self, expression: str) -> Roll:
        raise _Unlisted


class _Unlisted(Exception):
    """The outcomes cannot be listed: they are too many, or hang on faces and not on totals."""


def forecast(run: Run) -> Forecast:
    """What an action would roll and how it may turn out. Empty if it would be refused."""
    rolls = _trial(run, 0)
    if len(rolls) > 1:
        # A roll that depends on an earlier one, as "1d8 + 14" may, cannot be named beforehand.
        others = [_trial(run, seed) for seed in (1, 2)]
        named = {roll: n for roll, n in rolls.items() if all(roll in other for other in others)}
        rolls = named if named == rolls else named | {"": 1}
    try:
        return Forecast(rolls, _verdicts(run) if rolls else ())
    except (_Unlisted, Refusal):
        return Forecast(rolls, ())


def _trial(run: Run, seed: int) -> dict[str, int]:
    dice = Dice(seed)
    with suppress(Refusal):
        run(dice)
    return dict(Counter(roll.expression for roll in dice.rolls))


def _verdicts(run: Run) -> list[Verdict]:
    chances: dict[str, Fraction] = {}
    order: list[tuple[str, tuple[int, ...]]] = []
    for words, totals, chance in _branches(run, (), Fraction(1), MOST_RUNS):
        chances[words] = chances.get(words, 0) + chance
        order.append((words, totals))
        if len(chances) > MOST_VERDICTS:
            raise _Unlisted
    return [Verdict(w, Chance(chances[w]), _needs(w, order)) for w in reversed(chances)]


def _branches(
    run: Run, totals: tuple[int, ...], chance: Fraction, budget: int
) -> Iterator[tuple[str, tuple[int, ...], Fraction]]:
    try:
        outcome = run(_Scripted(totals))
    except Refusal as refusal:
        yield str(refusal), totals, chance
    except _Unscripted as wanted:
        spread = odds(wanted.args[0])
        if len(spread.weights) > budget or len(totals) > 20:
            raise _Unlisted from None
        last = max(spread.weights)
        for total, share in spread.chances.items():
            if total != int(total):
                raise _Unlisted from None
            # An open-ended roll's unlisted tail, under one in a billion, goes with its top total.
            share += spread.tail if total == last else 0
            rest = budget // len(spread.weights)
            yield from _branches(run, (*totals, int(total)), chance * share, rest)
    else:
        yield outcome.verdict or outcome.say, totals, chance


def _needs(words: str, order: Sequence[tuple[str, tuple[int, ...]]]) -> str:
    places = [i for i, (other, _) in enumerate(order) if other == words]
    unbroken = places[-1] - places[0] + 1 == len(places)
    if not unbroken or len(places) == len(order) or any(len(totals) != 1 for _, totals in order):
        return ""
    low, high = (spell(order[i][1][0]) for i in (places[0], places[-1]))
    if low == high:
        return low
    if places[-1] == len(order) - 1:
        return f"{low} or more"
    return f"{high} or less" if places[0] == 0 else f"{low} to {high}"
