"""Reads what a formula action does to its target: `harms`, `heals`, `less`, `hit` and `against`."""

import re
from collections.abc import Mapping
from typing import Any

from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar import Place
from rollbook.engine.errors import nearest
from rollbook.engine.model.fields import CharacterInput, NumberField
from rollbook.engine.model.game import TARGET, Action, Aim

KEYS = frozenset(Aim._fields)


def as_check(hit: str) -> str:
    """A hit roll with brackets, so that "2d6 <= Wits" compares the total and counts no dice."""
    return re.sub(r"(.+) ([<>]=?|[≤≥=]) (.+)", r"(\1)\2\3", hit)


def aimed(draft: Draft, action: Action, hit: str, is_compared: bool) -> Action:
    """The action with the aim that the sidecar gives it, if any, and an input for its target.

    `hit` is its hit roll, already read. If that `is_compared`, it has its own number to reach.
    """
    place = ("actions", action.name)
    given = draft.sidecar.section("actions")[action.name]
    if KEYS.isdisjoint(given):
        return action
    _check_keys(draft, place, given, is_compared)
    changed = [name for name, field in draft.fields.items() if type(field) is NumberField]
    for key in ("harms", "heals"):
        draft.sidecar.require((*place, key), given.get(key, ()), changed, "field with a number")
    for key in ("less", "against"):
        if key in given and not (given[key] in draft.values and draft.is_number(given[key])):
            advice = f"Name one of the target's. {nearest(given[key], draft.values)}"
            raise draft.sidecar.error((*place, key), f'"{given[key]}" is no number.', advice)
    aim = Aim(**{key: given[key] for key in KEYS & given.keys()})._replace(hit=hit)
    return action._replace(aim=aim, inputs=[*action.inputs, CharacterInput(TARGET, "Target")])


def _check_keys(draft: Draft, place: Place, given: Mapping[str, Any], is_compared: bool) -> None:
    name = place[-1]
    mistakes = (
        (
            bool(given.get("harms")) == bool(given.get("heals")),
            f'"{name}" needs one of "harms" and "heals".',
            "Name the target's field that its roll changes.",
        ),
        (
            bool(given.get("heals")) and (len(given["heals"]) > 1 or "less" in given),
            f'"{name}" can heal one field, with nothing taken off.',
            "Use a calculator for more.",
        ),
        (
            "target" in given or "bands" in given,
            f'The formula of "{name}" is an amount, so it has no bands or target.',
            'Put the roll that must succeed under "hit".',
        ),
        (
            "against" in given and "hit" not in given,
            f'"{name}" has nothing to roll against {given.get("against")}.',
            'Add a roll, such as "hit: d20".',
        ),
        (
            "hit" in given and is_compared == ("against" in given),
            f'The hit roll of "{name}" needs one number to reach.',
            'Name the target\'s under "against", or else write it like "d20 >= 11".',
        ),
        (
            TARGET in given.get("inputs", {}),
            f'The input "{TARGET}" is the character that "{name}" is aimed at.',
            "Give yours another name.",
        ),
    )
    for is_made, problem, advice in mistakes:
        if is_made:
            raise draft.sidecar.error(place, problem, advice)
