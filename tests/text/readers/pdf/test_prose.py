"""Paragraphs, headings, lists and spelling, from placed words."""

from rollbook.text.blocks import Formula
from rollbook.text.readers.pdf.pieces import pieces_of
from rollbook.text.spans import Span, spans_in

MARSH = (
    "The marsh is wide and the paths across it shift with every tide, so that a guide who knew "
    "them last year is of little more use than a stranger."
)


def test_levels_follow_the_size_of_type_and_a_long_heading_is_one(press):
    y = press.lines(50, 120, "A Traveller's Guide to", "the Marsh", size=24)
    for text, size in [("Paths", 16), ("Causeways", 12), ("Boats", 16)]:
        y = press.prose(50, press.line(50, y + 14, text, size), MARSH)
    headings = [line for line in press.outline() if line != MARSH]
    assert headings == [
        "# A Traveller's Guide to the Marsh",
        "## Paths",
        "### Causeways",
        "## Boats",
    ]


def test_a_face_that_is_kept_for_titles_heads_sections_at_the_size_of_the_text(press):
    y = 120
    for text in ("Paths", "Boats"):
        y = press.prose(50, press.line(50, y, text, face="Sans"), MARSH)
    assert press.outline() == ["## Paths", MARSH, "## Boats", MARSH]


def test_an_indent_starts_a_paragraph_where_there_is_no_gap(press):
    y = 120
    for _ in range(2):
        y = press.line(62, y, "Eels swim up the river in spring, and")
        y = press.lines(50, y, "the whole village goes out to trap them.")
        y = press.line(62, y, "Nobody eats the first one, because it is")
        y = press.lines(50, y, "bad luck.")
    assert press.outline() == 2 * [
        "Eels swim up the river in spring, and the whole village goes out to trap them.",
        "Nobody eats the first one, because it is bad luck.",
    ]


def test_each_label_of_a_stat_block_starts_a_paragraph(press):
    y = press.line(50, 120, "Bog Hound", 14)
    y = press.line(50, y, "Small beast", italic=True)
    y = press.lines(50, y, "*Guard* 12", "*Senses* smell 60 ft., hearing 120 ft., Sight 10")
    y = press.lines(50, y, "*Speech* —", "*Bite.* It holds on until its victim passes a test of")
    press.prose(50, press.line(50, y, "*Grit* or faints.") + 8, MARSH)
    assert press.outline()[1:6] == [
        "Small beast",
        "Guard 12",
        "Senses smell 60 ft., hearing 120 ft., Sight 10",
        "Speech —",
        "Bite. It holds on until its victim passes a test of Grit or faints.",
    ]
    bite = press.read().blocks[5]
    assert bite.term == "Bite"
    assert spans_in(bite.text) == (Span(0, 5, "strong"), Span(52, 56, "strong"))


def test_lists_nest_whether_their_markers_are_typed_drawn_later_or_shapes(press):
    y = press.prose(50, 120, MARSH)
    press.lines(65, y, "Pack a rope that is long enough to reach", "the bank.")
    press.lines(80, y + 24, "Hemp", "Silk")
    press.line(65, y + 48, "Set out.")
    press.line(50, y, "1.")
    press.line(50, y + 48, "2.")
    for base in (y + 24, y + 36):
        press.shape(70, base - 5, 73, base - 2)
    assert press.outline()[1:] == [
        "1. Pack a rope that is long enough to reach the bank.",
        "  - Hemp",
        "  - Silk",
        "2. Set out.",
    ]


def test_a_number_that_a_wrap_leaves_at_the_start_of_a_line_starts_no_list(press):
    press.lines(50, 120, "A guide finds the path on any roll of at least", "12. Others sink.")
    press.prose(50, 160, MARSH)
    assert press.outline()[0] == "A guide finds the path on any roll of at least 12. Others sink."


def test_only_the_hyphens_that_break_a_line_are_taken_out(press):
    press.lines(
        50,
        120,
        "A lantern is a two-handed tool. Each lan-",
        "tern burns for an hour, and any other two-",
        "handed tool must be put down by the pas-",
        "senger who holds it.",
    )
    assert press.outline() == [
        "A lantern is a two-handed tool. Each lantern burns for an hour, and any other "
        "two-handed tool must be put down by the passenger who holds it."
    ]


def test_a_drop_capital_joins_its_word_unless_it_is_one(press):
    for y, initial, rest in [(120, "T", "he guide"), (220, "A", "guide")]:
        press.line(50, y + 12, initial, 30)
        press.lines(
            68, y, f"{rest} goes first with a long pole.", "Others follow in her steps, and the"
        )
        press.line(50, y + 24, "last one pulls up the marking sticks.")
    ending = "goes first with a long pole. Others follow in her steps, and the last one pulls"
    assert press.outline() == [f"{a} guide {ending} up the marking sticks." for a in ("The", "A")]


def test_ornaments_and_shadows_are_left_out_and_a_formula_is_known(press):
    press.line(50.5, 120.5, "Pace", 20)
    press.line(50, 120, "Pace", 20)
    y = press.prose(50, 150, MARSH)
    press.line(50, press.line(150, y, "❖ ❖ ❖") + 8, "Pace = Grit + 2")
    assert press.outline() == ["# Pace", MARSH, "Pace = Grit + 2"]
    assert isinstance(press.read().blocks[-1], Formula)


def test_entries_with_hanging_indents_are_told_by_their_bold_names(press):
    y = press.line(50, 120, "*bog hound* hunts in packs among the reeds and")
    y = press.line(62, y, "howls at any lamp that it sees on the water")
    y = press.lines(50, y, "*eel* bites when it is held", "*heron* waits")
    assert press.outline()[1:] == ["eel bites when it is held", "heron waits"]


def test_a_line_under_heading_after_heading_is_a_subtitle(press):
    y = 120
    for name in ("Mist", "Spark", "Tide", "Wisp", "Rot"):
        y = press.line(50, press.line(50, y + 8, name, 14), "First Circle Charm", bold=True)
        y = press.prose(50, y, MARSH)
    assert press.outline()[:3] == ["## Mist", "First Circle Charm", MARSH]


def test_a_heading_whose_letters_are_spread_out_is_read_as_words(press):
    press.line(50, 120, "D E E P", 16)
    press.line(50 + 4 * 12 + 3, 120, "W A T E R", 16)
    press.prose(50, 140, MARSH)
    assert press.outline()[0] == "# DEEP WATER"


def test_an_item_may_wrap_to_the_margin_after_a_full_stop(press):
    press.lines(50, 120, "1. Firefly, which glows all through the night.", "Some keep it as a lamp")
    press.prose(50, press.line(50, 144, "2. Diver") + 8, MARSH)
    assert press.outline()[:2] == [
        "1. Firefly, which glows all through the night. Some keep it as a lamp",
        "2. Diver",
    ]


def test_a_label_is_known_with_a_space_before_its_colon(press):
    press.lines(50, 120, "*Armes* : toutes les rames et perches du marais", "*Dégâts* : 1d6")
    press.prose(50, 160, MARSH)
    assert press.outline()[1] == "Dégâts : 1d6"


def test_a_paragraph_from_the_right_column_goes_on_at_the_left_of_the_next_page(press):
    press.prose(50, 120, MARSH)
    press.lines(320, 120, *["Ask for the one whom the ferrymen call the old"] * 3)
    press.turn()
    press.lines(50, 120, "man of the reeds, and who is known inland as", "Hob. He is never wrong.")
    assert press.outline()[-1].endswith(
        "old man of the reeds, and who is known inland as Hob. He is never wrong."
    )


def test_a_full_item_at_a_pages_foot_takes_no_paragraph_from_the_next(press):
    y = press.prose(50, 120, MARSH)
    press.lines(50, y, "• A rope", "• A lantern with enough oil for a long night")
    press.turn()
    press.prose(50, 120, MARSH)
    assert press.outline()[-2:] == ["- A lantern with enough oil for a long night", MARSH]


def test_a_sum_goes_on_after_its_sign(press):
    y = press.line(50, press.prose(50, 120, MARSH), "Pace =")
    press.lines(70, y, "Grit +", "Bonus for the boots that you wear")
    assert press.outline()[1:] == ["Pace = Grit + Bonus for the boots that you wear"]


def test_a_large_emblem_beside_a_title_is_no_bullet(press):
    press.line(50, 122, "❖", 30)
    press.prose(50, press.line(75, 120, "Paths", bold=True) + 10, MARSH)
    assert press.outline() == ["# Paths", MARSH]


def test_the_wide_spaces_of_a_narrow_justified_column_make_no_table(press):
    y = press.line(50, 120, "Few now remember the")
    right = press.pages[-1].words[-1].right
    for first, last in [("people", "who"), ("dug", "those")]:
        press.line(50, y, first)
        y = press.line(right - 5 * len(last), y, last)
    press.line(50, y, "ditches.")
    assert press.outline() == ["Few now remember the people who dug those ditches."]


def test_two_spaces_after_a_sentence_part_no_cells(press):
    for y, first, second in [
        (120, "The tide comes in fast over the flats.", "Nobody can outrun it, and"),
        (132, "few are foolish enough to try to do so.", "Climb a post instead."),
    ]:
        press.line(50, y, first)
        press.line(press.pages[-1].words[-1].right + 6, y, second)
    [paragraph] = press.outline()
    assert "flats. Nobody can outrun it, and few" in paragraph


def test_the_wider_space_of_a_justified_line_after_a_sentence_parts_nothing(press):
    x = 50
    for word in ("The", "tide", "comes", "in", "fast.", "Nobody", "can", "outrun"):
        press.line(x, 120, word)
        x = press.pages[-1].words[-1].right + (9.5 if word == "fast." else 3.5)
    [line] = pieces_of(press.pages[-1])
    assert line.text == "The tide comes in fast. Nobody can outrun"


def test_a_sentence_may_wrap_just_before_its_bold_last_word(press):
    y = press.lines(50, 120, "When two boats meet in a channel we call it a", "*Standoff.*")
    press.prose(50, y + 8, "The smaller boat gives way, unless it has the tide behind it already.")
    assert press.outline()[0] == "When two boats meet in a channel we call it a Standoff."


def test_a_bold_paragraph_goes_on_over_the_page(press):
    press.lines(50, 680, "Whoever misses the ferry must sleep among the", bold=True)
    press.turn()
    press.lines(50, 120, "reeds until the tide has turned.", bold=True)
    assert press.outline() == [
        "Whoever misses the ferry must sleep among the reeds until the tide has turned."
    ]


def test_numbered_rooms_are_a_paragraph_each(press):
    cellar = [
        "4 A flooded cellar, with live eels in all of",
        "its jars and a key under the largest of all.",
    ]
    press.lines(50, 120, *cellar, "5 A stair that leads up to nothing.")
    assert press.outline() == [" ".join(cellar), "5 A stair that leads up to nothing."]


def test_entries_with_names_in_small_letters_are_not_taken_for_wraps(press):
    names = ["bittern", "coot", "dipper", "egret", "grebe"]
    entries = [f"*{name}* HD 2 AC 7 bite 1d6 move 12 morale 9" for name in names]
    y = press.lines(50, 120, "These birds all live in the reeds, and none", "of them can be tamed.")
    for entry in entries:
        y = press.line(50, y + 4, entry)
    assert press.outline()[1:] == [entry.replace("*", "") for entry in entries]


def test_a_heading_goes_on_in_a_line_that_opens_with_an_ampersand(press):
    y = press.lines(50, 120, "Tides", "& Currents", size=13)
    press.prose(50, y + 4, "The tide comes in fast over the flats, and nobody can outrun it there.")
    assert press.outline()[0] == "# Tides & Currents"


def test_a_minus_sign_is_a_bullet_before_a_word(press):
    press.lines(50, 120, "− Eels", "− Herons")
    assert press.outline() == ["- Eels", "- Herons"]


def test_a_numbered_heading_after_a_list_is_none_of_its_items(press):
    y = press.prose(50, 120, "The ferry leaves at dusk, and these are all that it will ever carry:")
    y = press.lines(50, y, "1. Eels", "2. Salt")
    y = press.line(50, y + 14, "8. Herons", bold=True)
    press.prose(50, y + 4, "They stand in the shallows all day, and see whoever comes and goes.")
    assert press.outline()[1:4] == ["1. Eels", "2. Salt", "# 8. Herons"]


def test_justified_lines_that_are_stretched_before_a_line_break_make_no_table(press):
    y = press.line(50, 120, "Who remembers the people who dug the ditch of")
    right = press.pages[-1].words[-1].right
    for words in (["Eel", "Marsh?"], ["Were", "they", "giants?"]):
        x, gap = 50, (right - 50 - 5 * len("".join(words))) / (len(words) - 1)
        for word in words:
            press.line(x, y, word)
            x += 5 * len(word) + gap
        y += 12
    assert " ".join(press.outline()).endswith("ditch of Eel Marsh? Were they giants?")
