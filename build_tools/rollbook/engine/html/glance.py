"""What a widget says at a glance: its line while it is folded, or the sheet's steps."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.engine.model.game import Game, Widget
from rollbook.engine.model.sheet import Sheet

SHEET_HEAD = "sheet--name"  # the widget at the top of the sheet


class Answer(NamedTuple):
    """A value in a folded widget's line."""

    label: str
    text: str
    stat: str  # its name, if it is a stat
    top: "Answer | None" = None  # a pool's maximum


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


def answers(sheet: Sheet, widget: Widget) -> list[Answer]:
    """Those of a widget's key values that the character has."""
    return [answer for name in widget.key if (answer := _answer(sheet, name))]


def _answer(sheet: Sheet, name: str) -> Answer | None:
    game = sheet.game
    if not (text := sheet.text(name)):
        return None
    top = _answer(sheet, game.pools[name].of) if name in game.pools else None
    return Answer(game.label(name), text, name if name in game.stats else "", top)


def is_warned(sheet: Sheet, widget: Widget) -> bool:
    return any(sheet[check] for check in widget.checks)


def is_aside(game: Game, widget: Widget) -> bool:
    """Whether it is no calculator, but a ruling, an analysis, an example or only a store."""
    kinds = {kind_of(game, part) for part in widget.show} - {"check"}
    only_stores = bool(kinds) and kinds <= {"field", "pick"}
    is_analysis = kinds <= {"table", "example"} and not game.varies(widget)
    return widget.look == "ruling" or only_stores or is_analysis


def caption(game: Game, widget: Widget) -> str:
    """Its title, or else the labels of what it works out, or does, or stores."""
    parts = [part for part in widget.show if part not in widget.checks] or widget.show
    for named in (game.stats, game.actions, game.examples, game.fields):
        if labels := [named[part].label for part in parts if part in named]:
            return widget.title or " · ".join(labels)
    return widget.title or "Name"


def steps(sheet: Sheet) -> list[Step]:
    """The sections of the sheet that ask something of the player, in order."""
    return [
        Step(
            name,
            widget.title,
            blanks=sum(sheet[field] in (None, "") for field in widget.key),
            is_warned=is_warned(sheet, widget),
        )
        for name, widget in sheet.game.widgets.items()
        if widget.look == "sheet" and (widget.key or widget.checks)
    ]


def names_in_line(game: Game, name: str) -> Sequence[str]:
    """The fields and stats that a widget's line is drawn from."""
    widget = game.widgets[name]
    if name == SHEET_HEAD:
        sections = (each for each in game.widgets.values() if each.look == "sheet")
        return [part for section in sections for part in (*section.key, *section.checks)]
    return (*widget.key, *widget.checks) if widget.look == "rule" else ()
