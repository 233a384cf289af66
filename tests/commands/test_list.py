import csv
import json

import pytest

TEXT = """# Marsh

## Arms

| Name | Harm | Bonus | Note |
|---|---|---|---|
| Cosh | d4 | -1 | =SUM(A1) |
| Gaff | d8 | 2 | Long, "hooked" |

## Food

| Item | Price |
|---|---|
| Bread | 1 |
| Ale | 3 |
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/marsh.md").write_text(TEXT)
    return tmp_path


def test_json_has_each_catalogues_records(folder, rollbook):
    found = json.loads(rollbook(folder, "list", "marsh", "--json"))
    assert found["Arms"][0] == {"name": "Cosh", "harm": "d4", "bonus": -1, "note": "=SUM(A1)"}
    checked = json.loads(rollbook(folder, "check", "--json"))
    assert checked["marsh"]["catalogues"] == {"Arms": 2, "Food": 2}


def test_text_stays_text_in_a_spreadsheet(folder, rollbook):
    assert list(csv.reader(rollbook(folder, "list", "marsh", "arms", "--csv").splitlines())) == [
        ["name", "harm", "bonus", "note"],
        ["Cosh", "d4", "-1", "'=SUM(A1)"],
        ["Gaff", "d8", "2", 'Long, "hooked"'],
    ]


def test_a_wrong_name_gets_a_suggestion(folder, rollbook):
    assert 'Did you mean "Food"?' in rollbook(folder, "list", "marsh", "Fod", ok=False)
