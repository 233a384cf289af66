"""Runs the build step if anything has changed, one build at a time. It imports little until then.

As a program, it is the plugin's subprocess, and takes the docs folder as its argument.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock

from rollbook.engine.errors import DesignError, Refusal
from rollbook.site.build_cache import BuildCache, digest, inputs


def build_lock() -> BaseFileLock:
    """Held while the current folder's generated files are written or read. It may be nested."""
    cache = platformdirs.user_cache_path("rollbook", ensure_exists=True)
    return FileLock(cache / f"site-{digest([bytes(Path.cwd().resolve())])}.lock", is_singleton=True)


def update_docs(docs: Path) -> None:
    """Bring the generated files up to date. The caller holds `build_lock`."""
    hashes = inputs()
    if BuildCache.read(docs).is_current(docs, hashes):
        return
    from rollbook.site.browser.bytecode import compiled_calculators
    from rollbook.site.browser.runtime import library

    # Starting Pyodide to compile takes about as long as importing the rest of the build.
    with ThreadPoolExecutor() as meanwhile:
        code = meanwhile.submit(compiled_calculators, library())
        from rollbook.site.generate import generate

        generate(docs, hashes, code)


if __name__ == "__main__":
    try:
        update_docs(Path(sys.argv[1]))
    except (DesignError, Refusal, OSError) as error:
        sys.exit(str(error))
