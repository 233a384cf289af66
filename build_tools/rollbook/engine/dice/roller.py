"""Rolls an expression."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from rollbook.engine.dice import limits
from rollbook.engine.dice.arithmetic import evaluate
from rollbook.engine.dice.description import describe
from rollbook.engine.dice.faces import RandomFaces, TypedFaces
from rollbook.engine.dice.notation import parse
from rollbook.engine.dice.probability.odds import odds
from rollbook.engine.dice.results import Die, Group, Roll
from rollbook.engine.dice.tokens import quote
from rollbook.engine.dice.tree import Check, Pool
from rollbook.engine.errors import Refusal

if TYPE_CHECKING:
    from rollbook.engine.tables.results import Drawn


class Dice:
    """A source of rolls: typed faces if there are any, else a seed, else the system's randomness.

    `roll` and `faces` go through `throw`, and `rolls` lists every roll made.
    """

    tables: Callable[..., "Drawn"] | None = None  # draws from the game's tables, during an action

    def __init__(self, seed: int | str | None = None, faces: Sequence[int] | None = None) -> None:
        self.rolls: list[Roll] = []
        self._source = RandomFaces(seed) if faces is None else TypedFaces(faces)
        self._thrown = 0

    def roll(self, expression: str) -> int:
        """The total. Refuses one that is not whole."""
        total = self.throw(expression).total
        if not isinstance(total, int):
            raise Refusal(
                f"{quote(expression)} came to {total}, which is not a whole number. "
                "Round it with floor() or ceil()."
            )
        return total

    def faces(self, expression: str) -> tuple[int, ...]:
        """Every face as it fell."""
        return self.throw(expression).faces

    def throw(self, expression: str) -> Roll:
        """The whole roll, with each die."""
        groups: list[Group] = []

        def total_of(pool: Pool) -> int:
            groups.append(self._group(pool))
            return groups[-1].total

        def drop(latest: list[bool]) -> None:
            for place, dropped in enumerate(latest, len(groups) - len(latest)):
                if dropped:
                    dice = tuple(die._replace(dropped=True) for die in groups[place].dice)
                    groups[place] = groups[place]._replace(dice=dice)

        tree = parse(expression)
        total = evaluate(tree, total_of, drop)
        result = Roll(" ".join(expression.split()), describe(expression), total, tuple(groups))
        if isinstance(tree, Check):
            result = result._replace(success=tree.target.holds(total), chance=_chance(expression))
        self.rolls.append(result)
        return result

    def draw(self, table: str, *, modifier: int | None = None, column: str = "") -> "Drawn":
        """Roll one of the game's tables, by name, all the way through."""
        if not self.tables:
            raise Refusal("These dice belong to no game, so they have no tables.")
        return self.tables(self, table, modifier, column)

    def finish(self) -> None:
        """Refuses if typed faces are left over."""
        self._source.finish()

    def _group(self, pool: Pool) -> Group:
        """Throws in rounds, as a player does: all the dice, then all that go again, and so on."""
        dice = [_Rolling() for _ in range(pool.how_many)]
        in_hand = list(dice)
        fallen: list[int] = []
        while in_hand:
            self._thrown += len(in_hand) * pool.digits
            if self._thrown > limits.FACES:
                raise Refusal(f"That took more than {limits.FACES:,} throws, which is the limit.")
            faces = self._source.draw(pool, len(in_hand) * pool.digits)
            fallen += faces
            again = []
            for place, die in enumerate(in_hand):
                if follower := die.land(
                    pool, faces[place * pool.digits : (place + 1) * pool.digits]
                ):
                    again.append(follower)
                    if follower is not die:
                        dice.append(follower)
            in_hand = again
        dropped = _dropped(pool, [pool.clamp(die.value) for die in dice])
        settled = tuple([die.settle(pool, place in dropped) for place, die in enumerate(dice)])
        total = sum(pool.score(die.value) for die in settled if not die.dropped)
        return Group(pool.notation, settled, total, tuple(fallen))


def roll(
    expression: str, *, seed: int | str | None = None, faces: Sequence[int] | None = None
) -> Roll:
    """One roll. Typed faces must be exactly the ones it needs."""
    dice = Dice(seed, faces)
    result = dice.throw(expression)
    dice.finish()
    return result


@lru_cache(maxsize=64)
def _chance(expression: str) -> Fraction | None:
    try:
        return odds(expression).chance
    except Refusal:
        return None


class _Rolling:
    """A die that may still be thrown again."""

    def __init__(self) -> None:
        self.faces: list[int] = []
        self.working: list[str] = []
        self.value = 0
        self.exploded = self.rerolled = self.just_rerolled = False

    def land(self, pool: Pool, faces: list[int]) -> "_Rolling | None":
        """Takes one throw, and returns the die to throw next because of it, if any."""
        self.faces += faces
        face = faces[0] if pool.digits == 1 else int("".join(map(str, faces)))
        if pool.reroll and pool.reroll.holds(face) and not (pool.once and self.just_rerolled):
            self.rerolled = self.just_rerolled = True
            self.working.append(f"{face}→")
            return self
        self.just_rerolled = False
        self.value += face
        self.working.append(str(face))
        if not (pool.explode and pool.explode.holds(face)):
            return None
        self.exploded = True
        if not pool.compound:
            return _Rolling()
        self.working.append("+")
        return self

    def settle(self, pool: Pool, dropped: bool) -> Die:
        value = pool.clamp(self.value)
        working = "".join(self.working) + ("" if value == self.value else f"⇒{value}")
        success = bool(pool.success and not dropped and pool.success.holds(value))
        failure = bool(pool.failure and not dropped and pool.failure.holds(value))
        marks = dropped, self.exploded, self.rerolled, success, failure
        return Die(tuple(self.faces), value, working, *marks)


def _dropped(pool: Pool, values: list[int]) -> set[int]:
    """The places of the dice that do not count. Of equal dice, the earlier ones stay."""
    if not pool.keep:
        return set()
    kept = pool.keep.among(values, range(len(values)))
    if pool.then:
        kept = pool.then.among(values, kept)
    return set(range(len(values))).difference(kept)
