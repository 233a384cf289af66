"""Keeps the games that commands have compiled, so that the next command need not read the book."""

import pickle
from contextlib import suppress
from pathlib import Path

import platformdirs

from rollbook.engine.model.game import Game
from rollbook.project.calculators import import_calculator
from rollbook.project.discovery import find_game
from rollbook.project.document_cache import store
from rollbook.site.build_cache import digest, inputs

MOST_KEPT = 20


def compiled_game(name: str) -> Game:
    """The game of that name in the current folder, as its files are now, ready to run."""
    source = find_game(name)
    path = _place(source.id)
    with suppress(OSError):
        game: Game = pickle.loads(path.read_bytes())
        if source.calculator:
            import_calculator(source.calculator)
        return game
    from rollbook.project.books import read_book  # The compiler is half of all that is imported.

    game = read_book(source).game
    if _place(source.id) == path:  # Nothing was saved meanwhile.
        with suppress(OSError):  # A command works without a cache folder too.
            store(game, path)
            for old in sorted(path.parent.iterdir(), key=_written)[:-MOST_KEPT]:
                old.unlink()
    return game


def _place(game: str) -> Path:
    """It changes with any file of the site's games, or of Rollbook."""
    return (
        platformdirs.user_cache_path("rollbook") / "games" / f"{game}-{digest(inputs().values())}"
    )


def _written(path: Path) -> int:
    return path.stat().st_mtime_ns
