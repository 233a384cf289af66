"""Who goes when: by a number, a roll or a side, and otherwise in the roster's own order."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.engine.model.character import Character
from rollbook.engine.model.game import Roster
from rollbook.engine.model.sheet import Sheet, fill
from rollbook.engine.model.table_state import Fight
from rollbook.engine.requests.context import Context


class Standing(NamedTuple):
    """One character's part in the fight."""

    fighting: bool
    to_act: bool
    acted: bool
    tie: str  # "open", "settled", or empty for no tie
    tiebreak: int | None
    rolled: int | None  # its roll for turn order
    is_foe: bool


class Rank(NamedTuple):
    """Sorts into turn order, before ties are broken."""

    out: bool
    side: tuple[int, bool]  # minus the side's roll, and whether it is the foes'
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
    fight, roster = current(context), context.game.roster
    fighters, acted, turned = set(fight.fighters), set(fight.acted), set(fight.turned)
    ranked = []
    for character in context.party.values():
        sheet, rolled = context.sheet_for(character), fight.rolled.get(character.id)
        side = (0, roster.sides and _is_foe(character, turned))
        score = sheet[roster.order] if roster.order else rolled
        if _rolls_by_side(roster):
            side, score = (-(rolled or 0), side[1]), None
        out = bool(fight.round) and character.id not in fighters
        rank = Rank(out, side, score is None, -(score or 0))
        ranked.append((rank, fight.ties.get(character.id), character, sheet))
    ranked.sort(key=lambda row: (row[0], row[1] is None, -(row[1] or 0)))
    at_rank = Counter(rank for rank, _, _, _ in ranked)
    at_tiebreak = Counter((rank, tie) for rank, tie, _, _ in ranked)

    def standing(character: Character, rank: Rank, tiebreak: int | None) -> Standing:
        # Rolls tie all the time, so they go in the roster's order unless the rules say otherwise.
        if rank.out or rank.unscored or at_rank[rank] == 1 or not (roster.order or roster.ties):
            tie = ""
        elif at_tiebreak[rank, None] or at_tiebreak[rank, tiebreak] > 1:
            tie = "open"
        else:
            tie = "settled"
        id_, is_foe = character.id, _is_foe(character, turned)
        turn = (not rank.out, id_ == fight.turn, id_ in acted)
        return Standing(*turn, tie, tiebreak, fight.rolled.get(id_), is_foe)

    return [Seat(each, sheet, rank, standing(each, rank, tie)) for rank, tie, each, sheet in ranked]


def fallen(sheet: Sheet) -> bool:
    """Whether it loses its turn: as the roster's `skip` says, or else for want of hit points."""
    roster = sheet.game.roster
    if roster.skip and sheet[roster.skip] is not None:
        return bool(sheet[roster.skip])
    left = sheet[roster.health] if roster.health else None
    return left is not None and left <= 0


def with_rolls(context: Context, fight: Fight, ids: Sequence[str]) -> Fight:
    """The fight once these have rolled for turn order. One who lacks a number for it goes last."""
    roster = context.game.roster
    if not roster.order_roll:
        return fight
    rolled = dict(fight.rolled)
    for id_ in ids:
        rolled.pop(id_, None)
    turned = set(fight.turned)
    of_side = {_is_foe(context.party[id_], turned): total for id_, total in rolled.items()}
    for id_ in ids:
        character = context.party[id_]
        values = {name: context.sheet_for(character)[name] for name in roster.order_needs}
        if None not in values.values():
            dice = context.dice_for(f"order/{fight.round}/{id_}")
            rolled[id_] = dice.throw(fill(roster.order_roll, values)).total // 1
        if _rolls_by_side(roster):
            rolled[id_] = of_side.setdefault(_is_foe(character, turned), rolled[id_])
    return fight._replace(rolled=rolled)


def sharing_a_roll(context: Context, fight: Fight, id_: str) -> list[str]:
    """This fighter or, where sides roll, its whole side."""
    if not _rolls_by_side(context.game.roster):
        return [id_]
    turned = set(fight.turned)
    side = _is_foe(context.party[id_], turned)
    return [each for each in fight.fighters if _is_foe(context.party[each], turned) == side]


def _rolls_by_side(roster: Roster) -> bool:
    return roster.sides and bool(roster.order_roll) and not roster.order_needs


def _is_foe(character: Character, turned: set[str]) -> bool:
    return character.is_creature != (character.id in turned)
