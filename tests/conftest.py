import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def rollbook():
    """Runs the command line in a folder, and checks that it succeeds unless told otherwise."""

    def run(folder, *arguments, ok=True):
        command = [sys.executable, "-m", "rollbook", *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        assert (done.returncode == 0) == ok, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout if ok else done.stderr

    return run


@pytest.fixture(scope="session")
def copy_project():
    """Copies this repository's site, without what is generated, into a folder."""

    def copy(folder):
        for name in ("docs", "rules", "calculators"):
            ignore = shutil.ignore_patterns("games", "rollbook", "__pycache__")
            shutil.copytree(ROOT / name, folder / name, ignore=ignore)
        shutil.copy(ROOT / "mkdocs.yml", folder)
        return folder

    return copy
