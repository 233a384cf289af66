import json
from pathlib import Path

import pytest

from rollbook.project.books import read_book
from rollbook.project.discovery import find_games


@pytest.fixture(scope="session")
def book_from(tmp_path_factory):
    """Reads one text, or a folder of them by name. Its parts have been through JSON."""

    def read(texts, sidecar="", suffix=".md"):
        files = {f"quest{suffix}": texts} if isinstance(texts, str) else {}
        files = files or {f"quest/{name}": text for name, text in texts.items()}
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(tmp_path_factory.mktemp("book"))
            for name, text in {**files, "quest.yml": sidecar}.items():
                Path("rules", name).parent.mkdir(parents=True, exist_ok=True)
                Path("rules", name).write_text(text, "utf-8")
            book = read_book(find_games()["quest"])
        parts = json.loads(json.dumps(book.game.parts))
        return book._replace(game=book.game._replace(parts=parts))

    return read
