"""Settles how the roster orders a fight, and what it needs to hold creatures."""

from collections.abc import Sequence

from rollbook.compiler.creatures.gathering import Creatures
from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.engine.model.game import Action, Roster
from rollbook.text.names import identifier


def ready_to_fight(draft: Draft, roster: Roster, creatures: Creatures) -> Roster:
    """The laid-out roster, with its `order` read and any hit points first in each list."""
    roster = _with_order(draft, roster)
    health, given = creatures.health, draft.sidecar.section("roster")
    if "actions" not in given:  # A row's attack is for the one to act, who can pick the row.
        every = (draft.actions[name] for name in roster.actions)
        roster = roster._replace(actions=[a.name for a in every if not (a.each and a.targets)])
    if not health:
        return roster
    if "columns" not in given:
        roster = roster._replace(columns=_led_by(draft, health, roster.columns))
    if "card" not in given:
        roster = roster._replace(card=_led_by(draft, health, roster.card))
    if "actions" not in given:
        actions = sorted(roster.actions, key=lambda name: not _moves(draft.actions[name], health))
        roster = roster._replace(actions=actions)
    return roster._replace(health=health, attacks=creatures.attacks)


def _with_order(draft: Draft, roster: Roster) -> Roster:
    """The roster with its turn order as the name of a field or stat, or else as a formula."""
    sidecar, written = draft.sidecar, roster.order
    is_rolled = False
    if _is_name(written) and identifier(written) in draft.values:
        roster = roster._replace(order=identifier(written))
        if not draft.is_number(roster.order):
            advice = "The highest goes first, so name a number or give a formula."
            raise sidecar.error(("roster", "order"), f'"{written}" is no number.', advice)
    elif written:
        formula, needs, is_rolled = read_formula(draft, ("roster", "order"), written)
        roster = roster._replace(order="", order_roll=formula, order_needs=needs)
    if roster.each_round and not is_rolled:
        problem = "The turn order has no dice to roll each round."
        raise sidecar.error(("roster", "each_round"), problem, 'Add one like "order: d6".')
    return roster


def _is_name(written: str) -> bool:
    return not any(sign in written for sign in "+*/()")


def _led_by(draft: Draft, health: str, names: Sequence[str]) -> list[str]:
    """The names with `health` first, and without its maximum or the text's own formulas."""
    left_out = {health, *draft.local, *draft.detected}
    if health in draft.pools:
        left_out.add(draft.pools[health].of)
    return [health, *(name for name in names if name not in left_out)]


def _moves(action: Action, field: str) -> bool:
    return action.field == field and action.kind in ("lose", "regain")
