"""Where things are. A site's paths are relative to its folder, which is the current one."""

from pathlib import Path

RULES = Path("rules")
CALCULATORS = Path("calculators")
GAMES = Path("docs/games")
ASSETS = Path("docs/assets/rollbook")

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"
