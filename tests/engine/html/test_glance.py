"""A folded widget's line gives the reader's answer, or else says what is inside."""

import pytest
from bs4 import BeautifulSoup

from rollbook.engine.html.redraw import draw_samples

TEXT = "Ferry\n\nRowing\n\nYou row across.\n"
SIDECAR = """
fields: {arms: {default: 4}, cargo: {}, breath: {}, boat: {type: text}}
pools: {breath: {of: wind}}
stats:
  wind: {formula: arms * 2}
  pace: {formula: arms + 1}
  draught: {formula: cargo / 2}
widgets:
  pace: {term: Rowing, show: [arms, wind, pace]}
  effort: {term: Rowing, show: [wind, breath]}
  titled: {term: Rowing, title: Afloat, show: [pace]}
  laden: {term: Rowing, show: [cargo, draught], more: [sinking]}
  word: {term: Rowing, show: [boat]}
  study: {term: Rowing, show: [tides]}
"""
CALCULATOR = """
@check
def sinking(cargo): return "Too heavy." if cargo > 9 else None

@table
def tides(): return Table(["Hour", "Feet"], [[6, 2]])
"""


@pytest.fixture
def form(book_of):
    def draw(widget, **values):
        game = book_of(text=TEXT, sidecar=SIDECAR, calculator=CALCULATOR).game
        html = draw_samples(game._replace(sample=values), [widget], "")[widget]
        return BeautifulSoup(html, "html.parser").form

    return draw


@pytest.mark.parametrize(
    ("widget", "values", "line", "is_aside"),
    [
        ("pace", {}, "Your Pace 5 Wind 8", False),
        ("effort", {"breath": 3}, "Your Breath 3 of 8", False),
        ("titled", {}, "Afloat Pace 5", False),
        ("laden", {}, "Draught", False),
        ("laden", {"cargo": 10}, "Has a warning. Your Draught 5", False),
        ("word", {"boat": "Heron"}, "Boat", True),
        ("study", {}, "Tides", True),
    ],
)
def test_the_line_follows_from_what_the_widget_shows(form, widget, values, line, is_aside):
    drawn = form(widget, **values)
    assert drawn.summary.get_text(" ", strip=True) == line
    assert ("rb-aside" in drawn["class"]) == is_aside
    assert not drawn.details.has_attr("open")
