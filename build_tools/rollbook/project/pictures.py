"""Finds the files of the pictures that a game's texts show. No other file is ever published."""

import posixpath
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from rollbook.compiler.file_index import FileIndex
from rollbook.project.book_files import is_picture
from rollbook.text.document import Document
from rollbook.text.find.references import references_in


class Pictures:
    """The pictures in a folder or below it. `used` has those asked for, by their path from it."""

    def __init__(self, folder: Path, known: Sequence[Path]) -> None:
        self._folder = folder
        self._index = FileIndex[str]()
        for path in known:
            name = path.relative_to(folder).as_posix()
            self._index.add(name, name)
        self.used: dict[str, Path | bytes] = {}

    def shown_in(self, document: Document, source: PurePosixPath) -> dict[str, str]:
        """The path of each picture that a text shows or links to, by its target in the text."""
        found = {}
        for target in {reference.target: None for reference in references_in(document.blocks)}:
            if target in document.pictures:
                found[target], self.used[target] = target, document.pictures[target]
            elif name := self._find(unquote(target.partition("#")[0].partition("?")[0]), source):
                found[target], self.used[name] = name, self._folder / name
        return found

    def _find(self, target: str, source: PurePosixPath) -> str | None:
        if not is_picture(Path(target)) or "//" in target or len(target) > 250:
            return None
        beside = posixpath.normpath(source.parent / target.replace("\\", "/"))
        path = self._folder / beside
        is_inside = not beside.startswith(("..", "/")) and "\0" not in beside
        if is_inside and path.is_file() and path.resolve().is_relative_to(self._folder.resolve()):
            return beside
        return self._index.nearest(target, source.as_posix())


def content_of(picture: Path | bytes) -> bytes:
    return picture if isinstance(picture, bytes) else picture.read_bytes()
