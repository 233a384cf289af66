"""Runs the build step if anything has changed, one build at a time. Till then it imports little."""

import gc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock

from rollbook.site.build_cache import BuildCache, digest, inputs

# A build makes millions of objects and little garbage. Python's default is to look after 700.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def build_lock() -> BaseFileLock:
    """Held while the current folder's generated files are written or read."""
    cache = platformdirs.user_cache_path("rollbook", ensure_exists=True)
    return FileLock(cache / f"site-{digest([bytes(Path.cwd().resolve())])}.lock", is_singleton=True)


def update_docs(docs: Path, *, preview: bool = False) -> BuildCache:
    """Bring the generated files up to date, and give their record. The caller holds `build_lock`.

    A preview's pages do not name a version of their game, so an edit changes few of them.
    """
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    hashes, last = inputs(), BuildCache.read(docs)
    if last.preview != preview:
        last = BuildCache()
    if last.is_current(docs, hashes):
        return last
    from rollbook.site.browser.bytecode import compiled_calculators
    from rollbook.site.browser.runtime import library

    # Starting Pyodide to compile takes about as long as importing the rest of the build.
    with ThreadPoolExecutor() as meanwhile:
        code = meanwhile.submit(compiled_calculators, library())
        from rollbook.site.generate import generate

        return generate(docs, hashes, code, last._replace(preview=preview))
