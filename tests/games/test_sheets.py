"""A character can be made and played without a visit to the rules page."""

from contextlib import suppress

import pytest

from rollbook import Dice, Refusal, Sheet
from rollbook.engine.actions.running import perform, read_inputs


@pytest.mark.parametrize("name", ["aspects", "exterminis", "planar", "verse"])
def test_whatever_is_entered_beside_a_rule_is_on_the_sheet_or_in_play(player, name):
    game = player(name).game

    def shown(*looks):
        return {part for each in game.widgets.values() if each.look in looks for part in each.show}

    maximums = {pool.of for pool in game.pools.values()}
    assert (shown("rule") & game.fields.keys()) - shown("sheet", "play") - maximums == set()


def test_verses_sheet_has_every_bonus_and_follows_the_order_of_the_book(player):
    game = player("verse").game
    sheet = [part for each in game.widgets.values() if each.look == "sheet" for part in each.show]
    assert {name for name in game.fields if name.endswith("_bonus")} | {"load"} <= set(sheet)
    steps = ["race", "career", "strength", "max_hp", "age", "physical_dodge", "run_speed", "cmb"]
    assert sorted(steps, key=sheet.index) == steps


@pytest.mark.parametrize("name", ["aspects", "exterminis", "planar", "verse"])
@pytest.mark.parametrize("stored", [None, {"fits": "no field"}], ids=["blank", "misfit"])
def test_no_blank_or_misfit_value_breaks_a_stat_or_an_action(player, name, stored):
    """An action may refuse. Any other exception would reach the reader as a traceback."""
    game = player(name).game
    for field in game.fields:
        sheet = Sheet(game, {**game.sample, field: stored})
        assert sheet.flat().keys() >= set(game.figures)
        for action in game.actions.values():
            typed = {
                f"{action.name}.{each.name}": each.default or 3
                for each in action.inputs
                if each.type == "number"
            }
            with suppress(Refusal):
                perform(action, sheet, read_inputs(action, typed, {"": sheet}.get), Dice(1))
