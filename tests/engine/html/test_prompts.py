"""Whatever a message tells the reader to press is right beside it."""

import pytest
from bs4 import BeautifulSoup

SIDECAR = """
fields: {lit: {type: flag}, oil: {}, water: {}, flask: {default: 3}}
pools: {oil: {of: lamp}, water: {of: flask}}
widgets:
  new_character: {show: [lamp, reach, oil, water, gloom, peer, stumble]}
"""
CALCULATOR = """
DARK = Prompt("Light the <lamp> first.", "light")

@action
def light(): return Outcome("Lit.", "Bright", lit=True)

@stat
def lamp(lit): return 4 if lit else Worked(None, DARK)

@stat
def reach(lamp): return lamp * 5

@check
def gloom(lit): return None if lit else DARK

@action
def peer(lit): raise Refusal(DARK)

@action
def stumble(lit): return Outcome(DARK)
"""


@pytest.fixture
def dark(book_of, tab_of):
    tab = tab_of(book_of(sidecar=SIDECAR, calculator=CALCULATOR).game)
    tab.add("Ash")
    return tab


def part(tab, name):
    html = tab.send(request={"widgets": ["new_character"]})["html"]["new_character"]
    return BeautifulSoup(html, "html.parser").find(id=f"new_character--{name}")


@pytest.mark.parametrize("name", ["lamp", "reach", "oil", "gloom"])
def test_a_stat_its_dependants_and_a_warning_have_the_button_while_it_is_needed(dark, name):
    assert "Light the <lamp> first. Light" in part(dark, name).text
    assert part(dark, name).select_one("[data-do=act][data-action=light]")
    dark.send("act", action="light")
    assert not part(dark, name).button


@pytest.mark.parametrize("action", ["peer", "stumble"])
def test_a_result_has_the_button_and_in_the_roster_it_is_for_that_character(dark, action):
    alone = BeautifulSoup(dark.send("act", action=action)["result"], "html.parser")
    assert alone.select_one("[data-do=act][data-action=light]")
    several = BeautifulSoup(
        dark.send("act_on", action=action, ids=["Ash"])["result"], "html.parser"
    )
    assert several.select_one("[data-do=act_on][data-action=light][data-id=Ash]")


def test_a_maximum_that_is_a_field_can_be_raised_beside_its_pool(dark):
    assert "Raise Flask first" in dark.send("edit", field="water", value="5")["say"]
    assert part(dark, "water").select_one("input[name=flask][data-field]")["value"] == "3"


def test_a_verdict_is_shown_with_its_sentence(dark):
    result = BeautifulSoup(dark.send("act", action="light")["result"], "html.parser")
    assert result.text.strip() == "Bright Lit."
