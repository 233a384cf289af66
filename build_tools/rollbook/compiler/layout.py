"""Decides what each widget shows: as the sidecar says, or else by sensible defaults."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rollbook.compiler.draft import Draft
from rollbook.compiler.glances import with_glances
from rollbook.compiler.sidecar import Place
from rollbook.engine.model.game import NEW, Roster, Widget
from rollbook.text.names import unused

MOST_KEY_NUMBERS = 6
MOST_FIRST_SHOWN = 12
MOST_ON_A_CARD = 30

Sections = Mapping[str, Sequence[str]]  # the names under each title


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
    numbers = [*draft.pools, *_worked_out(draft), *_single_values(draft)]
    key = sidecar.data.get("key") or numbers[:MOST_KEY_NUMBERS]
    sidecar.require(("key",), key, draft.values, "field or stat")
    widgets = {"sheet--name": Widget("", [NEW, "name"], look="sheet")}
    for look, default in (("sheet", _default_sheet(draft)), ("play", _default_play(draft, key))):
        sections: Sections = sidecar.section(look) or default
        for number, (title, names) in enumerate(sections.items(), 1):
            if names:
                shown = _parts(draft, (look, title), names)
                widgets[f"{look}--{number}"] = Widget(title, shown, look=look)
    widgets |= {look: Widget("", key, look=look) for look in ("dock", "card", "roster")}
    return with_glances(draft, widgets), _roster(draft, key)


def _default_sheet(draft: Draft) -> Sections:
    checks = [name for name, stat in draft.stats.items() if stat.kind == "check"]
    states = draft.sidecar.section("states")  # One of these speaks up when it bars an action.
    return {
        "Scores": [*_single_values(draft), *checks],
        "Pools": list(draft.pools),
        "Worked out": [name for name in _worked_out(draft) if name not in states],
        **{draft.fields[name].label: [name] for name in _lists(draft)},
    }


def _default_play(draft: Draft, key: Sequence[str]) -> Sections:
    pooled = {action for pool in draft.pools.values() for action in pool.actions}
    loose = [
        name
        for name, action in draft.actions.items()
        if name not in (NEW, *pooled) and not (action.draws or action.field or action.each)
    ]
    # Rows that have buttons are among the actions.
    have_buttons = {action.each for action in draft.actions.values()}
    lists = _lists(draft)
    return {
        "Pools": list(draft.pools),
        "At a glance": [name for name in key if name not in draft.pools],
        "Actions": [*loose, *(name for name in lists if name in have_buttons)],
        **{draft.fields[name].label: [name] for name in lists if name not in have_buttons},
    }


def _roster(draft: Draft, key: Sequence[str]) -> Roster:
    sidecar, actions = draft.sidecar, _plain_actions(draft)
    given = sidecar.section("roster")
    for option, names in given.items():
        if option in ("actions", "end_of_turn"):
            sidecar.require(("roster", option), names, actions, "action for a roster")
        elif option not in ("ties", "round_seconds", "order", "sides", "each_round"):
            sidecar.require(("roster", option), names, draft.values, "field or stat")
    values = [*_single_values(draft), *draft.pools, *_worked_out(draft), *_lists(draft)]
    return Roster(key, list(dict.fromkeys(values))[:MOST_ON_A_CARD], actions)._replace(**given)


def _plain_actions(draft: Draft) -> list[str]:
    """Those that one button does to a character who has been made."""
    return [
        name
        for name, action in draft.actions.items()
        if name != NEW and not action.tiles and not action.draws
    ]


def _worked_out(draft: Draft) -> list[str]:
    apart = {*draft.pools, *draft.local}
    return [name for name, stat in draft.stats.items() if stat.kind == "stat" and name not in apart]


def _single_values(draft: Draft) -> list[str]:
    return [name for name in _entered(draft) if draft.fields[name].type != "rows"]


def _entered(draft: Draft) -> list[str]:
    apart = {*draft.rulings, *draft.pools, *draft.local}
    return [name for name in draft.fields if name not in apart]


def _first_shown(draft: Draft) -> list[str]:
    """What a new character is shown by: its first fields, and all that it draws from the book."""
    drawn = {action.field for action in draft.actions.values() if action.draws}
    first = _single_values(draft)[:MOST_FIRST_SHOWN]
    shown = [name for name in _entered(draft) if name in first or name in drawn]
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
