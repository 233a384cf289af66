"""Checks that every name a stat or action asks for exists, and finds what each one reads."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from rollbook.compiler.draft import Draft
from rollbook.engine.errors import DesignError, nearest
from rollbook.engine.model.game import Action, State
from rollbook.engine.rows.fields import RecordField

DEEPEST = 60  # stats that each need the last; the browser's stack is small


def wire(draft: Draft, states: Mapping[str, State]) -> dict[str, list[str]]:
    """For each name, the fields, and the actions' inputs, that can change what it shows."""
    values = draft.values
    for name, noted in draft.rulings.items():
        draft.sidecar.require(("rulings", name, "shows"), noted.shows, values, "field or stat")
    needs: dict[str, list[str]] = {name: [] for name in draft.origins}
    for name, wired in (draft.stats | draft.actions).items():
        for need in wired.needs:
            if need == "dice" and name in draft.stats:
                advice = "Mark it with @action, and keep the roll in a field."
                raise DesignError(*draft.origins[name], f'The stat "{name}" asks for dice.', advice)
            if need not in values and need not in ("dice", "sheet"):
                problem = f'"{name}" asks for "{need}", which is no field or stat.'
                inputs = " For the reader to type it in, put * before it." * (name in draft.actions)
                raise DesignError(*draft.origins[name], problem, nearest(need, values) + inputs)
        needs[name] = [need for need in wired.needs if need != "dice"]
        if isinstance(wired, Action) and wired.each:
            needs[name].append(wired.each)
    for name, field in draft.fields.items():
        for column in field.worked.values() if isinstance(field, RecordField) else ():
            for need in column.needs:
                if need not in values:
                    problem = f'"{column.name}" asks for "{need}", which is no field or stat.'
                    raise DesignError(*draft.origins[name], problem, nearest(need, values))
            needs[name] += column.needs
    for name, state in states.items():
        for action in state.bars:
            needs[action].append(name)
    needs["sheet"] = list(draft.fields)
    for name, pool in draft.pools.items():
        if name in draft.fields:
            needs[name].append(pool.of)

    reads: dict[str, set[str]] = {}
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(needs).static_order():
            reads[name] = {name} if name in draft.fields else set()
            reads[name].update(*(reads[need] for need in needs[name]))
            depths[name] = 1 + max((depths[need] for need in needs[name]), default=0)
            if depths[name] > DEEPEST:
                problem = f'"{name}" ends a chain of more than {DEEPEST} stats.'
                raise DesignError(*draft.origins[name], problem, "Merge some of them.")
    except CycleError as error:
        circle = error.args[1][::-1]
        origin = next(draft.origins[name] for name in circle if name in draft.origins)
        problem = f"These need each other in a circle: {' → '.join(circle)}."
        raise DesignError(*origin, problem, "Make one of them a field.") from None

    def shows(name: str) -> set[str]:
        if action := draft.actions.get(name):
            # Only an action that rolls has odds, which hang on what it needs.
            needed = [name] if action.rolls or action.each else []
            return {name}.union(*(reads[each] for each in (*needed, *action.tiles)))
        pool, ruling = draft.pools.get(name), draft.rulings.get(name)
        others = [pool.of] if pool else ruling.shows if ruling else []
        # Rows show the inputs of their own actions.
        inputs = (key for key, action in draft.actions.items() if action.each == name)
        return reads[name].union(inputs, *(reads[other] for other in others))

    return {name: sorted(shows(name)) for name in draft.origins} | {"name": ["name"]}
