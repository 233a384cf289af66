"""The worker's way into the engine. It runs only in Pyodide."""

import binascii
import json

import sitecustomize  # type: ignore[import-not-found]
from rollbook_library import CODE, FULL_LIBRARY, NotFetched  # type: ignore[import-not-found]

from rollbook.engine.html.environment import macros
from rollbook.engine.model.game import Game, PartNotFetched
from rollbook.engine.model.game_json import from_json
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.handle import handle

__all__ = ["FULL_LIBRARY", "answer", "install", "install_part", "start", "warm_up"]

games: dict[str, Game] = {}
known_sheets: dict[str, Sheet] = {}


def install(bundle: str) -> None:
    """Take in a game's data and its calculator's compiled files."""
    data = json.loads(bundle)
    CODE.update({path: binascii.a2b_base64(code) for path, code in data["files"].items()})
    game = from_json(data["game"])
    games[game.id] = game


def install_part(game_id: str, name: str, text: str) -> None:
    game = games[game_id]
    games[game_id] = game._replace(parts={**game.parts, name: json.loads(text)})


def answer(text: str) -> str:
    """The response, as a JSON object.

    Or else the name of what must be fetched before the request is sent again: FULL_LIBRARY, or
    one of the game's parts.
    """
    request = json.loads(text)
    try:
        return json.dumps(handle(request, games.get(request.get("game")), known_sheets))
    except NotFetched:
        return str(FULL_LIBRARY)
    except PartNotFetched as part:
        return str(part)
    except (Exception, SystemExit) as error:
        place, trace = "", error.__traceback__
        while trace:
            _, ours, file = trace.tb_frame.f_code.co_filename.rpartition("calculators/")
            place = f" at {ours}{file}:{trace.tb_lineno}" if ours else place
            trace = trace.tb_next
        say = f"The calculator failed{place}, and nothing was changed. {type(error).__name__}: "
        return json.dumps({"refused": True, "say": say + str(error)[:300]})


def warm_up() -> None:
    """Load now, for a snapshot, what the first requests would."""
    for template in ("parts", "widget", "glance", "dock", "result"):
        macros(template)
    for module in ("model.backup", "model.catalogues", "model.items", "tables.model"):
        __import__(f"rollbook.engine.{module}")


def start() -> None:
    """Runs after any snapshot is taken or restored."""
    sitecustomize.restore()
