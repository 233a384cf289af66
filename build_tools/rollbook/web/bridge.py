"""The worker's way into the engine. It runs only in Pyodide."""

import json
import sys
import zipimport
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

from rollbook.engine.game import Game, from_json
from rollbook.engine.request import handle

FULL_LIBRARY = "/lib/python_stdlib.zip"

games: dict[str, Game] = {}


def install(bundle: str) -> None:
    """Take in a game's data and its calculator's files."""
    data = json.loads(bundle)
    for name, source in data["files"].items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(source, "utf-8")
    for finder in sys.meta_path:
        getattr(finder, "invalidate_caches", lambda: None)()
    game = from_json(data["game"])
    games[game.id] = game


def answer(text: str) -> str:
    request = json.loads(text)
    try:
        return json.dumps(handle(request, games.get(request.get("game"))))
    except Exception as error:
        import traceback

        traceback.print_exc(file=sys.stdout)  # For the designer, in the browser's console.
        say = f"The calculator failed, and nothing was changed. {type(error).__name__}: {error}"
        return json.dumps({"refused": True, "say": say[:400]})


def fall_back(download: Callable[[], Any]) -> None:
    """Fetch the whole standard library the first time an import misses the trimmed one."""

    class Finder:
        @staticmethod
        def find_spec(
            name: str, path: Sequence[str] | None, target: Any = None
        ) -> ModuleSpec | None:
            from rollbook_left_out import MODULES  # type: ignore[import-not-found]

            if name not in MODULES:
                return None
            if not Path(FULL_LIBRARY).exists():
                Path(FULL_LIBRARY).write_bytes(download().to_bytes())
            folder = "/".join([FULL_LIBRARY, *name.split(".")[:-1]])
            return zipimport.zipimporter(folder).find_spec(name)

    sys.meta_path.append(Finder)
