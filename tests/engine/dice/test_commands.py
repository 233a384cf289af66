import json

from rollbook.commands.odds import odds_command
from rollbook.commands.roll import roll_command
from rollbook.engine.html.chart import Tray, chart


def test_a_roll_in_json_has_its_total_and_each_die():
    result = json.loads(roll_command("2d8kh/2", None, "3, 7", True))
    assert (result["total"], result["faces"]) == ("7/2", [3, 7])
    assert [die["dropped"] for die in result["groups"][0]["dice"]] == [True, False]


def test_a_roll_for_the_terminal_starts_with_its_total():
    assert roll_command("2d8", None, "3 7", False).startswith("2d8 = 10\n")


def test_odds_in_json_write_fractions_as_text():
    result = json.loads(odds_command("d2+1", True))
    assert (result["min"], result["max"], result["mean"]) == (2, 3, "5/2")
    assert result["chances"] == {"2": "1/2", "3": "1/2"}
    assert json.loads(odds_command("d4!", True))["max"] is None


def test_the_chart_has_a_bar_for_each_total():
    _, summary, _, _, *rows = odds_command("2d2", False).splitlines()
    assert summary == "Range: 2 to 4. Mean: 3."
    assert [row.split() for row in rows] == [
        ["2", "25%", "100%", "#" * 20],
        ["3", "50%", "75%", "#" * 40],
        ["4", "25%", "25%", "#" * 20],
    ]


def test_a_long_chart_groups_its_totals():
    rows = odds_command("200d6", False).splitlines()[4:]
    assert len(rows) <= 62
    assert (rows[0].split()[0], rows[-1].split()[2]) == ("200", "1200")


def test_the_chart_owns_up_to_a_tail():
    assert odds_command("d4!", False).splitlines()[1].endswith("below one in a billion.")


def test_a_chart_of_a_few_hundred_totals_skips_none():
    rows = chart(Tray("d100+d50", view="at_least")).rows
    assert [row.label for row in rows] == [str(total) for total in range(2, 151)]
