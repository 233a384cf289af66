"""Any blocks, with any styles, survive the writer: in the page, and when they are read back."""

from dataclasses import fields, is_dataclass, replace

import markdown
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.text.blocks import (
    Box,
    Code,
    Divider,
    Heading,
    Item,
    ItemList,
    Lines,
    Table,
    texts_of,
    walk,
)
from rollbook.text.phrases import prose_block
from rollbook.text.readers.markdown import markdown_document
from rollbook.text.spans import Span, Styled, joined, spans_in
from rollbook.text.to_markdown import Mark, Writer

RENDERER = markdown.Markdown(
    extensions=[
        *("tables", "attr_list", "def_list", "admonition", "md_in_html", "sane_lists", "toc"),
        *("pymdownx.superfences", "pymdownx.snippets"),
    ],
    extension_configs={"pymdownx.snippets": {"check_paths": True}},
)
SIGNS = [
    *'\\`*_{}[]()<>#+-.!|:&~="%^?',
    *("**", "```", "~~", "==", "%%", "---", ":::", "!!!", "1.", "{ #a }", "{{note", "&amp;"),
    *("<b>", "<div>", "<!--", "[[a]]", "[a](b)", "[!tip]", "\\page", '--8<-- "none"'),
    *(["a", "é", "Fog", "7", "2d6"] * 6),
]
TAGS = {
    ("emphasis", ""): "em",
    ("strong", ""): "strong",
    ("strike", ""): "del",
    ("code", ""): "code",
    ("link", "map_1.md#top"): "a",
    ("html", "<sup>"): "sup",
}
thorough = settings(max_examples=120)


def styled(text, style):
    """Links do not nest, and code holds no style."""
    inner = [span for span in spans_in(text) if "code" != style[0] != span.style]
    return Styled(text, [Span(0, len(text), *style), *inner])


def runs(parts):
    return st.builds(joined, st.lists(parts, min_size=1, max_size=3), st.sampled_from(["", " "]))


texts = st.recursive(
    runs(st.sampled_from(SIGNS)),
    lambda inner: runs(inner) | st.builds(styled, inner, st.sampled_from(list(TAGS))),
    max_leaves=4,
)
lines = st.builds(joined, st.lists(texts, min_size=1, max_size=2), st.just("\n"))
rows = st.tuples(lines, texts)
leaves = st.one_of(
    st.builds(prose_block, st.just(1), lines),
    st.builds(Heading, st.just(1), texts, st.integers(1, 6)),
    st.builds(Table, st.just(1), rows | st.just(()), st.tuples(rows) | st.tuples(rows, rows)),
    st.builds(Code, st.just(1), lines.map(str)),
    st.builds(Lines, st.just(1), lines.map(str)),
    st.just(Divider(1)),
)


def item_list(entries, markers):
    """A list among an item's last children would be its deeper items, so none stands there."""
    items = []
    for (text, children, is_deeper), marker in zip(entries, markers, strict=False):
        depth = is_deeper and bool(items)
        held = tuple(child for child in children if not isinstance(child, ItemList))
        items.append(Item(1, text, int(depth), marker, children=held))
    return ItemList(1, tuple(items))


def containers(inner):
    held = st.lists(inner, min_size=1, max_size=2).map(tuple)
    entries = st.lists(st.tuples(texts, st.just(()) | held, st.booleans()), min_size=1, max_size=3)
    markers = st.sampled_from([("", "", ""), ("9.", "10.", "11."), ("(a)", "☐", "")])
    return st.one_of(
        st.builds(item_list, entries, markers),
        st.builds(Box, st.just(1), held),
        st.builds(Box, st.just(1), held, st.sampled_from(["tip", "definition"]), texts),
        st.builds(Box, st.just(1), held, tag=st.just('<aside class="wide">')),
    )


documents = st.lists(st.recursive(leaves, containers, max_leaves=4), min_size=1, max_size=3)


def letters(text):
    """Each sign that shows, with the elements that it is in."""
    spans = spans_in(text)
    return [
        (sign, {TAGS[span.style, span.target] for span in spans if span.start <= at < span.end})
        for at, sign in enumerate(text)
        if not sign.isspace()
    ]


def shape(value):
    """All about blocks but their lines, and the terms that a reader works out."""
    if is_dataclass(value):
        names = (field.name for field in fields(value) if field.name not in ("line", "term"))
        return type(value).__name__, {name: shape(getattr(value, name)) for name in names}
    if isinstance(value, list | tuple):
        return [shape(each) for each in value]
    return (str(value), letters(value)) if isinstance(value, str) else value


def expected_letters(blocks):
    for block in blocks:
        if isinstance(block, ItemList):
            for item in block.items:
                yield from letters(item.text)
                yield from expected_letters(item.children)
        elif isinstance(block, Code):
            yield from letters(styled(block.text, ("code", "")))
        else:
            yield from (letter for text in texts_of(block) for letter in letters(text))
            yield from expected_letters(getattr(block, "children", ()))


def shown_letters(page):
    for marker in page.select(".rb-marker"):
        marker.decompose()
    return [
        (sign, {parent.name for parent in string.parents} & set(TAGS.values()))
        for string in page.strings
        for sign in string
        if not sign.isspace()
    ]


def render(source):
    return BeautifulSoup(RENDERER.reset().convert(source), "html.parser")


@thorough
@given(documents)
def test_clean_markdown_reads_back_as_the_same_blocks(blocks):
    written = Writer(clean=True).blocks(blocks)
    assert shape(markdown_document(written).blocks) == shape(blocks), written


@thorough
@given(documents)
def test_the_page_shows_every_sign_in_order_and_in_its_style(blocks):
    written = Writer().blocks(blocks)
    page = render(written)
    assert shown_letters(page) == list(expected_letters(blocks)), written
    for kind, selector in ((Table, "table"), (Heading, "h1,h2,h3,h4,h5,h6"), (Divider, "hr")):
        assert len(page.select(selector)) == sum(isinstance(b, kind) for b in walk(blocks)), written


@thorough
@given(texts, st.integers(0, 8), st.integers(1, 8))
def test_a_button_stays_whole_over_any_style_and_out_of_code_and_links(text, start, length):
    end = start + length
    marks = [Mark(start, end, "<button>", "</button>")]
    page = render(Writer(lambda text, block: marks).block(replace(prose_block(1, "a"), text=text)))
    sealed = (s for s in spans_in(text) if s.style in ("code", "link"))
    fits = end <= len(text) and not any(s.start < end and start < s.end for s in sealed)
    assert [button.text for button in page.select("button")] == [text[start:end]] * fits
    assert shown_letters(page) == letters(text)
