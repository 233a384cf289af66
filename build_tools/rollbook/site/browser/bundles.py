"""What the worker fetches for one game: its data, and its calculator as Pyodide's bytecode."""

import json
from collections.abc import Mapping
from pathlib import Path

from rollbook.engine.model.game import Game
from rollbook.engine.model.game_json import to_json
from rollbook.project.discovery import Source
from rollbook.site.browser import runtime
from rollbook.site.build_cache import digest


def bundle(game: Game, games: Mapping[str, Source], code: Mapping[str, str]) -> bytes:
    """With the game's own files, and those in calculators/ that are no game's own.

    The engine's code for picks, rows and tracks comes too, if the game has any.
    """
    owners = _owners(games)
    files = {
        name: content
        for name, content in code.items()
        if games[game.id].calculator and owners.get(_entry(Path(name))) in (game.id, None)
    }
    if game.has_records or any(pool.counts_up for pool in game.pools.values()):
        files |= json.loads(runtime.library().with_name("rows.json").read_bytes())
    return _compact({"game": to_json(game._replace(parts={})), "files": files})


def part_files(game: Game, bundle_name: str) -> dict[str, bytes]:
    """The game's parts by file name. The worker finds each from the bundle's name and its own."""
    stem = bundle_name.removesuffix(".json")
    return {f"{stem}.{name}.json": _compact(part) for name, part in game.parts.items()}


def _compact(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def bundle_names(games: Mapping[str, Source], hashes: Mapping[Path, bytes]) -> dict[str, str]:
    """By game. A name changes with anything that the game's bundle or pages are made from."""
    owners = _owners(games)
    parts: dict[str | None, list[bytes]] = {id_: [id_.encode()] for id_ in games}
    parts[None] = [runtime.library().parent.name.encode()]
    for path, summed in hashes.items():
        parts[owners.get(_entry(path))].append(summed)
    return {id_: f"game-{digest([*parts[None], *parts[id_]])}.json" for id_ in games}


def _owners(games: Mapping[str, Source]) -> dict[Path, str]:
    """Which game each entry of rules/ and calculators/ belongs to, if to one alone."""
    paths = ((game, (game.path, game.sidecar, game.calculator)) for game in games.values())
    return {_entry(path): game.id for game, own in paths for path in own if path}


def _entry(path: Path) -> Path:
    return Path(*path.parts[:2])
