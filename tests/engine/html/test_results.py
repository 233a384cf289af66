import pytest
from bs4 import BeautifulSoup

from rollbook.engine.dice import roll
from rollbook.engine.html.environment import macros


@pytest.mark.parametrize(
    ("expression", "faces", "brief", "shown"),
    [
        ("2d6+6", [3, 4], False, "3 4 + 6 = 13"),
        ("1d20", [7], False, "7 = 7"),
        ("1d20", [7], True, "7"),
        ("1d20+1", [7], True, "7 + 1 = 8"),
        ("2d6", [3, 4], True, "3 4 = 7"),
    ],
)
def test_a_throw_shows_how_its_dice_come_to_the_total(expression, faces, brief, shown):
    button = BeautifulSoup(
        macros("result").throw(roll(expression, faces=faces), brief), "html.parser"
    )
    assert " ".join(button.text.partition("odds")[0].split()) == shown
