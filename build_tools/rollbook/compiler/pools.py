"""Declares pools, which count down from a maximum, and tracks, which count up towards one."""

from rollbook.compiler.draft import Draft, Origin
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.engine.errors import nearest
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.game import Action, Pool, Stat

AMOUNT = NumberField("amount", "Amount", default=1, min=0)
TRACK_VERBS = ("Mark", "Clear")


def declare_pools(draft: Draft) -> None:
    """A pool whose value is a field gets Lose and Regain, unless it lists its own actions."""
    sidecar = draft.sidecar
    for name, given in sidecar.section("pools").items():
        if name not in draft.values:
            advice = f'Add it under "fields". {nearest(name, draft.values)}'
            raise sidecar.error(("pools", name), f'"{name}" is no field or stat.', advice)
        sidecar.require(("pools", name, "of"), given["of"], draft.values, "field or stat")
        for part in (name, given["of"]):
            is_odd_field = part in draft.fields and draft.fields[part].type != "number"
            if is_odd_field or not draft.is_number(part):
                raise sidecar.error(("pools", name), f'"{part}" is no number.', "Name one that is.")
        actions = given.get("actions", [])
        sidecar.require(("pools", name, "actions"), actions, draft.actions, "action")
        if name in draft.fields and "actions" not in given:
            field = draft.fields[name]
            if "min" not in sidecar.section("fields").get(name, {}):
                draft.fields[name] = field.replace(min=0)
            actions = declare_lose_and_regain(draft, name, draft.declared("pools", name))
        _refuse_a_circle(draft, name, given["of"])
        draft.pools[name] = Pool(given["of"], actions)


def _refuse_a_circle(draft: Draft, name: str, top: str) -> None:
    while top != name and top in draft.pools:
        top = draft.pools[top].of
    if top == name:
        problem = f'"{name}" is its own maximum.'
        advice = 'Name the pool after its current value, and put the maximum under "of".'
        raise draft.sidecar.error(("pools", name, "of"), problem, advice)


def declare_lose_and_regain(draft: Draft, name: str, origin: Origin) -> list[str]:
    """Give a number field its two actions, and return their names."""
    for kind in ("lose", "regain"):
        _declare_change(draft, f"{kind}_{name}", name, kind, kind.title(), origin)
    return [f"lose_{name}", f"regain_{name}"]


def _declare_change(
    draft: Draft, action: str, field: str, kind: str, verb: str, origin: Origin
) -> None:
    """An action that moves a field by a typed amount: down for "lose", and up for "regain"."""
    draft.claim(action, origin)
    label = f"{verb} {draft.fields[field].bare_label}"
    draft.actions[action] = Action(action, label, kind, [field], inputs=[AMOUNT], field=field)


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
        verbs = given.get("verbs", TRACK_VERBS)
        if len(verbs) != len(TRACK_VERBS):
            problem = "A track has two verbs, for up and for down."
            raise sidecar.error((*place, "verbs"), problem, "Write it like [Take, Relieve].")
        draft.fields[name] = field.replace(min=0, default=field.default or 0)
        actions = [f"{usual.lower()}_{name}" for usual in TRACK_VERBS]
        for action, verb, kind in zip(actions, verbs, ("regain", "lose"), strict=True):
            _declare_change(draft, action, name, kind, verb, draft.declared(*place))
        draft.pools[name] = Pool(_limit(draft, name, given["track"]), actions, counts_up=True)


def _limit(draft: Draft, name: str, text: str) -> str:
    """The name of the field or stat that holds a track's number of boxes."""
    place = ("fields", name, "track")
    formula, needs, rolls = read_formula(draft, place, text)
    if rolls or not (needs or formula.strip("0")):
        advice = "Give the number of its boxes, or a formula with no dice."
        raise draft.sidecar.error(place, f'"{text}" is no length for a track.', advice)
    if needs and formula == f"{{{needs[0]}}}":
        return needs[0]
    limit = f"{name}_boxes"
    draft.claim(limit, draft.declared("fields", name))
    label = f"{draft.fields[name].label} boxes"
    draft.stats[limit] = Stat(limit, label, needs=needs, formula=formula)
    draft.local.add(limit)
    return limit
