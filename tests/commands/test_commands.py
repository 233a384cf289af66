import csv
import io
import json
import shutil
import tomllib
from pathlib import Path

import pytest


def test_sheet_prints_one_flat_object(rollbook, starter):
    values = json.loads(rollbook(starter, "sheet", "lantern", "Grit=4", "--json", "wits=7"))
    assert (values["stamina"], values["guard"], values["grit_against_15"]) == (10, 7, "1/2")


def test_run_takes_inputs_fields_and_faces(rollbook, starter):
    words = [
        "take_a_test",
        "grit=4",
        "wits=7",
        "score=wits",
        "target=18",
        "--faces",
        "11",
        "--json",
    ]
    result = json.loads(rollbook(starter, "run", "lantern", *words))
    assert (result["say"], result["values"]["wits"]) == ("Success: 18 against 18.", 7)


def test_a_score_given_for_a_new_character_is_kept_or_refused(rollbook, starter):
    words = ["new_character", "grit=30", "--faces", "1,2", "--json"]
    values = json.loads(rollbook(starter, "run", "lantern", *words))["values"]
    assert (values["grit"], values["wits"]) == (30, 3)
    root = Path(__file__).parents[2]
    assert "itself" in rollbook(root, "run", "verse", "new_character", "strength=30", ok=False)


def test_a_batch_can_be_saved_and_played_on(rollbook, starter, tmp_path):
    file = tmp_path / "npcs.json"
    batch = ["run", "lantern", "new_character", "--count", "3", "--seed", "inn", "--save", file]
    before = list(csv.DictReader(io.StringIO(rollbook(starter, *batch, "--csv"))))
    hurt = ["run", "lantern", "lose_stamina_left", "amount=2", "--file", file, "--json"]
    after = json.loads(rollbook(starter, *hurt))["values"]
    assert [each["stamina_left"] for each in after] == [int(row["grit"]) + 4 for row in before]
    assert "exists" in rollbook(starter, *batch, ok=False)


def test_an_expression_may_start_with_a_minus_or_come_in_pieces(rollbook, starter):
    assert json.loads(rollbook(starter, "roll", "-1d4+9", "--faces", "3", "--json"))["total"] == 6
    assert json.loads(rollbook(starter, "odds", "2d6", "+", "1", "--json"))["max"] == 13


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sheet lantren", 'Did you mean "lantern"?'),
        ("sheet lantern grti=4", 'Did you mean "grit"?'),
        ("sheet lantern grit=x", "Grit must be a whole number."),
        ("sheet lantern guard=4", "worked out"),
        ("sheet lantern grit", "NAME=VALUE"),
        ("run lantern rset", 'Did you mean "rest"?'),
        ("run lantern rest grit=4", "fully rested"),
        ("roll 2d", ""),
        ("convert missing.txt", "cannot be read"),
        ("build --site-dir rules", "Choose another folder"),
    ],
)
def test_bad_input_gets_one_message(rollbook, starter, tmp_path, words, message):
    folder = shutil.copytree(starter, tmp_path / "site")
    assert message in rollbook(folder, *words.split(), ok=False).splitlines()[-1]


def test_new_declares_the_likely_fields_and_check_points_out_faults(rollbook, tmp_path):
    text = "Deep Caves\n\nYour Strength (STR) matters.\n\nLoad = STR x 10\n\n"
    text += (
        "Shove = Strength + Load + Bonuses\n\nd100\tFind\n01-92\tDust\n93–97\tGold\n99–00\tGems\n"
    )
    (tmp_path / "My Rules.txt").write_bytes(text.encode("utf-16"))
    rollbook(tmp_path, "new", "site", "My Rules.txt")
    values = json.loads(rollbook(tmp_path / "site", "sheet", "my-rules", "strength=3", "--json"))
    assert values == {"strength": 3, "shove_bonuses": 0, "load": 30, "shove": 33}
    assert "My Rules.txt:9: No row covers a roll of 98" in rollbook(tmp_path / "site", "check")


def test_new_adds_games_and_never_overwrites(rollbook, tmp_path):
    for name in ("one.txt", "two.txt"):
        (tmp_path / name).write_text(f"Rules\n\nThese are in {name}.\n")
    rollbook(tmp_path, "new", "site", "one.txt")
    (tmp_path / "site/mkdocs.yml").write_text("plugins: [rollbook]")
    assert "already" in rollbook(tmp_path, "new", "site", ok=False)
    assert "already" in rollbook(tmp_path, "new", "site", "two.txt", "one.txt", ok=False)
    assert not (tmp_path / "site/rules/two.txt").exists()
    rollbook(tmp_path, "new", "site", "two.txt")
    assert (tmp_path / "site/rules/two.yml").exists()
    assert (tmp_path / "site/mkdocs.yml").read_text() == "plugins: [rollbook]"


def test_new_says_so_if_the_sites_folder_is_left_out(rollbook, tmp_path):
    (tmp_path / "My Rules.txt").write_text("Rules\n\nWalk.\n")
    said = rollbook(tmp_path, "new", "My Rules.txt", ok=False)
    assert "rollbook new my-site 'My Rules.txt'" in said


def test_check_lists_what_shares_a_line_in_reading_order(rollbook, tmp_path):
    table = "<table><tr><th>d2<th>Result<tr><td>1<td>Fog<tr><td>2<td>Rain</table>"
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/a.md").write_text(f"# A\n\n<h2>Sky</h2>{table}<h2>Sea</h2>\n")
    said = rollbook(tmp_path, "check")
    assert said.index("## Sky") < said.index("table rolled") < said.index("## Sea")


def test_new_writes_nothing_for_a_document(rollbook, tmp_path):
    (tmp_path / "rules.rtf").write_bytes(b"{\\rtf1 Fog}")
    assert "Rich Text" in rollbook(tmp_path, "new", "site", "rules.rtf", ok=False)
    assert not (tmp_path / "site").exists()


def test_the_version_is_the_projects(rollbook, tmp_path):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert rollbook(tmp_path, "--version") == f"rollbook {project['project']['version']}\n"


@pytest.mark.parametrize(("command", "needed"), [("new", "DIR"), ("run", "GAME, ACTION")])
def test_a_bare_command_asks_only_for_what_it_needs(rollbook, tmp_path, command, needed):
    assert rollbook(tmp_path, command, ok=False).endswith(f"required: {needed}\n")
