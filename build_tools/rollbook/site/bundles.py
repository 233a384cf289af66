"""What the worker fetches for one game: its data, and its calculator as Pyodide's bytecode."""

import json
import tokenize
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rollbook.site import runtime
from rollbook.site.book import Book
from rollbook.site.shelf import CALCULATORS


def calculator_sources() -> dict[str, str]:
    """A file that cannot be read is left out. If a game imports it, the build says why."""
    sources = {}
    for path in sorted(CALCULATORS.rglob("[!.]*.py")):
        with suppress(SyntaxError, UnicodeError), tokenize.open(path) as file:
            sources[path.as_posix()] = file.read()
    return sources


def compiled(sources: Mapping[str, str]) -> dict[str, str]:
    """Each source as bytecode in base64, since compiling in the browser would slow every start."""
    library = runtime.library()
    kept = {
        name: library.with_name(f"{runtime.digest([name.encode(), source.encode()])}.txt")
        for name, source in sources.items()
    }
    if missing := {name: sources[name] for name in sources if not kept[name].exists()}:
        with TemporaryDirectory(dir=library.parent) as scratch:
            Path(scratch, "sources.json").write_text(json.dumps(list(missing.items())))
            script = "from rollbook.web.bytecode import compile_all; compile_all()"
            runtime.in_pyodide(Path(scratch), script, library)
            for number, name in enumerate(missing):
                Path(scratch, str(number)).replace(kept[name])
    return {name: path.read_text("ascii") for name, path in kept.items()}


def bundle(book: Book, books: Sequence[Book], files: Mapping[str, str]) -> bytes:
    """With the game's own files, and those in calculators/ that are no game's own."""
    others = {other.source.calculator for other in books if other is not book}
    wanted = {
        name: content
        for name, content in files.items()
        if book.source.calculator and Path(*Path(name).parts[:2]) not in others
    }
    return json.dumps({"game": book.game, "files": wanted}, separators=(",", ":")).encode()


def bundle_names(books: Sequence[Book], sources: Mapping[str, str]) -> dict[str, str]:
    """By game. They hang on the sources, so that pages can be made while those are compiled."""
    python = runtime.library().parent.name.encode()
    return {
        book.game.id: f"game-{runtime.digest([python, bundle(book, books, sources)])}.json"
        for book in books
    }
