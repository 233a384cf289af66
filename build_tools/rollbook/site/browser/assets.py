"""The files under docs/assets/rollbook/. Those that a page names are named by their content."""

import importlib.metadata
import importlib.resources
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rollbook.project.folders import WEB
from rollbook.project.sidecar_schema import SIDECAR
from rollbook.site.browser import runtime
from rollbook.site.browser.scripts import HEAD, joined
from rollbook.site.build_cache import digest
from rollbook.site.templating import render

PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LIBRARY_LICENCES = {
    "Idiomorph": "idiomorph/LICENSE",
    "MiniSearch": "minisearch/LICENSE.txt",
    "stemmer": "stemmer/license",
}
LICENCE_FILES = (
    "licenses/LICENSE",
    "licenses/LICENSE.txt",
    "LICENSE",
    "LICENSE.txt",
    "LICENSE.rst",
)
# In the order of the cascade.
STYLES = (
    "colours",
    "book",
    "widgets",
    "controls",
    "buttons",
    "values",
    "folds",
    "new_character",
    "rulings",
    "rows",
    "sheet",
    "play",
    "dock",
    "tray",
    "contents",
    "shelf",
    "rolls",
    "catalogues",
    "indexes",
    "search",
    "print",
    "printed_sheet",
)


class Version(NamedTuple):
    """What pages and scripts must agree on. Paths are relative to docs/assets/rollbook/."""

    app: str = ""
    games: Mapping[str, str] = {}
    head: str = ""  # the script that a game's pages start with


def assets(games: Mapping[str, str]) -> tuple[dict[str, bytes | Path], Version]:
    """Each file's content, or the file to copy, and their version with these games' bundles."""
    modules = runtime.node_modules()
    package = json.loads((modules / "pyodide/package.json").read_bytes())
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    pyodide = f"pyodide-{package['version']}/"
    files: dict[str, bytes | Path] = {
        pyodide + name: modules / "pyodide" / name for name in PYODIDE
    }

    # GitHub Pages compresses a .bin file, and not a .zip.
    packed = runtime.library()
    library = f"{packed.parent.name}.bin"
    files[library] = packed

    places = {
        "pyodide": pyodide,
        "library": library,
        "lock": {"info": lock["info"], "packages": {}},
    }
    scripts = joined(places)
    head = scripts.pop(HEAD).decode()
    scripts["styles/roster.css"] = (WEB / "styles/roster.css").read_bytes()
    app = f"app-{digest(scripts.values())}/"
    files |= {app + name: script for name, script in scripts.items()}

    version = Version(app, games, head)
    files["rollbook.js"] = render("rollbook.js", version=version).encode()
    files["rollbook.css"] = b"\n".join((WEB / f"styles/{name}.css").read_bytes() for name in STYLES)
    files["sidecar.schema.json"] = json.dumps(SIDECAR, indent=1).encode()
    files["licences.md"] = _licences(modules, package["version"]).encode()
    files |= {icon.name: icon.read_bytes() for icon in sorted(WEB.glob("icon*"))}
    return files, version


def _licences(modules: Path, pyodide: str) -> str:
    notices = {path.stem: path.read_text("utf-8") for path in sorted((WEB / "notices").iterdir())}
    for name, file in LIBRARY_LICENCES.items():
        notices[name] = (modules / file).read_text("utf-8")
    for name in ("rollbook", "Jinja2", "MarkupSafe", "mkdocs-material"):
        # Listing a distribution's files would be slow: the theme has thousands of icons.
        read = importlib.metadata.distribution(name).read_text
        notices[name] = next(filter(None, map(read, LICENCE_FILES)))
    icons = importlib.resources.files("material") / "templates/.icons/material/LICENSE"
    notices["Material Design Icons"] = icons.read_text("utf-8")
    return render("licences.md", notices=notices, pyodide=pyodide)
