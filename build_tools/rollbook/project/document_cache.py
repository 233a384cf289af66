"""Keeps what the readers make of files, so that an unchanged one is not read twice."""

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

# For a preview, which reads a book again after each edit: each file's last key and document.
_in_memory: dict[Path, tuple[str, Document]] = {}


def cached_document(path: Path, corrections: Mapping[str, str]) -> Document:
    """As `read_document`. A file is known by its content, so a copy of it is known too."""
    if not path.is_file():
        return read_document(path, corrections)
    key = _key(path, corrections)
    if path in _in_memory and _in_memory[path][0] == key:
        return _in_memory[path][1]
    is_slow = path.stat().st_size >= QUICK_TO_READ
    if is_slow and _stored(key).exists():
        document: Document = pickle.loads(_stored(key).read_bytes())
    else:
        document = read_document(path, corrections)
        if _key(path, corrections) != key:  # It was saved again meanwhile.
            return document
        if is_slow:
            store(document, _stored(key))
    _in_memory[path] = key, document
    return document


def _key(path: Path, corrections: Mapping[str, str]) -> str:
    with path.open("rb") as file:
        key = hashlib.file_digest(file, "sha256")
    key.update(repr((path.suffix.lower(), corrections)).encode())
    return key.hexdigest()


def _stored(key: str) -> Path:
    return platformdirs.user_cache_path("rollbook") / "documents" / f"{key}-{_readers_version()}"


def store(value: object, path: Path) -> None:
    """Pickle it, so that another process finds the whole file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as whole:
        pickle.dump(value, whole)
    Path(whole.name).replace(path)


@cache
def _readers_version() -> str:
    sources = (path.read_bytes() for path in sorted((PACKAGE / "text").rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()[:16]
