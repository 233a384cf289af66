import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import Outcome, Refusal
from rollbook.engine.model.fields import ChoiceField, DieField, FacesField, FlagField, NumberField
from rollbook.engine.model.game_json import from_json, to_json
from rollbook.engine.model.sheet import Sheet

SCORE = NumberField("score", "Score", min=-5, max=20)
DIE = DieField("blade", "Blade")
FIELDS = [
    SCORE,
    ChoiceField("mood", "Mood", choices={"calm": "Quite calm", "wild": "Wild"}),
    FlagField("prone", "Prone"),
    FacesField("faces", "Faces", group=3),
    DIE,
]


@pytest.mark.parametrize(
    ("typed", "value"), [("13", 13), (" +4 ", 4), ("−2", -2), ("– 2", -2), ("007", 7), ("", None)]
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert SCORE.accept(typed) == value


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        *[(bad, "Score must be a whole number.") for bad in ("x", "1.5", "1e1", "1_0", True, [1])],
        ("21", "Score cannot be above 20."),
        ("-6", "Score cannot be below -5."),
    ],
)
def test_a_bad_number_gets_a_sentence(typed, sentence):
    with pytest.raises(Refusal) as refusal:
        SCORE.accept(typed)
    assert str(refusal.value) == sentence


@pytest.mark.parametrize(
    ("typed", "sides"),
    [("d10", 10), (" D 6 ", 6), ("1d12", 12), ("8", 8), (20, 20), ("d%", 100), ("", None)],
)
def test_a_die_is_read_as_people_type_it(typed, sides):
    assert DIE.accept(typed) == sides


@pytest.mark.parametrize("typed", ["2d6", "11d6", "d", "d6+1", "1 6", "-6", True])
def test_a_die_is_one_die_and_no_more(typed):
    with pytest.raises(Refusal, match="Blade is one die, such as d10"):
        DIE.accept(typed)


def test_a_die_is_stored_and_counted_as_its_sides(book_of):
    sidecar = "fields:\n  blade: {type: die}\nstats:\n  glance: {formula: blade / 2}\n"
    sheet = Sheet(book_of(sidecar=sidecar).game, {}).changed(blade="d12")
    assert (sheet.stored, sheet.text("blade"), sheet["glance"]) == ({"blade": 12}, "d12", 6)


def test_a_choice_is_found_by_key_or_label_in_any_case():
    assert FIELDS[1].accept("WILD") == "wild"
    assert FIELDS[1].accept("quite calm") == "calm"
    with pytest.raises(Refusal, match='Did you mean "wild"'):
        FIELDS[1].accept("wilde")


@given(st.sampled_from(FIELDS), st.text("0123456789 ,+-−yescalmwid²٣", max_size=12) | st.text())
def test_whatever_is_accepted_reads_back_from_its_spelling(field, typed):
    try:
        value = field.accept(typed)
    except Refusal:
        return
    assert field.accept(field.spell(value)) == value


def test_a_path_reads_and_changes_one_face(book_of):
    game = book_of(sidecar="fields:\n  pool: {type: faces, max: 6}\n").game
    sheet = Sheet(game, {"pool": [4, 2, 6]})
    assert sheet["pool.2"] == 2
    assert sheet.changed(**{"pool.3": "5"}).stored == {"pool": [4, 2, 5]}
    with pytest.raises(Refusal, match="cannot be above 6"):
        sheet.changed(**{"pool.1": 7})
    with pytest.raises(Refusal, match="no face number 4"):
        sheet["pool.4"]


def test_fields_and_outcomes_cannot_be_changed():
    for value, attribute in ((SCORE, "max"), (Outcome("Hit."), "say")):
        with pytest.raises(AttributeError):
            setattr(value, attribute, 1)
    assert (SCORE.replace(max=3).max, SCORE.max) == (3, 20)


def test_a_game_comes_back_from_its_json(lantern):
    written = json.dumps(to_json(lantern))
    game = from_json(json.loads(written))
    assert json.loads(written)["fields"]["grit"]["type"] == "number"
    assert game.actions["lose_stamina_left"].inputs == lantern.actions["lose_stamina_left"].inputs
    assert Sheet(game, game.sample).flat() == Sheet(lantern, lantern.sample).flat()
