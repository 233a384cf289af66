"""Named ranges of totals, such as the "7-9" of a roll with partial successes."""

from typing import NamedTuple

from rollbook.engine.dice.tree import Total


class Band(NamedTuple):
    """The totals from `low` to `high`, both included. None leaves that end open."""

    low: int | None
    high: int | None
    words: str = ""

    def covers(self, total: Total) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)

    def overlaps(self, other: "Band") -> bool:
        return not (self._ends_below(other) or other._ends_below(self))

    def _ends_below(self, other: "Band") -> bool:
        return self.high is not None and other.low is not None and self.high < other.low
