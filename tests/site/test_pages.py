import re
from pathlib import Path

import pytest

from rollbook.engine.model.sheet import Sheet
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games
from rollbook.site.pages import game_pages, navigation

FILLER = "The road is long and the weather is often against those who walk it at night. " * 12
FORMULAS = """Quest

These are the sums.

Dodge = Dexterity + Bonuses

Reduction = Armor + Bonuses

Defence = Dodge + Reduction + Dexterity
"""


def first_page(book):
    return game_pages(book)[f"{book.game.id}/index.md"]


def order(page, *needles):
    return [page.index(needle) for needle in needles] == sorted(map(page.index, needles))


def widget(term):
    return f"fields: {{luck: {{}}}}\nwidgets:\n  w: {{term: {term}, show: [luck], title: Here}}"


def test_formula_lines_share_declared_fields_and_keep_other_terms_apart(book_of):
    game = book_of(FORMULAS, "fields: {dexterity: {}}").game
    values = {"dexterity": 3, "dodge_bonuses": 10, "reduction_armor": 200}
    assert [Sheet(game, values)[name] for name in ("dodge", "reduction", "defence")] == [
        13,
        200,
        216,
    ]


def test_formula_lines_that_define_each_other_still_build(book_of):
    game = book_of("Quest\n\nSome sums.\n\nGold = Silver / 10\n\nSilver = Gold * 10\n").game
    assert Sheet(game, {"silver_gold": 3})["silver"] == 30


def test_a_rolled_formula_is_kept_when_another_uses_it(book_of):
    game = book_of("Quest\n\nSome sums.\n\nLoad = Might x 10\n\nMight = 3d1 + 1\n").game
    assert Sheet(game, game.sample)["load"] == 40


def test_the_sidecar_overrides_a_formula_and_dice(book_of):
    sidecar = (
        "fields: {dexterity: {}}\nstats: {dodge: {formula: dexterity * 2}}\ndice: {5d4: 5d4kh4}"
    )
    book = book_of(FORMULAS + "\nRoll 5d4 for it.\n", sidecar)
    assert Sheet(book.game, {"dexterity": 4})["dodge"] == 8
    assert order(first_page(book), "Dodge = ", 'data-widget="dodge"', "Reduction = ")
    assert 'data-dice="5d4kh4">5d4</button>' in first_page(book)


def test_a_heading_wins_over_a_definition_and_a_mention(book_of):
    text = "Quest\n\nLuck is everywhere, and luck is all.\n\nLuck: A score.\n\nLuck\n====\n\n"
    text += "First words.\n\nLast words.\n\nOther\n=====\n\nMore.\n"
    assert order(first_page(book_of(text, widget("Luck"))), "Last words", "Here", "## Other")


def test_a_definition_wins_over_a_mention(book_of):
    text = "Quest\n\nLuck is everywhere, and luck is all.\n\nLuck (LCK): A score.\n\nThe end.\n"
    assert order(first_page(book_of(text, widget("LCK"))), "A score", "Here", "The end")


def test_in_a_wall_of_text_the_term_finds_its_passage_and_supplies_a_heading(book_of):
    about = "The Run Speed of a walker is how far they go, and Run Speeds differ."
    book = book_of(f"Quest\n\n{FILLER}See run speed.\n\n{about}\n\n{FILLER}\n", widget("Run Speed"))
    assert order(first_page(book), "See run speed", "## Run Speed { #run-speed }", about, "Here")
    assert book.game.links["luck"] == "#run-speed"


def test_terms_link_to_their_definition_once_a_section(book_of):
    text = 'Quest\n\nTerms\n=====\n\nLuck: A "fickle" <score>.\n\nLuck again.\n\nPlay\n====\n\n'
    text += "Spend Luck, and more Luck.\n\nNo luck for the Luck Dragon.\n"
    page = first_page(book_of(text))
    assert re.findall(r"(\w+) <a href=\"#term--luck\"", page) == ["Spend"]
    assert 'data-definition="Luck: A &quot;fickle&quot; &lt;score&gt;."' in page
    assert '<dfn id="term--luck">' in page


def test_a_roll_table_gains_chances_and_one_button_rolls_it(book_of):
    page = first_page(
        book_of("Quest\n\nRoll.\n\n2d6\tYou meet\n2-6\tRain\n7\t2d6 wolves\n8+\tSun\n")
    )
    assert re.findall(r"\| ([\d.]+%) \|", page) == ["41.67%", "16.67%", "41.67%"]
    assert page.count("data-draw") == 1
    assert page.count('data-dice="2d6"') == 2


def test_a_text_is_never_a_template(book_of):
    page = first_page(book_of("Quest\n\nAdd {{ 7 * 7 }} and {% raw %} <b>now</b>.\n"))
    assert "49" not in page
    assert "&lt;b&gt;now" in page


@pytest.mark.parametrize("folder", ["Deep Caves", "deep-caves"])
def test_a_folder_of_chapters_gets_pages_in_natural_order(book_of, folder):
    book_of()
    (chapters := Path("rules", folder)).mkdir()
    (chapters / "10 Sheet.txt").write_text("The Last Word\n\nMind your Luck there.\n")
    (chapters / "2 Fights.MD").write_text("# Fights\n\nLuck: A *score*.\n")
    (chapters / "1 start.txt").write_text("Beginning\n\nSpend Luck here.\n")
    book = read_book(find_games()["deep-caves"])
    assert navigation(book) == {
        "Deep Caves": [
            {"Beginning": "games/deep-caves/index.md"},
            {"Fights": "games/deep-caves/fights.md"},
            {"The Last Word": "games/deep-caves/sheet-2.md"},
        ]
    }
    pages = game_pages(book)
    assert 'href="fights/#term--luck"' in pages["deep-caves/index.md"]
    assert 'href="../fights/#term--luck"' in pages["deep-caves/sheet-2.md"]


def test_a_capital_that_only_opens_a_sentence_links_nothing(book_of):
    text = "Quest\n\nWill: Your nerve.\n\nPlay\n====\n\nWill you go? You will. Then test Will.\n"
    assert re.findall(r"(\w*) ?<a href=\"#term--will", first_page(book_of(text))) == ["test"]


@pytest.mark.parametrize("line", ["* Sleep well\n* Pace = Grit + 2", "On foot: Pace = Grit + 2"])
def test_a_formula_in_an_item_or_after_a_colon_is_a_calculator(book_of, line):
    book = book_of(f"Quest\n\nSome sums.\n\n{line}\n\nThe end.\n", "fields: {grit: {}}")
    assert Sheet(book.game, {"grit": 3})["pace"] == 5
    assert order(first_page(book), "Pace = ", 'data-widget="pace"', "The end")


@pytest.mark.parametrize(
    "line", ["* RR = Roll results", "* Red = Fire/Heat", "For example: Pace = Grit + 2"]
)
def test_a_key_or_an_example_is_no_calculator(book_of, line):
    assert not book_of(f"Quest\n\nSome words.\n\n{line}\n").game.stats


def test_repeated_formulas_each_get_a_name(book_of):
    text = "Quest\n\nSome sums.\n\n" + "Pace = Grit + 2\n\n" * 3
    assert list(book_of(text).game.stats) == ["pace", "pace_2", "pace_3"]


def test_a_term_typed_in_full_width_letters_finds_its_passage(book_of):
    text = "Quest\n\nLuck: A score.\n\nThe end.\n"
    assert order(first_page(book_of(text, widget("Ｌｕｃｋ"))), "A score", "Here", "The end")


def test_a_formula_line_keeps_its_button_when_its_field_has_a_roll(book_of):
    book = book_of(
        "Quest\n\nYou have money.\n\nPurse = 2d6 x 10\n", "fields: {purse: {roll: 2d6 x 10}}"
    )
    assert "Roll Purse" in game_pages(book)["quest/index.md"]


def test_a_stat_shows_both_its_working_and_what_it_is_about(book_of):
    sidecar = "stats: {pace: {formula: 2 + 3, term: Nothing, about: Yards in a turn.}}"
    page = game_pages(book_of(sidecar=sidecar))["quest/index.md"]
    assert "2 + 3 = 5" in page
    assert "Yards in a turn." in page


@pytest.mark.parametrize("line", ["Blaze (3d8): It burns all.", "Bolts are 3d8. They burn all."])
def test_dice_in_the_words_that_open_a_line_still_roll(book_of, line):
    page = first_page(book_of(f"Quest\n\n{line}\n"))
    assert '<button type="button" data-dice="3d8"' in page
    assert ("<dfn" in page) == line.startswith("Blaze")
