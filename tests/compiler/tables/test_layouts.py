"""Each way of laying out a roll table, rolled with known dice."""

import pytest

from rollbook.engine.errors import DesignError, Refusal

SHIPS = "| d2 | Hull | Sail |\n| 1 | Oak | Red |\n| 2 | Elm | Tan |"
PORTS = """## Loot

Roll d10 and look under the ship's size.

| Skiff | Barge | Hold |
| 1-8 | 1-2 | Empty |
| 9-10 | 3-7 | Salt |
| — | 8-10 | Silk |"""
PARLEY = "## Parley\n\n{}\n\n| {} | Mood |\n| 1-2 | Cold |\n| 3-6 | Calm |\n| 7-8 | Warm |"


@pytest.mark.parametrize(
    ("markdown", "faces", "text"),
    [
        ("| d2 | Sky |\n| **1** | *Sun* |\n| **2** | **Fog** |", "2", "Fog"),
        ("| | |\n| **d2** | **Sky** |\n| 1 | Sun |\n| 2 | Fog |", "1", "Sun"),
        ("> | d2 | Sky |\n> | 1 | Sun |\n> | 2 | Fog |", "2", "Fog"),
        ("!!! note\n\n    | d2 | Sky |\n    | 1 | Sun |\n    | 2 | Fog |", "2", "Fog"),
        ("<table><tr><th>d2<th>Sky<tr><td>1<td>Sun<tr><td>2<td>Fog</table>", "2", "Fog"),
        ("| Sky | d4 |\n| Sun | 1-3 |\n| Fog | 4 |", "4", "Fog"),
        ("| d4 | Sky | d4 | Sky |\n| 1 | Sun | 3 | Ice |\n| 2 | Fog | 4 | Hail |", "3", "Ice"),
        ("| d4 | Sky | d4 | Sky |\n| 1 | Sun | 2 | Ice |\n| 3 | Fog | 4 | Hail |", "2", "Ice"),
        ("| d4 | Sky |\n| 1 | Sun |\n| 2 | Fog |\n| d4 | Sky |\n| 3-4 | Ice |", "4", "Ice"),
        (SHIPS, "2", "Hull: Elm · Sail: Tan"),
        (f"Roll once for each column.\n\n{SHIPS}", "2 1", "Hull: Elm · Sail: Red"),
        (f"Roll 2d2:\n\n{SHIPS}", "1 2", "Hull: Oak · Sail: Tan"),
        (f"Roll for the hull, then again for the sail.\n\n{SHIPS}", "1 2", "Hull: Oak · Sail: Tan"),
        (f"Each column is a part of the ship.\n\n{SHIPS}", "1", "Hull: Oak · Sail: Red"),
        (
            "| d2 | Hull | d4 | Sail |\n| 1 | Oak | 1 | Red |\n| 2 | Elm | 2-4 | Tan |",
            "1 4",
            "Hull: Oak · Sail: Tan",
        ),
        ("| d2/d4 | 1 | 2-4 |\n| 1 | Sun | Fog |\n| 2 | Ice | Hail |", "2 1", "Ice"),
        ("| d66 | 1-2 | 3-6 |\n| 1-5 | Sun | Fog |\n| 6 | Ice | Hail |", "2 6", "Fog"),
        (
            "Roll d4 for the row and d2 for the column.\n\n"
            "| | 1 | 2 |\n| 1 | A | B |\n| 2-4 | C | D |",
            "3 1",
            "C",
        ),
        (
            "| d2 | d4 | Sky |\n| 1 | 1 | Sun |\n| | 2-4 | Fog |\n"
            "| 2 | 1-3 | Ice |\n| | 4 | Hail |",
            "2 4",
            "Hail",
        ),
        (
            "| d2 | Kind | d2 | Fish |\n| 1 | Sea | 1 | Cod |\n| 1 | | 2 | Ling |\n"
            "| 2 | Lake | 1 | Char |\n| 2 | | 2 | Carp |",
            "1 2",
            "Kind: Sea · Fish: Ling",
        ),
        ("Roll a d3:\n\n1. Sun\n2. Fog\n3. Ice", "3", "Ice"),
        ("Roll 2d6:\n\n- 2-6: Sun\n- 7-12: Fog", "3 4", "Fog"),
    ],
)
def test_a_layout_rolls(tables_of, markdown, faces, text):
    tables = tables_of(f"## Sea\n\n{markdown}")
    assert tables.draw("Sea", faces) == text
    assert not tables.notes


@pytest.mark.parametrize(
    "markdown",
    [
        "To make camp:\n\n1. Pitch\n2. Cook\n3. Roll d4 for rest\n4. Sleep",
        "A knife deals d4 damage. It has these uses.\n\n1. Cut\n2. Pry\n3. Carve\n4. Throw",
        "Roll d6:\n\n1. Pitch\n2. Cook",
        "| Level | 1 | 2 |\n| 1 | A | B |\n| 2 | C | D |",
        "They deal 2d6.\n\n| Origin | Hit Dice |\n| Staff | 8 |\n| Ring | 12 |",
        "| Weapon | Damage |\n| Knife | d4 |\n| Axe | d8 |",
        "| Rank | Cost | Title |\n| 1 | 2 | Page |\n| 2 | 4 | Squire |\n| 3-4 | 8 | Knight |",
    ],
)
def test_what_is_only_numbered_does_not_roll(tables_of, markdown):
    assert tables_of(f"## Sea\n\n{markdown}").names == []


def unheaded(heading):
    return f"## {heading}\n\n| | |\n| 1 | Sun |\n| 2 | Fog |\n| 3 | Ice |\n\n"


def test_a_table_rolls_if_the_book_says_so_elsewhere(tables_of):
    text = f"Each dawn, roll on the Sky table.\n\n{unheaded('Steps')}{unheaded('Sky')}"
    assert tables_of(text).names == ["Sky"]


@pytest.mark.parametrize(("alike", "rolls"), [(5, True), (4, False)])
def test_a_table_rolls_if_nearly_all_that_look_like_it_do(tables_of, alike, rolls):
    others = "".join(unheaded(f"Sea {number} (d3)") for number in range(alike))
    assert ("Sky" in tables_of(others + unheaded("Sky")).names) == rolls


def test_a_second_header_starts_a_second_table(tables_of):
    tables = tables_of(
        "| d2 | Hull |\n| 1 | Oak |\n| 2 | Elm |\n| d4 | Sail |\n| 1 | Red |\n| 2-4 | Tan |"
    )
    assert (tables.draw("Hull", "2"), tables.draw("Sail", "3")) == ("Elm", "Tan")


def test_the_reader_picks_among_range_columns(tables_of):
    tables = tables_of(PORTS)
    assert tables.draw("Loot", "8", column="Skiff") == "Empty"
    assert tables.draw("Loot", "8", column="barge") == "Silk"
    with pytest.raises(Refusal, match="Choose Skiff or Barge"):
        tables.draw("Loot", "8")
    with pytest.raises(Refusal, match='Did you mean "Barge"'):
        tables.draw("Loot", "8", column="Barg")


def test_the_reader_picks_among_rows_of_totals(tables_of):
    table = "| Chart | Lost | Late | Safe |\n| Good | — | 1-2 | 3-10 |\n| Poor | 1-4 | 5-9 | 10 |"
    tables = tables_of(f"## Voyage\n\nRoll d10 and consult the table.\n\n{table}")
    assert tables.draw("Voyage", "4", column="Good") == "Safe"
    assert tables.draw("Voyage", "4", column="Poor") == "Lost"
    (source,) = tables.book.tables.sources
    places = [(entry.row, entry.columns) for entry in source.table.lookups[0].entries]
    assert places == [(0, [0, 2]), (0, [0, 3])]
    assert tables_of(f"## Voyage\n\n{table}").names == []


def test_one_column_of_any_table_can_be_asked_for(tables_of):
    tables = tables_of(f"## Ships\n\n{SHIPS}")
    assert tables.draw("Ships", "2", column="Sail") == tables.draw("Sail", "2") == "Tan"


@pytest.mark.parametrize(("sentence", "header"), [("Roll d6 + Poise.", "d6"), ("", "d6 + Poise")])
def test_a_modifier_is_the_characters_or_is_typed(tables_of, sentence, header):
    tables = tables_of(PARLEY.format(sentence, header), "fields: {poise: {}}")
    assert tables.draw("Parley", "5", poise=2) == "Warm"
    assert tables.draw("Parley", "5", poise=2, modifier=-3) == "Cold"
    assert tables.draw("Parley", "6", poise=9) == "Warm"  # past the last row
    with pytest.raises(Refusal, match="Poise"):
        tables.draw("Parley", "5")
    assert not tables.notes


def test_a_modifier_that_the_game_lacks_is_nothing_until_it_is_typed(tables_of):
    tables = tables_of(PARLEY.format("", "d6 − Fear"))
    assert (tables.draw("Parley", "3"), tables.draw("Parley", "3", modifier=1)) == ("Calm", "Cold")


def test_a_gap_is_refused_when_it_is_rolled(tables_of):
    with pytest.raises(Refusal, match="No row of Sea covers a roll of 2"):
        tables_of("## Sea\n\n| d4 | Sky |\n| 1 | Sun |\n| 3-4 | Fog |").draw("Sea", "2")


@pytest.mark.parametrize(
    ("markdown", "given", "faces", "text"),
    [
        ("| # | Sky |\n| 1 | Sun |\n| 2 | Fog |", "{roll: d2}", "2", "Fog"),
        ("| Sky |\n| Sun |\n| Fog |", "{roll: d2}", "2", "Fog"),
        ("- Sun\n- Fog\n- Ice", "{roll: d3}", "3", "Ice"),
        (SHIPS, "{way: each column}", "1 2", "Hull: Oak · Sail: Tan"),
        (f"Roll for each column.\n\n{SHIPS}", "{way: whole row}", "1", "Hull: Oak · Sail: Red"),
        (SHIPS, "{roll: 2d2kl1}", "2 1", "Hull: Oak · Sail: Red"),
    ],
)
def test_the_sidecar_says_how_a_table_rolls(tables_of, markdown, given, faces, text):
    assert tables_of(f"## Sea\n\n{markdown}", f"tables:\n  Sea: {given}").draw("Sea", faces) == text


def test_the_sidecar_can_stop_a_table_from_rolling(tables_of):
    assert tables_of(f"## Sea\n\n{SHIPS}", "tables: {Sea: {roll: none}}").names == []


@pytest.mark.parametrize(
    ("entry", "words"),
    [("Seat: {roll: d2}", 'Did you mean "Sea"'), ("Sea: {roll: 2d6 +}", "Write it like")],
)
def test_a_mistake_in_the_sidecar_is_placed(tables_of, entry, words):
    with pytest.raises(DesignError, match=f"quest.yml:2: .*{words}"):
        tables_of(f"## Sea\n\n{SHIPS}", f"tables:\n  {entry}")
