"""The step after the site generator: a service worker that lists every file, and a manifest."""

import base64
import hashlib
import html
import json
from pathlib import Path
from urllib.parse import quote

from rollbook.project.folders import WEB

# For a preview, which must never be stale. It also removes a real one from the same address.
NO_WORKER = """\
oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister());
"""


def make_offline(site: Path, name: str, *, preview: bool = False) -> None:
    icons = [
        {"src": f"assets/rollbook/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": html.unescape(name),
        "start_url": "./",
        "display": "standalone",
        "icons": icons,
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest), "utf-8")
    if preview:
        (site / "sw.js").write_text(NO_WORKER, "utf-8")
        return
    files = {}
    for path in sorted(site.rglob("*")):
        relative = path.relative_to(site).as_posix()
        if path.is_file() and _is_wanted(relative):
            url = relative.removesuffix("index.html") if path.name == "index.html" else relative
            summed = base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
            files[quote(url, safe="/!$&'()*+,;=:@[]")] = f"sha256-{summed}"
    version = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]
    listing = json.dumps({"version": version, "files": files})
    worker = (WEB / "sw.js").read_text("utf-8")
    (site / "sw.js").write_text(f"self.site = {listing};\n{worker}", "utf-8")


def _is_wanted(path: str) -> bool:
    """Not what no page asks for, nor what GitHub Pages may hide."""
    hidden = any(part.startswith((".", "_")) for part in path.split("/"))
    return not (hidden or path in ("sw.js", "404.html", "CNAME") or path.endswith((".map", ".gz")))
