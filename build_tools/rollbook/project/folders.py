"""Where things are. A site's paths are relative to its folder, which is the current one."""

from pathlib import Path

CONFIG = Path("mkdocs.yml")
RULES = Path("rules")
CALCULATORS = Path("calculators")

# The generated folders, in the docs folder that mkdocs.yml names, and so in the built site.
GAMES = Path("games")
ASSETS = Path("assets/rollbook")

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"
