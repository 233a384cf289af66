"""Checks that every name a stat or action asks for exists, and finds what each one reads."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from rollbook.compiler.draft import Draft
from rollbook.engine.errors import DesignError, nearest
from rollbook.engine.model.fields import Field
from rollbook.engine.model.game import Action, Stat, State
from rollbook.engine.rows.fields import RecordField

DEEPEST = 60  # stats that each need the last; the browser's stack is small


def wire(draft: Draft, states: Mapping[str, State]) -> dict[str, list[str]]:
    """For each name, the fields, and the actions' inputs, that can change what it shows.

    Raises DesignError for an unknown name, a circle, or a chain that is too long.
    """
    _check_names(draft)
    reads = _fields_read(draft, _direct_needs(draft, states))
    return {name: sorted(_shown(draft, name, reads)) for name in draft.origins} | {"name": ["name"]}


def _check_names(draft: Draft) -> None:
    values = draft.values
    for name, ruling in draft.rulings.items():
        draft.sidecar.require(("rulings", name, "shows"), ruling.shows, values, "field or stat")
    for name, wired in (draft.stats | draft.actions).items():
        for need in wired.needs:
            if need == "dice" and name in draft.stats:
                advice = "Mark it with @action, and keep the roll in a field."
                raise DesignError(*draft.origins[name], f'The stat "{name}" asks for dice.', advice)
            if need not in values and need not in ("dice", "sheet"):
                problem = f'"{name}" asks for "{need}", which is no field or stat.'
                inputs = " For the reader to type it in, put * before it." * (name in draft.actions)
                raise DesignError(*draft.origins[name], problem, nearest(need, values) + inputs)
    for name, field in draft.fields.items():
        for column in _worked_columns(field):
            for need in column.needs:
                if need not in values:
                    problem = f'"{column.name}" asks for "{need}", which is no field or stat.'
                    raise DesignError(*draft.origins[name], problem, nearest(need, values))


def _worked_columns(field: Field) -> Iterable[Stat]:
    return field.worked.values() if isinstance(field, RecordField) else ()


def _direct_needs(draft: Draft, states: Mapping[str, State]) -> dict[str, list[str]]:
    """For each name, those from which it is worked out, or which bar or bound it."""
    needs: dict[str, list[str]] = {name: [] for name in draft.origins}
    for name, wired in (draft.stats | draft.actions).items():
        needs[name] = [need for need in wired.needs if need != "dice"]
        if isinstance(wired, Action) and wired.each:
            needs[name].append(wired.each)
    for name, field in draft.fields.items():
        for column in _worked_columns(field):
            needs[name] += column.needs
    for name, state in states.items():
        for action in state.bars:
            needs[action].append(name)
    needs["sheet"] = list(draft.fields)
    for name, pool in draft.pools.items():
        if name in draft.fields:
            needs[name].append(pool.of)
    return needs


def _fields_read(draft: Draft, needs: Mapping[str, list[str]]) -> dict[str, set[str]]:
    """For each name, the fields that it needs, directly or through others. A field reads itself."""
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
    return reads


def _shown(draft: Draft, name: str, reads: Mapping[str, set[str]]) -> set[str]:
    """The fields, and the actions whose inputs, can change how one name is drawn."""
    if action := draft.actions.get(name):
        # Only an action that rolls has odds, which hang on what it needs.
        needed = [name] if action.rolls or action.each else []
        return {name}.union(*(reads[each] for each in (*needed, *action.tiles)))
    beside: Iterable[str] = ()
    if name in draft.pools:
        beside = [draft.pools[name].of]
    elif name in draft.rulings:
        beside = draft.rulings[name].shows
    # Rows show the inputs of their own actions.
    row_actions = (key for key, action in draft.actions.items() if action.each == name)
    return reads[name].union(row_actions, *(reads[other] for other in beside))
