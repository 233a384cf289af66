import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.engine.model.mentions import Names

NAMES = Names(["Wolf", "Dire Wolf", "Harpy", "Will-o-Wisp", "Killer Bees", "Eel, Giant"])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("3 wolves, hungry", [("Wolf", 3)]),
        ("Two dire wolves led by a Harpy at dusk", [("Dire Wolf", 2), ("Harpy", 1)]),
        ("Harpy, Will-o-Wisp, Killer Bees", [("Harpy", 1), ("Will-o-Wisp", 1), ("Killer Bees", 1)]),
        ("4 × Harpy", [("Harpy", 4)]),
        ("A lone harpy", [("Harpy", 1)]),
        ("3 hungry wolves and the harpy", [("Wolf", 3), ("Harpy", 1)]),
        ("A pair of giant eels", [("Eel, Giant", 2)]),
        ("3 days of wolves", []),
        ("3 wolf pelts", []),
        ("Wolf tracks in the mud", []),
        ("0 wolves", []),
        ("1d4 wolves", []),
    ],
)
def test_creatures_are_found_with_their_number(text, found):
    assert [(each.name, each.number) for each in NAMES.counted_in(text)] == found


@given(st.lists(st.sampled_from(["3", " ", "a", "wolf", "wolves", ",", "(", "٣", "İ", "-"])))
def test_any_words_can_be_searched(pieces):
    text = "".join(pieces)
    assert all(each.number > 0 and each.end <= len(text) for each in NAMES.counted_in(text))
