"""What whole books do: contents, numbered sections, and text that goes on past other things."""

import pytest

TITLES = ["Boats", "Tides", "Eels", "Weather", "Trade", "Quarrels"]
TEXT = (
    "The marsh is wider than any map shows, and those who pole across it learn to read the reeds"
    " as others read a road."
)
CUT = ["The ferry leaves at dawn and takes all those", "who have paid for a place on its deck, but"]
REST = ["never more than twelve of them at any time.", "Others must wait for the evening crossing."]
WHOLE = " ".join(CUT + REST)


def set_chapters(press):
    for title in TITLES:
        press.turn()
        press.prose(50, press.line(50, 150, title, 16, bold=True), TEXT)


def test_each_entry_of_the_contents_is_an_item_whatever_its_type(press):
    for index, title in enumerate(TITLES):
        size = 10 if index % 3 else 14
        press.line(50, 150 + 20 * index, f"{title} {'.' * 30} {index + 1}", size, bold=size > 10)
    set_chapters(press)
    entries = [f"- {title} {page}" for page, title in enumerate(TITLES, 1)]
    assert press.outline()[:7] == [*entries, "## Boats"]


def test_a_table_of_things_that_have_chapters_is_no_table_of_contents(press):
    costs = [1, 5, 10, 20, 50, 100]
    for index, (title, cost) in enumerate(zip(TITLES, costs, strict=True)):
        press.row((50, 200), 150 + 14 * index, title, str(cost))
    set_chapters(press)
    assert press.outline()[:2] == ["Boats | 1", "Tides | 5"]


def test_numbered_headings_under_each_other_are_no_table(press):
    press.row((50, 76), 120, "2", "Travel", size=16, bold=True)
    press.row((50, 80), 144, "2.1", "By Water", size=12, bold=True)
    press.prose(50, 164, TEXT)
    assert press.outline() == ["# 2 Travel", "## 2.1 By Water", TEXT]


def test_terms_with_a_wide_space_after_them_are_no_table(press):
    press.row((50, 80), 120, "*Punt*", "A flat boat.")
    press.row((50, 95), 132, "*Coracle*", "A round boat.")
    assert press.outline() == ["Punt A flat boat.", "Coracle A round boat."]


def test_a_number_that_is_dropped_into_its_paragraph_opens_an_item(press):
    for number, y in [("1", 120), ("2", 170)]:
        press.line(50, y + 12, number, 26, bold=True)
        press.lines(68, y, "Choose a boat from those at the quay and", "write it down, with all of")
        press.line(50, y + 24, "its gear.")
    text = "Choose a boat from those at the quay and write it down, with all of its gear."
    assert press.outline() == [f"1. {text}", f"2. {text}"]


def test_a_short_right_column_that_is_drawn_first_is_read_last(press):
    press.prose(320, 120, "At last. " + TEXT)
    y = 120
    for word in ("First.", "Second.", "Third."):
        y = press.prose(50, y, f"{word} {TEXT}") + 6
    assert [text.split(".")[0] for text in press.outline()] == [
        "First",
        "Second",
        "Third",
        "At last",
    ]


def test_the_title_of_a_wide_table_stays_with_it_under_the_columns(press):
    press.lines(320, 120, *REST)
    press.lines(50, 120, *CUT)
    y = press.line(50, 170, "Fares", 13, bold=True)
    for cells in [
        ("Punt", "Across the marsh and back again, with a guide to show the way", "2")
    ] * 2:
        y = press.row((50, 110, 480), y, *cells)
    assert press.outline()[:2] == [WHOLE, "# Fares"]


def test_a_paragraph_goes_on_after_a_page_with_a_titled_table(press):
    press.lines(50, 600, *CUT)
    press.turn()
    y = press.line(50, 150, "Fares", 13, bold=True)
    press.row((50, 150), press.row((50, 150), y, "Punt", "2"), "Barge", "5")
    press.turn()
    press.lines(50, 150, *REST)
    assert press.outline() == [WHOLE, "# Fares", "Punt | 2", "Barge | 5"]


def test_a_sidebar_goes_on_over_the_page(press):
    for y, lines in [(600, CUT), (150, REST)]:
        press.shape(45, y - 15, 260, y + 20)
        press.lines(50, y, *lines)
        press.turn()
    assert press.outline() == [f"> {WHOLE}"]


def test_type_of_one_size_may_be_spaced_wider_in_another_frame(press):
    press.prose(50, 150, f"{TEXT} {TEXT} {TEXT}")
    press.turn()
    for index, line in enumerate(CUT + REST):
        press.line(50, 150 + 16 * index, line)
    assert press.outline()[1:] == [WHOLE]


def test_a_short_line_at_the_top_of_a_page_does_not_end_the_full_one_before(press):
    press.lines(50, 600, *CUT, REST[0])
    press.turn()
    press.prose(50, press.prose(50, 150, "Nobody swims."), TEXT)
    assert press.outline()[1:] == ["Nobody swims.", TEXT]


@pytest.mark.parametrize(("left", "held"), [(57.5, [TEXT]), (50, [])])
def test_an_item_holds_the_paragraphs_that_hang_under_its_words(press, left, held):
    y = press.prose(left, press.prose(50, 120, "• Pole the boat."), TEXT)
    press.line(50, y, "• Tie it up.")
    first = press.read().blocks[0].items[0]
    assert [child.text for child in first.children] == held


def test_an_initial_opens_no_list_and_the_source_of_a_quotation_is_no_heading(press):
    y = press.prose(50, 120, TEXT)
    y = press.prose(50, y, "—Old Maud", size=12, italic=True)
    press.prose(50, y, "M. Reed drew the maps.")
    assert [type(block).__name__ for block in press.read().blocks] == ["Paragraph"] * 3


def test_a_header_on_every_page_goes_though_the_text_comes_close_to_it(press):
    for place in ("weir", "mill", "ford", "quay"):
        press.line(200, 30, "The Lantern Road", bold=True)
        press.line(50, 44, f"The road goes on past the {place}.")
        press.turn()
    assert "Lantern" not in " ".join(press.outline())


def test_a_header_goes_from_a_page_with_other_margins(press):
    for place, top in [("weir", 30), ("mill", 30), ("ford", 50), ("quay", 30), ("inn", 30)]:
        press.line(50, top, "The Lantern Road", bold=True)
        press.line(50, 130, f"The road goes on past the {place}.")
        press.turn()
    assert "Lantern" not in " ".join(press.outline())
