"""The compiler needs nothing that the browser's Python lacks."""

import json
import shutil
from pathlib import Path

import jinja2
import markupsafe

import rollbook
from rollbook.site.browser.runtime import in_pyodide

SCRIPT = """
import json
from pathlib import Path

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.passes import compile_book
from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.model.sheet import Sheet
from rollbook.text.blocks import Formula, Heading

blocks = [Heading(1, "Barges", level=1), Formula(3, "Cargo = Beam x 4 + 2")]
chapter = Chapter(Path("barges.txt"), "", "Barges", blocks)
sidecar = Sidecar(data={"fields": {"beam": {"roll": "2d6"}}})
game = compile_book("barges", "Barges", [chapter], sidecar, {}).game
cargo = Sheet(game, {}).changed(beam=5)["cargo"]
Path("/host/made.json").write_text(json.dumps([cargo, list(game.actions)]))
"""


def test_a_book_compiles_in_pyodide(tmp_path):
    for package in (rollbook, jinja2, markupsafe):
        source = Path(package.__file__).parent
        ignore = shutil.ignore_patterns("__pycache__", "*.so")
        shutil.copytree(source, tmp_path / "source" / source.name, ignore=ignore)
    in_pyodide(tmp_path, SCRIPT)
    cargo, actions = json.loads((tmp_path / "made.json").read_bytes())
    assert cargo == 22
    assert "new_character" in actions
