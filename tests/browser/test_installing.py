"""A designer's way in: from a clean environment outside the checkout, to a site that rolls."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]


def run(*command, cwd, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """A fresh environment's bin folder, beside a git repository of the package."""
    folder = tmp_path_factory.mktemp("clean")
    shutil.copytree(ROOT / "build_tools", folder / "repository/build_tools")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder / "repository")
    for words in ("init", "add .", "-c user.name=t -c user.email=t@example.com commit -m t"):
        run("git", *words.split(), cwd=folder / "repository")
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    return folder / "venv/bin"


@pytest.mark.parametrize("source", ["wheel", "git", "the site's own copy"])
def test_an_installed_rollbook_makes_a_site_that_rolls(
    clean, source, starter, tmp_path, pages, visitor, serving
):
    repository, pip = clean.parents[1] / "repository", clean / "pip"
    run(pip, "uninstall", "-y", "rollbook", cwd=tmp_path)
    if source == "wheel":
        run(pip, "wheel", "--no-deps", repository, cwd=tmp_path)
        run(pip, "install", "--no-compile", *tmp_path.glob("*.whl"), cwd=tmp_path)
    elif source == "git":
        run(pip, "install", "--no-compile", f"git+{repository.as_uri()}", cwd=tmp_path)
    else:
        run(pip, "install", "--no-compile", "-r", "requirements.txt", cwd=starter)
    rollbook, folder = clean / "rollbook", tmp_path / "mine"
    run(rollbook, "new", "mine", cwd=tmp_path)
    assert "widget guard, by formula" in run(rollbook, "check", cwd=folder)
    if source == "wheel":
        cache = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "HOME": str(tmp_path)}
        assert "Downloading Pyodide" in run(rollbook, "build", cwd=folder, **cache)
        shutil.rmtree(folder / "docs/assets")
        assert "Download" not in run(rollbook, "build", cwd=folder, **cache)
    run(rollbook, "build", cwd=folder)
    with serving(folder, rollbook) as (_, until):
        until("pedlar")
    pages.sites["/installed/"] = folder / "site"
    reader = visitor("/installed/").open("games/lantern/")
    reader.act("new_character", faces="3 1 1 1 1 1")
    expect(reader.stat("stamina")).to_have_text("9")
