"""Finds the games in a site: each one's texts, sidecar and calculator."""

import re
from pathlib import Path
from typing import NamedTuple

from rollbook.engine.errors import DesignError, Refusal, nearest
from rollbook.project.folders import CALCULATORS, RULES
from rollbook.text.names import identifier, slug
from rollbook.text.readers import SUFFIXES
from rollbook.text.readers.files import read_text

SIDECAR_SUFFIXES = (".yml", ".yaml")


class Source(NamedTuple):
    """A game's files."""

    id: str
    name: str  # as the file is called
    texts: list[Path]
    sidecar: Path
    calculator: Path | None


def find_games() -> dict[str, Source]:
    if not RULES.is_dir():
        advice = 'Run this in your site\'s folder, or start one with "rollbook new".'
        raise DesignError(RULES, None, "There is no such folder here.", advice)
    entries = visible(RULES)
    sidecars: dict[str, Path] = {}
    for path in (entry for entry in entries if entry.suffix.lower() in SIDECAR_SUFFIXES):
        if (first := sidecars.setdefault(slug(path.stem), path)) != path:
            raise DesignError(path, None, f"{first} is this game's sidecar too.", "Keep only one.")
    modules = {
        identifier(p.stem): p for p in visible(CALCULATORS) if p.is_dir() or p.suffix == ".py"
    }
    games: dict[str, Source] = {}
    for entry in entries:
        texts = chapter_files(entry)
        if not texts:
            continue
        name = entry.name if entry.is_dir() else entry.stem
        id_ = slug(name)
        if not id_ or id_ in games:
            problem = (
                f'This has the same id, "{id_}", as another game.' if id_ else "This has no id."
            )
            raise DesignError(entry, None, problem, "Rename it, with letters or digits.")
        sidecar = sidecars.pop(id_, RULES / f"{id_}.yml")
        games[id_] = Source(id_, name, texts, sidecar, modules.get(identifier(id_)))
    for id_, orphan in sidecars.items():
        raise DesignError(
            orphan, None, "No rule text has this sidecar's name.", nearest(id_, games)
        )
    if not games:
        raise DesignError(RULES, None, "There is no rule text here.", "Add a .txt or .md file.")
    return games


def find_game(name: str) -> Source:
    games = find_games()
    if slug(name) not in games:
        raise Refusal(f'There is no game "{name}". {nearest(name, games)}')
    return games[slug(name)]


def chapter_files(entry: Path) -> list[Path]:
    """The texts in a game's folder, or the one text that is the game."""
    return [path for path in (visible(entry) if entry.is_dir() else [entry]) if _is_text(path)]


def _is_text(path: Path) -> bool:
    # A document is fine beside the text taken from it. Alone, reading it explains the way.
    document = path.suffix.lower() in (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages")
    if document and not any(path.with_suffix(suffix).exists() for suffix in SUFFIXES):
        read_text(path)
    return path.is_file() and path.suffix.lower() in SUFFIXES


def visible(folder: Path) -> list[Path]:
    """In natural order, so that chapter 2 comes before chapter 10, without editors' droppings."""

    def order(path: Path) -> list[str]:
        return [
            part.zfill(12) if part.isdigit() else part
            for part in re.split(r"(\d+)", slug(path.stem))
        ]

    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted(
        (p for p in paths if not p.name.startswith((".", "~", "__"))), key=lambda p: (order(p), p)
    )
