"""`--file` reads what the page exports, and `--csv` writes what a spreadsheet reads."""

import io
import json
from contextlib import chdir, redirect_stdout

from rollbook.cli import main

ZOE = {"format": 1, "game": "lantern", "id": "a", "name": "Zoë", "values": {"grit": 4}}
TABLE = {"format": 1, "game": "lantern", "id": "table", "name": "", "values": {"ties": "beat"}}


def test_a_backup_gives_its_characters_and_names_what_is_damaged(starter, tmp_path, capsys):
    file = tmp_path / "backup.json"
    file.write_text(json.dumps([ZOE, {**ZOE, "name": "Torn", "values": 0}, TABLE]), "utf-16")
    with chdir(starter):
        main(["sheet", "lantern", "--json", "--file", str(file)])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["stamina"] == 10
    assert "Torn is left out" in printed.err


def test_a_file_in_an_old_code_page_is_refused_by_cause(starter, tmp_path, rollbook):
    file = tmp_path / "zoe.json"
    file.write_text(json.dumps(ZOE, ensure_ascii=False), "cp1252")
    assert "not UTF-8" in rollbook(starter, "sheet", "lantern", "--file", file, ok=False)


def test_csv_has_one_line_end_where_printing_adds_a_carriage_return(starter):
    windows = io.TextIOWrapper(io.BytesIO(), newline="\r\n", write_through=True)
    with chdir(starter), redirect_stdout(windows):
        main(["run", "lantern", "new_character", "--count", "2", "--csv"])
    written = windows.buffer.getvalue()
    assert (written.count(b"\r\n"), written.count(b"\r")) == (3, 3)


def test_a_name_may_be_given(starter, capsys):
    with chdir(starter):
        main(["run", "lantern", "new_character", "name=Wren", "--json"])
        main(["run", "lantern", "new_character", "Name=Guard", "--count", "2", "--json"])
    one, several = (json.loads(line)["values"] for line in capsys.readouterr().out.splitlines())
    assert [each["name"] for each in (one, *several)] == ["Wren", "Guard 1", "Guard 2"]
