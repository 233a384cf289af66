"""The step after the site generator: a service worker that lists every file, and a manifest."""

import base64
import hashlib
import html
import json
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from rollbook.project.folders import ASSETS, WEB

# What a browser stores unasked, beside the scripts and Python.
LARGEST_FILE = 2_000_000
BUDGET = 25_000_000

RUNTIME = (f"{ASSETS.as_posix()}/", "assets/javascripts/", "assets/stylesheets/")
HOME = "index.html"

# For a preview, which must never be stale. It also removes a real one from the same address.
NO_WORKER = """\
oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister());
"""


def make_offline(site: Path, name: str, *, preview: bool = False) -> None:
    """Write manifest.webmanifest and sw.js in a built site. `name` is as in mkdocs.yml."""
    (site / "manifest.webmanifest").write_text(json.dumps(_manifest(name)), "utf-8")
    (site / "sw.js").write_text(NO_WORKER if preview else _worker(site), "utf-8")


def stored_on_request(sizes: Mapping[str, int]) -> list[str]:
    """Of a site's files, those that are fetched when opened, unless the reader asks for a copy.

    The runtime and the home page are always stored. So are the pages, and then the other small
    files, if the whole group fits what is left of the budget.
    """
    pages, small, large = [], [], []
    for path, size in sizes.items():
        if path == HOME or path.startswith(RUNTIME):
            continue
        if path.endswith(".html") or path.startswith("search"):
            pages.append(path)
        elif size <= LARGEST_FILE:
            small.append(path)
        else:
            large.append(path)
    if sum(sizes[path] for path in pages) > BUDGET:
        return pages + small + large
    if sum(sizes[path] for path in pages + small) > BUDGET:
        return small + large
    return large


def _manifest(name: str) -> dict[str, object]:
    icons = [
        {"src": f"assets/rollbook/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    return {"name": html.unescape(name), "start_url": "./", "display": "standalone", "icons": icons}


def _worker(site: Path) -> str:
    found = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    sizes = {path: (site / path).stat().st_size for path in sorted(found) if _is_wanted(path)}
    hashes = {_url(path): _integrity(site / path) for path in sizes}
    listing = {
        "version": hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12],
        "hashes": hashes,
        "size": sum(sizes.values()),
        "onRequest": {_url(path): sizes[path] for path in stored_on_request(sizes)},
    }
    return f"self.site = {json.dumps(listing)};\n{(WEB / 'sw.js').read_text('utf-8')}"


def _url(path: str) -> str:
    is_page = path.rpartition("/")[2] == HOME
    return quote(path.removesuffix(HOME) if is_page else path, safe="/!$&'()*+,;=:@[]")


def _integrity(path: Path) -> str:
    with path.open("rb") as file:
        return f"sha256-{base64.b64encode(hashlib.file_digest(file, 'sha256').digest()).decode()}"


def _is_wanted(path: str) -> bool:
    """Not what no page asks for, nor what GitHub Pages may hide."""
    hidden = any(part.startswith((".", "_")) for part in path.split("/"))
    return not (hidden or path in ("sw.js", "404.html", "CNAME") or path.endswith((".map", ".gz")))
