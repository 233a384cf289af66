import doctest
import html
import re
from pathlib import Path

from rollbook.engine.dice import limits, odds

DOCS = Path(__file__).parents[3] / "docs"
NOTATION = (DOCS / "notation.md").read_text(encoding="utf-8")


def test_every_live_example_has_odds_and_shows_what_it_rolls():
    buttons = re.findall(r'<button type="button" data-dice="([^"]*)">(.*?)</button>', NOTATION)
    assert len(buttons) == NOTATION.count("<button") > 20
    for expression, label in buttons:
        assert html.unescape(expression) == html.unescape(label)
        assert odds(html.unescape(expression)).weights


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([0-9,]+) \|$", NOTATION.partition("## Limits")[2], re.MULTILINE)
    names = ["LENGTH", "NESTING", "DICE", "SIDES", "DIGITS", "FACES", "TOTALS", "FRACTION_DIGITS"]
    assert stated == [f"{getattr(limits, name):,}" for name in names]


def test_the_api_examples_run():
    page = (DOCS / "reference" / "dice-api.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "API", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted
    assert not result.failed
