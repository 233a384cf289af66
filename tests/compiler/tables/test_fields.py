"""Roll tables in their place in a text, and the fields that draw on them."""

import json
import re

import pytest

from rollbook.engine.actions.forecast import forecast
from rollbook.engine.actions.running import perform
from rollbook.engine.errors import DesignError, Refusal
from rollbook.engine.model.game import NEW, PartNotFetched
from rollbook.engine.model.game_json import from_json, to_json
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.character import act
from rollbook.engine.requests.context import open_context
from rollbook.engine.requests.handle import handle
from rollbook.engine.requests.request import Request
from rollbook.engine.tables.names import INDEX, find_table
from rollbook.site.pages import game_pages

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
    tables = [source.table for source in book_of(LOOKS).tables.sources]
    assert [(table.name, *table.lookups[0].dice) for table in tables] == [
        ("Hair", "d4"),
        ("Eyes", "d4"),
        ("Luck", "2d2"),
        ("Sky", "d6"),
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
    assert not book_of(text).tables.sources


def test_a_new_character_draws_on_the_tables(book_of):
    sidecar = "fields: {hair: {table: hair}, eyes: {table: Eyes}, luck: {table: Luck}}"
    game = book_of(LOOKS, sidecar).game
    reply = act(open_context(game, Request(faces="3 4 1 2")), NEW)
    assert reply.say == "Rolled Hair Grey, Eyes Green and Luck Fair."


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("{column: Hair}", "Name its table"),
        ("{table: Hair, column: Eyes}", "no column"),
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


PURSE = "Quest\n\nPurse\n\nd4\tCoins\n1-3\t2d6 pence\n4\tA button\n"


def new_values(game, faces):
    return handle({"do": {"command": "act", "action": NEW}, "faces": faces}, game)["saves"][0][
        "values"
    ]


def test_a_field_stores_its_result_rolled_through_and_still_opens_the_tables_words(book_of):
    game = book_of(PURSE, "fields: {purse: {table: Purse}}").game
    assert new_values(game, "2 3 4")["purse"] == "7 pence"
    assert [Sheet(game, {"purse": each})["purse"] for each in ("7 pence", "2d6 pence")] == [
        "7 pence",
        "2d6 pence",
    ]


def test_a_field_of_plain_results_takes_only_those_and_keeps_their_stored_keys(book_of):
    game = book_of(LOOKS, "fields: {eyes: {table: Eyes}}").game
    assert Sheet(game, {"eyes": "Brown 2"}).text("eyes") == "Brown"
    with pytest.raises(Refusal, match='cannot be "Gold"'):
        Sheet(game, {}).changed(eyes="Gold")


def test_a_field_is_rolled_after_its_tables_modifier(book_of):
    text = "Quest\n\nBirth\n\nd4 + Luck\tHome\n1-4\tHut\n5-8\tHall\n"
    game = book_of(text, "fields: {home: {table: Birth}, luck: {roll: d4}}").game
    assert new_values(game, "4 1") == {"luck": 4, "home": "Hall"}


def test_a_field_names_one_table_and_may_name_its_column(tables_of):
    ships = "### Ship\n\nRoll for each column.\n\n"
    ships += "| d2 | Hull | Sail |\n| 1 | Oak | Red |\n| 2 | Elm | Tan |"
    text = f"## North\n\n{ships}\n\n## South\n\n{ships}"
    sidecar = "fields: {ship: {table: North / Ship}, sail: {table: South / Ship, column: Sail}}"
    assert new_values(tables_of(text, sidecar).game, "1 2 1") == {"ship": "Oak Tan", "sail": "Red"}
    with pytest.raises(DesignError, match=r'quest.yml:1: .*"North / Ship" or "South / Ship"'):
        tables_of(text, "fields: {ship: {table: Ship}}")


def test_only_the_tables_that_fields_need_come_with_the_game(book_of):
    text = f"{PURSE}\nPocket\n\nd2\tFind\n1\tLint\n2\tRoll on Purse\n\nd2\tHat\n1\tFelt\n2\tFur\n"
    game = book_of(text, "fields: {find: {table: Find}}").game
    shipped = from_json(json.loads(json.dumps(to_json(game._replace(parts={})))))
    assert new_values(shipped, "2 4") == {"find": "A button"}
    with pytest.raises(PartNotFetched):
        handle(
            {"do": {"command": "draw", "table": find_table(game.part(INDEX), "Hat").id}}, shipped
        )


SEARCH = """
@action
def search(dice: Dice) -> Outcome:
    found = dice.draw("Purse")
    return Outcome(f"You find {found}.", verdict="Nothing" if found.total == 4 else "Money")
"""


def test_a_calculator_draws_with_real_dice_and_gets_a_forecast(book_of):
    game = book_of(PURSE, calculator=SEARCH).game
    response = handle({"do": {"command": "act", "action": "search"}, "faces": "1 6 5"}, game)
    assert response["say"] == "You find 11 pence."
    odds = forecast(lambda dice: perform(game.actions["search"], Sheet(game, {}), {}, dice))
    assert {each.words: each.chance * 4 for each in odds.verdicts} == {"Money": 3, "Nothing": 1}
