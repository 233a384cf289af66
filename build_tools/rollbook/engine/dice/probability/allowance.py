"""The allowance for one set of odds. Each step is priced before it is taken.

Prices come from sizes, never from a clock, so an expression is refused everywhere or nowhere.
"""

from math import log2

from rollbook.engine.dice import limits
from rollbook.engine.errors import Refusal

# A unit is one operation on one of the 30-bit limbs that Python builds its integers from.
_ALLOWANCE = 200_000_000
_STEP = 80  # the interpreter's own cost for one operation in a tight loop
_LIMB = 30
FREE_LENGTH = 100  # a short list of plain weights takes less time to make than to price
_MOST_BITS = limits.FRACTION_DIGITS * 3322 // 1000
_STORAGE = 100_000_000  # bits, over all the weights of one result


def no_odds(reason: str) -> Refusal:
    return Refusal(f"These dice can be rolled, but their exact odds cannot be given: {reason}.")


def bits_of(base: int, exponent: int) -> int:
    """The size of base ** exponent, without working it out."""
    return int(exponent * log2(base)) + 1


def price(steps: int, bits: int = 0, by_bits: int = 0) -> int:
    """The cost of `steps` operations that multiply `bits` bits by `by_bits` bits and add."""
    small, large = by_bits // _LIMB + 1, bits // _LIMB + 1
    if small > large:
        small, large = large, small
    if small > 70:
        small = int(6 * small**0.585)  # from here Python multiplies by Karatsuba's method
    return steps * (_STEP + large * (small + 1))


class Work:
    """What is left of one calculation's allowance. Overspending it is refused."""

    _left = _ALLOWANCE

    def spend(self, cost: int) -> None:
        self._left -= cost
        if self._left < 0:
            raise no_odds("they would take too long to work out")

    def hold(self, totals: int, bits: int) -> None:
        """Pays for a result with this many weights of this size, if one is allowed."""
        if totals > limits.TOTALS:
            raise no_odds(f"there are more than {limits.TOTALS:,} totals to go through")
        if bits > _MOST_BITS or totals * bits > _STORAGE:
            raise no_odds("the fractions are too long")
        self.spend(price(4 * totals, bits))
