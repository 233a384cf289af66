"""Carrying out an action on one sheet."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from rollbook.engine.actions import built_in
from rollbook.engine.authoring import Outcome, Prompt
from rollbook.engine.dice import Dice
from rollbook.engine.display import listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import Action, function, misreturned
from rollbook.engine.model.sheet import Sheet, prompt_among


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


def _draw(sheet: Sheet, dice: Dice, name: str, modifier: int | None, column: str) -> str:
    from rollbook.engine.tables.drawing import draw_by_name  # Only games that draw load it.

    return draw_by_name(sheet, dice, name, modifier, column)
