"""What a reader sees once the Markdown is rendered with the site's extensions."""

from collections import Counter

import markdown
import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, settings
from hypothesis import strategies as st
from mkdocs.utils.meta import get_data

from rollbook.commands.convert import convert_command
from rollbook.site.roll_buttons import roll_button
from rollbook.text.blocks import Formula, Heading, Item, ItemList, Lines, Paragraph, Table
from rollbook.text.find.sentences import find_rolls
from rollbook.text.readers import read_document
from rollbook.text.readers.plain import plain_document
from rollbook.text.to_markdown import Mark, Writer, escape

RENDERER = markdown.Markdown(
    extensions=[
        *("tables", "attr_list", "def_list", "admonition", "md_in_html", "sane_lists", "toc"),
        *("pymdownx.superfences", "pymdownx.snippets"),
    ]
)
SIGNS = [
    *"\\`*_{}[]()<>#+-.!|:&~=\"'$%;",
    *("**", "```", "~~~", "---", "!!! ", "1. ", "a: ", "[TOC]", "{ #a }", "{{ a }}", "&amp;"),
    *("<b>", "<div>", "<!--", "[a](b)", "[a]: b", "<http://a.b>", '--8<-- "README.md"'),
    *(" ", " ", "a", "é", "Fog", "7", "2d6", "1d6*10"),
]
LAYOUT = ["\n", "\n", "\n\n", "\t", "  ", "    ", "• ", "- ", "(a) ", "\n---\n", "-- --", " | "]

thorough = settings(max_examples=150)
runs = st.lists(st.sampled_from(SIGNS), min_size=1, max_size=8).map(
    lambda parts: " ".join("".join(parts).split()) or "a"
)
texts = st.lists(st.sampled_from(SIGNS + 3 * LAYOUT), max_size=40).map("".join)


def dice_marks(text):
    return [roll_button(roll) for roll in find_rolls(text)]


def to_markdown(block, marks):
    return Writer(lambda text, _: marks(text)).block(block)


def render(source, at_top=False):
    body, _ = get_data(source) if at_top else (source, {})
    return BeautifulSoup(RENDERER.reset().convert(body), "html.parser")


def shown(block, selector):
    page = render(to_markdown(block, dice_marks))
    return [element.get_text().strip() for element in page.select(selector)]


@pytest.fixture
def page(tmp_path):
    def show(text):
        (tmp_path / "rules.txt").write_text(text, "utf-8")
        return render(convert_command(tmp_path / "rules.txt"), at_top=True)

    return show


@thorough
@given(runs, runs)
def test_any_run_of_text_shows_as_typed_in_any_block(one, other):
    assert render(escape(one), at_top=True).get_text() == one
    assert shown(Paragraph(1, one), "p") == [one]
    assert shown(Paragraph(1, f"{one}: {other}", one), "p") == [f"{one}: {other}"]
    assert shown(Paragraph(1, f"{one}: {other}", one), "strong") == [f"{one}:"]
    assert shown(Heading(1, one, 2), "h2") == [one]
    assert shown(Formula(1, one), "p.rb-formula") == [one]
    assert shown(ItemList(1, (Item(1, one), Item(2, other))), "li") == [one, other]
    assert shown(Table(1, (one, other), ((other, one),)), "th, td") == [one, other, other, one]
    assert shown(Lines(1, f"{one}\n{other}"), "pre") == [f"{one}\n{other}"]


@thorough
@given(st.lists(st.tuples(st.sampled_from(["", "1.", "2.", "07.", "b)", "+"]), st.integers(0, 3))))
def test_markers_and_nesting_show_as_typed(entries):
    items = [Item(1, "x")]
    for marker, depth in entries:
        items.append(Item(1, "x", min(depth, items[-1].depth + 1), marker))
    seen = []
    for element in render(to_markdown(ItemList(1, tuple(items)), dice_marks)).select("li"):
        marker = element.select_one(":scope.rb-marked > .rb-marker")
        number = int(element.parent.get("start", 1)) + len(element.find_previous_siblings("li"))
        text = f"{number}." if element.parent.name == "ol" else marker.text if marker else ""
        seen.append((text, len(element.find_parents("li"))))
    assert seen == [(item.marker, item.depth) for item in items]


@thorough
@given(texts)
@example("-- --\n")
def test_no_letter_of_any_text_is_lost_or_added(text):
    source = "\n\n".join(to_markdown(block, dice_marks) for block in plain_document(text).blocks)
    letters = Counter(filter(str.isalpha, render(source).get_text()))
    assert letters == Counter(filter(str.isalpha, text))


@pytest.mark.parametrize(
    "text",
    [
        "2*STR + 3*DEX",
        "[STR]: 3d6",
        "add <your level>",
        '--8<-- "README.md"',
        "note:this",
        "{% a %}",
    ],
)
def test_markup_in_a_plain_text_is_only_text(page, text):
    assert page(text).get_text() == text


def test_a_first_item_keeps_its_number(page):
    assert page("20. Critical hit").ol["start"] == "20"


def test_dice_are_buttons_in_prose_and_cells_but_not_in_headings():
    blocks = plain_document(
        "The d20\n\nRoll 3D6 now.\n\nWho\tHow many\nWolves\t2d6 of them\n"
    ).blocks
    found = render(Writer(lambda text, _: dice_marks(text)).blocks(blocks))
    assert [button.text for button in found.select("button[data-dice]")] == ["3D6", "2d6"]


def test_a_mark_may_hold_markup_characters_and_the_first_of_two_wins():
    marks = [Mark(0, 3, '<a title="a|`b` [c](d) *e*">', "</a>"), Mark(2, 5, "<i>", "</i>")]
    found = render(to_markdown(Table(1, (), (("Fog bank", ""),)), lambda _: marks))
    assert str(found.td) == '<td><a title="a|`b` [c](d) *e*">Fog</a> bank</td>'


@pytest.mark.parametrize(
    ("text", "unbroken"),
    [
        ("An axe (1d8), or a bow.", ["(1d8),"]),
        ("Roll 2d6. Then “1d4”!", ["2d6.", "“1d4”!"]),
        ("Claws (1d4)(1d6)", ["(1d4)", "(1d6)"]),
        ("Roll 1d6 twice.", []),
    ],
)
def test_a_roll_is_held_on_one_line_with_its_punctuation(text, unbroken):
    assert shown(Paragraph(1, text), ".rb-unbroken") == unbroken


def test_punctuation_is_held_only_where_the_styles_still_nest(tmp_path):
    (file := tmp_path / "rules.md").write_text("Take **2d6**, or *only 1d4*.", "utf-8")
    found = render(to_markdown(read_document(file).blocks[0], dice_marks))
    assert [each.text for each in found.select(".rb-unbroken, strong, em")] == [
        "2d6,",
        "2d6",
        "only 1d4",
    ]


def test_a_mark_may_cross_the_end_of_a_term():
    block = Paragraph(1, "Fog: thick", "Fog")
    assert to_markdown(block, lambda _: [Mark(0, 10, "<i>", "</i>")]) == "<i>**Fog:** thick</i>"
