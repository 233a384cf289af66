import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import Refusal
from rollbook.engine.display import spell
from rollbook.engine.model.fields import Field, accept

SCORE = Field("score", "Score", min=-5, max=20)
FIELDS = [
    SCORE,
    Field("mood", "Mood", "choice", choices={"calm": "Quite calm", "wild": "Wild"}),
    Field("prone", "Prone", "flag"),
    Field("faces", "Faces", "faces", group=3),
]


@pytest.mark.parametrize(
    ("typed", "value"), [("13", 13), (" +4 ", 4), ("−2", -2), ("– 2", -2), ("007", 7), ("", None)]
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert accept(SCORE, typed) == value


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
        accept(SCORE, typed)
    assert str(refusal.value) == sentence


def test_a_choice_is_found_by_key_or_label_in_any_case():
    assert accept(FIELDS[1], "WILD") == "wild"
    assert accept(FIELDS[1], "quite calm") == "calm"
    with pytest.raises(Refusal, match='Did you mean "wild"'):
        accept(FIELDS[1], "wilde")


@given(st.sampled_from(FIELDS), st.text("0123456789 ,+-−yescalmwid²٣", max_size=12) | st.text())
def test_whatever_is_accepted_reads_back_from_its_spelling(field, typed):
    try:
        value = accept(field, typed)
    except Refusal:
        return
    assert accept(field, spell(value, field)) == value
