"""Drawing widgets: what the templates may ask about a game and a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from rollbook.engine import fight
from rollbook.engine.actions import perform, read_inputs
from rollbook.engine.errors import Refusal
from rollbook.engine.forecast import Forecast, forecast
from rollbook.engine.game import Action, Game, Widget
from rollbook.engine.markup import macros
from rollbook.engine.play import NEW
from rollbook.engine.sheet import Sheet
from rollbook.engine.visit import Visit, open_visit


class View:
    """One visit, as the templates see it."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.game = visit.game
        self.character = visit.character
        self.sheet = visit.character.sheet(visit.game)
        self.typed: Mapping[str, str] = visit.request.get("inputs", {})
        self.base: str = visit.request.get("base", "")  # from this page to the game's first page

    def runs(self, names: Iterable[str]) -> list[tuple[str, list[str]]]:
        """Neighbouring names of one kind, which are laid out together."""
        return [(kind, list(run)) for kind, run in groupby(names, self._kind)]

    def link(self, name: str) -> str:
        return self.base + self.game.links[name] if name in self.game.links else ""

    def ruled(self, name: str) -> bool:
        """Whether a stat takes a ruling, or is one that a ruling shows its effect on."""
        rulings, stat = self.game.rulings, self.game.stats.get(name)
        shown = any(name in ruling.shows for ruling in rulings.values())
        return shown or bool(stat and any(need in rulings for need in stat.needs))

    def under(self, ruling: str, reading: str) -> Sheet:
        return self.sheet.changed(**{ruling: reading})

    def forecast(self, action: Action) -> Forecast | None:
        if "dice" not in action.needs:
            return None
        try:
            inputs = read_inputs(action, self.typed, self.visit.others)
        except Refusal:
            return None
        sheet = self.visit.blank() if action.name == NEW else self.sheet
        return forecast(lambda dice: perform(action, sheet, inputs, dice))

    def seats(self) -> list[fight.Seat]:
        return fight.seats(self.visit)

    def fight(self) -> fight.Fight:
        return fight.current(self.visit)

    def _kind(self, name: str) -> str:
        game = self.game
        if name == "name":
            return name
        if name in game.pools:
            return "pool"
        if name in game.rulings:
            return "ruling"
        if name in game.stats:
            return game.stats[name].kind
        return "action" if name in game.actions else "example" if name in game.examples else "field"


def draw(visit: Visit, names: Sequence[str]) -> dict[str, str]:
    view = View(visit)
    drawn = {}
    for name in names:
        widget = visit.game.widgets[name]
        template = widget.look if widget.look in ("dock", "roster", "card") else "widget"
        drawn[name] = str(macros(template).draw(view, name, widget, reads(visit.game, widget)))
    return drawn


def reads(game: Game, widget: Widget) -> set[str]:
    """The fields that can change what a widget shows."""
    names = [*widget.show, *widget.more]
    for name in tuple(names):
        if pool := game.pools.get(name):
            names += (pool.of, *pool.actions)
        elif ruling := game.rulings.get(name):
            names += ruling.shows
    names += [tile for name in names if name in game.actions for tile in game.actions[name].tiles]
    # An action that does not roll has no odds to show, so it looks the same for everybody.
    shown = (n for n in names if n not in game.actions or "dice" in game.actions[n].needs)
    return {field for name in shown for field in game.reads.get(name, ())}


def outdated(visit: Visit, names: Sequence[str], drawn: Mapping[str, Any] | None) -> list[str]:
    """Which of these widgets differ from how they looked for the documents in `drawn`.

    Without `drawn`, that is all but those that look the same for everybody.
    """
    game, now = visit.game, visit.character
    changed = set(game.fields)
    if drawn is not None and (then := open_visit(game, drawn).character).id == now.id:
        absent = object()
        changed = {n for n in changed if then.values.get(n, absent) != now.values.get(n, absent)}
    always = (NEW, visit.request.get("origin"))
    return [
        name
        for name in names
        if name in always
        or game.widgets[name].look in ("dock", "roster", "card")
        or "name" in game.widgets[name].show
        or changed & reads(game, game.widgets[name])
    ]
