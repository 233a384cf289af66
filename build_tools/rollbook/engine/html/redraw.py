"""Draws widgets: whole, or only as much as a page needs to be up to date."""

from collections.abc import Iterable
from typing import NamedTuple

from rollbook.engine.html.environment import macros
from rollbook.engine.html.glance import kind_of, names_in_line
from rollbook.engine.html.view import View
from rollbook.engine.model.game import Game
from rollbook.engine.requests.context import Context, open_context
from rollbook.engine.requests.request import Request

OWN_TEMPLATES = ("dock", "roster", "card")
# Each runs a calculator many times, for its odds or its rows.
SLOW_KINDS = ("action", "table", "ruling", "rows")


class Redrawn(NamedTuple):
    html: dict[str, str]  # whole widgets, by name
    parts: dict[str, str]  # single parts, by id
    owed: list[str]  # the ids of parts that are out of date, but were left for the next request


def draw_samples(
    game: Game, names: Iterable[str], base: str, opens_rulings: bool = False
) -> dict[str, str]:
    """Widgets as a built page has them. `base` leads from it to the game's first page."""
    view = View(open_context(game, Request(base=base)), opens_rulings=opens_rulings)
    return {name: _whole(view, name) for name in names}


def draw(context: Context, names: Iterable[str]) -> dict[str, str]:
    """Whole widgets, by name."""
    view = View(context)
    return {name: _whole(view, name) for name in names}


def redraw(context: Context, then: Context | None) -> Redrawn:
    """What brings the request's widgets up to date, on a page that shows the context `then`.

    If that is not known, all is drawn afresh but what looks the same for everybody.
    """
    game, request = context.game, context.request
    framed = [name for name in request.widgets if game.widgets[name].look in OWN_TEMPLATES]
    listed = [name for name in request.widgets if name not in framed]
    if then is None or (then.own and not context.own):
        varying = [name for name in listed if game.varies(game.widgets[name])]
        return Redrawn(draw(context, [*framed, *varying]), {}, [])

    view = View(context, then)
    was_owed = set(request.drawn.owed if request.drawn else ())
    parts, owed = {}, []
    for widget in listed:
        for name in game.widgets[widget].parts:
            id_ = f"{widget}--{name}"
            if view.changed.isdisjoint(game.reads[name]) and id_ not in was_owed:
                continue
            if _can_wait(view, widget, name):
                owed.append(id_)
            else:
                parts[id_] = str(view.part(widget, name))
        in_line = names_in_line(game, widget)
        if any(not view.changed.isdisjoint(game.reads[name]) for name in in_line):
            parts[f"rb-line--{widget}"] = str(view.line(widget))
    if not (view.changed or context.unreadable or then.unreadable):
        framed = [name for name in framed if game.widgets[name].look != "dock"]
    return Redrawn({name: _whole(view, name) for name in framed}, parts, owed)


def _can_wait(view: View, widget: str, name: str) -> bool:
    """While the reader types in one widget, the slow parts of the others come a frame later."""
    typing_in = view.context.request.typing_in
    is_elsewhere = bool(typing_in) and widget != typing_in
    return is_elsewhere and name not in view.changed and kind_of(view.game, name) in SLOW_KINDS


def _whole(view: View, name: str) -> str:
    widget = view.game.widgets[name]
    template = widget.look if widget.look in OWN_TEMPLATES else "widget"
    return str(macros(template).draw(view, name, widget))
