"""Turn order, and stepping through a fight. The fight is kept in the table's document."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.model.table_state import Fight, TableState
from rollbook.engine.requests.character import carry_out
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Line, Reply

TIE = NumberField("tie", "A tie-break")


class Standing(NamedTuple):
    """One character's part in the fight."""

    fighting: bool
    to_act: bool
    acted: bool
    tie: str  # "open", "settled", or empty for no tie
    tiebreak: int | None


class Rank(NamedTuple):
    """Sorts into turn order, before ties are broken."""

    out: bool
    unscored: bool
    minus_score: int


class Seat(NamedTuple):
    """One row of the roster."""

    character: Character
    sheet: Sheet
    rank: Rank
    standing: Standing


def current(context: Context) -> Fight:
    """The table's fight, without those who have been deleted. It ends with its last fighter."""
    return context.table.fight.among({id_: id_ for id_ in context.party})


def seats(context: Context) -> list[Seat]:
    """Everybody in turn order, with those outside the fight last."""
    fight, order = current(context), context.game.roster.order
    fighters, acted = set(fight.fighters), set(fight.acted)
    ranked = []
    for character in context.party.values():
        sheet = character.sheet(context.game)
        score = sheet[order] if order else None
        out = bool(fight.round) and character.id not in fighters
        tie = fight.ties.get(character.id)
        ranked.append((Rank(out, score is None, -(score or 0)), tie, character, sheet))
    ranked.sort(key=lambda row: (row[0], row[1] is None, -(row[1] or 0)))
    at_rank = Counter(rank for rank, _, _, _ in ranked)
    at_tiebreak = Counter((rank, tie) for rank, tie, _, _ in ranked)

    def standing(id_: str, rank: Rank, tiebreak: int | None) -> Standing:
        if rank.out or rank.unscored or at_rank[rank] == 1:
            tie = ""
        elif at_tiebreak[rank, None] or at_tiebreak[rank, tiebreak] > 1:
            tie = "open"
        else:
            tie = "settled"
        return Standing(not rank.out, id_ == fight.turn, id_ in acted, tie, tiebreak)

    return [
        Seat(each, sheet, rank, standing(each.id, rank, tie)) for rank, tie, each, sheet in ranked
    ]


def fallen(sheet: Sheet) -> bool:
    skip = sheet.game.roster.skip
    return bool(skip and sheet[skip])


def break_tie(context: Context, id: str, value: object) -> Reply:
    """If one of those tied is to act, the turn goes to whichever of them is now first."""
    fight = current(context)
    fight = fight._replace(ties={**fight.ties, id: TIE.accept(value)})
    table = _table(context, fight)
    order = {seat.character.id: seat for seat in seats(context._replace(table=table))}
    acting, settled = order.get(fight.turn), order.get(id)
    if acting and settled and acting.rank == settled.rank:
        tied = (seat for seat in order.values() if seat.rank == acting.rank)
        up = next((seat for seat in tied if not (seat.standing.acted or fallen(seat.sheet))), None)
        if up and up is not acting:
            table = _table(context, fight._replace(turn=up.character.id))
            return Reply(_announce(fight.round, up), table=table)
    return Reply(table=table)


def start_fight(context: Context, ids: Sequence[str]) -> Reply:
    """Begin with these characters, or with everybody if none is ticked."""
    if not context.party:
        raise Refusal("A fight needs characters. Roll some first.")
    fight = Fight(1, "", list(ids or context.party), (), current(context).ties)
    return next_turn(context._replace(table=_table(context, fight)))


def join_fight(context: Context, ids: Sequence[str]) -> Reply:
    """A latecomer whose place in this round has passed acts next."""
    fight = current(context)
    fighters = set(fight.fighters)
    late = [each.id for each in context.chosen(ids) if each.id not in fighters]
    if not fight.round or not late:
        raise Refusal("Tick somebody who is not fighting first.")
    table = _table(context, fight._replace(fighters=[*fight.fighters, *late]))
    return Reply(f"Added {counted(len(late), 'character')} to the fight.", table=table)


def end_fight(context: Context) -> Reply:
    if not (rounds := current(context).round):
        raise Refusal("The fight is over already.")
    say = f"The fight is over after {counted(rounds, 'round')}."
    return Reply(say, table=_table(context, Fight()))


def next_turn(context: Context) -> Reply:
    """End this turn and pass on. The fallen are skipped, but their turns end too."""
    fight = current(context)
    order = {seat.character.id: seat for seat in seats(context) if seat.standing.fighting}
    if not fight.round or not order:
        raise Refusal("There is no fight. Start one first.")
    round_, acted = fight.round, list(fight.acted)
    saves: dict[str, Character] = {}
    lines: list[Line] = []

    def end_turn(seat: Seat) -> None:
        acted.append(seat.character.id)
        if action := context.game.actions.get(context.game.roster.end_of_turn):
            dice = context.dice_for(f"{round_}/{seat.character.id}")
            try:
                outcome, sheet = carry_out(context, action, seat.sheet, dice)
            except Refusal:
                return  # Nothing happens at the end of this character's turn.
            character = saves[seat.character.id] = seat.character._replace(values=sheet.stored)
            order[character.id] = seat._replace(character=character, sheet=sheet)
            lines.append(Line(sheet.name, outcome.say, character.id, outcome.verdict))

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
        round_ += 1
        acted.clear()
        # When all have fallen, each step is one round, so that no one bleeds twice in it.
        up = first_able() if any(not fallen(seat.sheet) for seat in order.values()) else None
    turn = up.character.id if up else ""
    table = _table(context, fight._replace(round=round_, turn=turn, acted=acted))
    return Reply(_announce(round_, up), list(saves.values()), table=table, lines=lines)


def _announce(round_: int, up: Seat | None) -> str:
    return f"Round {round_}: {up.sheet.name} acts." if up else f"Round {round_}: nobody can act."


def _table(context: Context, fight: Fight) -> TableState:
    return context.table._replace(fight=fight)
