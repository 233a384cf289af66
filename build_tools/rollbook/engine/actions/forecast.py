"""The odds of an action, found by running the action itself once for every way its dice fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from rollbook.engine.actions import falls
from rollbook.engine.actions.falls import Fall, Scripted, Unlisted, Unscripted
from rollbook.engine.actions.handfuls import MOST_HANDFULS, SHOWN, with_numbers
from rollbook.engine.actions.running import perform, read_inputs
from rollbook.engine.authoring import Chance, Outcome
from rollbook.engine.dice import Dice
from rollbook.engine.display import spell
from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import Action
from rollbook.engine.model.sheet import Sheet

MOST_RUNS = 500
MOST_SENTENCES = 8  # different ones, of outcomes that have no verdict
MOST_VERDICTS = 21
MOST_ROLLS = 20  # in a row

Run = Callable[[Dice], Outcome]


class Verdict(NamedTuple):
    words: str
    chance: Chance
    needs: str  # such as "13 or more", when one unbroken run of one roll's totals gives it


class Forecast(NamedTuple):
    rolls: dict[str, int]  # how many times each expression is rolled; "" stands for any others
    verdicts: Sequence[Verdict]  # empty when the outcomes are too many to list


class _Branch(NamedTuple):
    """One way for an action to go."""

    falls: tuple[Fall, ...]
    chance: Fraction
    words: str
    is_verdict: bool


def forecast_typed(
    action: Action,
    sheet: Sheet,
    typed: Mapping[str, object],
    sheet_of: Callable[[str], Sheet | None],
) -> Forecast | None:
    """The forecast with these inputs typed. None if it rolls nothing, or they will not do."""
    if not action.rolls or action.draws:
        return None
    try:
        inputs = read_inputs(action, typed, sheet_of)
    except Refusal:
        return None
    values = {**sheet.arguments(action)[0], **inputs} if action.sees else {}
    return forecast(partial(perform, action, sheet, inputs), with_numbers(action.sees, values))


def forecast(run: Run, traits: frozenset[str] = frozenset()) -> Forecast:
    """What an action would roll and how it may turn out. Empty if it would be refused.

    `traits` are all that it sees of any faces that it rolls.
    """
    rolls = _trial(run, 0)
    if len(rolls) > 1:
        # A roll that depends on an earlier one, as "1d8 + 14" may, cannot be named beforehand.
        others = [_trial(run, seed) for seed in (1, 2)]
        named = {roll: n for roll, n in rolls.items() if all(roll in other for other in others)}
        rolls = named if named == rolls else named | {"": 1}
    try:
        return Forecast(rolls, _verdicts(run, traits) if rolls else ())
    except (Unlisted, Refusal):
        return Forecast(rolls, ())


def _trial(run: Run, seed: int) -> dict[str, int]:
    dice = Dice(seed)
    with suppress(Refusal):
        run(dice)
    return dict(Counter(roll.expression for roll in dice.rolls))


def _verdicts(run: Run, traits: frozenset[str]) -> list[Verdict]:
    chances: dict[str, Fraction] = {}
    branches: list[_Branch] = []
    for branch in _branches(run, traits, (), Fraction(1), Fraction(1)):
        chances[branch.words] = chances.get(branch.words, 0) + branch.chance
        branches.append(branch)
        if len(chances) > (MOST_VERDICTS if branch.is_verdict else MOST_SENTENCES):
            raise Unlisted
        if SHOWN in traits and not branch.is_verdict:
            return _verdicts(run, frozenset())  # Its sentences may differ for every order.
    reads_faces = any(isinstance(fall.shows, tuple) for fall in branches[0].falls)
    if reads_faces and len(chances) == len(branches) and not branches[0].is_verdict:
        raise Unlisted  # a sentence for each face would only repeat the die
    best_first = list(reversed(chances))
    if best_first[0].casefold().startswith(("fail", "miss")):  # as when rolling under a number
        best_first.reverse()
    return [Verdict(words, Chance(chances[words]), _needs(words, branches)) for words in best_first]


def _branches(
    run: Run, traits: frozenset[str], fallen: tuple[Fall, ...], chance: Fraction, share: Fraction
) -> Iterator[_Branch]:
    """Every way on from some falls. `share` is the part of the allowed runs that they may take."""
    try:
        words, is_verdict = _words(run, Scripted(fallen, traits))
    except Unscripted as wanted:
        count, ways = wanted.ways_of(wanted.expression)
        most = MOST_RUNS if wanted.ways_of is falls.totals_of else MOST_HANDFULS
        if count > share * most or len(fallen) > MOST_ROLLS:
            raise Unlisted from None
        each = share / count
        for fall, its_chance in ways:
            yield from _branches(run, traits, (*fallen, fall), chance * its_chance, each)
    else:
        yield _Branch(fallen, chance, words, is_verdict)


def _words(run: Run, dice: Scripted) -> tuple[str, bool]:
    """What tells this outcome from others, and whether that is its verdict."""
    try:
        outcome = run(dice)
    except Refusal as refusal:
        return str(refusal), False
    return outcome.verdict or outcome.say, bool(outcome.verdict)


def _needs(words: str, branches: Sequence[_Branch]) -> str:
    firsts = [branch.falls[0].shows for branch in branches if len(branch.falls) == 1]
    totals = [shows for shows in firsts if isinstance(shows, int)]
    places = [place for place, branch in enumerate(branches) if branch.words == words]
    unbroken = places[-1] - places[0] + 1 == len(places)
    if not unbroken or len(places) == len(branches) or len(totals) < len(branches):
        return ""
    low, high = spell(totals[places[0]]), spell(totals[places[-1]])
    if low == high:
        return low
    if places[-1] == len(branches) - 1:
        return f"{low} or more"
    return f"{high} or less" if places[0] == 0 else f"{low} to {high}"
