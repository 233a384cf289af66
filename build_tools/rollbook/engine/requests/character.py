"""Commands on the reader's own character."""

from collections.abc import Mapping

from rollbook.engine.actions.running import perform, read_inputs
from rollbook.engine.authoring import Outcome
from rollbook.engine.dice import Dice
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.character import Character
from rollbook.engine.model.fields import NAME
from rollbook.engine.model.game import NEW, Action, Game, blame
from rollbook.engine.model.paths import read_path
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.context import Context, open_context
from rollbook.engine.requests.reply import Reply
from rollbook.engine.requests.request import Request
from rollbook.engine.requests.rulings import pick_ruling
from rollbook.engine.requests.targets import changed_targets, own_changes


def edit(context: Context, field: str, value: object, over: str | None = None) -> Reply:
    """Store one typed value. `over` is the text that it was typed over, if that is known."""
    game, character = context.game, _own(context)
    if field in game.switches:
        return pick_ruling(context, field, value)
    if field == NAME.name:
        return _saved(character._replace(name=NAME.accept(value)))
    before = context.sheet_for(character)
    if over is not None and field in game.fields and game.fields[field].type == "notes":
        value = _both_notes(before[field], over, str(value))
    if field in game.fields and game.fields[field].type == "pick":
        from rollbook.engine.rows import presets, saved  # Only games with records have them.

        if record := saved.find_saved(context.table, game.fields[field], str(value)):
            sheet, say = presets.choose(before, field, record)
            return _saved(character._replace(values=sheet.stored))._replace(say=say)
    sheet = before.changed(**{field: value})
    if field in game.pools and game.fields[field].accept(value) not in (None, sheet[field]):
        top, say = game.pools[field].of, f"{game.label(field)} cannot be above {sheet[field]}"
        if top in game.fields:
            raise Refusal(f"{say}. Raise {game.label(top)} first.")
        raise Refusal(f"{say}, its maximum.")
    return _saved(context.with_sheet(character, sheet))


def change(context: Context, changes: Mapping[str, object]) -> Reply:
    """Store new values for the reader's character, by path."""
    character = _own(context)
    sheet = character.sheet(context.game).changed(**changes)
    return _saved(character._replace(values=sheet.stored))


def _both_notes(saved: str, over: str, typed: str) -> str:
    """Notes that the reader did not see, as when another tab saved them, are never replaced."""
    if saved.splitlines() == over.splitlines() or saved in typed:
        return typed
    if over and typed.startswith(over):
        return saved + typed.removeprefix(over)
    return f"{saved}\n\n{typed}"


def act(context: Context, action: str) -> Reply:
    """Carry out an action. A new character is added; it never replaces one."""
    game, request = context.game, context.request
    wanted, dice = find_action(game, action), Dice(request.seed, request.typed_faces)
    if action == NEW:
        character = context.newcomers(1)[0].made_with(wanted, request.inputs)
        sheet = context.blank()
    else:
        character = _own(context)
        sheet = context.sheet_for(character)
    outcome, after = carry_out(context, wanted, sheet, dice)
    dice.finish()
    if NAME.name in outcome.changes:
        character = character._replace(name=after.name)
    changed = action == NEW or after.stored != sheet.stored or after.name != sheet.name
    reply = _saved(context.with_sheet(character, after)) if changed else Reply()
    saves = [*reply.saves, *changed_targets(context, wanted, outcome, sheet)]
    return reply._replace(say=outcome.say, saves=saves, verdict=outcome.verdict, rolls=dice.rolls)


def sample_values(game: Game, seed: str) -> Mapping[str, object]:
    """The values of a new character, rolled with no inputs and under the default rulings."""
    return act(open_context(game, Request(seed=seed)), NEW).saves[0].values


def load_example(context: Context, name: str) -> Reply:
    """Add one of the text's worked examples as a character."""
    example = context.game.examples[name]
    alone = context._replace(own=None, party={})
    values = alone.blank().changed(**example.given).stored
    character = context.newcomers(1)[0]._replace(name=example.label, values=values)
    return _saved(character)._replace(say=f"{example.label} is now one of your characters.")


def copy(context: Context) -> Reply:
    """Add a twin of the reader's character, and switch to it."""
    original = context.character
    twin = original._replace(id=context.newcomers(1)[0].id, name=f"{original.name} (copy)")
    return _saved(twin)._replace(say=f"You are now playing {twin.name}.")


def discard(context: Context, name: str) -> Reply:
    """Drop a stored value that no field claims."""
    character = context.character
    if name not in character.unclaimed(context.game):
        raise Refusal(f'"{name}" has been discarded already.')
    values = {key: value for key, value in character.values.items() if key != name}
    return _saved(character._replace(values=values))._replace(say=f'Discarded "{name}".')


def find_action(game: Game, name: str) -> Action:
    if name not in game.actions:
        raise Refusal(f'{game.title} has no action "{name}". {nearest(name, game.actions)}')
    return game.actions[name]


def carry_out(
    context: Context,
    action: Action,
    sheet: Sheet,
    dice: Dice,
    typed: Mapping[str, object] | None = None,
) -> tuple[Outcome, Sheet]:
    """An action's outcome, and the sheet after it. Its inputs are `typed`, or the request's."""
    game = context.game
    typed = context.request.inputs if typed is None else typed
    outcome = perform(action, sheet, read_inputs(action, typed, context.sheet_of), dice)
    changes = own_changes(outcome, sheet)
    changed = {read_path(path).name for path in changes}
    for name in sorted(changed - {NAME.name, *game.fields}):
        advice = nearest(name, game.fields)
        if name in game.stats:
            advice = "It is a stat: change the fields that it is worked out from."
        raise blame(action, f'"{action.name}" changes "{name}", which is no field.', advice)
    return outcome, sheet.changed(**changes)


def _own(context: Context) -> Character:
    """Changing the sample makes the reader a copy of their own."""
    return context.own or context.newcomers(1)[0]._replace(values=context.character.values)


def _saved(character: Character) -> Reply:
    return Reply(saves=[character], active=character.id)
