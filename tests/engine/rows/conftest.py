import json
import shutil
import sys
from contextlib import chdir
from pathlib import Path

import pytest

from rollbook.engine.model.game_json import from_json, to_json
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games

FERRY = Path(__file__).parent / "ferry"


def read(folder):
    """The game as the browser gets it, which is by way of JSON."""
    for name in ("calculators", "calculators.ferry"):
        sys.modules.pop(name, None)
    with chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        book = read_book(find_games()["ferry"])
    sys.modules.pop("calculators", None)
    game = from_json(to_json(book.game._replace(parts={})))
    return book._replace(game=game._replace(parts=json.loads(json.dumps(book.game.parts))))


@pytest.fixture(scope="module")
def ferry_game():
    game = read(FERRY).game
    return game, sys.modules["calculators.ferry"]


@pytest.fixture
def ferry(ferry_game, monkeypatch):
    monkeypatch.setitem(sys.modules, "calculators.ferry", ferry_game[1])
    return ferry_game[0]


@pytest.fixture
def tab(tab_of, ferry):
    browser = tab_of(ferry)
    browser.add("Ash", brawn=2, wits=3, pennies=0)
    return browser


@pytest.fixture
def variant(tmp_path):
    """The ferry book with another sidecar, calculator or text."""

    def make(sidecar=None, calculator=None, text=str):
        shutil.copytree(FERRY, tmp_path, dirs_exist_ok=True)
        rules = tmp_path / "rules/ferry.md"
        rules.write_text(text(rules.read_text("utf-8")), "utf-8")
        if sidecar is not None:
            (tmp_path / "rules/ferry.yml").write_text(sidecar, "utf-8")
            (tmp_path / "calculators/ferry.py").unlink()
        if calculator:
            (tmp_path / "calculators/ferry.py").write_text(f"from rollbook import *\n{calculator}")
        return read(tmp_path)

    return make
