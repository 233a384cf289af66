"""Wealth, age, languages, Corruption and Purity."""

from collections.abc import Iterator
from typing import Any, Literal

from calculators.verse.ledger import entered
from rollbook import Dice, Outcome, Refusal, Row, Rows, Sheet, Worked, action, check, stat

POINTS_PER_LANGUAGE = 5


@action
def buy(sheet: Sheet, wealth: int, *, price: int, item: str = "") -> Outcome:
    if price > wealth:
        raise Refusal(f"That is {price - wealth} more than you have.")
    line = f"Spent {price}, leaving {wealth - price}"
    ledger = entered(sheet, line, item, wealth=-price)
    return Outcome(f"{line}.", wealth=wealth - price, history=ledger)


@action
def roll_income(sheet: Sheet, dice: Dice, wealth: int, wealth_die: int) -> Outcome:
    income = int(dice.throw(f"1d{wealth_die}").total)
    after = wealth + income
    ledger = entered(sheet, f"Rolled {income} on the Wealth Die, making {after}", wealth=income)
    return Outcome(f"You gain {income}, and have {after}.", wealth=after, history=ledger)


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


@check
def age_category_check(race: Row | None, age_category: str) -> Iterator[str]:
    if race is None or not race["age_categories"].strip() or not age_category.strip():
        return
    offered = [each.strip().casefold() for each in race["age_categories"].split(",")]
    if age_category.strip().casefold() not in offered:
        yield f"The Age Categories of your Race are {race['age_categories']}."


def _linguistics_skill(skills: Rows) -> int | None:
    """The points of Linguistics, if it is among the Skills and has any entered."""
    skill = skills.find("Linguistics")
    return None if skill is None else skill["points"]


@stat
def extra_languages(linguistics: int, skills: Rows) -> Worked[int]:
    """If you list Linguistics among your Skills, its points there are the ones that count."""
    listed = _linguistics_skill(skills)
    points = linguistics if listed is None else listed
    count, spare = divmod(points, POINTS_PER_LANGUAGE)
    working = f"{points} ÷ {POINTS_PER_LANGUAGE}, rounded down"
    return Worked(count, f"{working}; {POINTS_PER_LANGUAGE - spare} more for the next")


@check
def language_check(
    learned_languages: str, extra_languages: int, linguistics: int, skills: Rows
) -> Iterator[str]:
    listed = _linguistics_skill(skills)
    if linguistics and listed not in (None, linguistics):
        yield f"Your Skills give Linguistics {listed}, which counts in place of {linguistics}."
    learned = sum(bool(language.strip()) for language in learned_languages.split(","))
    if learned > extra_languages:
        yield f"You list {learned - extra_languages} more than your Linguistics allows."


@action
def award(
    sheet: Sheet,
    purity: int,
    corruption: int,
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
    ledger = entered(sheet, line, reason, **{score: after - before})
    return Outcome(f"{line}.", history=ledger, **changes)
