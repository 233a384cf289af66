"""What the reader tells of a Markdown file beyond its words: lines, settings and refusals."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.engine.errors import DesignError
from rollbook.text.blocks import Divider, Formula, Heading, Paragraph, texts_of, walk
from rollbook.text.readers import read_document
from rollbook.text.readers.markdown import markdown_document
from rollbook.text.spans import Span, spans_in
from rollbook.text.to_markdown import Writer

MARKERS = [
    *"*_`[]()<>|#^=~:\\",
    *("**", "==", "[[", "]]", "[^1]", "[^1]: ", "```", "-- --", "---", "+-+", "|-|", "{ .a }"),
    *("<div>", "</div>", "<b>", "</b>", "<p>", "</p>", "<br>", "^[", ":::", "!!! a", "> [!a] "),
    *(["\n", "\n\n", " ", "    ", "> ", "- ", ": ", " the Fog. "] * 5),
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(MARKERS), min_size=5, max_size=25).map("".join))
def test_any_markers_give_spans_that_nest(source):
    blocks = markdown_document(source).blocks
    Writer().blocks(blocks)
    for text in (text for block in walk(blocks) for text in texts_of(block)):
        spans = spans_in(text)
        assert all(0 <= span.start <= span.end <= len(text) for span in spans)
        assert not any(a.start < b.start < a.end < b.end for a in spans for b in spans)


def test_words_are_plain_and_style_is_in_spans():
    [block] = markdown_document("**Grit.** How far you [*walk*](road.md).").blocks
    assert block == Paragraph(1, "Grit. How far you walk.", "Grit")
    assert spans_in(block.text) == (
        Span(0, 5, "strong"),
        Span(18, 22, "link", "road.md"),
        Span(18, 22, "emphasis"),
    )


def test_lines_are_the_files_own_past_settings_comments_and_tags():
    source = "---\na: 1\n---\n%%\nb\n%%\n# Road\n\nc %%\n%% d\n\n<div>\n\ne\n\n</div>\n\nf"
    assert [block.line for block in markdown_document(source).blocks] == [7, 9, 14, 18]


def test_formulas_on_lines_of_their_own_need_no_blank_line_between_them():
    blocks = markdown_document("**Pace** = Grit + 2\nLoad = Grit * 3").blocks
    assert blocks == [Formula(1, "Pace = Grit + 2"), Formula(2, "Load = Grit * 3")]


@pytest.mark.parametrize(
    "top",
    [
        "---\n# Settings\ntitle: Road\norder: 2\n...\n",
        '+++\ntitle = "Road"\norder = 2\n+++\n',
        "```metadata\ntitle: Road\norder: 2\n```\n",
    ],
)
def test_front_matter_is_kept_apart(top):
    document = markdown_document(f"{top}Walk.")
    assert document.front_matter == {"title": "Road", "order": 2}
    assert [block.text for block in document.blocks] == ["Walk."]


def test_prose_between_two_rules_is_no_front_matter():
    blocks = markdown_document("---\n\n# Road\n\n---\n").blocks
    assert blocks == [Divider(1), Heading(3, "Road", 1), Divider(5)]


def test_broken_front_matter_is_reported():
    document = markdown_document("---\ntitle: Road: a game\n---\nWalk.")
    assert [block.text for block in document.blocks] == ["Walk."]
    assert "front matter cannot be read" in document.notes[0].words


@pytest.mark.parametrize("source", ["> " * 99 + "a", "- " * 99 + "a", "<div>" * 99 + "</div>" * 99])
def test_endless_nesting_is_refused_rather_than_cut_short(tmp_path, source):
    (tmp_path / "a.md").write_text(f"Walk.\n\n{source}")
    with pytest.raises(DesignError, match=r"a\.md:3: .* nested more than 30 deep"):
        read_document(tmp_path / "a.md")


def test_many_elements_on_one_line_are_not_nested():
    assert len(markdown_document("<p>a</p>" * 99).blocks) == 99
