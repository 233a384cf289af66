"""Carrying out an action on one sheet."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from rollbook.engine.actions import built_in
from rollbook.engine.authoring import Outcome, Prompt
from rollbook.engine.dice import Dice
from rollbook.engine.display import listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import ROLLED, Action, function, misreturned
from rollbook.engine.model.sheet import Sheet, prompt_among

if TYPE_CHECKING:
    from rollbook.engine.tables.results import Drawn


def read_inputs(
    action: Action, typed: Mapping[str, object], sheet_of: Callable[[str], Sheet | None]
) -> dict[str, Any]:
    """An action's inputs, from what was typed in its controls, each named "action.input"."""
    inputs = {}
    for control in action.inputs:
        value = control.accept(typed.get(f"{action.name}.{control.name}", control.default))
        if control.type == "character":
            value = sheet_of(value)
        elif control.type == "tile" and value not in action.tiles:
            raise Refusal(f"{control.label} must be one of {listing(action.tiles, 'or')}.")
        if value is None and control.name not in action.optional:
            raise Refusal(f"Fill in {control.label} first.")
        inputs[control.name] = value
    return inputs


def perform(action: Action, sheet: Sheet, inputs: Mapping[str, Any], dice: Dice) -> Outcome:
    """What the action says and would change. The sheet itself stays as it is."""
    for name, state in sheet.game.states.items():
        if action.name in state.bars and sheet[name]:
            raise Refusal(Prompt(state.say, state.offers) if state.offers else state.say)
    if action.builds_on_rolls:
        return _after_rolls(action, sheet, inputs, dice)
    if action.each:
        control: Any = action.inputs[0]
        row = control.row_in(
            sheet[action.each], inputs[control.name], control.name in action.optional
        )
        inputs = {**inputs, control.name: row}
        if action.kind != "function":
            action = action._replace(label=f"{action.label} ({row.name})")
    values, missing = sheet.arguments(action)
    if missing:
        if prompt := prompt_among(missing):
            raise Refusal(Prompt(f"{action.label}: {prompt.rstrip('.')}.", prompt.action))
        raise Refusal(f"Fill in {listing(missing)} first.")
    if action.kind != "function":
        return built_in.KINDS[action.kind](action, sheet, dice, **inputs)
    if action.rolls:
        values["dice"] = dice
        dice.tables = partial(_draw, sheet)
    outcome = function(action)(**values, **inputs)
    if not isinstance(outcome, Outcome):
        raise misreturned(action, outcome, "an Outcome")
    return outcome


def _after_rolls(action: Action, sheet: Sheet, inputs: Mapping[str, Any], dice: Dice) -> Outcome:
    """The fields' own rolls, and then what the generator's function makes of them."""
    rolls = built_in.generate(action, sheet, dice).changes
    rolled = sheet.changed(**rolls)
    plain = action._replace(builds_on_rolls=False)
    outcome = perform(plain, rolled, {**inputs, ROLLED: rolled}, dice)
    return outcome.replace(changes={**rolls, **outcome.changes})


def _draw(sheet: Sheet, dice: Dice, name: str, modifier: int | None, column: str) -> "Drawn":
    from rollbook.engine.tables.drawing import draw_by_name  # Only games that draw load it.

    return draw_by_name(sheet, dice, name, modifier, column)
