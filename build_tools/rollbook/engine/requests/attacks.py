"""Commands by which one of the roster acts on another, while the reader plays whom they did."""

from rollbook.engine.actions.aiming import take_aim
from rollbook.engine.authoring import Outcome
from rollbook.engine.dice import Dice
from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import TARGET, Action, Aim
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.character import carry_out, find_action
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Reply
from rollbook.engine.requests.targets import changed_targets, differs, own_changes

DEAL = Action("deal", "Deal", "formula")  # a creature's own attack, which no calculator has


def act_as(context: Context, id: str, action: str) -> Reply:
    """Carry out an action for this character."""
    dice = Dice(context.request.seed, context.request.typed_faces)
    wanted, sheet = find_action(context.game, action), _sheet(context, id)
    outcome, after = carry_out(context, wanted, sheet, dice)
    return _reply(context, wanted, outcome, (sheet, after), dice)


def deal(context: Context, id: str, name: str, amount: str) -> Reply:
    """Roll the dice of this creature's attack, and take the total off its target's hit points."""
    dice = Dice(context.request.seed, context.request.typed_faces)
    sheet = _sheet(context, id)
    target = context.sheet_of(str(context.request.inputs.get(f"{DEAL.name}.{TARGET}")))
    if target is None:
        raise Refusal("Fill in Target first.")
    outcome = dealt(name, amount, target, dice)
    after = sheet.changed(**own_changes(outcome, sheet))
    return _reply(context, DEAL, outcome, (sheet, after), dice)


def dealt(name: str, amount: str, target: Sheet, dice: Dice) -> Outcome:
    health = target.game.roster.health
    label = name[:1].upper() + name[1:]
    if health not in target.game.fields:
        return Outcome(f"{label}: {dice.roll(amount)}.")
    return take_aim(label, Aim(harms=[health]), amount, target, dice)


def _sheet(context: Context, id_: str) -> Sheet:
    if (sheet := context.sheet_of(id_)) is None:
        raise Refusal("That character has been deleted.")
    return sheet


def _reply(
    context: Context, action: Action, outcome: Outcome, sheets: tuple[Sheet, Sheet], dice: Dice
) -> Reply:
    dice.finish()
    before, after = sheets
    saves = changed_targets(context, action, outcome, before)
    if differs(before, after, own_changes(outcome, before)):
        saves.append(context.party[before.id]._replace(values=after.stored))
    return Reply(outcome.say, saves, verdict=outcome.verdict, rolls=dice.rolls)
