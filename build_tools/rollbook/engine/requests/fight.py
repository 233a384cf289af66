"""Turn order, and stepping through a fight. The fight is kept in the table's document."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.model.character import Character
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.character import carry_out
from rollbook.engine.requests.context import Reply, Visit

TIE = NumberField("tie", "A tie-break")


class Fight(NamedTuple):
    round: int = 0  # 0 while there is no fight
    turn: str = ""
    fighters: Sequence[str] = ()
    acted: Sequence[str] = ()  # whose turn has passed this round
    ties: Mapping[str, int | None] = {}


class Standing(NamedTuple):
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
    character: Character
    sheet: Sheet
    rank: Rank
    standing: Standing


def current(visit: Visit) -> Fight:
    stored = visit.table.extra.get("fight", {})
    return Fight(**{key: stored[key] for key in Fight._fields if key in stored})


def seats(visit: Visit) -> list[Seat]:
    """Everybody in turn order, with those outside the fight last."""
    fight, order = current(visit), visit.game.roster.order
    fighters, acted = set(fight.fighters), set(fight.acted)
    ranked = []
    for character in visit.party:
        sheet = character.sheet(visit.game)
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


def break_tie(visit: Visit, id: str, value: object) -> Reply:
    """If one of those tied is to act, the turn goes to whichever of them is now first."""
    fight = current(visit)
    fight = fight._replace(ties={**fight.ties, id: TIE.accept(value)})
    table = _table(visit, fight)
    order = {seat.character.id: seat for seat in seats(visit._replace(table=table))}
    acting, settled = order.get(fight.turn), order.get(id)
    if acting and settled and acting.rank == settled.rank:
        tied = (seat for seat in order.values() if seat.rank == acting.rank)
        up = next((seat for seat in tied if not (seat.standing.acted or fallen(seat.sheet))), None)
        if up and up is not acting:
            table = _table(visit, fight._replace(turn=up.character.id))
            return Reply(_announce(fight.round, up), [table])
    return Reply(saves=[table])


def start_fight(visit: Visit, ids: Sequence[str]) -> Reply:
    """Begin with these characters, or with everybody if none is ticked."""
    if not visit.party:
        raise Refusal("A fight needs characters. Roll some first.")
    fight = Fight(1, "", list(ids) or [each.id for each in visit.party], (), current(visit).ties)
    return next_turn(visit._replace(table=_table(visit, fight)))


def join_fight(visit: Visit, ids: Sequence[str]) -> Reply:
    """A latecomer whose place in this round has passed acts next."""
    fight = current(visit)
    late = [each.id for each in visit.chosen(ids) if each.id not in fight.fighters]
    if not fight.round or not late:
        raise Refusal("Tick somebody who is not fighting first.")
    table = _table(visit, fight._replace(fighters=[*fight.fighters, *late]))
    return Reply(f"Added {counted(len(late), 'character')} to the fight.", [table])


def end_fight(visit: Visit) -> Reply:
    if not (rounds := current(visit).round):
        raise Refusal("The fight is over already.")
    return Reply(f"The fight is over after {counted(rounds, 'round')}.", [_table(visit, Fight())])


def next_turn(visit: Visit) -> Reply:
    """End this turn and pass on. The fallen are skipped, but their turns end too."""
    fight = current(visit)
    order = {seat.character.id: seat for seat in seats(visit) if seat.standing.fighting}
    if not fight.round or not order:
        raise Refusal("There is no fight. Start one first.")
    round_, acted = fight.round, list(fight.acted)
    saves: dict[str, Character] = {}
    lines: list[str] = []

    def end_turn(seat: Seat) -> None:
        acted.append(seat.character.id)
        if action := visit.game.actions.get(visit.game.roster.end_of_turn):
            dice = visit.dice_for(f"{round_}/{seat.character.id}")
            try:
                say, sheet = carry_out(visit, action, seat.sheet, dice)
            except Refusal:
                return  # Nothing happens at the end of this character's turn.
            character = saves[seat.character.id] = seat.character._replace(values=sheet.stored)
            order[character.id] = seat._replace(character=character, sheet=sheet)
            lines.append(f"{sheet.name}: {say}")

    def first_able() -> Seat | None:
        for seat in [seat for id_, seat in order.items() if id_ not in acted]:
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
    table = _table(visit, fight._replace(round=round_, turn=turn, acted=acted))
    return Reply(_announce(round_, up), [*saves.values(), table], lines=lines)


def _announce(round_: int, up: Seat | None) -> str:
    return f"Round {round_}: {up.sheet.name} acts." if up else f"Round {round_}: nobody can act."


def _table(visit: Visit, fight: Fight) -> Character:
    return visit.table._replace(extra={**visit.table.extra, "fight": fight._asdict()})
