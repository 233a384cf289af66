"""Declares tracks: numbers that count up from 0 towards a limit, as stress and clocks do."""

from rollbook.compiler.declarations import AMOUNT
from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.engine.model.game import Action, Pool, Stat

VERBS = ("Mark", "Clear")


def declare_tracks(draft: Draft) -> None:
    """A track is a pool that starts empty. Its limit is a field or stat, made for it if need be."""
    sidecar = draft.sidecar
    for name, given in sidecar.section("fields").items():
        place = ("fields", name)
        if "track" not in given:
            if "verbs" in given:
                raise sidecar.error((*place, "verbs"), "Only a track has verbs.", 'Add "track: 6".')
            continue
        field = draft.fields[name]
        if field.type != "number" or name in draft.pools:
            problem = f'"{name}" cannot be a track.'
            raise sidecar.error(place, problem, 'Remove its "type", its choices or its pool.')
        verbs = given.get("verbs", VERBS)
        if len(verbs) != len(VERBS):
            problem = "A track has two verbs, for up and for down."
            raise sidecar.error((*place, "verbs"), problem, "Write it like [Take, Relieve].")
        draft.fields[name] = field.replace(min=0, default=field.default or 0)
        actions = [f"{usual.lower()}_{name}" for usual in VERBS]
        for action, verb, kind in zip(actions, verbs, ("regain", "lose"), strict=True):
            draft.claim(action, draft.declared(*place))
            label = f"{verb} {field.label}"
            draft.actions[action] = Action(action, label, kind, [name], inputs=[AMOUNT], field=name)
        draft.pools[name] = Pool(_limit(draft, name, given["track"]), actions, counts_up=True)


def _limit(draft: Draft, name: str, text: str) -> str:
    place = ("fields", name, "track")
    formula, needs, rolls = read_formula(draft, place, text)
    if rolls or not (needs or formula.strip("0")):
        advice = "Give the number of its boxes, or a formula with no dice."
        raise draft.sidecar.error(place, f'"{text}" is no length for a track.', advice)
    if needs and formula == f"{{{needs[0]}}}":
        return needs[0]
    limit = f"{name}_boxes"
    draft.claim(limit, draft.declared("fields", name))
    draft.stats[limit] = Stat(
        limit, f"{draft.fields[name].label} boxes", "stat", needs, (), formula
    )
    draft.local.add(limit)
    return limit
