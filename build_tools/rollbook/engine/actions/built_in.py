"""The actions that a game gets from its text and sidecar, with no Python of its own."""

from collections.abc import Callable, Mapping
from typing import Any

from rollbook.engine.actions.aiming import take_aim
from rollbook.engine.authoring import Outcome
from rollbook.engine.dice import Dice, parse
from rollbook.engine.dice.adjusting import target_of
from rollbook.engine.dice.tree import Check
from rollbook.engine.display import listing, spell
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import NAME, ChoiceField, NumberField
from rollbook.engine.model.game import TARGET, Action
from rollbook.engine.model.sheet import Sheet, fill


def formula(action: Action, sheet: Sheet, dice: Dice, /, **inputs: Any) -> Outcome:
    """Roll a formula that has dice in it, and keep the total if a field has its name."""
    values, _ = sheet.arguments(action)
    target = inputs.pop(TARGET) if action.aim else None
    expression = _with_plain_target(fill(action.formula, values | inputs))
    if action.aim and target is not None:
        aim = action.aim._replace(hit=fill(action.aim.hit, values | inputs))
        return take_aim(action.label, aim, expression, target, dice)
    if not action.field and (action.bands or target_of(expression)):
        total = dice.roll(expression)
        verdict = _verdict(action, expression, total)
        return Outcome(f"{action.label}: {spell(total)}. {verdict.rstrip('.')}.", verdict)
    if not action.field:
        return Outcome(f"{action.label}: {spell(dice.throw(expression).total)}.")
    field = sheet.game.fields[action.field]
    if isinstance(field, ChoiceField) and field.table:
        from rollbook.engine.tables.drawing import draw_for_field  # Few games need to load it.

        value: Any = field.accept(draw_for_field(sheet, dice, field.table, field.column))
    else:
        total, check = dice.roll(expression), target_of(expression)
        value = field.rolled(int(check.holds(total)) if check else total)
    return Outcome(f"{field.label} {field.spell(value)}.", **{field.name: value})


def _with_plain_target(expression: str) -> str:
    """With its target worked out: "(d20)<=9", and not "(d20)<=min(9, 19)"."""
    if not isinstance(check := parse(expression), Check):
        return expression
    plain = f"{check.notation}{check.target.sign}{check.target.number}"
    return plain if isinstance(parse(plain), Check) else expression


def _verdict(action: Action, expression: str, total: int) -> str:
    if target := target_of(expression):
        return "Success" if target.holds(total) else "Failure"
    return next((band.words for band in action.bands if band.covers(total)), "No result")


def generate(action: Action, sheet: Sheet, dice: Dice) -> Outcome:
    """Roll every field that has a roll, each after the fields that its roll uses.

    A value that was given beforehand, as on the command line, stands.
    """
    game = sheet.game
    due = [
        roll
        for roll in game.actions.values()
        if roll.rolls_field
        if sheet.stored.get(roll.field) in (None, "", [], game.fields.get(roll.field, NAME).default)
    ]
    changes: dict[str, object] = {}
    while ready := next((roll for roll in due if not sheet.arguments(roll)[1]), None):
        due.remove(ready)
        changes |= KINDS[ready.kind](ready, sheet, dice).changes
        sheet = Sheet(game, {**sheet.stored, **changes})
    return Outcome(_introduction(sheet, changes)).replace(changes=changes)


def _introduction(sheet: Sheet, changes: Mapping[str, object]) -> str:
    """Who has been rolled, with those of their values that fit in a sentence."""
    if not changes:
        return "A new character, ready to fill in."
    brief = []
    for field in (sheet.game.fields[name] for name in changes if name != NAME.name):
        if field.type not in ("rows", "notes"):
            brief.append(f"{field.label} {sheet.text(field.name).rstrip('.')}")
    who = [str(changes[NAME.name])] if NAME.name in changes else []
    return f"Rolled {': '.join([*who, *([listing(brief)] if brief else [])]) or 'a character'}."


def draw(action: Action, sheet: Sheet, dice: Dice) -> Outcome:
    from rollbook.engine.rows import starting  # Only games with records have it.

    return starting.draw(action, sheet, dice)


def lose(action: Action, sheet: Sheet, dice: Dice, amount: int) -> Outcome:
    return _move(sheet, action.field, -amount)


def regain(action: Action, sheet: Sheet, dice: Dice, amount: int) -> Outcome:
    return _move(sheet, action.field, amount)


def _move(sheet: Sheet, name: str, amount: int) -> Outcome:
    field, before = sheet.game.fields[name], sheet[name]
    assert isinstance(field, NumberField)
    after = sheet.changed(**{name: min(max(before + amount, field.min), field.max)})[name]
    if after == before:
        raise Refusal(f"{field.label} stays at {before}.")
    return Outcome(f"{field.label} goes from {before} to {after}.", **{name: after})


KINDS: dict[str, Callable[..., Outcome]] = {
    "formula": formula,
    "generate": generate,
    "draw": draw,
    "lose": lose,
    "regain": regain,
}
