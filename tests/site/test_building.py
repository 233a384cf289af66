import json
import re
import shutil
import subprocess
import sys

import pytest


@pytest.fixture
def folder(starter, tmp_path):
    return shutil.copytree(starter, tmp_path / "mine")


def replace(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def mkdocs(folder, *words):
    command = [sys.executable, "-m", "mkdocs", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_project_builds_strictly_and_search_finds_rules_but_not_widgets(copy_project, tmp_path):
    done = mkdocs(copy_project(tmp_path), "build", "--strict")
    assert done.returncode == 0, done.stderr
    index = json.loads((tmp_path / "site/search/search_index.json").read_bytes())["docs"]
    games = " ".join(entry["text"] for entry in index if entry["location"].startswith("games/"))
    assert "Linguistics" in games
    assert not [words for words in ("Sample", "My dice", "◆", "Undo") if words in games]
    licences = (tmp_path / "site/assets/rollbook/licences/index.html").read_text("utf-8")
    for holder in ("Mozilla Public License", "Python Software Foundation", "Pallets", "Donath"):
        assert holder in licences


def test_a_mistake_leaves_the_last_good_site(rollbook, folder):
    rollbook(folder, "build")
    before = snapshot(folder / "site") | snapshot(folder / "docs")
    replace(folder / "rules/lantern.yml", "term: Stamina", "term: Stamnia")
    assert "rules/lantern.yml:" in rollbook(folder, "build", ok=False)
    done = mkdocs(folder, "build")
    assert (done.returncode, "rules/lantern.yml:" in done.stderr) == (1, True)
    assert snapshot(folder / "site") | snapshot(folder / "docs") == before


def test_only_what_changed_is_written_and_only_our_own_files_are_deleted(rollbook, folder):
    (folder / "rules/extra.txt").write_text("Extra\n\nMore rules.\n")
    rollbook(folder, "generate")
    (folder / "docs/games/mine.md").write_text("# Mine\n")
    before = snapshot(folder / "docs")
    replace(folder / "rules/lantern.txt", "pedlar", "tinker")
    rollbook(folder, "generate")
    changed = [str(path) for path, _ in snapshot(folder / "docs").items() - before.items()]
    assert "tinker" in (folder / "docs/games/lantern/index.md").read_text("utf-8")
    assert not [path for path in changed if re.search("extra|pyodide|app-|library", path)]
    (folder / "docs/games/extra/index.md").unlink()
    rollbook(folder, "generate")
    assert "More rules" in (folder / "docs/games/extra/index.md").read_text("utf-8")
    (folder / "rules/extra.txt").unlink()
    rollbook(folder, "generate")
    assert not (folder / "docs/games/extra").exists()
    assert (folder / "docs/games/mine.md").exists()


@pytest.mark.parametrize("tool", ["rollbook", "mkdocs"])
def test_serve_follows_edits_and_outlives_a_mistake(folder, tool, serving):
    with serving(folder, sys.executable, "-m", tool) as (read, until):
        until("pedlar")
        assert "unregister" in read("sw.js")
        replace(folder / "rules/lantern.txt", "pedlar", "tinker")
        until("tinker")
        replace(folder / "rules/lantern.yml", "The courier", "The runner")
        until("The runner")
        replace(folder / "calculators/lantern.py", "def rest(", "def rest((")
        until("calculators/lantern.py:", in_log=True)
        until("The runner")
        replace(folder / "calculators/lantern.py", "def rest((", "def rest(")
        replace(folder / "calculators/lantern.py", "Get back", "Win back")
        until("Win back")
