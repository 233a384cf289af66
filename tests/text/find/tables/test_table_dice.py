from fractions import Fraction

import pytest

from rollbook.engine.tables.chances import chances
from rollbook.text.blocks import Heading, Paragraph, Table
from rollbook.text.find.tables.candidates import candidates
from rollbook.text.find.tables.layouts import read_table


def roll_table(block, context=""):
    found = [read_table(each) for each in candidates([Paragraph(1, context), block])]
    return found[0] if found else None


def table(header, cells):
    """A die column, with its cells separated by bars, and a column of results."""
    head = () if header is None else (header, "Weather")
    return Table(1, head, tuple((cell, "Rain") for cell in cells.split("|")))


def numbers(values):
    return "|".join(map(str, values))


D66 = numbers(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


def test_each_row_has_its_totals_and_its_chance():
    found = roll_table(table("2d6", "3 or less|4/5|6 – 8|9.|10+"))
    [lookup] = found.lookups
    assert (lookup.dice, found.problems) == (["2d6"], [])
    totals = [entry.totals[0] for entry in lookup.entries]
    assert totals == [((None, 3),), ((4, 4), (5, 5)), ((6, 8),), ((9, 9),), ((10, None),)]
    assert [chance * 36 for chance in chances(lookup)] == [3, 7, 16, 4, 6]


@pytest.mark.parametrize(
    ("die", "cells", "shares"),
    [
        ("d100", "01—60|61-99|00", "3/5 39/100 1/100"),
        ("d%", "00-09|10-99", "1/10 9/10"),
        ("d10", "1 to 7|8-0", "7/10 3/10"),
        ("d100", "1-99|0", "99/100 1/100"),
        ("d10", "0-2|3-9", "3/10 7/10"),
        ("d66", "11-26|31-66", "1/3 2/3"),
        ("2dF", "−2 to −1|0|+1 or more", "1/3 1/3 1/3"),
        ("d8", "7, 8|3-6|≤2", "1/4 1/2 1/4"),
        ("d4!", "<5|>4", "3/4 1/4"),
        ("d8 + Wits", "6-|7-9|10-12", "3/4 1/4 0"),
        ("d6", "1 à 3|4 et 5|6 ou plus", "1/2 1/3 1/6"),
        ("d6", "2 oder weniger|3 bis 5|6 oder mehr", "1/3 1/2 1/6"),
        ("d6", "１～２|3〜5|6以上", "1/3 1/2 1/6"),
        ("d6", "1 или меньше|2 t/m 4|5 o más", "1/6 1/2 1/3"),
        ("d6", "1--2|3--6", "1/3 2/3"),
        ("d4-5", "-4--2|-1", "3/4 1/4"),
        ("d4", "—|1|2|3 or 4", "1/4 1/4 1/2"),
    ],
)
def test_the_ways_that_books_print_totals(die, cells, shares):
    found = roll_table(table(die, cells))
    assert chances(found.lookups[0]) == list(map(Fraction, shares.split()))
    assert not found.problems


@pytest.mark.parametrize(
    ("header", "cells", "context", "die"),
    [
        ("Roll (1d8)", "1-4|5-8", "Roll 2d6 for the wind.", "1d8"),
        ("Sky", "1-4|5-8", "Roll 1d8 for the sky and 2d6 for the wind.", "1d8"),
        (None, "2-6|7-12", "Weather (2d6)", "2d6"),
        ("Roll", "3-10|11-18", "", "3d6"),
        (None, "1|2|3|4", "Roll for the weather.", "d4"),
        (None, "01-40|41-00", "", "d100"),
        (None, D66, "", "d66"),
        ("Level", numbers(range(1, 21)), "Roll 1d20 to attack.", None),
        (None, numbers(range(1, 7)), "", None),
        (None, numbers(range(1, 101)), "", "d100"),
        ("d6", "1-4|5-8", "Roll a d8 on this table.", "d8"),
        ("d6", "1-3|4-6", "Roll 2d6 and keep the lowest:", "2d6kl1"),
        ("2d6", "2-7|8+", "Roll 2d6+1 below.", "2d6+1"),
        ("Power", "1|2|3|4", "The spell makes 1d4 lights.", None),
        ("d20", "5+|10+|15+", "", None),
        ("Days", "1|2|3", "Roll 1d8 each day.", None),
        (None, "1|2|3", "A sword deals 1d8.", None),
        ("Roll", "1-3|4/5|6", "Take the highest die.", None),
        ("Roll", "6-|7-9|10+", "", None),
        ("Extra d6", "1|1|2|2|2|3", "", None),
        ("Roll", "<15|15-18|19-20", "Roll a d4.", None),
        ("Penalty to rolls", "0|1|2|3|3|4", "Roll a d10.", None),
        ("Threat", "1/4|1/2|1|2|3|4", "Tests roll a d4.", None),
        ("d6", "Sun|Fog", "", None),
        ("d1000000", "1|2", "", None),
    ],
)
def test_which_die_a_table_is_rolled_with(header, cells, context, die):
    found = roll_table(table(header, cells), context)
    assert (found and found.lookups[0].dice[0]) == die


@pytest.mark.parametrize(
    ("head", "cells", "is_rolled"),
    [
        (("d4", "Probability"), "1/4|1/4|1/4|1/4", False),
        (("d4", "Chance"), "25%|25%|25%|25%", False),
        (("d6", "At least"), "100%|83.3%|66.7%|50%|33.3%|16.7%", False),
        (("Rank", "Chance to forget"), "5%|10%|15%|20%", False),
        (("d4", "Chance of a hit"), "50|75|87|94|97|98", False),
        (("d4", "Chance of rain"), "10%|20%|40%|80%", True),
        (("d4", "Discount"), "2.5%|5%|7.5%|10%", True),
    ],
)
def test_a_table_of_chances_is_not_rolled(head, cells, is_rolled):
    rows = tuple((str(total), cell) for total, cell in enumerate(cells.split("|"), 1))
    assert bool(roll_table(Table(1, head, rows), "Roll a d4.")) == is_rolled


def test_a_heading_may_add_to_the_headers_die():
    [found] = candidates([Heading(1, "Mood (2d6 + Charm)", 2), table("2d6", "2-7|8+")])
    assert read_table(found).modifier.label == "Charm"


def test_gaps_and_overlaps_are_reported():
    assert roll_table(table("d100", "01-40|38-70|72-90|95-00")).problems == [
        "No row covers a roll of 71, 91–94 on d100.",
        "More than one row covers a roll of 38–40 on d100.",
    ]


def test_a_wrong_die_is_reported_with_the_one_that_fits():
    assert roll_table(table("d6", "1-3|4-7|8")).problems == [
        'd6 cannot roll all of "4-7", "8".',
        "The rows fit d8, so d6 may be the wrong die.",
    ]
    assert "fit 2d6" in roll_table(table("Roll", "2-6|7-12"), "Roll a d12.").problems[-1]


@pytest.mark.parametrize(
    ("sentence", "header", "cells", "is_doubted"),
    [
        ("Roll a d12 on this table.", "d8", "1-4|5-8", True),
        ("Roll 1d8 on this table.", "d8", "1-4|5-8", False),
        ("Roll 2d10 on this table.", "d100", "01-40|41-00", False),
        ("If the wand is spent, roll a d20. On a 1 it breaks.", "d8", "1-4|5-8", False),
    ],
)
def test_a_sentence_and_a_header_that_disagree(sentence, header, cells, is_doubted):
    doubts = roll_table(table(header, cells), sentence).doubts
    assert ["d12" in doubt and "d8" in doubt for doubt in doubts] == [True] * is_doubted


def test_an_empty_or_ragged_table_is_no_trouble():
    assert roll_table(Table(1, ("d6",), ())) is None
    ragged = roll_table(Table(1, ("d2",), (("1", "Sun"), (), ("2",))))
    assert [entry.cells for entry in ragged.lookups[0].entries] == [["Sun"], [""]]
