"""Stepping through a fight, which is kept in the table's document."""

from collections.abc import Sequence

from rollbook.engine.display import counted, listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character
from rollbook.engine.model.conditions import count_down
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.table_state import Fight, TableState
from rollbook.engine.requests.character import carry_out
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Line, Reply
from rollbook.engine.requests.turn_order import (
    Seat,
    current,
    fallen,
    seats,
    sharing_a_roll,
    with_rolls,
)

TIE = NumberField("tie", "A tie-break")
ROLL = NumberField("roll", "A roll for turn order")


def break_tie(context: Context, id: str, value: object) -> Reply:
    """If one of those tied is to act, the turn goes to whichever of them is now first."""
    fight = current(context)
    fight = fight._replace(ties={**fight.ties, id: TIE.accept(value)})
    order = _order(context, fight)
    acting, settled = order.get(fight.turn), order.get(id)
    if acting and settled and acting.rank == settled.rank:
        return _to_first(context, fight, [s for s in order.values() if s.rank == acting.rank])
    return Reply(table=_table(context, fight))


def set_roll(context: Context, id: str, value: object) -> Reply:
    """Put a roll of real dice in place of ours. Until a turn has passed, it can take the turn."""
    fight, total = current(context), ROLL.accept(value)
    if id not in fight.fighters:
        raise Refusal("That character is not fighting.")
    sharing = set(sharing_a_roll(context, fight, id))
    rolled = {each: number for each, number in fight.rolled.items() if each not in sharing}
    if total is not None:
        rolled |= {each: total for each in fight.fighters if each in sharing}
    fight = fight._replace(rolled=rolled)
    if fight.acted:
        return Reply(table=_table(context, fight))
    return _to_first(context, fight, list(_order(context, fight).values()))


def _to_first(context: Context, fight: Fight, among: Sequence[Seat]) -> Reply:
    up = next((seat for seat in among if not (seat.standing.acted or fallen(seat.sheet))), None)
    if not up or up.character.id == fight.turn:
        return Reply(table=_table(context, fight))
    table = _table(context, fight._replace(turn=up.character.id))
    return Reply(_announce(fight.round, up), table=table)


def start_fight(context: Context, ids: Sequence[str]) -> Reply:
    """Begin with these characters, or with everybody if none is ticked."""
    if not context.party:
        raise Refusal("A fight needs characters. Roll some first.")
    fighters = [each.id for each in context.chosen(ids or list(context.party))]
    fight = current(context)._replace(round=1, turn="", fighters=fighters, acted=(), rolled={})
    return next_turn(context._replace(table=_table(context, with_rolls(context, fight, fighters))))


def join_fight(context: Context, ids: Sequence[str]) -> Reply:
    """A latecomer whose place in this round has passed acts next."""
    fight = current(context)
    fighters = set(fight.fighters)
    late = [each.id for each in context.chosen(ids) if each.id not in fighters]
    if not fight.round or not late:
        raise Refusal("Tick somebody who is not fighting first.")
    fight = with_rolls(context, fight._replace(fighters=[*fight.fighters, *late]), late)
    say = f"Added {counted(len(late), 'character')} to the fight."
    return Reply(say, table=_table(context, fight))


def change_sides(context: Context, ids: Sequence[str]) -> Reply:
    """Characters start on one side and creatures on the other. This moves each of them across."""
    fight, chosen = current(context), [each.id for each in context.chosen(ids)]
    turned = set(fight.turned).symmetric_difference(chosen)
    fight = fight._replace(turned=sorted(turned))
    if not context.game.roster.order_needs:
        fight = with_rolls(context, fight, [id_ for id_ in chosen if id_ in fight.rolled])
    say = f"{counted(len(chosen), 'character')} changed sides."
    return Reply(say, table=_table(context, fight))


def end_fight(context: Context) -> Reply:
    fight = current(context)
    if not fight.round:
        raise Refusal("The fight is over already.")
    say = f"The fight is over after {counted(fight.round, 'round')}."
    return Reply(say, table=_table(context, Fight(turned=fight.turned or ())))


def next_turn(context: Context) -> Reply:
    """End this turn and pass on. The fallen are skipped, but their turns end too."""
    fight = current(context)
    order = _order(context, fight)
    if not fight.round or not order:
        raise Refusal("There is no fight. Start one first.")
    acted = list(fight.acted)
    saves: dict[str, Character] = {}
    lines: list[Line] = []

    def end_turn(seat: Seat) -> None:
        acted.append(seat.character.id)
        character, said = _after_turn(context, seat.character, fight.round)
        lines.extend(said)
        if character is not seat.character:
            saves[character.id] = character
            sheet = context.sheet_for(character)
            order[character.id] = seat._replace(character=character, sheet=sheet)

    def first_able() -> Seat | None:
        done = set(acted)
        for seat in [seat for id_, seat in order.items() if id_ not in done]:
            if not fallen(seat.sheet):
                return seat
            end_turn(seat)
        return None

    if fight.turn in order:
        end_turn(order[fight.turn])
    up = first_able()
    if not up:
        fight = fight._replace(round=fight.round + 1)
        acted.clear()
        if context.game.roster.each_round:
            now = context._replace(party={**context.party, **saves})
            fight = with_rolls(now, fight._replace(ties={}), fight.fighters)
            order = _order(now, fight)
        # When all have fallen, each step is one round, so that no one bleeds twice in it.
        up = first_able() if any(not fallen(seat.sheet) for seat in order.values()) else None
    table = _table(context, fight._replace(turn=up.character.id if up else "", acted=acted))
    return Reply(_announce(fight.round, up), list(saves.values()), table=table, lines=lines)


def _after_turn(
    context: Context, character: Character, round_: int
) -> tuple[Character, list[Line]]:
    """The character once its turn has ended, which is the same object if nothing happened."""
    sheet, lines = context.sheet_for(character), []
    if action := context.game.actions.get(context.game.roster.end_of_turn):
        try:
            dice = context.dice_for(f"{round_}/{character.id}")
            outcome, after = carry_out(context, action, sheet, dice)
        except Refusal:
            pass  # Nothing happens at the end of this character's turn.
        else:
            character = character._replace(values=after.stored)
            lines.append(Line(sheet.name, outcome.say, character.id, outcome.verdict))
    character, ended = count_down(character)
    if ended:
        lines.append(Line(sheet.name, f"No longer {listing(ended, 'or')}.", character.id))
    return character, lines


def _order(context: Context, fight: Fight) -> dict[str, Seat]:
    """The seats of those who would be in this fight, by id."""
    everybody = seats(context._replace(table=_table(context, fight)))
    return {seat.character.id: seat for seat in everybody if seat.standing.fighting}


def _announce(round_: int, up: Seat | None) -> str:
    return f"Round {round_}: {up.sheet.name} acts." if up else f"Round {round_}: nobody can act."


def _table(context: Context, fight: Fight) -> TableState:
    return context.table._replace(fight=fight)
