import pytest

from rollbook.text.find.terms import Glossary
from rollbook.text.readers.markdown import markdown_document


def linked(sentence, *pages, on=0):
    """The words of a sentence that would link, if it were on one of a book's pages."""
    glossary = Glossary(markdown_document(page).blocks for page in pages)
    (block,) = markdown_document(sentence).blocks
    return [block.text[start:end] for start, end, _ in glossary.uses(block.text, on)]


def test_a_term_and_its_abbreviation_link_from_any_page():
    pages = ("Fuel Die (FD): What the lamp burns.", "Walk on.")
    assert linked("Roll your Fuel Die, or lose 1 FD.", *pages, on=1) == ["Fuel Die", "FD"]


def test_a_term_that_heads_another_section_has_two_meanings():
    page = "## Weapons\n\nLight: It fits in a sleeve.\n\n## Light\n\nLamps burn for an hour."
    assert linked("See the rules for Light.", page) == []


@pytest.mark.parametrize("between", ["", "### Spending it\n\n"])
def test_a_term_that_is_defined_under_its_own_heading_has_one(between):
    page = f"## Luck\n\n{between}Luck: What you have left."
    assert linked("You may spend Luck.", page) == ["Luck"]


@pytest.mark.parametrize("line", ["Guard: 12", "**Guard:** low, near water"])
def test_the_label_of_a_value_explains_nothing(line):
    assert linked("Roll against its Guard.", line) == []


def test_a_term_may_label_values_too():
    page = "Guard: How hard you are to hit\n\n## Eel\n\n**Guard** 7"
    assert linked("Roll against its Guard.", page) == ["Guard"]


def test_nothing_links_inside_a_lines_own_label():
    assert linked("**Spell Wards** two Wards", "Wards: Signs that keep things out.") == ["Wards"]


def test_an_everyday_word_links_only_on_the_page_that_defines_it():
    pages = ("Wall: It has begun to lean.", "A wall is a wall, and any wall can be climbed.")
    assert linked("Behind the Wall is a stair.", *pages, on=0) == ["Wall"]
    assert linked("They guard the Wall.", *pages, on=1) == []


def test_a_price_in_brackets_is_no_abbreviation():
    assert linked("A room costs 10 gp.", "Climbing Kit (10 gp): Rope and spikes.") == []
