"""A Markdown source's links to its other chapters and to its pictures."""

from contextlib import chdir

from rollbook.project.books import read_book
from rollbook.project.discovery import find_games
from rollbook.site.pages import game_pages, game_pictures

START = """# Start

See [hitting](2%20Fights.md#hit), `[so](2%20Fights.md)` and ![a map](<art/old map.png> "Map").

![Not ours](../private.png)
"""
FIGHTS = """# Fights

## Hitting { #hit }

Go [back][start]. <img src="sword.svg" width=9>

[start]: 1-start.md
"""


def test_links_and_pictures_follow_the_chapters_into_the_site(rollbook, tmp_path):
    (tmp_path / "caves/art").mkdir(parents=True)
    files = {"1-start.md": START, "2 Fights.md": FIGHTS, "art/old map.png": "map"}
    files |= {"sword.svg": "sword", "unused.png": "unused", "../private.png": "private"}
    for name, content in files.items():
        (tmp_path / "caves" / name).write_text(content)
    rollbook(tmp_path, "new", "site", "caves")
    with chdir(tmp_path / "site"):
        book = read_book(find_games()["caves"])
        assert game_pictures(book) == {"caves/art/old map.png": b"map", "caves/sword.svg": b"sword"}
        pages = game_pages(book)
    assert "[hitting](fights.md#hit), `[so](2%20Fights.md)`" in pages["caves/index.md"]
    assert "Go [back](index.md)." in pages["caves/fights.md"]
    assert '<img src="../sword.svg" alt="" width="9">' in pages["caves/fights.md"]
    assert not (tmp_path / "site/rules/private.png").exists()


def test_markdown_as_a_converter_writes_it_still_calculates_and_rolls(rollbook, tmp_path):
    text = "- **Load** = 3 + Grit \\* 2\n\n| | |\n|-|-|\n| d4 | Sky |\n| 1-3 | Sun |\n| 4 | Fog |\n"
    (tmp_path / "road.md").write_text(text)
    rollbook(tmp_path, "new", ".", "road.md")
    report = rollbook(tmp_path, "check")
    assert "table rolled with d4" in report
    assert "stats: load" in report
    assert "## Load" not in report
