"""Decides what each widget shows: as the sidecar says, or else by sensible defaults."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rollbook.compiler.draft import Draft
from rollbook.compiler.glances import with_glances
from rollbook.compiler.sidecar import Place
from rollbook.engine.model.game import NEW, Roster, Widget
from rollbook.text.names import unused

MOST_KEY_NUMBERS = 6


class Anchor(NamedTuple):
    """Where a widget, or the link from a value, wants to go."""

    term: str
    place: Place  # in the sidecar
    spot: tuple[int, int] | None = None  # a formula line's chapter and block


def rule_widgets(draft: Draft) -> tuple[dict[str, Widget], dict[str, Anchor]]:
    """The widgets that stand beside rules, and each one's anchor."""
    sidecar = draft.sidecar
    widgets: dict[str, Widget] = {}
    anchors: dict[str, Anchor] = {}
    for name, given in sidecar.section("widgets").items():
        place = ("widgets", name)
        if name in ("dock", "roster", "card", "dice") or name in draft.rulings:
            raise sidecar.error(
                place, f'"{name}" is the name of another widget.', "Choose another."
            )
        if "show" not in given:
            sidecar.require(place, name, draft.origins, 'stat or action, and has no "show"')
        show = _parts(draft, (*place, "show"), given.get("show") or _around(draft, name))
        more = _parts(draft, (*place, "more"), given.get("more", ()))
        more = [part for part in more if part not in show]
        widgets[name] = Widget(given.get("title", ""), show, more)
        if "term" in given:
            anchors[name] = Anchor(given["term"], (*place, "term"))
        elif name != NEW:
            raise sidecar.error(
                place, f'"{name}" has no "term".', "Name the rule it belongs beside."
            )
    shown = {name for widget in widgets.values() for name in widget.parts}
    wishes = {name: Anchor(_label(draft, name), (), spot) for name, spot in draft.detected.items()}
    wishes |= terms(draft, ("stats", "actions", "pools", "examples"))
    for name, anchor in wishes.items():
        if name not in shown:
            own = unused(name, widgets, "_")
            show = _parts(draft, ("widgets",), _around(draft, name))
            widgets[own], anchors[own] = Widget("", show), anchor
    widgets |= {name: Widget("", [name], look="ruling") for name in draft.rulings}
    anchors |= terms(draft, ("rulings",))
    if NEW in draft.actions:
        first = widgets.get(NEW) or Widget(show=_first_shown(draft))
        lead = [name for name in (NEW, "name") if name not in first.show]
        widgets[NEW] = first._replace(
            title=first.title or "Your character", show=[*lead, *first.show]
        )
    return with_glances(draft, widgets), anchors


def terms(draft: Draft, sections: Iterable[str]) -> dict[str, Anchor]:
    return {
        name: Anchor(given["term"], (section, name, "term"))
        for section in sections
        for name, given in draft.sidecar.section(section).items()
        if "term" in given
    }


def tool_widgets(draft: Draft) -> tuple[dict[str, Widget], Roster]:
    """The sheet, the play view, the dock, the home page's card and the roster."""
    sidecar = draft.sidecar
    pools, lists = list(draft.pools), _lists(draft)
    entered = [name for name in _entered(draft) if name not in lists]
    stats = [n for n, stat in draft.stats.items() if stat.kind == "stat" and n not in pools]
    stats = [name for name in stats if name not in draft.local]
    checks = [name for name, stat in draft.stats.items() if stat.kind == "check"]
    pooled = {action for pool in draft.pools.values() for action in pool.actions}
    actions = [name for name, action in draft.actions.items() if name != NEW and not action.tiles]
    actions = [name for name in actions if not draft.actions[name].draws]
    loose = [name for name in actions if name not in pooled and not draft.actions[name].field]
    loose = [name for name in loose if not draft.actions[name].each]
    own_sections = {draft.fields[name].label: [name] for name in lists}
    # In play, rows that have buttons are among the actions.
    in_play = [name for name in lists if any(each.each == name for each in draft.actions.values())]
    key = sidecar.data.get("key") or [*pools, *stats, *entered][:MOST_KEY_NUMBERS]
    sidecar.require(("key",), key, draft.values, "field or stat")
    defaults = {
        "sheet": {"Scores": [*entered, *checks], "Pools": pools, "Worked out": stats}
        | own_sections,
        "play": {
            "Pools": pools,
            "At a glance": [n for n in key if n not in pools],
            "Actions": [*loose, *in_play],
        }
        | {title: names for title, names in own_sections.items() if names[0] not in in_play},
    }
    widgets = {"sheet--name": Widget("", [NEW, "name"], look="sheet")}
    for look, default in defaults.items():
        sections: Mapping[str, Sequence[str]] = sidecar.section(look) or default
        for number, (title, names) in enumerate(sections.items(), 1):
            if names:
                shown = _parts(draft, (look, title), names)
                widgets[f"{look}--{number}"] = Widget(title, shown, look=look)
    widgets |= {look: Widget("", key, look=look) for look in ("dock", "card", "roster")}

    given = sidecar.section("roster")
    for option, names in given.items():
        if option in ("actions", "end_of_turn"):
            sidecar.require(("roster", option), names, actions, "action for a roster")
        elif option not in ("ties", "round_seconds", "order", "sides", "each_round"):
            sidecar.require(("roster", option), names, draft.values, "field or stat")
    card = list(dict.fromkeys([*entered, *pools, *stats, *lists]))[:30]
    return with_glances(draft, widgets), Roster(key, card, actions)._replace(**given)


def _entered(draft: Draft) -> list[str]:
    apart = {*draft.rulings, *draft.pools, *draft.local}
    return [name for name in draft.fields if name not in apart]


def _first_shown(draft: Draft) -> list[str]:
    """What a new character is shown by: its first fields, and all that it draws from the book."""
    entered, lists = _entered(draft), _lists(draft)
    drawn = {action.field for action in draft.actions.values() if action.draws}
    first = [name for name in entered if name not in lists][:12]
    shown = [name for name in entered if name in first or name in drawn]
    return sorted(
        shown, key=lambda name: name in drawn and draft.fields[name].type in ("notes", "rows")
    )


def _lists(draft: Draft) -> list[str]:
    return [name for name, field in draft.fields.items() if field.type == "rows"]


def _label(draft: Draft, name: str) -> str:
    return (draft.stats.get(name) or draft.actions[name]).label.removeprefix("Roll ")


def _around(draft: Draft, name: str) -> list[str]:
    """A stat or action, after what it is worked out from and before the field that it fills."""
    wired = draft.stats.get(name) or draft.actions.get(name)
    if not wired or name in draft.pools or name == NEW:
        return [name]
    needs = [n for n in wired.needs if n in draft.values and n not in draft.rulings]
    needs.sort(key=lambda need: need not in draft.fields)
    filled = getattr(wired, "field", "")
    return list(dict.fromkeys([*needs, name, *([filled] if filled else [])]))


def _parts(draft: Draft, place: Place, names: Sequence[str]) -> Sequence[str]:
    """The names, checked. Off the printed sheet, a pool is followed by its actions."""
    if any(name not in draft.origins or name in draft.rulings for name in set(names) - {"name"}):
        known = {name: None for name in (*draft.origins, "name") if name not in draft.rulings}
        draft.sidecar.require(place, names, known, "field, stat, action or example")
    if place[0] == "sheet":
        return list(dict.fromkeys(names))
    with_actions = (
        [name, *draft.pools[name].actions] if name in draft.pools else [name] for name in names
    )
    return list(dict.fromkeys(name for group in with_actions for name in group))
