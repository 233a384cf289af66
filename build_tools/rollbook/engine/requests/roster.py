"""Commands on several characters at once."""

from collections.abc import Sequence

from rollbook.engine.authoring import Outcome
from rollbook.engine.dice import Dice
from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character
from rollbook.engine.model.fields import NumberField, TextField
from rollbook.engine.model.game import NEW
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.model.stat_block import CREATURE, read_block, starting_values
from rollbook.engine.requests.character import carry_out, find_action
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.names import told_apart
from rollbook.engine.requests.reply import Line, Reply
from rollbook.engine.requests.targets import changed_targets, differs, own_changes

COUNT = NumberField("count", "How many", default=10, min=1, max=500)
SEED = TextField("seed", "Seed (optional)")


def batch(context: Context) -> Reply:
    """New characters. The same seed gives the same ones, whatever their number."""
    typed, action = context.request.inputs, find_action(context.game, NEW)
    count = COUNT.accept(typed.get("count")) or COUNT.default
    newcomers = [each.made_with(action, typed) for each in context.newcomers(count, "NPC")]
    seed = SEED.accept(typed.get("seed"))
    reply = _roll(context, newcomers, seed, _with_batch_picks(context), takes_names=True)
    saves = told_apart(reply.saves, context.request.names, from_each_other=True)
    reply = reply._replace(saves=saves)
    # The sample is only for a reader who has nobody.
    return reply if context.own else reply._replace(active=reply.saves[0].id)


def _with_batch_picks(context: Context) -> Sheet:
    """The blank sheet, with each record that the reader has picked for all of a batch."""
    sheet = context.blank()
    for name in context.game.fields:
        if chosen := context.request.inputs.get(f"batch.{name}"):
            from rollbook.engine.rows import presets  # Only games with records have it.

            sheet, _ = presets.choose_by_name(sheet, context.table, name, str(chosen))
    return sheet


def reroll(context: Context, ids: Sequence[str]) -> Reply:
    """Roll these characters afresh, as each was made. Names stay, and text that is not rolled.

    A creature goes back to its stat block.
    """
    return _roll(context, context.chosen(ids), "", context.blank())


def delete(context: Context, ids: Sequence[str]) -> Reply:
    """Delete characters, even those that cannot be read."""
    if not ids:
        raise Refusal("Tick at least one character first.")
    only = context.sheet_of(ids[0]) if len(ids) == 1 else None
    who = counted(len(ids), "character") if only is None else only.name
    return Reply(f"Deleted {who}.", raw=dict.fromkeys(ids))


def act_on(context: Context, action: str, ids: Sequence[str]) -> Reply:
    """One action for each character in turn. One who refuses it does not stop the rest."""
    wanted, chosen = find_action(context.game, action), context.chosen(ids)
    real = context.request.typed_faces
    typed = None if real is None else Dice(faces=real)
    party = dict(context.party)  # as it stands, for the next to act and its target
    context = context._replace(party=party)
    saves: dict[str, Character] = {}
    lines = []
    for character in (party[each.id] for each in chosen):
        sheet = context.sheet_for(character)
        dice = context.dice_for(character.id)
        try:
            outcome, after = carry_out(context, wanted, sheet, dice)
        except Refusal as refusal:
            outcome, after = Outcome(refusal.say), sheet
        rolls = dice.rolls
        # Typed faces go only to those who roll, and a fault in them stops everybody.
        if typed and rolls:
            before = len(typed.rolls)
            outcome, after = carry_out(context, wanted, sheet, typed)
            rolls = typed.rolls[before:]
        faces = "; ".join(" ".join(map(str, roll.faces)) for roll in rolls)
        lines.append(Line(sheet.name, outcome.say, character.id, outcome.verdict, faces))
        changed = changed_targets(context, wanted, outcome, sheet)
        if differs(sheet, after, own_changes(outcome, sheet)):
            changed.append(context.with_sheet(character, after))
        for each in changed:
            saves[each.id] = party[each.id] = each
    if typed:
        typed.finish()
    count = counted(len(saves), "character") if wanted.targets else f"{len(saves)} of {len(chosen)}"
    return Reply(f"{wanted.label}: {count} changed.", list(saves.values()), lines=lines)


def _roll(
    context: Context,
    characters: Sequence[Character],
    seed: str,
    blank: Sheet,
    *,
    takes_names: bool = False,
) -> Reply:
    game = context.game
    seed = seed.strip() or str(context.request.seed)
    action = find_action(game, NEW)
    kept = {name for name, field in game.fields.items() if field.survives_reroll}
    kept.update(game.roster.same)
    saves = []
    for number, character in enumerate(characters, 1):
        own = {name: value for name, value in character.values.items() if name in kept}
        own |= character.unclaimed(game)
        start, dice = Sheet(game, {**blank.stored, **own}), Dice(f"{seed}/{number}")
        if character.is_creature:
            block = read_block(character.extra[CREATURE])
            saves.append(character._replace(values=starting_values(block, start, dice)))
            continue
        _, sheet = carry_out(context, action, start, dice, character.making_inputs(action))
        name = sheet.name if takes_names and sheet.name else character.name
        saves.append(character._replace(name=name, values=sheet.stored))
    return Reply(f"Rolled {counted(len(saves), 'character')} from the seed {seed}.", saves)
