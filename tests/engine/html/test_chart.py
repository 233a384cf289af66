from rollbook.engine.html.chart import Tray, chart


def test_a_chart_of_over_a_hundred_totals_skips_none():
    rows = chart(Tray("1d100+1d20")).rows
    assert [row.label for row in rows] == [str(total) for total in range(2, 121)]
    assert (rows[0].texts, rows[50].texts) == (["0.05%"], ["1%"])  # 1 and 20 ways in 2,000


def test_a_longer_chart_groups_its_totals_and_loses_no_chance():
    rows = chart(Tray("1d1000")).rows
    assert (len(rows), rows[0].label, rows[-1].label) == (100, "1 to 10", "991 to 1000")
    assert {text for row in rows for text in row.texts} == {"1%"}
