"""Pyodide, esbuild and the precompiled library: fetched or made once, then kept in a cache."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import deno
import platformdirs

from rollbook.engine.errors import DesignError
from rollbook.project.folders import PACKAGE, WEB
from rollbook.site.build_cache import digest


@cache
def node_modules() -> Path:
    """The npm packages in deno.lock: Pyodide, the page's libraries, and esbuild."""
    files = [WEB / "deno.json", WEB / "deno.lock", WEB / "precompile/in_pyodide.js"]

    def install(folder: Path) -> None:
        _tell("Downloading Pyodide and scripts from npm (12 MB). Later builds need no network.")
        for file in files:
            shutil.copy(file, folder)
        _deno(folder, "install", "--frozen", "--node-modules-dir=auto")

    return cached(f"npm-{digest(file.read_bytes() for file in files)}", install) / "node_modules"


@cache
def library() -> Path:
    """The engine, Jinja2 and what they need of the standard library, compiled for Pyodide."""
    modules = node_modules()
    sources = _sources()
    script = WEB / "precompile/pack_library.py"

    def precompile(folder: Path) -> None:
        _tell("Compiling Python for the browser (a few seconds, once).")
        write_files(folder / "source", sources)
        in_pyodide(folder, script.read_text("utf-8"))
        shutil.rmtree(folder / "source")

    key = digest([modules.parent.name.encode(), script.read_bytes(), *sources.values()])
    return cached(f"library-{key}", precompile) / "library.zip"


def in_pyodide(folder: Path, script: str, *library: Path) -> None:
    """Run a script that sees the folder as /host, on Pyodide's own library or on ours."""
    modules = node_modules()
    arguments: list[str | Path] = [f"{modules / 'pyodide'}{os.sep}", folder, script, *library]
    options = ["-A", "--no-check", "--node-modules-dir=manual"]
    if library:  # Python then starts too quickly to gain from optimising its WebAssembly.
        options.append("--v8-flags=--liftoff-only")
    _deno(modules.parent, "run", *options, "in_pyodide.js", *arguments)


def esbuild(*arguments: str | Path) -> None:
    """Run esbuild, which finds the page's libraries by their names."""
    modules = node_modules()
    program = modules / "esbuild/bin/esbuild"
    _deno(modules.parent, "run", "-A", "--node-modules-dir=manual", program, *arguments)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _sources() -> dict[str, bytes]:
    roots = [PACKAGE / "engine"]
    for name in ("jinja2", "markupsafe"):
        spec = importlib.util.find_spec(name)
        assert spec and spec.origin
        roots.append(Path(spec.origin).parent)
    ours = [PACKAGE / "__init__.py", *sorted(WEB.rglob("__init__.py"))]
    ours += [WEB / "worker/bridge.py", WEB / "precompile/bytecode.py"]
    sources = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in ours}
    sources["sitecustomize.py"] = (WEB / "worker/sitecustomize.py").read_bytes()
    sources["rollbook_library.py"] = (WEB / "worker/library.py").read_bytes()
    for root in roots:
        base = PACKAGE.parent if root.is_relative_to(PACKAGE) else root.parent
        for path in sorted(root.rglob("*")):
            if path.suffix in (".py", ".html"):
                sources[path.relative_to(base).as_posix()] = path.read_bytes()
    return sources


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder that is there whole or not at all, even with two builds at once."""
    home = platformdirs.user_cache_path("rollbook", ensure_exists=True)
    if not (home / name).exists():
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            (folder := Path(scratch) / name).mkdir()
            make(folder)
            try:
                folder.rename(home / name)
            except OSError:
                if not (home / name).exists():
                    raise
    return home / name


def _deno(folder: Path, *arguments: str | Path) -> None:
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NODE_PATH": f"{folder}/node_modules"}
    command = [deno.find_deno_bin(), *arguments]
    if subprocess.run(command, cwd=folder, env=environment, stdout=sys.__stderr__).returncode:
        advice = "The first build needs to reach npm: check your connection, then build again."
        raise DesignError("Pyodide", None, "The browser's Python could not be prepared.", advice)


def _tell(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
