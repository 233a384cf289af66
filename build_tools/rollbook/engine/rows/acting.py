"""The actions that one row has, and their odds."""

from rollbook.engine.actions.forecast import Forecast, forecast_typed
from rollbook.engine.model.game import Action, Game
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.context import Context
from rollbook.engine.rows.fields import RowInput
from rollbook.engine.rows.row import Row


def actions_for(row: Row, game: Game) -> list[Action]:
    """Those of its list's actions whose cells it has."""
    actions = (each for each in game.actions.values() if each.each == row.field.name)
    return [action for action in actions if row_input(action).fits(row)]


def row_input(action: Action) -> RowInput:
    control = action.inputs[0]
    assert isinstance(control, RowInput)
    return control


def forecast_for(row: Row, action: Action, context: Context, sheet: Sheet) -> Forecast | None:
    """None if the action rolls nothing, or its other inputs will not do as they stand."""
    typed = {**context.request.inputs, f"{action.name}.{row_input(action).name}": row.id}
    return forecast_typed(action, sheet, typed, context.sheet_of)
