"""Every action of every shipped game, against every state that a character can be in.

A new action or state fails here until it has its row or column.
"""

from typing import NamedTuple

import pytest

from rollbook import Refusal


class Chart(NamedTuple):
    """`grid` has a column for each state and a row for each action: x is refused, . is not."""

    well: dict  # a character in no state at all
    states: dict  # for each column, what puts that character in the state, and the refusal's words
    grid: str
    inputs: dict
    aimed: tuple = ()  # the actions that need a target

    @property
    def columns(self):
        return self.grid.strip().splitlines()[0].split()

    @property
    def rows(self):
        lines = map(str.split, self.grid.strip().splitlines()[1:])
        return {action: dict(zip(self.columns, marks, strict=True)) for action, *marks in lines}


VERSE = Chart(
    well={
        "strength": 12,
        "dexterity": 11,
        "constitution": 10,
        "sanity": 13,
        "intellect": 10,
        "empathy": 10,
    }
    | {"health_rolls": "4", "mana_rolls": "3", "hp": 9, "mp": 9, "wealth": 5, "wealth_die": 6}
    | {"armor": 2, "max_armor_health": 6, "armor_health": 3, "gear": "Club (Strength, d6)"},
    states={
        "dead": ({"constitution": 0}, "is dead"),
        "fallen": ({"hp": 0}, "are unconscious"),
        "comatose": ({"intellect": 0}, "are comatose"),
        "helpless": ({"made_helpless": True}, "are Helpless"),
        "amnesiac": ({"sanity": 0}, "At 0 Sanity"),
        "unfinished": ({"empathy": ""}, "all six"),
        "locked": ({"starting_scores": "12 11 10 13 10 10"}, "scores are locked."),
    },
    grid="""
                        dead  fallen  comatose  helpless  amnesiac  unfinished  locked
    new_character       .     .       .         .         .         .           .
    start_scores        x     .       .         .         .         .           x
    swap_scores         x     .       .         .         .         .           x
    spend_point         x     .       .         .         .         .           x
    lock_scores         x     .       .         .         .         x           .
    unlock_scores       x     .       .         .         .         .           .
    roll_pools          .     .       .         .         .         .           .
    roll_age            x     .       .         .         .         .           .
    level_up            x     .       x         .         .         x           .
    change_score        x     .       .         .         .         .           .
    roll_save           x     .       .         .         .         .           .
    maneuver            x     x       x         x         .         .           .
    land_hit            x     x       x         x         .         .           .
    spend_mana          x     x       x         x         x         .           .
    buy                 x     x       x         x         .         .           .
    take_hit            x     .       .         .         .         .           .
    heal                x     .       .         .         .         .           .
    regain_mana         x     .       .         .         .         .           .
    bleed               x     .       .         .         .         .           .
    first_aid           x     .       .         .         .         .           .
    life_spell          x     .       .         .         .         .           .
    repair_armor        .     .       .         .         .         .           .
    roll_income         x     .       .         .         .         .           .
    award               x     .       .         .         .         .           .
    gain_build_points   x     .       .         .         .         .           .
    spend_build_points  x     .       x         .         .         .           .
    """,
    inputs={
        "swap_scores": {"first": "strength", "second": "empathy"},
        "spend_point": {"ability": "strength"},
        "roll_age": {"chart": "2d6"},
        "roll_save": {"die": 20, "dc": 15},
        "maneuver": {"target_cmd": 20},
        "buy": {"price": 1},
        "take_hit": {"damage": 3},
    },
    aimed=("land_hit",),
)

ASPECTS = Chart(
    well={"physical": 1, "strength": 1, "agility": 2, "resilience": 1, "mental": 0, "spiritual": -1}
    | {"willpower": 0, "skill_die": 6, "damage_taken": 1, "end_left": 5},
    states={
        "dead": ({"damage_taken": 20}, "is dead"),
        "unconscious": ({"consciousness": "unconscious"}, "while unconscious"),
        "check_due": ({"consciousness": "check"}, "check first"),
        "exhausted": ({"end_left": 0}, "no END left"),
    },
    grid="""
                        dead  unconscious  check_due  exhausted
    new_character       .     .            .          .
    swap_stats          x     .            .          .
    give_bonus          x     .            .          .
    trade               x     .            .          .
    take_hit            x     .            .          .
    settle_check        x     .            .          .
    heal                x     .            .          .
    exert               x     x            x          x
    rest                x     .            .          .
    roll_magic_defense  x     .            .          .
    """,
    inputs={
        "swap_stats": {"first": "physical", "second": "mental"},
        "give_bonus": {"aspect": "agility"},
        "trade": {"giver": "strength", "taker": "agility"},
    },
)

EXTERMINIS = Chart(
    well={
        "endurance": 5,
        "willpower": 5,
        "intelligence": 5,
        "hp_today": 9,
        "mhp_today": 9,
        "akasha_today": 9,
    },
    states={
        "dead": ({"hp": 0}, "is dead"),
        "unrolled": (dict.fromkeys(("hp_today", "mhp_today", "akasha_today"), ""), "no HP, mHP"),
        "unconscious": ({"mhp": 0}, "are unconscious"),
        "drained": ({"akasha": 0}, "cannot cast"),
        "in_play": ({"hp": 8}, "Play has begun"),
    },
    grid="""
                         dead  unrolled  unconscious  drained  in_play
    new_character        .     .         .            .        .
    first_rolls          x     .         x            x        x
    take_wounds          x     x         .            .        .
    take_psychic_wounds  x     x         .            .        .
    spend_akasha         x     x         x            x        .
    heal_hp              x     x         .            .        .
    heal_mhp             x     x         .            .        .
    restore_akasha       x     x         .            .        .
    roll_hp              x     .         .            .        .
    roll_mhp             x     .         .            .        .
    roll_akasha          x     .         .            .        .
    allow_deadly_roll    x     .         .            .        .
    sunrise              .     .         .            .        .
    next_mark            .     .         .            .        .
    wait_until           .     .         .            .        .
    """,
    inputs={"wait_until": {"day": 3}},
)

PLANAR = Chart(
    well={"method": "one_die", "d10_faces": "5 " * 12, "soul_first": 3, "soul_second": 3},
    states={
        "harsh": ({"method": "harsh", "d6_faces": "3 3 3"}, "stays where it was rolled"),
        "no_rolls": ({"d10_faces": ""}, "no rolls to place"),
        "soul_spent": ({"soul_points": 0}, "no Soul Point to spend"),
    },
    grid="""
                   harsh  no_rolls  soul_spent
    new_character  .      .         .
    roll_more      .      .         .
    swap           x      .         .
    best_pairing   x      .         .
    take_all_off   x      x         .
    place          x      x         .
    spend_point    .      .         x
    roll_and_keep  .      .         .
    rest           .      .         .
    """,
    inputs={
        "swap": {"first": "stamina", "second": "soul_first"},
        "place": {"trait": "stamina"},
        "roll_and_keep": {"rolled": 3, "kept": 2},
    },
)

CHARTS = {"verse": VERSE, "aspects": ASPECTS, "exterminis": EXTERMINIS, "planar": PLANAR}


@pytest.mark.parametrize("game", CHARTS)
def test_every_action_and_state_is_classified(player, game):
    chart, shipped = CHARTS[game], player(game).game
    assert set(chart.rows) == set(shipped.actions)
    assert set(chart.columns) == set(chart.states) == set(shipped.states)
    well = player(game, **chart.well)
    assert not [state for state in chart.states if well[state]]


@pytest.mark.parametrize(
    ("game", "state"), [(game, state) for game in CHARTS for state in CHARTS[game].states]
)
def test_a_state_refuses_just_its_actions_and_says_why(player, game, state):
    chart = CHARTS[game]
    values, reason = chart.states[state]
    character = player(game, **chart.well).set(**values)
    before = character.document
    refused = set()
    for action in chart.rows:
        character.document = before
        inputs = chart.inputs.get(action, {})
        if action in chart.aimed:
            inputs = {**inputs, "target": player(game, **chart.well)}
        try:
            character.do(action, **inputs)
        except Refusal as refusal:
            if reason in str(refusal):
                refused.add(action)
            else:
                # An action may have nothing to do, but no other state may be its reason.
                assert str(refusal) not in [each.say for each in character.game.states.values()]
    assert refused == {action for action, marks in chart.rows.items() if marks[state] == "x"}


@pytest.mark.parametrize(
    "cause", [{"strength": 0}, {"dexterity": 0}, {"intellect": 0}, {"made_helpless": True}]
)
def test_every_cause_of_helplessness_stops_a_maneuver_until_it_is_typed_over(player, cause):
    character = player("verse", **VERSE.well).set(**cause)
    with pytest.raises(Refusal, match=r"Helpless|comatose"):
        character.do("maneuver", target_cmd=20)
    character.set(**VERSE.well, made_helpless=False)
    assert character.do("maneuver", "9", target_cmd=20).endswith("succeeds.")


@pytest.mark.parametrize(
    "cause", [{"constitution": 0}, {"age": 90, "maximum_age": 90}, {"no_constitution": 1, "hp": 0}]
)
def test_every_cause_of_death_stops_a_rise_in_constitution(player, cause):
    with pytest.raises(Refusal, match="is dead"):
        player("verse", **VERSE.well).set(**cause).do("change_score", ability="constitution")
