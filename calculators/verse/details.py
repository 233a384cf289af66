"""Wealth, age, languages, Corruption and Purity."""

from collections.abc import Iterator
from typing import Any, Literal

from calculators.verse.working import noted
from rollbook import Dice, Outcome, Refusal, Worked, action, check, stat

POINTS_PER_LANGUAGE = 5


@action
def buy(wealth: int, history: str, *, price: int, item: str = "") -> Outcome:
    if price > wealth:
        raise Refusal(f"That is {price - wealth} more than you have.")
    line = f"Spent {price}, leaving {wealth - price}"
    return Outcome(f"{line}.", wealth=wealth - price, history=noted(history, line, item))


@action
def roll_income(dice: Dice, wealth: int, wealth_die: int) -> Outcome:
    income = dice.throw(f"1d{wealth_die}").total
    return Outcome(f"You gain {income}, and have {wealth + income}.", wealth=wealth + income)


@action
def roll_age(dice: Dice, *, chart: str) -> Outcome:
    if not chart.strip():
        raise Refusal("Type the dice from your Race's Age Chart first.")
    age = dice.throw(chart).total
    return Outcome(f"Your age is {age}.", age=age)


@stat
def years_left(age: int, maximum_age: int) -> Worked[int]:
    if age >= maximum_age:
        return Worked(0, "dead of old age")
    return Worked(maximum_age - age, f"{maximum_age} − {age}")


@stat
def extra_languages(linguistics: int) -> Worked[int]:
    count, spare = divmod(linguistics, POINTS_PER_LANGUAGE)
    working = f"{linguistics} ÷ {POINTS_PER_LANGUAGE}, rounded down"
    return Worked(count, f"{working}; {POINTS_PER_LANGUAGE - spare} more for the next")


@check
def language_check(learned_languages: str, extra_languages: int) -> Iterator[str]:
    learned = sum(bool(language.strip()) for language in learned_languages.split(","))
    if learned > extra_languages:
        yield f"You list {learned - extra_languages} more than your Linguistics allows."


@action
def award(
    purity: int,
    corruption: int,
    history: str,
    *,
    score: Literal["purity", "corruption"],
    points: int = 1,
    reason: str = "",
) -> Outcome:
    before = purity if score == "purity" else corruption
    after = max(before + points, 0)
    if after == before:
        raise Refusal(f"{score.title()} stays at {before}.")
    line = f"{score.title()} goes from {before} to {after}"
    changes: dict[str, Any] = {score: after}
    return Outcome(f"{line}.", history=noted(history, line, reason), **changes)
