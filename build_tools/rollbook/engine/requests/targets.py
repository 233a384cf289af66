"""What an action's outcome does to the other characters that it was aimed at."""

from collections.abc import Iterable

from rollbook.engine.authoring import Outcome
from rollbook.engine.errors import nearest
from rollbook.engine.model.character import Character
from rollbook.engine.model.game import Action, Game, blame
from rollbook.engine.model.paths import read_path
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.context import Context


def own_changes(outcome: Outcome, sheet: Sheet) -> dict[str, object]:
    """What changes for the one who acts, who may be its own target."""
    changes = dict(outcome.changes)
    for target, more in outcome.others:
        if target.id == sheet.id:
            changes |= more
    return changes


def changed_targets(
    context: Context, action: Action, outcome: Outcome, sheet: Sheet
) -> list[Character]:
    """The characters besides this sheet's own for whom the outcome makes a difference."""
    changed: dict[str, Character] = {}
    for target, changes in outcome.others:
        if target.id == sheet.id:
            continue
        if target.id not in context.party:
            advice = "Give .on() one of its inputs of the type Sheet."
            raise blame(action, f'"{action.name}" changes somebody who is not there.', advice)
        _require_fields(context.game, action, changes)
        character = changed.get(target.id, context.party[target.id])
        before = context.sheet_for(character)
        after = before.changed(**changes)
        if differs(before, after, changes):
            changed[target.id] = character._replace(values=after.stored)
    return list(changed.values())


def differs(before: Sheet, after: Sheet, paths: Iterable[str]) -> bool:
    """Whether a reader would see a difference. Storing a blank pool's maximum makes none."""
    names = {read_path(path).name for path in paths} & before.game.fields.keys()
    return any(after[name] != before[name] for name in names)


def _require_fields(game: Game, action: Action, paths: Iterable[str]) -> None:
    for name in sorted({read_path(path).name for path in paths} - game.fields.keys()):
        problem = f'"{action.name}" changes "{name}" of its target, which is no field.'
        raise blame(action, problem, nearest(name, game.fields))
