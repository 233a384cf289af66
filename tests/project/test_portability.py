from pathlib import Path

import pytest

from rollbook.engine.errors import DesignError

STAT = "\n@stat\ndef luck() -> int:\n    return {}\n"


@pytest.mark.parametrize(
    ("imports", "value", "line", "problem"),
    [
        ("import random", "random.randint(1, 6)", 5, "odds"),
        ("from random import choice", "choice([1, 2])", 2, "odds"),
        ("import jinja2", "1", 2, "has no package"),
    ],
)
def test_what_would_go_wrong_for_readers_is_refused(book_of, imports, value, line, problem):
    with pytest.raises(DesignError, match=problem) as raised:
        book_of(calculator=imports + STAT.format(value))
    assert raised.value.line == line


def test_a_seeded_generator_is_repeatable_and_so_allowed(book_of):
    calculator = "import random" + STAT.format("random.Random(1).randint(1, 6)")
    assert "luck" in book_of(calculator=calculator).game.stats


def test_a_file_may_be_shared_unless_it_is_another_games(book_of):
    Path("calculators").mkdir()
    Path("calculators/siege.py").write_text("WALL = 3\n")
    calculator = "from calculators.siege import WALL" + STAT.format("WALL")
    assert "luck" in book_of(calculator=calculator).game.stats
    Path("rules/siege.txt").write_text("Siege\n\nWalls fall.\n")
    with pytest.raises(DesignError, match="another game's"):
        book_of(calculator=calculator)
