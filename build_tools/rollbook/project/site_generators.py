"""What the settings of a book's former site say: where its texts are, and their order."""

import tomllib
from pathlib import Path

import yaml

from rollbook.compiler.listing import Listed

MKDOCS = ("mkdocs.yml", "mkdocs.yaml")
LARGEST_SETTINGS = 1_000_000  # bytes
MOST_LISTED = 50_000  # YAML's aliases can make a short list endless.


def text_folder(folder: Path) -> Path:
    """The folder from which a site generator that is set up in this one takes its texts."""
    if settings := mkdocs_settings(folder):
        name = _read(settings).get("docs_dir", "docs")
    elif (folder / "book.toml").is_file():
        book = _read(folder / "book.toml").get("book")
        name = book.get("src", "src") if isinstance(book, dict) else "src"
    elif any(folder.glob("docusaurus.config.*")) or (folder / "docs/_sidebar.md").is_file():
        name = "docs"
    elif any(folder.glob("astro.config.*")):
        name = "src/content"
    elif any(folder.glob("hugo.*")) or any(folder.glob("archetypes/default.md")):
        name = "content"
    else:
        name = ""
    return folder / str(name)


def mkdocs_settings(folder: Path) -> Path | None:
    return next((folder / name for name in MKDOCS if (folder / name).is_file()), None)


def mkdocs_listing(settings: Path) -> list[Listed]:
    """The `nav` of a mkdocs.yml. It is empty if there is none, or the file cannot be read."""
    found = _read(settings)
    folder = found.get("docs_dir", "docs")
    listing: list[Listed] = []
    waiting: list[tuple[int, object]] = [(-1, found.get("nav"))]
    for _ in range(MOST_LISTED):
        if not waiting:
            return listing
        depth, entry = waiting.pop()
        title = ""
        if isinstance(entry, dict) and entry:
            title, entry = next(iter(entry.items()))
        if isinstance(entry, str):
            listing.append(Listed(depth, title, f"{folder}/{entry}"))
        elif isinstance(entry, list):
            listing += [Listed(depth, title)] * bool(title)
            waiting += ((depth + 1, each) for each in reversed(entry[:MOST_LISTED]))
    return []


def _read(settings: Path) -> dict[str, object]:
    """Every YAML value is taken as a string, so that no tag is followed."""
    if settings.stat().st_size > LARGEST_SETTINGS:
        return {}
    try:
        text = settings.read_text("utf-8-sig")
        is_toml = settings.suffix == ".toml"
        found = tomllib.loads(text) if is_toml else yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
