"""Draws widgets: whole, or only as much as a page needs to be up to date."""

from collections.abc import Iterable, Sequence

from rollbook.engine.html.environment import macros
from rollbook.engine.html.view import View
from rollbook.engine.requests.context import Visit

OWN_TEMPLATES = ("dock", "roster", "card")


def draw(visit: Visit, names: Iterable[str]) -> dict[str, str]:
    view = View(visit)
    return {name: _whole(view, name) for name in names}


def redraw(
    visit: Visit, names: Sequence[str], then: Visit | None
) -> tuple[dict[str, str], dict[str, str]]:
    """Whole widgets by name, and single parts by id, for a page that shows the visit `then`.

    If that is not known, all is drawn afresh but what looks the same for everybody.
    """
    widgets, reads = visit.game.widgets, visit.game.reads
    framed = [name for name in names if widgets[name].look in OWN_TEMPLATES]
    listed = [name for name in names if name not in framed]
    if then is None or (then.own and not visit.own):
        varying = [name for name in listed if visit.game.varies(widgets[name])]
        return draw(visit, [*framed, *varying]), {}
    view = View(visit, then)
    parts = {
        f"{widget}--{name}": str(view.part(widget, name))
        for widget in listed
        for name in widgets[widget].parts
        if not view.changed.isdisjoint(reads[name])
    }
    return {name: _whole(view, name) for name in framed}, parts


def _whole(view: View, name: str) -> str:
    widget = view.game.widgets[name]
    template = widget.look if widget.look in OWN_TEMPLATES else "widget"
    return str(macros(template).draw(view, name, widget))
