"""Keeps the games that commands have compiled, so that the next command need not read the book."""

from pathlib import Path

from rollbook.engine.model.game import Game
from rollbook.project import user_cache
from rollbook.project.calculators import import_calculator
from rollbook.project.discovery import find_game
from rollbook.site.build_cache import digest, inputs

MOST_KEPT = 20


def compiled_game(name: str) -> Game:
    """The game of that name in the current folder, as its files are now, ready to run."""
    source = find_game(name)
    place = _place(source.id)
    game: Game | None = user_cache.recall(place)
    if game:
        if source.calculator:
            import_calculator(source.calculator)
        return game
    from rollbook.project.books import read_book  # The compiler is half of all that is imported.

    game = read_book(source).game
    if _place(source.id) == place:  # Nothing was saved meanwhile.
        user_cache.keep(game, place)
        user_cache.forget_all_but_newest(place.parent, MOST_KEPT)
    return game


def _place(game: str) -> Path:
    """It changes with any file of the site's games, or of Rollbook."""
    return user_cache.place_of("games", f"{game}-{digest(inputs().values())}")
