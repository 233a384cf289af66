"""Roll tables in their place in a text, and the fields that draw on them."""

import re

import pytest

from rollbook.engine.errors import DesignError
from rollbook.engine.model.game import NEW
from rollbook.engine.requests.character import act
from rollbook.engine.requests.context import open_context
from rollbook.engine.requests.request import Request
from rollbook.site.pages import game_pages
from rollbook.text.find.roll_tables import roll_tables

LOOKS = """Quest

Looks (d4)
==========

Pick or roll for each of these.

Hair
----

1\tRed\t3\tGrey
2\tBlack\t4\tNone

Steps
-----

1\tWake
2\tWash
3\tWalk

Eyes
----

1\tBlue
2\tBrown
3\tBrown
4\tGreen

Road
====

1\tNorth
2\tEast
3\tSouth
4\tWest

2d2\tLuck
2\tBad
3\tFair
4\tGood

The sky changes each day.

d6\tSky
1-5\tClear
6\tRain
"""


def test_a_die_in_a_heading_serves_the_tables_under_it_that_fit(book_of):
    found = roll_tables(book_of(LOOKS).chapters[0].blocks)
    assert [(table.rows[0][1], rolled.expression) for _, table, rolled in found] == [
        ("Red", "d4"),
        ("Blue", "d4"),
        ("Bad", "2d2"),
        ("Clear", "d6"),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Roll 2d6 for the mood.\n\n2-6\t7\t8-12\nCold\tCalm\tWarm",
        "See below.\n\n2d6\t2-6\t7\t8-12\nMood\tCold\tCalm\tWarm",
    ],
)
def test_totals_along_the_top_are_rolled_on(book_of, table):
    page = game_pages(book_of(f"Quest\n\n{table}\n"))["quest/index.md"]
    assert re.findall(r"\| (\w+) \| ([\d.]+%) \|", page) == [
        ("Cold", "41.67%"),
        ("Calm", "16.67%"),
        ("Warm", "41.67%"),
    ]


def test_levels_along_the_top_are_not(book_of):
    text = "Quest\n\nRoll d4 to heal.\n\nLevel\t1\t2\t3\t4\nTitle\tPage\tSquire\tKnight\tLord\n"
    assert not list(roll_tables(book_of(text).chapters[0].blocks))


def test_a_new_character_draws_on_the_tables(book_of):
    sidecar = "fields: {hair: {table: hair}, eyes: {table: Eyes}, luck: {table: Luck}}"
    game = book_of(LOOKS, sidecar).game
    reply = act(open_context(game, Request(faces="3 4 1 2")), NEW)
    assert reply.say == "Rolled Hair Grey, Eyes Green and Luck Fair."


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("{table: Hare}", "No roll table"),
        ("{table: Hair, roll: d4}", 'takes no "roll"'),
    ],
)
def test_a_table_that_cannot_fill_a_field(book_of, field, words):
    with pytest.raises(DesignError, match=f"quest.yml:2: .*{words}"):
        book_of(LOOKS, f"fields:\n  looks: {field}")


WEATHER = "Quest\n\nWeather\n\n2d6\tSky\n4 or less\tHail\n5-6, 9\tMist\n7-8\tRain\n10+\tClear\n"


def test_a_field_draws_on_a_table_with_ranges(book_of):
    game = book_of(WEATHER, "fields: {sky: {table: Weather}}").game
    faces = (f"{total // 2} {total - total // 2}" for total in range(2, 13))
    skies = [
        act(open_context(game, Request(faces=two)), NEW).saves[0].values["sky"] for two in faces
    ]
    assert " ".join(skies) == "Hail Hail Hail Mist Mist Rain Rain Mist Clear Clear Clear"


def test_a_field_cannot_draw_on_a_table_with_a_gap(book_of):
    with pytest.raises(DesignError, match="No row covers a roll of 9"):
        book_of(WEATHER.replace(", 9", ""), "fields: {sky: {table: Weather}}")
