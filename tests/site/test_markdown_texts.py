"""A Markdown text's page, once it is rendered with the extensions that every site has."""

import re
from pathlib import Path
from textwrap import indent

import markdown
import pytest
from bs4 import BeautifulSoup

from rollbook.project.books import read_book
from rollbook.project.discovery import find_games
from rollbook.site.pages import game_pages
from rollbook.text.readers.markdown import markdown_document
from rollbook.text.to_markdown import Writer

RENDERER = markdown.Markdown(
    extensions=[
        *("tables", "attr_list", "def_list", "admonition", "md_in_html", "sane_lists", "toc"),
        *("pymdownx.superfences", "pymdownx.snippets"),
    ]
)
HELD = """\
**Grit**: How far you walk, up to **2**d6 miles.

*Pace* = 3 + **Stride**

| **d4** | Sky |
|-|-|
| **1-3** | Sun |
| **4** | Fog |
"""
FOR_MKDOCS = """\
Lantern *Road*
==============

## Fog { #mist }
**Grit:** How long you can _walk_,\x20\x20
in [miles][far]{ .wide }.

1. Roll `9d6`.

    Then stop.

    ```
    9d8
    ```

2. See ![the map](map.png "North").

| Roll | Who |
|-----:|-----|
| 1 | wolves \\| `a|b` |

!!! note "On *dice*"
    Roll.

    Again.

```python title="a.py"
# 9d20
```

<div markdown title="9d100">

Roll <kbd>R</kbd>.

</div>

<ul class="plain"><li>One <a href="#mist">way</a></li></ul>

Lamp
:   A light.

> Roll.

[TOC]

[far]: https://example.org/9d6
"""


def render(source):
    return BeautifulSoup(RENDERER.reset().convert(source), "html.parser")


@pytest.fixture
def page_of(book_of):
    def page(source):
        book_of()
        Path("rules/road.md").write_text(f"# Road\n\n{source}", "utf-8")
        book = read_book(find_games()["road"])
        return book, render(game_pages(book)["road/index.md"])

    return page


@pytest.mark.parametrize(
    "source",
    [
        HELD,
        indent(HELD, "> ", bool),
        "> [!tip]- Road\n" + indent(HELD, "> ", bool),
        "!!! note\n" + indent(HELD, "    "),
        "1. Walk.\n\n" + indent(HELD, "   "),
        f":::box\n{HELD}:::",
        "{{note\n" + HELD + "}}",
        f'<div class="side">\n\n{HELD}\n</div>',
    ],
    ids=lambda source: source[:8],
)
def test_neither_style_nor_a_container_hides_anything_from_the_finders(page_of, source):
    book, page = page_of(f"{source}\n\n## Rest\n\nSleep restores Grit.")
    assert "pace" in book.game.stats
    assert page.select_one('button[data-dice="2d6"]').text == "2d6"
    assert page.select_one("a[data-definition]")["href"] == f"#{page.dfn['id']}"
    assert "75%" in page.table.text


def test_a_definition_list_defines_its_terms(page_of):
    _, page = page_of("Grit\n:   How far you walk.\n\n## Rest\n\nSleep restores Grit.")
    assert page.select_one("dt dfn").text == "Grit"
    assert page.select_one("a[data-definition]")["data-definition"] == "Grit: How far you walk."


def test_nothing_rolls_in_code_links_headings_or_tags(page_of):
    source = '## 1d4\n\n`1d6` [1d8](#1d4) <kbd>1d10</kbd>\n\n<div title="1d12">1d20</div>'
    source += "\n\n> [!tip]- 2d4\n> Rest."
    assert [button.text for button in page_of(source)[1].select("button[data-dice]")] == ["1d20"]


def test_a_footnote_links_to_its_note(page_of):
    _, page = page_of("Walk.[^a]\n\n[^a]: Or run.")
    assert page.select_one(page.select_one("sup a")["href"]).text.split() == ["1.", "Or", "run."]


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "```\n{}\n```",
        "    {}",
        "<pre>\n{}\n</pre>",
        '<div title="\n{}\n">a</div>',
        '<div class="a">\n{}\n</div>',
        "<script>\n{}\n</script>",
        "> ```\n> a\n> ```\n\n- ```\n  {}\n  ```",
    ],
)
@pytest.mark.parametrize("line", ['--8<-- "private.txt"', "--8<--\nprivate.txt\n--8<--"])
def test_a_text_includes_no_file(tmp_path, monkeypatch, form, line):
    monkeypatch.chdir(tmp_path)
    Path("private.txt").write_text("Nobody may read this.")
    renderer = markdown.Markdown(extensions=["md_in_html", "pymdownx.snippets"])
    assert "Nobody" in renderer.convert(line)
    assert "Nobody" not in renderer.convert(
        Writer().blocks(markdown_document(form.format(line)).blocks)
    )


def test_markdown_written_for_mkdocs_renders_as_mkdocs_would_have_it():
    def tight(page):
        for paragraph in page.select("dd > p"):
            paragraph.unwrap()
        return re.sub(r"\s*(<[^>]*>)\s*", r"\1", str(page))

    written = Writer().blocks(markdown_document(FOR_MKDOCS).blocks)
    assert tight(render(written)).split("><") == tight(render(FOR_MKDOCS)).split("><")
