"""A command reuses the last one's game only while every file is as it was."""

import json

CALCULATOR = "from rollbook import stat\n@stat\ndef load(might): return might * {}\n"


def test_each_edit_reaches_the_next_command(tmp_path, rollbook, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for folder in ("rules", "calculators"):
        (tmp_path / folder).mkdir()
    (tmp_path / "rules/mules.txt").write_text("Mules\n\nLoad\n\nA mule carries a load.\n")

    def load(might, times):
        (tmp_path / "rules/mules.yml").write_text(f"fields: {{might: {{default: {might}}}}}")
        (tmp_path / "calculators/mules.py").write_text(CALCULATOR.format(times))
        return json.loads(rollbook(tmp_path, "sheet", "mules", "--json"))["load"]

    assert [load(2, 5), load(2, 5), load(3, 5), load(3, 7), load(2, 5)] == [10, 10, 15, 21, 10]
    assert not list(tmp_path.rglob("__pycache__"))
