import json

import pytest

TEXT = """Harbour

Nets

d4 + Luck\tHaul\tPrice
1-3\t2d4 crabs\tLow
4-5\tA cod\tHigh

Tides

d6\tTide
1-2\tEbb
4-6\tFlow
"""


@pytest.fixture
def harbour(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/harbour.txt").write_text(TEXT)
    return tmp_path


def test_a_table_is_rolled_through(harbour, rollbook):
    drawn = json.loads(rollbook(harbour, "draw", "harbour", "nets", "--faces", "1,2,4", "--json"))
    assert drawn["text"] == "Haul: 6 crabs · Price: Low"
    assert (drawn["columns"]["Haul"], drawn["faces"]) == ("6 crabs", [1, 2, 4])
    words = ("draw", "harbour", "Nets", "luck=3", "column=Haul", "--faces", "1")
    assert rollbook(harbour, *words) == "A cod\n"


def test_a_seed_repeats_however_many_are_drawn(harbour, rollbook):
    words = ("draw", "harbour", "Nets", "--seed", "gull")
    many = rollbook(harbour, *words, "--count", "30").splitlines()
    assert len(many) == 30 and len(set(many)) > 2
    assert rollbook(harbour, *words).splitlines() == many[:1]


@pytest.mark.parametrize(
    ("words", "message"),
    [(["Netts"], 'Did you mean "Nets"'), (["Nets", "colum=Haul"], 'Did you mean "column"')],
)
def test_mistakes_get_advice(harbour, rollbook, words, message):
    assert message in rollbook(harbour, "draw", "harbour", *words, ok=False)


def test_check_lists_chapters_tables_and_notes(harbour, rollbook):
    found = json.loads(rollbook(harbour, "check", "--json"))["harbour"]
    assert (found["chapters"], found["roll_tables"]) == (["rules/harbour.txt"], ["Nets", "Tides"])
    assert found["notes"] == ["rules/harbour.txt:11: No row covers a roll of 3 on d6."]
