"""Reads which actions each state of a character bars."""

from rollbook.compiler.draft import Draft
from rollbook.engine.model.game import NEW, State


def read_states(draft: Draft) -> dict[str, State]:
    """The sidecar's states, in its order. A list of what one allows becomes a list of the rest."""
    sidecar = draft.sidecar
    actions = [name for name in draft.actions if name != NEW]
    states = {}
    for name, given in sidecar.section("states").items():
        place = ("states", name)
        sidecar.require(place, name, draft.values, "field or stat")
        if ("bars" in given) == ("allows" in given):
            problem = f'"{name}" needs one of "bars" and "allows".'
            raise sidecar.error(place, problem, "List the actions that it stops, or the others.")
        for key in ("bars", "allows", "offers"):
            sidecar.require((*place, key), given.get(key, ()), actions, "action on a character")
        if "bars" in given:
            bars = given["bars"]
        else:
            bars = [action for action in actions if action not in given["allows"]]
        offers = given.get("offers", "")
        if offers in bars:
            problem = f'"{name}" offers "{offers}", and bars it too.'
            raise sidecar.error((*place, "offers"), problem, "Allow it, or offer another.")
        states[name] = State(given["say"], bars, offers)
    return states
