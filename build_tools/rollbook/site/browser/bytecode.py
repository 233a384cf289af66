"""Compiles calculators for Pyodide, since compiling them in the browser would slow every start."""

import json
import tokenize
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rollbook.project.folders import CALCULATORS
from rollbook.site.browser import runtime
from rollbook.site.build_cache import digest


def compiled_calculators(library: Path) -> dict[str, str]:
    """Each file in calculators/, as bytecode in base64. It is cached beside the library."""
    sources = _sources()
    kept = {
        name: library.with_name(f"{digest([name.encode(), source.encode()])}.txt")
        for name, source in sources.items()
    }
    if missing := {name: sources[name] for name in sources if not kept[name].exists()}:
        with TemporaryDirectory(dir=library.parent) as scratch:
            Path(scratch, "sources.json").write_text(json.dumps(list(missing.items())))
            script = "from rollbook.web.precompile.bytecode import compile_all; compile_all()"
            runtime.in_pyodide(Path(scratch), script, library)
            for number, name in enumerate(missing):
                Path(scratch, str(number)).replace(kept[name])
    return {name: path.read_text("ascii") for name, path in kept.items()}


def _sources() -> dict[str, str]:
    """A file that cannot be read is left out. If a game imports it, the build says why."""
    sources = {}
    for path in sorted(CALCULATORS.rglob("[!.]*.py")):
        with suppress(SyntaxError, UnicodeError), tokenize.open(path) as file:
            sources[path.as_posix()] = file.read()
    return sources
