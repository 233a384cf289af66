"""Commands on several characters at once."""

from collections.abc import Sequence

from rollbook.engine.dice import Dice
from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character
from rollbook.engine.model.fields import NumberField, TextField
from rollbook.engine.model.game import NEW
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.character import carry_out, find_action
from rollbook.engine.requests.context import Reply, Visit, typed_faces

COUNT = NumberField("count", "How many", default=10, min=1, max=500)
SEED = TextField("seed", "Seed (optional)")


def batch(visit: Visit) -> Reply:
    """New characters. The same seed gives the same ones, whatever their number."""
    typed = visit.request.get("inputs", {})
    count = COUNT.accept(typed.get("count")) or COUNT.default
    reply = _roll(visit, visit.newcomers(count, "NPC"), SEED.accept(typed.get("seed")))
    # The sample is only for a reader who has nobody.
    return reply if visit.own else reply._replace(active=reply.saves[0].id)


def reroll(visit: Visit, ids: Sequence[str]) -> Reply:
    """Roll these characters afresh. Their names stay, and so does any text that is not rolled."""
    return _roll(visit, visit.chosen(ids), "")


def act_on(visit: Visit, action: str, ids: Sequence[str]) -> Reply:
    """One action for each character in turn. One who refuses it does not stop the rest."""
    wanted, chosen = find_action(visit.game, action), visit.chosen(ids)
    real = typed_faces(visit.request)
    typed = None if real is None else Dice(faces=real)
    saves, lines = [], []
    for character in chosen:
        sheet = character.sheet(visit.game)
        dice = visit.dice_for(character.id)
        try:
            say, after = carry_out(visit, wanted, sheet, dice)
        except Refusal as refusal:
            say, after = str(refusal), sheet
        rolls = dice.rolls
        # Typed faces go only to those who roll, and a fault in them stops everybody.
        if typed and rolls:
            before = len(typed.rolls)
            say, after = carry_out(visit, wanted, sheet, typed)
            rolls = typed.rolls[before:]
        faces = "; ".join(" ".join(map(str, roll.faces)) for roll in rolls)
        lines.append(f"{sheet.name}: {say}" + (f" (Dice: {faces})" if faces else ""))
        if after.stored != character.values:
            saves.append(character._replace(values=after.stored))
    if typed:
        typed.finish()
    return Reply(f"{wanted.label}: {len(saves)} of {len(chosen)} changed.", saves, lines=lines)


def follow_rulings(visit: Visit, ids: Sequence[str] | None = None) -> Reply:
    """Put characters under the table's rulings; by default, the reader's own."""
    chosen = [visit.character] if ids is None else visit.chosen(ids)
    saves = [each._replace(values={**each.values, **visit.rulings}) for each in chosen if each.id]
    return Reply(f"Now under the table's rulings: {counted(len(saves), 'character')}.", saves)


def _roll(visit: Visit, characters: Sequence[Character], seed: str) -> Reply:
    seed = seed.strip() or str(visit.request.get("seed"))
    action, blank = find_action(visit.game, NEW), visit.blank()
    written = {name for name, field in visit.game.fields.items() if field.is_written}
    saves = []
    for number, character in enumerate(characters, 1):
        words = {name: value for name, value in character.values.items() if name in written}
        start = Sheet(visit.game, {**blank.stored, **words})
        _, sheet = carry_out(visit, action, start, Dice(f"{seed}/{number}"))
        saves.append(character._replace(values=sheet.stored))
    return Reply(f"Rolled {counted(len(saves), 'character')} from the seed {seed}.", saves)
