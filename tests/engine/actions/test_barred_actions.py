import pytest

from rollbook import Dice, Refusal
from rollbook.engine.actions.running import perform
from rollbook.engine.errors import DesignError
from rollbook.engine.model.sheet import Sheet

SIDECAR = """\
fields:
  asleep: {type: flag}
  stone: {type: flag}
  luck: {}
  vigor: {}
actions:
  leap: {formula: 1d6}
pools:
  luck: {of: most_luck}
"""
STATES = """\
states:
  stone: {say: Statues stay put., allows: []}
  asleep: {say: You are asleep., bars: [leap], offers: wake}
"""
CALCULATOR = """
@action
def wake():
    return Outcome("Awake.", asleep=False)

@stat
def most_luck(vigor: int | None):
    if vigor is None:
        raise Refusal(Prompt("needs a night's sleep", "wake"))
    return vigor
"""


@pytest.fixture
def game(book_of):
    return book_of(sidecar=SIDECAR + STATES, calculator=CALCULATOR).game


def attempt(game, action, **values):
    """The action's sentence, whether it is done or refused."""
    inputs = {each.name: each.default for each in game.actions[action].inputs}
    try:
        return perform(game.actions[action], Sheet(game, values), inputs, Dice(faces=[4])).say
    except Refusal as refusal:
        return refusal.say


def test_a_state_bars_only_its_actions_and_offers_the_way_out(game):
    assert attempt(game, "leap") == "Leap: 4."
    refused = attempt(game, "leap", asleep=True)
    assert (refused, refused.action) == ("You are asleep.", "wake")
    assert attempt(game, "wake", asleep=True) == "Awake."


@pytest.mark.parametrize("action", ["leap", "wake", "lose_luck"])
def test_a_state_that_allows_nothing_bars_every_kind_of_action_and_speaks_first(game, action):
    assert attempt(game, action, stone=True, asleep=True, vigor=3) == "Statues stay put."


def test_the_odds_beside_an_action_are_redrawn_when_its_state_changes(game):
    assert {"asleep", "stone"} <= set(game.reads["leap"])


def test_an_action_passes_on_the_prompt_of_a_value_that_it_lacks(game):
    refused = attempt(game, "lose_luck")
    assert (refused, refused.action) == ("Lose Luck: needs a night's sleep.", "wake")


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ("aslep: {say: No., bars: [leap]}", 'Did you mean "asleep"?'),
        ("asleep: {say: No., bars: [lep]}", 'Did you mean "leap"?'),
        ("asleep: {say: No.}", 'one of "bars" and "allows"'),
        ("asleep: {say: No., allows: [], offers: wake}", "and bars it too"),
    ],
)
def test_a_mistake_in_a_state_names_its_line(book_of, state, words):
    with pytest.raises(DesignError) as error:
        book_of(sidecar=f"{SIDECAR}states:\n  {state}\n", calculator=CALCULATOR)
    assert error.value.line == 11
    assert words in str(error.value)
