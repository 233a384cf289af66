"""Commands on the reader's own character."""

from collections.abc import Mapping

from rollbook.engine.actions.running import perform, read_inputs
from rollbook.engine.dice import Dice
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.character import NAME, Character
from rollbook.engine.model.game import NEW, Action, Game, blame
from rollbook.engine.model.paths import read_path
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.context import Reply, Visit, open_visit, typed_faces


def edit(visit: Visit, field: str, value: object) -> Reply:
    """Store one typed value. A ruling is stored for the table too."""
    game, character = visit.game, _own(visit)
    if field == NAME.name:
        return _saved(character._replace(name=NAME.accept(value)))
    sheet = character.sheet(game).changed(**{field: value})
    if field in game.pools and game.fields[field].accept(value) not in (None, sheet[field]):
        top = game.label(game.pools[field].of)
        raise Refusal(f"{game.label(field)} cannot be above {sheet[field]}. Raise {top} first.")
    character = character._replace(values=sheet.stored)
    if field not in game.rulings:
        return _saved(character)
    table = visit.table._replace(values={**visit.table.values, field: character.values[field]})
    return Reply(saves=[table, character] if visit.own else [table])


def act(visit: Visit, action: str) -> Reply:
    """Carry out an action. A new character is added; it never replaces one."""
    dice = Dice(visit.request.get("seed"), typed_faces(visit.request))
    if action == NEW:
        character, sheet = visit.newcomers(1)[0], visit.blank()
    else:
        character = _own(visit)
        sheet = character.sheet(visit.game)
    say, after = carry_out(visit, find_action(visit.game, action), sheet, dice)
    dice.finish()
    if after.stored == sheet.stored and action != NEW:
        return Reply(say, rolls=dice.rolls)
    return _saved(character._replace(values=after.stored))._replace(say=say, rolls=dice.rolls)


def sample_values(game: Game, seed: str) -> Mapping[str, object]:
    """The values of a new character, rolled with no inputs and under the default rulings."""
    return act(open_visit(game, {"seed": seed}), NEW).saves[0].values


def load_example(visit: Visit, name: str) -> Reply:
    example = visit.game.examples[name]
    values = visit.blank().changed(**example.given).stored
    character = visit.newcomers(1)[0]._replace(name=example.label, values=values)
    return _saved(character)._replace(say=f"{example.label} is now one of your characters.")


def copy(visit: Visit) -> Reply:
    original = visit.character
    twin = original._replace(id=visit.newcomers(1)[0].id, name=f"{original.name} (copy)")
    return _saved(twin)._replace(say=f"You are now playing {twin.name}.")


def find_action(game: Game, name: str) -> Action:
    if name not in game.actions:
        raise Refusal(f'{game.title} has no action "{name}". {nearest(name, game.actions)}')
    return game.actions[name]


def carry_out(visit: Visit, action: Action, sheet: Sheet, dice: Dice) -> tuple[str, Sheet]:
    inputs = read_inputs(action, visit.request.get("inputs", {}), visit.sheet_of)
    outcome = perform(action, sheet, inputs, dice)
    changed = {read_path(path).name for path in outcome.changes}
    for name in sorted(changed - visit.game.fields.keys()):
        advice = nearest(name, visit.game.fields)
        if name in visit.game.stats:
            advice = "It is a stat: change the fields that it is worked out from."
        raise blame(action, f'"{action.name}" changes "{name}", which is no field.', advice)
    return outcome.say, sheet.changed(**outcome.changes)


def _own(visit: Visit) -> Character:
    """Changing the sample makes the reader a copy of their own."""
    return visit.own or visit.newcomers(1)[0]._replace(values=visit.character.values)


def _saved(character: Character) -> Reply:
    return Reply(saves=[character], active=character.id)
