"""Drawing widgets: what the templates may ask about a game and a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from rollbook.engine import fight
from rollbook.engine.actions import perform, read_inputs
from rollbook.engine.errors import Refusal
from rollbook.engine.forecast import Forecast, forecast
from rollbook.engine.game import Action, Widget
from rollbook.engine.markup import macros
from rollbook.engine.play import NEW
from rollbook.engine.sheet import Sheet
from rollbook.engine.visit import Visit, open_visit

OWN_TEMPLATES = ("dock", "roster", "card")
OPEN_IN_PLAY = 3  # sections; the rest are folded, to keep the play view short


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

    @cached_property
    def ruled(self) -> set[str]:
        """The stats that take a ruling, or that a ruling shows its effect on."""
        rulings = self.game.rulings
        taking = (
            n for n, stat in self.game.stats.items() if not rulings.keys().isdisjoint(stat.needs)
        )
        return {*taking, *(name for ruling in rulings.values() for name in ruling.shows)}

    def varies(self, widget: Widget) -> bool:
        """Whether a widget is about the reader's character."""
        return any(self.game.reads[name] for name in (*widget.show, *widget.more))

    def rolls(self, names: Iterable[str]) -> bool:
        actions = map(self.game.actions.get, names)
        return any(action and "dice" in action.needs for action in actions)

    def folded(self, name: str) -> bool:
        sections = [each for each, widget in self.game.widgets.items() if widget.look == "play"]
        return name in sections[OPEN_IN_PLAY:]

    def all_numbers(self, names: Iterable[str]) -> bool:
        return all(self.game.fields[name].type == "number" for name in names)

    def part(self, widget: str, name: str) -> str:
        linked = self.game.widgets[widget].look in ("sheet", "play") or widget == NEW
        html: str = getattr(macros("parts"), self._kind(name))(
            self, f"{widget}--{name}", name, linked
        )
        return html

    def under(self, ruling: str, reading: str) -> Sheet:
        if self.sheet[ruling] == reading:
            return self.sheet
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


def draw(visit: Visit, names: Iterable[str]) -> dict[str, str]:
    view = View(visit)
    return {name: _whole(view, name) for name in names}


def redraw(
    visit: Visit, names: Sequence[str], drawn: Mapping[str, Any] | None
) -> tuple[dict[str, str], dict[str, str]]:
    """Whole widgets by name, and single parts by id, that bring a page up to date.

    `drawn` holds the documents and inputs that the page shows. Without it, all is drawn afresh
    but what looks the same for everybody.
    """
    view, game = View(visit), visit.game
    framed = [name for name in names if game.widgets[name].look in OWN_TEMPLATES]
    listed = [name for name in names if name not in framed]
    then = None if drawn is None else open_visit(game, drawn)
    if then is None or (then.own and not visit.own):
        return draw(visit, [*framed, *(n for n in listed if view.varies(game.widgets[n]))]), {}
    changed = _changes(then, visit)
    parts = {
        f"{widget}--{name}": str(view.part(widget, name))
        for widget in listed
        for name in (*game.widgets[widget].show, *game.widgets[widget].more)
        if not changed.isdisjoint(game.reads[name])
    }
    return {name: _whole(view, name) for name in framed}, parts


def _whole(view: View, name: str) -> str:
    widget = view.game.widgets[name]
    template = widget.look if widget.look in OWN_TEMPLATES else "widget"
    return str(macros(template).draw(view, name, widget))


def _changes(then: Visit, now: Visit) -> set[str]:
    """The fields that differ, and the actions whose inputs do."""

    def state(visit: Visit) -> dict[str, str]:
        character = visit.character
        values = {**character.values, **visit.request.get("inputs", {}), "name": character.name}
        return {key: repr(value) for key, value in values.items()}

    changed = {key.partition(".")[0] for key, _ in state(then).items() ^ state(now).items()}
    # An edited control may hold a stale message, even if its value is the same as before.
    return changed | {(now.request.get("do") or {}).get("field", "")}
