"""The worker's way into the engine. It runs only in Pyodide."""

import binascii
import json
import os
import sys
import zipimport
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec
from typing import Any

import sitecustomize  # type: ignore[import-not-found]

from rollbook.engine.game import Game, from_json
from rollbook.engine.markup import macros
from rollbook.engine.request import handle

FULL_LIBRARY = "/lib/python_stdlib.zip"

games: dict[str, Game] = {}


class NotFetched(BaseException):
    """Not an Exception, so that no `except ImportError` mistakes it for a module's absence."""


class FullLibrary:
    """Finds what the trimmed library left out."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        from rollbook_left_out import MODULES  # type: ignore[import-not-found]

        if name not in MODULES:
            return None
        if not os.path.exists(FULL_LIBRARY):
            raise NotFetched
        return zipimport.zipimporter("/".join([FULL_LIBRARY, *name.split(".")[:-1]])).find_spec(
            name
        )


def install(bundle: str) -> None:
    """Take in a game's data and its calculator's compiled files."""
    data = json.loads(bundle)
    for name, code in data["files"].items():
        os.makedirs(os.path.dirname(name), exist_ok=True)
        with open(f"{name}c", "wb") as file:
            file.write(binascii.a2b_base64(code))
    # Folders' listings are cached. The library's is slow to read again, and never changes.
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, FileFinder):
            finder.invalidate_caches()
    game = from_json(data["game"])
    games[game.id] = game


def answer(text: str) -> str:
    """Empty if the request must be sent again, once the full library has been fetched."""
    request = json.loads(text)
    try:
        return json.dumps(handle(request, games.get(request.get("game"))))
    except NotFetched:
        return ""
    except (Exception, SystemExit) as error:
        place, trace = "", error.__traceback__
        while trace:
            _, ours, file = trace.tb_frame.f_code.co_filename.rpartition("calculators/")
            place = f" at {ours}{file}:{trace.tb_lineno}" if ours else place
            trace = trace.tb_next
        say = f"The calculator failed{place}, and nothing was changed. {type(error).__name__}: "
        return json.dumps({"refused": True, "say": say + str(error)[:300]})


def warm_up() -> None:
    """Load now, for a snapshot, what the first request would."""
    for template in ("parts", "widget", "dock", "result"):
        macros(template)


def start() -> None:
    """Runs after any snapshot is taken or restored."""
    sitecustomize.restore()
    sys.meta_path.append(FullLibrary)
