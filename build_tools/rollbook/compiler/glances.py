"""Decides what sums each widget up, so that no edit in the page has to work that out."""

from collections.abc import Mapping

from rollbook.compiler.draft import Draft
from rollbook.engine.model.game import NEW, Widget

MOST_ANSWERS = 3  # More would not fit a line.


def with_glances(draft: Draft, widgets: Mapping[str, Widget]) -> dict[str, Widget]:
    """The widgets, with the `key` and `checks` of those beside a rule or on the sheet."""
    return {
        name: widget._replace(key=_key(draft, name, widget), checks=_stats(draft, widget, "check"))
        if widget.look in ("rule", "sheet")
        else widget
        for name, widget in widgets.items()
    }


def _key(draft: Draft, name: str, widget: Widget) -> tuple[str, ...]:
    pools = [part for part in widget.show if part in draft.pools]
    fields = [draft.fields[part] for part in widget.show if part in draft.fields]
    entered = [
        field.name
        for field in fields
        if field.name not in pools and field.type not in ("notes", "rows")
    ]
    if widget.look == "sheet":
        return tuple(entered)
    in_pools = {*pools, *(draft.pools[pool].of for pool in pools)}
    worked_out = [
        part
        for part in _stats(draft, widget, "stat")
        if part in widget.show and part not in in_pools
    ]
    if name == NEW:
        return (*entered, *pools, *worked_out)
    return tuple(sorted([*pools, *worked_out], key=lambda part: part != name)[:MOST_ANSWERS])


def _stats(draft: Draft, widget: Widget, kind: str) -> tuple[str, ...]:
    stats = draft.stats
    return tuple(part for part in widget.parts if part in stats and stats[part].kind == kind)
