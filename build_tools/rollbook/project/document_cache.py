"""Keeps what the readers make of files, so that an unchanged one is not read twice."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rollbook.project import user_cache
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
    last_key, document = _in_memory.get(path, ("", None))
    if document and last_key == key:
        return document
    is_slow = path.stat().st_size >= QUICK_TO_READ
    document = user_cache.recall(_place(key)) if is_slow else None
    if document is None:
        document = read_document(path, corrections)
        if _key(path, corrections) != key:  # It was saved again meanwhile.
            return document
        if is_slow:
            user_cache.keep(document, _place(key))
    if last_key:  # Or a day of edits would keep a copy of the book for each.
        user_cache.forget(_place(last_key))
    _in_memory[path] = key, document
    return document


def _key(path: Path, corrections: Mapping[str, str]) -> str:
    with path.open("rb") as file:
        key = hashlib.file_digest(file, "sha256")
    key.update(repr((path.suffix.lower(), corrections)).encode())
    return key.hexdigest()


def _place(key: str) -> Path:
    return user_cache.place_of("documents", f"{key}-{_readers_version()}")


@cache
def _readers_version() -> str:
    sources = (path.read_bytes() for path in sorted((PACKAGE / "text").rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()[:16]
