"""Ready-made actions, which a game gets from its sidecar with no Python of its own."""

from collections.abc import Callable
from typing import Any

from rollbook.engine.authoring import Outcome
from rollbook.engine.dice import Dice
from rollbook.engine.dice.tree import Total
from rollbook.engine.display import listing, spell
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import Field, accept
from rollbook.engine.model.game import Action
from rollbook.engine.model.sheet import Sheet, fill


def formula(action: Action, sheet: Sheet, dice: Dice, /, **inputs: int) -> Outcome:
    """Roll a formula that has dice in it, and keep the total if a field has its name."""
    expression = fill(action.formula, sheet.arguments(action)[0] | inputs)
    if not action.field:
        return Outcome(f"{action.label}: {spell(dice.throw(expression).total)}.")
    field = sheet.game.fields[action.field]
    value = rolled_value(field, dice.roll(expression))
    outcome = Outcome(f"{field.label} {spell(value, field)}.")
    outcome.changes[field.name] = value
    return outcome


def rolled_value(field: Field, total: Total) -> Any:
    """What a total stands for in a field. With no table, a choice is picked by its number."""
    if field.picks:
        return next((key for top, key in field.picks if total <= top), field.picks[-1][1])
    if not field.choices:
        return accept(field, total)
    if total not in range(1, len(field.choices) + 1):
        raise Refusal(f"{field.label} has no choice number {total}.")
    return list(field.choices)[int(total) - 1]


def generate(action: Action, sheet: Sheet, dice: Dice) -> Outcome:
    """Roll every field that has a roll, each after the fields that its roll uses."""
    outcome = Outcome("")
    rolls = [each for each in sheet.game.actions.values() if each.kind == "formula" and each.field]
    values, fields = dict(sheet.stored), sheet.game.fields
    # A value given on the command line stands.
    rolls = [r for r in rolls if values.get(r.field) in (None, fields[r.field].default)]
    while ready := next((each for each in rolls if not sheet.arguments(each)[1]), None):
        rolls.remove(ready)
        outcome.changes |= (changes := formula(ready, sheet, dice).changes)
        values |= changes
        sheet = Sheet(sheet.game, values)
    rolled = [f"{sheet.game.label(name)} {sheet.text(name)}" for name in outcome.changes]
    outcome.say = f"Rolled {listing(rolled)}." if rolled else "A new character, ready to fill in."
    return outcome


def lose(action: Action, sheet: Sheet, dice: Dice, amount: int) -> Outcome:
    return _move(sheet, action.field, -amount)


def regain(action: Action, sheet: Sheet, dice: Dice, amount: int) -> Outcome:
    return _move(sheet, action.field, amount)


def _move(sheet: Sheet, name: str, amount: int) -> Outcome:
    field, before = sheet.game.fields[name], sheet[name]
    after = sheet.changed(**{name: min(max(before + amount, field.min), field.max)})[name]
    if after == before:
        raise Refusal(f"{field.label} stays at {before}.")
    outcome = Outcome(f"{field.label} goes from {before} to {after}.")
    outcome.changes[name] = after
    return outcome


KINDS: dict[str, Callable[..., Outcome]] = {
    kind.__name__: kind for kind in (formula, generate, lose, regain)
}
