import json
from pathlib import Path

import pytest

from rollbook.engine.dice import Dice, read_faces
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.tables.drawing import draw_by_name
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games


class Tables:
    """A game made of some Markdown, whose tables have been through JSON, as the browser's have."""

    def __init__(self, book):
        self.book = book
        self.game = book.game._replace(parts=json.loads(json.dumps(book.game.parts)))
        self.names = [source.table.name for source in book.tables.sources]
        self.notes = "\n".join(book.notes)

    def draw(self, table, faces, *, modifier=None, column="", **values):
        dice = Dice(faces=read_faces(faces))
        drawn = draw_by_name(Sheet(self.game, values), dice, table, modifier, column)
        dice.finish()
        return drawn


def with_rules(markdown):
    """Puts Markdown's rule under the first row of each table, so that tests can leave it out."""
    lines, before = [], ""
    for line in markdown.split("\n"):
        lines.append(line)
        if "|" in line and "|" not in before:
            lines.append(line[: line.index("|")] + "|---" * (line.count("|") - 1) + "|")
        before = line
    return "\n".join(lines)


@pytest.fixture
def tables_of(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(markdown, sidecar=""):
        Path("rules").mkdir(exist_ok=True)
        Path("rules/quest.md").write_text(f"# Quest\n\n{with_rules(markdown)}\n", "utf-8")
        Path("rules/quest.yml").write_text(sidecar, "utf-8")
        return Tables(read_book(find_games()["quest"]))

    return read
