"""Which files Rollbook 0.1 wrote. It kept no ledger, and its folders must still be rebuilt."""

import json
from pathlib import Path
from urllib.parse import unquote


def generated_files(docs: Path, folder: Path) -> list[str]:
    """Those in one of the generated folders of `docs`, relative to that folder."""
    try:
        listed = json.loads((docs / "games/.receipt.json").read_bytes())["files"]
    except (OSError, ValueError):
        return []
    prefix = f"docs/{folder.relative_to(docs).as_posix()}/"
    paths = [*listed, "docs/games/.receipt.json"]
    return [path.removeprefix(prefix) for path in paths if path.startswith(prefix)]


def site_files(site: Path) -> list[str]:
    """Those in a built site, whose service worker starts with a list of nearly all of them."""
    try:
        first_line = (site / "sw.js").read_text("utf-8").partition(";\n")[0]
        urls = json.loads(first_line.removeprefix("self.site = "))["files"]
    except (OSError, ValueError, KeyError):
        return []
    names = [unquote(url) + ("index.html" if url[-1:] in ("", "/") else "") for url in urls]
    maps = [f"{name}.map" for name in names if name.endswith((".js", ".css"))]
    return [*names, *maps, "sw.js", "404.html", "sitemap.xml.gz"]
