import shutil
import subprocess
import sys

import pytest


@pytest.fixture
def folder(starter, tmp_path):
    """A copy of the starter site, to change and build."""
    return shutil.copytree(starter, tmp_path / "mine")


@pytest.fixture(scope="session")
def mkdocs():
    def run(folder, *words):
        command = [sys.executable, "-m", "mkdocs", *words]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    return run


@pytest.fixture(scope="session")
def replace():
    def in_file(path, old, new):
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    return in_file
