"""What a roll came to, die by die."""

from typing import NamedTuple

from rollbook.engine.dice.tree import Total


class Die(NamedTuple):
    faces: tuple[int, ...]  # all that it showed, the rerolled ones too
    value: int
    working: str  # "4"; "1→5" if rerolled; "10+4" if compounded; "1⇒2" if moved to a min or max
    dropped: bool = False
    exploded: bool = False
    rerolled: bool = False
    success: bool = False

    def __str__(self) -> str:
        marks = (("exploded", self.exploded), ("dropped", self.dropped), ("success", self.success))
        notes = ", ".join(word for word, applies in marks if applies)
        return f"{self.working} ({notes})" if notes else self.working


class Group(NamedTuple):
    """The dice of one term, such as the "4d6kh3" of "4d6kh3+2"."""

    notation: str
    dice: tuple[Die, ...]
    total: int
    faces: tuple[int, ...]  # in the order they fell, which is the order to type them in

    def __str__(self) -> str:
        return f"{self.notation}: {', '.join(map(str, self.dice)) or 'no dice'}"


class Roll(NamedTuple):
    expression: str
    reading: str
    total: Total
    groups: tuple[Group, ...]

    @property
    def faces(self) -> tuple[int, ...]:
        """Every face as it fell. Typed back in, they repeat the roll."""
        return tuple(face for group in self.groups for face in group.faces)

    def __str__(self) -> str:
        lines = [f"{self.expression} = {self.total}", f"Read as: {self.reading}"]
        return "\n".join([*lines, *map(str, self.groups)])
