"""What every page of a game has around its content: the start script, the tabs and the dock."""

from collections.abc import Iterable, Mapping
from functools import cache

from rollbook.compiler.chapters import TOOL_PAGES
from rollbook.engine.html.redraw import draw_samples
from rollbook.engine.model.game import Game
from rollbook.project.calculators import blaming_calculators
from rollbook.site.browser.assets import Version
from rollbook.site.templating import render

LOOKS = {"sheet": "sheet", "play": "play", "roster": "roster", "rulings": "ruling"}
UNBUILT = Version()


class Frame:
    """Renders the pages of one game. `tools` are those of TOOL_PAGES that it has widgets for."""

    def __init__(self, game: Game, version: Version = UNBUILT) -> None:
        self._game, self._version = game, version
        looks = {widget.look for widget in game.widgets.values()}
        self.tools = [tool for tool in TOOL_PAGES if LOOKS[tool] in looks]
        self._dock = cache(lambda base: self.samples({"dock"} & game.widgets.keys(), base))

    def page(
        self, template: str, page: str, title: str, widgets: Mapping[str, str] = {}, **more: object
    ) -> str:
        """The Markdown of the page at this path under the game's address."""
        base = "../" * (page.count("/") + 1) if page else ""
        values = {"game": self._game, "version": self._version, "tools": self.tools}
        values |= {"page": page, "base": base, "title": title, "attributes": ""}
        return render(template, widgets={**widgets, **self._dock(base)}, **values | more)

    def samples(self, names: Iterable[str], base: str, in_text: bool = False) -> dict[str, str]:
        """These widgets, showing the sample, for a page that is `base` from the game's first.

        Rulings are folded only in the text.
        """
        if not (names := list(names)):  # As for most pages of a large book.
            return {}
        with blaming_calculators():
            return draw_samples(self._game, names, base, opens_rulings=not in_text)
