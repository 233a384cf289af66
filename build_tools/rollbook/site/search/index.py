"""The file that a search fetches, read from the built pages, whichever generator made them."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files
from mkdocs.utils.meta import get_data

from rollbook.project.folders import GAMES
from rollbook.site.search.passages import passages_in

INDEX = "search-passages.json"

KnownPages = dict[str, tuple[bytes, str]]  # by name: a hash of each, and its entry in the index


def write_search_index(site: Path, config: MkDocsConfig, known: KnownPages) -> None:
    """List the site's pages, each with its passages, as web/search/finder.js reads them.

    `known` is brought up to date, and spares a preview from cutting an unchanged page again.
    """
    excluded = {"404.html", *_excluded_pages(config)}
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))
    entries = []
    for name in (name for name in names if name not in excluded):
        content = (site / name).read_bytes()
        summed = hashlib.sha256(content).digest()
        if name not in known or known[name][0] != summed:
            page = _page(name, content.decode(errors="replace"))
            known[name] = summed, json.dumps(page, ensure_ascii=False, separators=(",", ":"))
        entries.append(known[name][1])
    (site / INDEX).write_text(f"[{','.join(entries)}]", "utf-8")


def _page(name: str, html: str) -> dict[str, object]:
    folders = Path(name).parent.parts
    is_a_game = len(folders) > 1 and folders[0] == GAMES.name
    passages = passages_in(html)
    return {
        "url": quote(name.removesuffix("index.html")),
        "game": quote(f"{GAMES.name}/{folders[1]}/") if is_a_game else "",
        "passages": [[each.kind, each.name, each.id, each.trail, each.text] for each in passages],
    }


def _excluded_pages(config: MkDocsConfig) -> Iterator[str]:
    """Those whose front matter has the theme's `search: {exclude: true}`."""
    for file in get_files(config).documentation_pages():
        _, front_matter = get_data(file.content_string)
        search = front_matter.get("search")
        if isinstance(search, dict) and search.get("exclude"):
            yield file.dest_uri
