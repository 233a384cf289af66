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


def test_a_fraction_is_a_number_and_a_pair_is_not(folder, rollbook):
    weights = ("2.75", "1/2", "-0.5", "4/9", "3")
    rows = "".join(f"| {name} | {each} |\n" for name, each in zip("ABCDE", weights, strict=True))
    (folder / "rules/marsh.md").write_text(f"# Marsh\n\n| Item | Weight |\n|---|---|\n{rows}")
    (found,) = json.loads(rollbook(folder, "list", "marsh", "--json")).values()
    assert [each["weight"] for each in found] == [2.75, 0.5, -0.5, "4/9", 3]
    cells = csv.DictReader(rollbook(folder, "list", "marsh", "--csv").splitlines())
    assert [each["weight"] for each in cells] == ["2.75", "0.5", "-0.5", "4/9", "3"]


def test_a_wrong_name_gets_a_suggestion(folder, rollbook):
    assert 'Did you mean "Food"?' in rollbook(folder, "list", "marsh", "Fod", ok=False)
