"""What a widget says at a glance: the one line that stands for it while it is folded."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.engine.model.game import NEW, Game, Widget
from rollbook.engine.model.sheet import Sheet

MOST_ANSWERS = 3  # More would not fit a line.
SHEET_HEAD = "sheet--name"  # the widget at the top of the sheet


class Glance(NamedTuple):
    """A folded widget's line. It is the same for every character, but for the values."""

    caption: str  # what the widget holds, for a line with no answer to give
    answers: Sequence[str]  # the names whose values it gives
    checks: Sequence[str]  # it shows a mark if any of these has a warning
    is_aside: bool  # it only stores values, or is an analysis or an example


class Step(NamedTuple):
    """A section of the sheet, and how much of it is still to do."""

    widget: str
    title: str
    blanks: int
    is_warned: bool


def kind_of(game: Game, name: str) -> str:
    """Which macro of parts.html, or of rows.html, draws this name."""
    if name == "name":
        return name
    if name in game.pools:
        return "pool"
    if name in game.rulings:
        return "ruling"
    if name in game.stats:
        return game.stats[name].kind
    if name in game.fields and game.fields[name].holds_records:
        return game.fields[name].type
    return "action" if name in game.actions else "example" if name in game.examples else "field"


def glance(game: Game, name: str) -> Glance:
    """The line of a widget that stands beside a rule."""
    widget = game.widgets[name]
    kinds = {part: kind_of(game, part) for part in widget.show}
    tops = {game.pools[part].of for part in widget.show if part in game.pools}
    worked_out = [part for part in widget.show if kinds[part] == "stat" and part not in tops]
    pools = [part for part in widget.show if kinds[part] == "pool"]
    if name == NEW:
        entered = [part for part in widget.show if kinds[part] in ("pick", "field")]
        answers = [*entered, *pools, *worked_out]
    else:
        answers = sorted([*pools, *worked_out], key=lambda part: part != name)[:MOST_ANSWERS]
    only_stores = set(kinds.values()) - {"check"} in ({"field"}, {"pick"}, {"field", "pick"})
    is_analysis = set(kinds.values()) <= {"table", "example"} and not game.varies(widget)
    checks = [part for part in widget.parts if kind_of(game, part) == "check"]
    return Glance(
        widget.title or _caption(game, widget), answers, checks, only_stores or is_analysis
    )


def _caption(game: Game, widget: Widget) -> str:
    """The labels of what it works out, or else of what it does, or else of what it stores."""
    for named in (game.stats, game.actions, game.examples, game.fields):
        parts = [part for part in widget.show if part in named and kind_of(game, part) != "check"]
        if parts:
            return " · ".join(named[part].label for part in parts)
    return (
        " · ".join(game.stats[part].label for part in widget.show if part in game.stats) or "Name"
    )


def steps(sheet: Sheet) -> list[Step]:
    """The sections of the sheet that ask something of the player, in order."""
    found = []
    for name, widget in sheet.game.widgets.items():
        asked = _asked(sheet.game, widget)
        if not asked:
            continue
        fields = [part for part in asked if part in sheet.game.fields]
        blanks = sum(sheet[part] in (None, "") for part in fields)
        is_warned = any(sheet[part] for part in asked if part not in fields)
        found.append(Step(name, widget.title, blanks, is_warned))
    return found


def _asked(game: Game, widget: Widget) -> list[str]:
    """A sheet's checks, and the fields that are there to be filled in. Notes are not."""
    if widget.look != "sheet":
        return []
    kinds = {part: kind_of(game, part) for part in widget.show}
    return [
        part
        for part, kind in kinds.items()
        if kind in ("check", "pick") or (kind == "field" and game.fields[part].type != "notes")
    ]


def names_in_line(game: Game, name: str) -> list[str]:
    """The fields and stats that a widget's line is drawn from."""
    if name == SHEET_HEAD:
        return [part for widget in game.widgets.values() for part in _asked(game, widget)]
    if game.widgets[name].look != "rule":
        return []
    line = glance(game, name)
    return [*line.answers, *line.checks]
