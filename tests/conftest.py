import importlib
import shutil
import socket
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from urllib.request import urlopen

import pytest
from hypothesis import settings

from benchmarks import project
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games

FIRST_RELEASE = Path(__file__).parent / "site/first_release"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def book_of(tmp_path, monkeypatch):
    """Writes a one-game site in a fresh current folder, and reads it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def forget():
        sys.modules.pop("calculators.quest", None)
        importlib.invalidate_caches()

    def read(text="Quest\n\nNothing is said here.\n", sidecar=None, calculator=None):
        files = {"rules/quest.txt": text, "rules/quest.yml": sidecar}
        files["calculators/quest.py"] = calculator and f"from rollbook import *\n{calculator}"
        for name, content in files.items():
            if content is not None:
                Path(name).parent.mkdir(exist_ok=True)
                Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        forget()
        return read_book(find_games()["quest"])

    yield read
    forget()


@pytest.fixture(scope="session")
def starter(tmp_path_factory, rollbook):
    """A new site around the first release's small game, which never changes. Tests only read it."""
    folder = tmp_path_factory.mktemp("starter")
    rollbook(folder, "new", ".")
    for name in ("rules", "calculators"):
        shutil.rmtree(folder / name)
        shutil.copytree(FIRST_RELEASE / name, folder / name)
    return folder


@pytest.fixture(scope="session")
def lantern(starter):
    with chdir(starter):
        return read_book(find_games()["lantern"]).game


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
    return project.copy


@pytest.fixture
def serving(tmp_path):
    """Runs a program's `serve` on a free port. Gives a page reader, and a wait for some words."""

    @contextmanager
    def serve(folder, *program):
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        log = tmp_path / "serve.log"

        def read(path="games/lantern/"):
            try:
                return urlopen(f"http://{address}/{path}", timeout=30).read().decode()
            except OSError:
                return ""

        def until(words, in_log=False):
            deadline = time.monotonic() + 90
            while words not in (log.read_text() if in_log else read()):
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)

        with log.open("w") as file:
            command = [*program, "serve", "-a", address]
            server = subprocess.Popen(command, cwd=folder, stdout=file, stderr=file)
        try:
            yield read, until
        finally:
            server.terminate()
            server.wait()

    return serve
