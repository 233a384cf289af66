"""Results that lead on: to dice, to the same table, and to others."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rollbook.engine.errors import Refusal

FISH = "## Fish\n\n| d2 | Fish |\n| 1 | Cod |\n| 2 | Ling |"


def nets(cell):
    return f"## Nets\n\n| d4 | Haul |\n| 1 | {cell} |\n| 2 | Weed |\n| 3-4 | Boots |\n\n{FISH}"


@pytest.mark.parametrize(
    ("cell", "faces", "text"),
    [
        ("2d4 crabs", "3 4", "7 crabs"),
        ("Crabs (2d4)", "1 2", "Crabs (3)"),
        ("1d6 × 10 coins", "4", "40 coins"),
        ("Take 1d6 damage", "5", "Take 5 damage"),
        ("Roll on [Fish](#fish)", "2", "Ling"),
        ("[Fish](#fish)", "1", "Cod"),
        ("A boot. Roll on the Fish table.", "1", "A boot. Cod."),
        ("Roll twice on Fish", "1 2", "Cod; Ling"),
        ("Roll 1d4 times on the fish table", "2 2 2", "Ling; Ling"),
        ("Roll on Fish and salt it", "1", "Roll on Fish (Cod) and salt it"),
        ("A fat [fish](#fish)", "2", "A fat fish (Ling)"),
        ("Two from the Fish table", "2", "Two from the Fish table (Ling)"),
        ("See Fish", "2", "Ling"),
        ("Smoked [Fish]", "1", "Smoked Cod"),
        ("Roll twice", "2 3", "Weed; Boots"),
        ("Roll twice", "1 2 2 4", "Weed; Weed; Boots"),
        ("Roll twice more, ignoring this result", "1 2 1 4", "Weed; Boots"),
        ("Roll again", "1 1 2", "Weed"),
        ("A gull, and roll again", "3", "A gull, and Boots"),
    ],
)
def test_a_result_is_rolled_through(tables_of, cell, faces, text):
    tables = tables_of(nets(cell))
    assert tables.draw("Nets", f"1 {faces}") == text
    assert not tables.notes


@pytest.mark.parametrize(
    "cell",
    [
        "Harpoon (d8, bulky)",
        "Gaff (1d6)",
        "An eel that deals 1d4 damage",
        "A tonic. Drinking it cures 1d6 Grit.",
        "If it rains, 2d4 crabs come",
        "If it is night, roll on Fish",
        "The target sleeps for 1d4 hours",
        "Tea (drink it to restore d6 Grit)",
        "A 1-in-6 chance of eels",
        "A crab, +4 to hit",
        "1d6/2 eels",
        "You may roll again",
        "Roll twice and take the higher",
        "A fish on an oak table",
        "Fish",
    ],
)
def test_what_is_for_later_is_left_as_written(tables_of, cell):
    assert tables_of(nets(cell)).draw("Nets", "1") == cell


def test_the_dice_in_a_things_description_or_damage_are_its_own(tables_of):
    text = "| d2 | Charm | Damage | Effect | Uses |\n"
    text += "| 1 | Gull | 1d4 | It sings for 1d6 hours. | 1d8 |\n| 2 | Eel | | | |"
    drawn = tables_of(text).draw("Quest", "1 7")
    assert drawn.values == ["Gull", "1d4", "It sings for 1d6 hours.", "7"]


def test_a_books_own_way_of_writing_dice_serves_its_tables(tables_of):
    text = "Throw 2D, with six-sided dice.\n\n| 2D | Haul |\n| 2-7 | 3D crabs |\n| 8-12 | Weed |"
    assert tables_of(text).draw("Haul", "1 2 6 6 5") == "17 crabs"


def test_a_table_that_is_not_there_is_reported(tables_of):
    tables = tables_of(nets("Roll on the Birds table"))
    assert tables.draw("Nets", "1") == "Roll on the Birds table"
    assert 'quest.md:5: "Roll on the Birds table" is left as written' in tables.notes


def season(name, first, second):
    return (
        f"## {name}\n\n### Wind\n\n| d2 | Wind |\n| 1 | {first} |\n| 2 | {second} |\n\n"
        "### Voyage\n\n| d2 | Day |\n| 1 | Calm |\n| 2 | Roll on Wind |\n\n"
    )


def test_tables_that_share_a_heading_are_told_apart_by_those_above(tables_of):
    tables = tables_of(season("May", "East", "West") + season("June", "North", "South"))
    assert tables.names == ["May / Wind", "May / Voyage", "June / Wind", "June / Voyage"]
    assert tables.draw("quest/june/wind", "1") == "North"
    assert tables.draw("June / Voyage", "2 2") == "South"
    with pytest.raises(Refusal, match='Write "May / Wind" or "June / Wind"'):
        tables.draw("Wind", "1")


def test_a_section_rolls_all_its_tables(tables_of):
    drawn = tables_of(season("May", "East", "West")).draw("May", "2 2 1")
    assert drawn == "Wind: West\nVoyage: East"
    assert drawn.columns == {"Wind": "West", "Day": "East"}


def ring(first, second):
    return (
        f"## Ebb\n\n| d2 | Tide |\n| 1 | {first} |\n| 2 | Roll on Flow |\n\n"
        f"## Flow\n\n| d2 | Tide |\n| 1 | {second} |\n| 2 | Roll on Ebb |"
    )


def test_a_loop_with_a_way_out_is_reported_and_followed_to_a_limit(tables_of):
    tables = tables_of(ring("Mud", "Foam"))
    assert "a loop: Ebb → Flow → Ebb" in tables.notes
    assert tables.draw("Ebb", "2 " * 29 + "1") == "Foam"
    with pytest.raises(Refusal, match="more than 30 rolls deep"):
        tables.draw("Ebb", "2 " * 30 + "1")


def test_a_loop_with_no_way_out_is_reported_and_not_followed(tables_of):
    tables = tables_of(ring("Roll again", "Roll twice"))
    assert "never ends" in tables.notes
    assert tables.draw("Ebb", "2") == "Roll on Flow"


def test_a_result_cannot_grow_without_limit(tables_of):
    with pytest.raises(Refusal, match="more than 500 rolls"):
        tables_of(nets("Roll 9d100 times on Fish")).draw("Nets", "1 " + "100 " * 9 + "1 " * 900)


WORDS = (
    "roll|on|the|Fish|table|twice|again|2d4|d6|times|see|[Fish]|[Fish](#fish)|(|)|,|.|if|ignoring"
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS.split("|")), min_size=1, max_size=9))
def test_cutting_a_cell_into_pieces_loses_none_of_its_words(tables_of, words):
    source = tables_of(nets(" ".join(words))).book.tables.sources[0]
    [cell] = source.table.lookups[0].entries[0].cells
    pieced = cell if isinstance(cell, str) else "".join(piece.words for piece in cell)
    assert pieced == source.reading.candidate.table.rows[0][1]


def test_a_result_knows_its_bold_phrases_and_those_of_the_tables_that_it_led_to(tables_of):
    tables = tables_of(nets("A **torn net**. Roll on **Fish**.").replace("Ling", "A **ling**"))
    assert tables.draw("Nets", "1 2").bold == ["torn net", "ling"]
    assert tables.draw("Nets", "2").bold == []
