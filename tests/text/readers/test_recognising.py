"""The cases in fixtures/: "%% title", a plain text, "%%", and the Markdown it must give.

In a text, → stands for a tab and ␌ for a form feed.
"""

import re
import textwrap
from pathlib import Path

import pytest

from rollbook.text.blocks import Heading, ItemList, Paragraph, Table
from rollbook.text.readers import read_document
from rollbook.text.readers.plain import plain_document, stacked_tables
from rollbook.text.to_markdown import Writer

CASES = [
    pytest.param(text, expected, id=f"{path.stem}: {title}")
    for path in sorted(Path(__file__).with_name("fixtures").glob("*.txt"))
    for title, text, expected in re.findall(
        r"(?ms)^%% (.+?)\n(.*?)^%%\n(.*?)(?=^%% |\Z)", path.read_text("utf-8")
    )
]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_fixture(text, expected):
    blocks = plain_document(text.replace("→", "\t").replace("␌", "\f")).blocks
    assert Writer().blocks(blocks) == expected.strip()


@pytest.mark.parametrize("width", range(30, 140, 7))
def test_any_wrap_width_gives_the_same_paragraphs(width):
    paragraphs = [
        "A walker sets out at dusk with one lamp and three flasks. Each flask burns for a watch, "
        "and the Keeper marks it off. When the last is gone, the Road decides where you are.",
        "Fog halves your Pace. Rain does not, but it may put the lamp out unless you have a hood "
        "for it, and a walker in the dark must test Wits at every fork or else turn back.",
    ]
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert [block.text for block in plain_document(text).blocks] == paragraphs


def test_numbers_that_count_up_a_page_apart_are_page_numbers():
    page = "Walk on.\n\n" * 20
    blocks = plain_document(f"{page}- 4 -\n\n{page}- 5 -\n\n{page}").blocks
    assert [block.text for block in blocks] == ["Walk on."] * 60


def test_bare_numbers_that_could_head_sections_stay():
    room = "The passage bends left, and the air grows colder.\n\n" * 20
    blocks = plain_document(f"Caves\n\n1\n\n{room}2\n\n{room}3\n\n{room}").blocks
    assert [block.text for block in blocks if isinstance(block, Heading)] == [
        "Caves",
        "1",
        "2",
        "3",
    ]


def test_bare_numbers_are_page_numbers_if_one_cuts_a_sentence():
    page = "Walk on.\n\n" * 20
    blocks = plain_document(f"{page}1\n\n{page}Rest by the\n\n2\n\nfire.\n\n{page}").blocks
    assert [block.text for block in blocks if block.text != "Walk on."] == ["Rest by the fire."]


def test_a_note_says_that_the_order_of_columns_is_a_guess(tmp_path):
    (tmp_path / "road.txt").write_text(
        "Roads\n\n"
        "A lamp burns for one watch on a    Fog halves the reach of a lamp\n"
        "flask, and lights ten paces of     and hides every fork in the way\n"
        "the road ahead of its bearer.      until the wind has risen again.\n"
    )
    [note] = read_document(tmp_path / "road.txt").notes
    assert (note.line, "use the PDF itself" in note.words) == (3, True)


def test_a_note_names_each_table_whose_cells_were_stacked(tmp_path):
    cells = ["Oil", "Price", "Whale", "4", "Cedar", "2", "Lard", "1"]
    (tmp_path / "road.txt").write_text("Buy some.\n\n" + "\n\n".join(cells))
    [note] = read_document(tmp_path / "road.txt").notes
    assert (note.line, "rows are a guess" in note.words) == (3, True)


def test_blocks_remember_their_first_line():
    blocks = plain_document(
        "\nRoads\n\nWalk on.\n- Left\n- Right\n\n\nd2\tWay\n1\tUp\n2\tDown\n"
    ).blocks
    assert [(type(block), block.line) for block in blocks] == [
        (Heading, 2),
        (Paragraph, 4),
        (ItemList, 5),
        (Table, 9),
    ]
    assert [item.line for item in blocks[2].items] == [5, 6]


def test_a_long_run_of_short_lines_is_not_read_again_for_each_of_them(monkeypatch):
    looks = []
    monkeypatch.setattr(stacked_tables, "has_columns", looks.append)
    blocks = plain_document("Words\n\n" + "old oak\n" * 1000).blocks
    assert sum(block.text.count("old oak") for block in blocks) == 1000
    assert len(looks) < 50 * 1000
