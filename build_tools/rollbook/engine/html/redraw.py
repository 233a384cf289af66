"""Draws widgets: whole, or only as much as a page needs to be up to date."""

from collections.abc import Iterable, Sequence

from rollbook.engine.html.environment import macros
from rollbook.engine.html.glance import names_in_line
from rollbook.engine.html.view import View
from rollbook.engine.model.game import Game
from rollbook.engine.requests.context import Context, open_context
from rollbook.engine.requests.request import Request

OWN_TEMPLATES = ("dock", "roster", "card")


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


def redraw(
    context: Context, names: Sequence[str], then: Context | None
) -> tuple[dict[str, str], dict[str, str]]:
    """Whole widgets by name, and single parts by id, for a page that shows the context `then`.

    If that is not known, all is drawn afresh but what looks the same for everybody.
    """
    game = context.game
    widgets, reads = game.widgets, game.reads
    framed = [name for name in names if widgets[name].look in OWN_TEMPLATES]
    listed = [name for name in names if name not in framed]
    if then is None or (then.own and not context.own):
        varying = [name for name in listed if game.varies(widgets[name])]
        return draw(context, [*framed, *varying]), {}
    view = View(context, then)
    parts = {
        f"{widget}--{name}": str(view.part(widget, name))
        for widget in listed
        for name in widgets[widget].parts
        if not view.changed.isdisjoint(reads[name])
    }
    parts |= {
        f"rb-line--{widget}": str(view.line(widget))
        for widget in listed
        if any(not view.changed.isdisjoint(reads[name]) for name in names_in_line(game, widget))
    }
    return {name: _whole(view, name) for name in framed}, parts


def _whole(view: View, name: str) -> str:
    widget = view.game.widgets[name]
    template = widget.look if widget.look in OWN_TEMPLATES else "widget"
    return str(macros(template).draw(view, name, widget))
