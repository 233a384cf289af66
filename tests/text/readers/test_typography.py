from rollbook.text.readers.typography import Passage, Type, common_type, heading_levels

BODY = Type(10)
BOLD = Type(10, bold=True)
PROSE = Passage("The ferry leaves at dawn, and waits for nobody at all.", BODY)


def outline(*headings):
    """The text and level of each heading found, when prose follows each of the passages."""
    passages = [each for heading in headings for each in (Passage(*heading), PROSE)]
    return [(passages[index].text, level) for index, level in heading_levels(passages).items()]


def test_size_and_then_weight_give_the_levels():
    assert outline(
        ("Ferries", Type(24)), ("Tolls", Type(14)), ("Coins", BOLD), ("Storms", Type(14))
    ) == [("Ferries", 1), ("Tolls", 2), ("Coins", 3), ("Storms", 2)]


def test_a_first_heading_with_a_peer_is_no_title():
    assert outline(("Tolls", Type(14)), ("Storms", Type(14))) == [("Tolls", 2), ("Storms", 2)]


def test_capitals_outrank_other_headings_of_their_type():
    found = outline(("TRAVEL", BOLD), ("Tolls", BOLD), ("FIGHTS", BOLD))
    assert found == [("TRAVEL", 2), ("Tolls", 3), ("FIGHTS", 2)]


def test_bold_sentences_formulas_and_large_opening_paragraphs_are_no_headings():
    assert not outline(
        ("Never pay the ferryman twice.", BOLD),
        ("Toll = Weight + 2", BOLD),
        ("The river is older than the town.", Type(13)),
    )


def test_headings_by_hand_fit_in_among_those_that_the_file_declares():
    found = outline(("Tolls", Type(14), 2), ("Coins", BOLD), ("Storms", Type(14)))
    assert found == [("Tolls", 2), ("Coins", 3), ("Storms", 2)]


def test_a_passage_is_bold_only_if_all_its_words_are():
    assert common_type([("Armour Class", BOLD), (" 9", BODY)]) == BODY
    assert common_type([("Armour", BOLD), (":", BODY)]) == BOLD
    assert common_type([("T", Type(30)), ("he river", BODY)]) == BODY
