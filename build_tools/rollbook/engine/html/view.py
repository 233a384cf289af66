"""What the templates may ask about a visit, and about what the page already shows."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import groupby

from rollbook.engine.actions.forecast import Forecast, forecast
from rollbook.engine.actions.running import perform, read_inputs
from rollbook.engine.errors import Refusal
from rollbook.engine.html.environment import macros
from rollbook.engine.model.game import NEW, Action
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests import fight
from rollbook.engine.requests.context import Visit

OPEN_IN_PLAY = 3  # sections; the rest are folded, to keep the play view short


class View:
    """`then` is the visit that the page shows, if any.

    A template may leave out an element that has not changed since then, and put in its place an
    empty one with its id and `data-same`.
    """

    def __init__(self, visit: Visit, then: Visit | None = None) -> None:
        self.visit = visit
        self.then = then
        self.game = visit.game
        self.character = visit.character
        self.sheet = self.character.sheet(visit.game)
        self.typed: Mapping[str, object] = visit.request.get("inputs", {})
        self.base: str = visit.request.get("base", "")  # from this page to the game's first page

    @cached_property
    def changed(self) -> set[str]:
        """The fields that differ from the page's, and the actions whose inputs do."""
        before = _state(self.then) if self.then else {}
        changed = {key.partition(".")[0] for key, _ in before.items() ^ _state(self.visit).items()}
        # An edited control may hold a stale message, even if its value is the same as before.
        return changed | {(self.visit.request.get("do") or {}).get("field", "")}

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

    def rolls(self, names: Iterable[str]) -> bool:
        actions = map(self.game.actions.get, names)
        return any(action and action.rolls for action in actions)

    def folded(self, name: str) -> bool:
        sections = [each for each, widget in self.game.widgets.items() if widget.look == "play"]
        return name in sections[OPEN_IN_PLAY:]

    def all_numbers(self, names: Iterable[str]) -> bool:
        return all(self.game.fields[name].type == "number" for name in names)

    def part(self, widget: str, name: str) -> str:
        linked = self.game.widgets[widget].look in ("sheet", "play") or widget == NEW
        macro: Callable[..., str] = getattr(macros("parts"), self._kind(name))
        return macro(self, f"{widget}--{name}", name, linked)

    def under(self, ruling: str, reading: str) -> Sheet:
        if self.sheet[ruling] == reading:
            return self.sheet
        return self.sheet.changed(**{ruling: reading})

    def forecast(self, action: Action) -> Forecast | None:
        if not action.rolls:
            return None
        try:
            inputs = read_inputs(action, self.typed, self.visit.sheet_of)
        except Refusal:
            return None
        sheet = self.visit.blank() if action.name == NEW else self.sheet
        return forecast(lambda dice: perform(action, sheet, inputs, dice))

    def seats(self) -> list[tuple[fight.Seat, fight.Seat | None]]:
        """Everybody in turn order: as they are, and as the page shows them."""
        shown = {seat.character.id: seat for seat in fight.seats(self.then)} if self.then else {}
        return [(seat, shown.get(seat.character.id)) for seat in fight.seats(self.visit)]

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


def _state(visit: Visit) -> dict[str, str]:
    character = visit.character
    values = {**character.values, **visit.request.get("inputs", {}), "name": character.name}
    return {key: repr(value) for key, value in values.items()}
