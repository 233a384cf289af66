"""A roll while the words around it are being read."""

from dataclasses import dataclass, replace
from typing import Self

from rollbook.engine.dice import parse
from rollbook.engine.dice.tree import Pool, Sum, pools
from rollbook.engine.errors import Refusal


@dataclass(frozen=True)
class Reading:
    """What is known so far of the roll whose button goes around `text[start:end]`."""

    start: int
    end: int
    total: str  # notation
    is_ordered: bool = False  # the text tells the reader to roll, so later sentences may go on
    edge: int = 0  # 1 for the better of two rolls, -1 for the worse
    target: str = ""  # such as ">=8" or "<=0[Strength]"
    doubt: str = ""

    @property
    def pools(self) -> list[Pool]:
        return pools(parse(self.total))

    @property
    def is_one_die(self) -> bool:
        return sum(pool.how_many for pool in self.pools) == 1

    @property
    def as_factor(self) -> str:
        """Its notation, in brackets if it needs them to be multiplied or divided."""
        return f"({self.total})" if isinstance(parse(self.total), Sum) else self.total

    def in_doubt(self, why: str) -> Self:
        return replace(self, doubt=self.doubt or why)

    def as_total(self, notation: str) -> Self:
        """The roll with other notation, or in doubt if that makes no sense."""
        try:
            parse(notation)
        except Refusal:
            return self.in_doubt("the words after it do not fit its dice")
        return replace(self, total=notation)

    def with_modifier(self, modifier: str) -> Self:
        """The roll with a modifier such as "kh3" on its one set of dice."""
        pool, *others = self.pools
        if others:
            return self.in_doubt("the words after it may be about any of its dice")
        return self.as_total(self.total.replace(pool.notation, pool.notation + modifier, 1))
