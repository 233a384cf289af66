"""first_release/ is the site that `rollbook new` wrote in 0.1.0. The numbers are what that gave."""

import json
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("first_release"), tmp_path / "old")


def test_it_builds_unchanged_with_the_same_sample(folder, mkdocs):
    done = mkdocs(folder, "build", "--strict")
    assert done.returncode == 0, done.stderr
    game = folder / "site/games/lantern"
    assert {path.parent.name for path in game.glob("*/index.html")} >= {
        *("sheet", "play", "roster", "rulings")
    }
    sheet = BeautifulSoup((game / "sheet/index.html").read_bytes(), "html.parser")
    stats = {each["data-stat"]: each.text for each in sheet.select("[data-stat]")}
    assert stats.items() >= {"stamina": "10", "guard": "12", "grit_against_15": "50%"}.items()


def test_the_same_seeds_give_the_same_numbers(folder, rollbook):
    def run(words):
        return json.loads(rollbook(folder, "run", "lantern", *words.split(), "--json"))

    batch = run("new_character --count 3 --seed ferry")["values"]
    assert [(each["grit"], each["wits"], each["stamina_left"]) for each in batch] == [
        (5, 12, 11),
        (10, 5, 16),
        (7, 9, 13),
    ]
    assert run("take_a_test grit=4 wits=7 --seed mist")["say"] == "Failure: 11 against 15."
    assert run("rest grit=9 stamina_left=1 --seed inn")["values"]["stamina_left"] == 7
