"""Keeps what the readers make of slow files, so that an unchanged one is not read twice."""

import hashlib
import pickle
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import platformdirs

from rollbook.project.folders import PACKAGE
from rollbook.text.document import Document
from rollbook.text.readers import read_document

QUICK_TO_READ = 20_000  # bytes


def cached_document(path: Path, corrections: Mapping[str, str]) -> Document:
    """As `read_document`. A file is known by its content, so a copy of it is known too."""
    if not path.is_file() or path.stat().st_size < QUICK_TO_READ:
        return read_document(path, corrections)
    with path.open("rb") as file:
        key = hashlib.file_digest(file, "sha256")
    key.update(repr((_readers_version(), path.suffix.lower(), corrections)).encode())
    folder = platformdirs.user_cache_path("rollbook") / "documents"
    kept = folder / key.hexdigest()
    if kept.exists():
        document: Document = pickle.loads(kept.read_bytes())
        return document
    document = read_document(path, corrections)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as whole:
        pickle.dump(document, whole)
    Path(whole.name).replace(kept)
    return document


@cache
def _readers_version() -> str:
    sources = (path.read_bytes() for path in sorted((PACKAGE / "text").rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()
