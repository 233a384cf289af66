import re
from pathlib import Path

import pytest
import yaml

from rollbook.text.blocks import Formula, Heading, Item, ItemList, Lines, Paragraph, Table
from rollbook.text.readers import UnmatchedCorrection, read_document
from rollbook.text.readers.plain import plain_document


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("title", Heading(3, "mind the fog.", 1)),
        ("heading", Heading(3, "mind the fog.", 2)),
        ("heading 4", Heading(3, "mind the fog.", 4)),
        ("formula", Formula(3, "mind the fog.")),
        ("item", ItemList(3, (Item(3, "mind the fog."),))),
        ("lines", Lines(3, "mind the fog.")),
        ("continued", Paragraph(1, "Walk on. mind the fog.")),
    ],
)
def test_a_line_becomes_what_the_designer_says(kind, expected):
    assert plain_document("Walk on.\n\nmind the fog.\n", {"Mind  the": kind}).blocks[-1] == expected


@pytest.mark.parametrize("line", ["Good Luck", "1. Rest", "- 2 to hit", "Pace = 2 + Grit"])
def test_anything_can_be_a_paragraph(line):
    assert plain_document(f"{line}\n\nWalk on.", {line: "paragraph"}).blocks[0] == Paragraph(
        1, line
    )


def test_a_bare_number_can_be_an_item():
    assert plain_document("20", {"20": "item"}).blocks == [ItemList(1, (Item(1, "20"),))]


def test_a_table_runs_to_the_next_blank_line():
    text = "Rain.  It soaks you.\nHail.  It stings.\n\nWalk on."
    assert plain_document(text, {"Rain": "table"}).blocks == [
        Table(1, ("Rain.", "It soaks you."), (("Hail.", "It stings."),)),
        Paragraph(4, "Walk on."),
    ]


@pytest.mark.parametrize(
    "text",
    ["a\tb\nc\td\nFog\te\n", "a | b\nc | d\nFog | e\n", "- a\n- b\nFog\n", "a\n\nFog\n---\n"],
)
def test_no_other_block_swallows_a_corrected_line(text):
    last = plain_document(text, {"Fog": "heading 4"}).blocks[-1]
    assert (type(last), last.level) == (Heading, 4)


def test_a_whole_line_is_preferred_to_the_lines_that_open_with_it():
    blocks = plain_document("Walk on.\n\nLuck\n\nLuck runs out.\n", {"Luck": "heading 3"}).blocks
    assert blocks[1:] == [Heading(3, "Luck", 3), Paragraph(5, "Luck runs out.")]


@pytest.mark.parametrize(
    ("name", "corrections", "said"),
    [
        ("a.txt", {"Thik fog": "heading"}, 'Did you mean "Thick fog"?'),
        ("a.txt", {"Thi": "heading"}, 'No line of the text starts with "Thi"'),
        ("a.txt", {"Thick": "haeding"}, 'Did you mean "heading"?'),
        ("a.md", {"Thik fog": "heading"}, 'Did you mean "Thick fog"?'),
    ],
)
def test_a_correction_that_cannot_apply_names_its_key(tmp_path, name, corrections, said):
    (tmp_path / name).write_text("Thick fog slows you.\n")
    with pytest.raises(UnmatchedCorrection) as caught:
        read_document(tmp_path / name, corrections)
    assert [caught.value.key] == list(corrections)
    assert said in str(caught.value)


def test_the_example_in_the_guide_does_what_it_says():
    guide = (Path(__file__).parents[3] / "docs/guide/text.md").read_text("utf-8")
    text, sidecar = re.findall(r"(?s)```(?:text|yaml)[^\n]*\n(.*?)```", guide)
    before = plain_document(text).blocks
    after = plain_document(text, yaml.safe_load(sidecar)["structure"]).blocks
    assert [type(block) for block in before] == [Heading, Paragraph, Heading, Paragraph]
    assert [type(block) for block in after] == [Heading, Heading, Paragraph, Paragraph]
