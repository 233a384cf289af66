"""The Health Die and Mana Die of each level, and the die that each face was rolled on.

A pool's faces are a field that the reader may type over. Its record, such as "7 on d8, 3 on d10",
is kept by the actions, and speaks for a face only while the two still agree.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rollbook import Dice

STAND_IN_DIE = 8  # The rules leave both dice to Races that they do not list.


class Rolled(NamedTuple):
    """One level's face. `die` is None if it was typed in, or saved before dice were recorded."""

    face: int
    die: int | None


class LevelDice(NamedTuple):
    """One pool's rolls, from level 1 up, and the die that the character's Race gives it."""

    rolls: Sequence[Rolled]
    race_die: int | None

    @property
    def die(self) -> int:
        return self.race_die or STAND_IN_DIE

    def fits(self, roll: Rolled) -> bool:
        """Whether a roll can stand for one of the Race's die."""
        if self.race_die is None:
            return True
        return roll.face <= self.race_die and roll.die in (None, self.race_die)

    def misfits(self, level: int) -> list[int]:
        """The levels, up to this one, whose roll is not of the Race's die."""
        return [each for each, roll in enumerate(self.rolls[:level], 1) if not self.fits(roll)]

    def lacking(self, level: int) -> list[int]:
        """The levels, up to this one, that have no roll."""
        return list(range(len(self.rolls) + 1, level + 1))

    def rolled_for(self, levels: Sequence[int], dice: Dice) -> "LevelDice":
        """With a fresh roll for each of these levels, which come in rising order."""
        by_level = dict(enumerate(self.rolls, 1))
        faces = dice.faces(f"{len(levels)}d{self.die}") if levels else ()
        for level, face in zip(levels, faces, strict=True):
            by_level[level] = Rolled(face, self.die)
        return self._replace(rolls=list(by_level.values()))

    def told(self, rolls: Sequence[Rolled]) -> str:
        """These rolls as a sum, such as "3 + 7 on a stand-in d8"."""
        runs = []
        for die, run in groupby(rolls, key=lambda roll: roll.die):
            faces = " + ".join(str(roll.face) for roll in run)
            if die is None:
                runs.append(f"{faces} (die not recorded)")
            elif die == STAND_IN_DIE and self.race_die is None:
                runs.append(f"{faces} on a stand-in d{die}")
            else:
                runs.append(f"{faces} on a d{die}")
        return " + ".join(runs)

    def as_fields(self, pool: str) -> dict[str, object]:
        """What to store for the pool "health" or "mana"."""
        record = (f"{face} on d{die}" if die else str(face) for face, die in self.rolls)
        return {
            f"{pool}_rolls": [roll.face for roll in self.rolls],
            f"{pool}_record": ", ".join(record),
        }


def level_dice(faces: Sequence[int], record: str, race_die: int | None) -> LevelDice:
    """A pool's dice, from its three fields."""
    entries = dict(enumerate(record.split(", ")))
    rolls = []
    for index, face in enumerate(faces):
        recorded_face, _, sides = entries.get(index, "").partition(" on d")
        agrees = recorded_face == str(face) and sides.isdecimal()
        rolls.append(Rolled(face, int(sides) if agrees else None))
    return LevelDice(rolls, race_die)
