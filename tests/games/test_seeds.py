"""A seed gives the same character as it always has. The values come from the first release."""

import pytest

from rollbook.engine.requests.handle import handle


@pytest.mark.parametrize(
    ("game", "inputs", "expected"),
    [
        ("verse", {"level": 3}, {"strength": 14, "empathy": 9, "health_rolls": [8, 6, 3]}),
        (
            "verse",
            {"method": "array", "health_die": 10},
            {"dexterity": 11, "sanity": 13, "health_rolls": [9], "mana_rolls": [1]},
        ),
        ("verse", {"method": "points"}, {"constitution": 14, "sanity": 11, "mana_rolls": [8]}),
        ("aspects", {}, {"physical": -1, "strength": -2, "wisdom": -1, "charisma": 2}),
        ("exterminis", {"level": 2}, {"speed": 9, "hp": 16, "mhp": 20, "akasha": 12}),
        ("planar", {}, {"coordination": 4, "health": 2, "soul_second": 2}),
    ],
)
def test_a_seed_keeps_giving_the_same_character(player, game, inputs, expected):
    typed = {f"new_character.{name}": value for name, value in inputs.items()}
    request = {"do": {"command": "batch"}, "inputs": {"count": 1, "seed": "oak", **typed}}
    (document,) = handle(request, player(game).game)["saves"]
    assert {name: document["values"][name] for name in expected} == expected
