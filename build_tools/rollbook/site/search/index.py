"""The file that a search fetches, read from the built pages, whichever generator made them."""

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


def write_search_index(site: Path, config: MkDocsConfig) -> None:
    """List the site's pages, each with its passages, as web/search/finder.js reads them."""
    excluded = {"404.html", *_excluded_pages(config)}
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))
    pages = [_page(site, name) for name in names if name not in excluded]
    text = json.dumps(pages, ensure_ascii=False, separators=(",", ":"))
    (site / INDEX).write_text(text, "utf-8")


def _page(site: Path, name: str) -> dict[str, object]:
    folders = Path(name).parent.parts
    is_a_game = len(folders) > 1 and folders[0] == GAMES.name
    passages = passages_in((site / name).read_text("utf-8", errors="replace"))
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
