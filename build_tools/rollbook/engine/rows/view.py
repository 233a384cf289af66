"""What rows.html may ask about one pick or one list of rows."""

import re
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any

from rollbook.engine.actions.forecast import Forecast
from rollbook.engine.display import listing
from rollbook.engine.model.fields import ChoiceField, Field, NotesField
from rollbook.engine.model.game import Action
from rollbook.engine.model.paths import read_path
from rollbook.engine.rows.acting import actions_for, forecast_for, row_input
from rollbook.engine.rows.columns import ticks
from rollbook.engine.rows.fields import PickField, RecordField
from rollbook.engine.rows.row import Row
from rollbook.engine.rows.row_list import EARLIER
from rollbook.engine.rows.saved import saved_for
from rollbook.engine.rows.undoing import by_id
from rollbook.engine.rows.wording import details_of, remarks_of

if TYPE_CHECKING:
    from rollbook.engine.html.view import View

MOST_FORECASTS = 8  # rows, for one action

# A link comes from a stored document, which anybody may have written.
_WITHIN_THE_GAME = re.compile(r"(?:\w[\w%-]*/)*(?:#[\w%.-]*)?")


class RecordsView:
    """The field `name`, as the character of a `View` has it."""

    def __init__(self, view: "View", name: str) -> None:
        field = view.game.fields[name]
        assert isinstance(field, RecordField)
        self._view = view
        self.field = field
        self.value = view.sheet[name]
        self.actions = [each for each in view.game.actions.values() if each.each == name]
        self.ticked = [column for column in field.columns.values() if ticks(column)]

    @cached_property
    def saved(self) -> list[str]:
        return list(saved_for(self._view.context.table, self.field))

    def listed(self, prefix: str) -> list[Row | str]:
        """The rows to draw, between stand-ins for those that the page already shows as they are.

        The stand-ins are HTML, and so is `prefix`, which starts the id of each row's element.
        """
        shown = self._shown()
        listed: list[Row | str] = []
        for is_same, rows in groupby(self.value, lambda row: shown.get(row.id) == row.stored):
            if is_same:  # An id holds only letters, digits and underscores.
                stand_ins = [f'<li id="{prefix}{row.id}" data-same></li>' for row in rows]
                listed.append("\n".join(stand_ins))
            else:
                listed += rows
        return listed

    def _shown(self) -> dict[str, Any]:
        """By id, the stored rows that the page shows. One that is being edited is left out."""
        view, name = self._view, self.field.name
        others = set(view.game.reads[name]) - {name, *(action.name for action in self.actions)}
        if view.then is None or not view.changed.isdisjoint(others):
            return {}
        shown = by_id(view.then.character.values.get(name)) or {}
        for edited in read_path(view.context.request.arguments.get("field", "")).steps[:1]:
            shown.pop(edited, None)
        return shown

    @property
    def earlier_box(self) -> Field:
        return NotesField(EARLIER, "Written earlier")

    @property
    def choice(self) -> Field:
        """A pick's list: the reader's own records, and the book's."""
        assert isinstance(self.field, PickField)
        choices = {name: name for name in (*self.saved, *self.field.names)}
        field = self.field
        return ChoiceField(field.name, field.label, choices=choices, hint=field.hint)

    @property
    def filled(self) -> str:
        """The labels of the fields that are saved with a pick."""
        game = self._view.game
        names = self.field.fills if isinstance(self.field, PickField) else ()
        return listing(map(game.label, names)) if names else ""

    def details(self, row: Row) -> str:
        return details_of(row)

    def remarks(self, row: Row) -> str:
        return "\n".join(remarks_of(row))

    def link(self, row: Row) -> str:
        link = row.source.get("link")
        is_ours = link and isinstance(link, str) and _WITHIN_THE_GAME.fullmatch(link)
        return f"{self._view.base}{link}" if is_ours else ""

    def odds_at_target(self, action: Action) -> list[tuple[Row, Forecast]]:
        """For the rows that can do it, once the reader has picked a target."""
        view = self._view
        if not any(view.typed.get(f"{action.name}.{name}") for name in action.targets):
            return []
        rows = row_input(action).fitting(self.value)[:MOST_FORECASTS]
        found = ((row, forecast_for(row, action, view.context, view.sheet)) for row in rows)
        return [(row, odds) for row, odds in found if odds and odds.verdicts]

    def actions_of(self, row: Row) -> list[Action]:
        return actions_for(row, self._view.game)
