"""The grammar of one pool: its sides and its modifiers, as in the "d6ro1kh3" of "4d6ro1kh3"."""

from typing import Any

from rollbook.engine.dice import limits
from rollbook.engine.dice.tokens import Tokens, quote
from rollbook.engine.dice.tree import Condition, Keep, Pool
from rollbook.engine.errors import Refusal

COMPARISONS = ("=", "<", "<=", ">", ">=")
KEEPS = ("k", "kh", "kl", "dh", "dl")
DIGIT_DICE = ("44", "66", "88", "444", "666", "888")
_ZEROS = {"%": 100, "00": 100, "000": 1000}
# Each modifier, and the field of Pool that it sets.
_MODIFIERS = {
    **dict.fromkeys(("ro", "rr"), "reroll"),
    **dict.fromkeys(("!", "!!"), "explode"),
    **{"min": "least", "max": "most", "f": "failure"},
    **dict.fromkeys((*KEEPS, "d", "-"), "keep"),
    **dict.fromkeys((*COMPARISONS, "cs"), "success"),
}


class PoolParser(Tokens):
    """Reads pools. The whole grammar, which extends this, says what an amount may be."""

    def amount(self, what: str, *, signed: bool = False) -> int:
        raise NotImplementedError

    def may_be_target(self, start: int) -> bool:
        """Whether a comparison that ends here could be about the total of the whole expression."""
        raise NotImplementedError

    @property
    def at_amount(self) -> bool:
        return self.touching and (self.at_number or self.next == "(")

    def pool(self, start: int, count: int) -> Pool:
        """The sides and modifiers that follow a die's letter. The pool's text began at `start`."""
        faces, digits = self._die()
        fields: dict[str, Any] = {}
        while self.next in _MODIFIERS and self._at_modifier(count):
            field, place = _MODIFIERS[self.next], self.place
            if field == "keep" and field in fields:
                field = "then"
            if field in fields:
                raise self.expected("+, -, * or /", "Dice take one modifier of each kind.")
            compares = self.next in COMPARISONS
            fields |= self._modifier(field, faces)
            if compares and (self.next == "-" or self.next not in _MODIFIERS):
                counted = Pool("", count, faces, digits, **fields)
                if _count_is_foregone(counted) and self.may_be_target(start):
                    del fields["success"]
                    self.go_back(place)
                    break
        pool = Pool(self.since(start), count, faces, digits, **fields)
        if fields and (problem := _problem_with(pool)):
            raise Refusal(f"{quote(pool.notation)} {problem}.")
        return pool

    def keep(self) -> Keep:
        name = self.take()
        if name == "-":
            return Keep(f"d{self.take()}", 1)
        name = {"k": "kh", "d": "dl"}.get(name, name)
        return Keep(name, self.amount("a number") if self.at_amount else 1)

    def _at_modifier(self, count: int) -> bool:
        """Tells "4d6-L" from a subtraction, and "4d6d1" from the two groups of "2d6d8"."""
        if self.next == "-":
            return self.after_next in ("l", "h")
        if self.next == "d":
            return self.touching and self.number_follows and float(self.after_next) < count
        return True

    def _die(self) -> tuple[range, int]:
        if self.skip("f"):
            return range(-1, 2), 1
        if self.next in _ZEROS:
            return range(1, _ZEROS[self.take()] + 1), 1
        if self.next in DIGIT_DICE:
            digits = self.take()
            return range(1, int(digits[0]) + 1), len(digits)
        sides = self.amount("the number of sides")
        if not 1 <= sides <= limits.SIDES:
            raise Refusal(f"A die has from 1 to {limits.SIDES:,} sides, not {sides:,}.")
        return range(1, sides + 1), 1

    def _modifier(self, field: str, faces: range) -> dict[str, object]:
        if field in ("keep", "then"):
            return {field: self.keep()}
        name = self.take()
        if field in ("least", "most"):
            return {field: self.amount("a number")}
        if name in COMPARISONS:
            return {field: self._condition(name)}
        named = self._faces_named()
        if field == "explode":
            return {field: named or Condition("=", faces[-1]), "compound": name == "!!"}
        if not named:
            verb = "reroll" if field == "reroll" else "count"
            raise self.expected(f"the faces to {verb}", f"Try {name}1 or {name}<3.")
        return {field: named, "once": name == "ro"} if field == "reroll" else {field: named}

    def _condition(self, sign: str) -> Condition:
        negative = self.skip("-")
        number = self.amount("a number", signed=True)
        return Condition(sign, -number if negative else number)

    def _faces_named(self) -> Condition | None:
        """The faces that a modifier is for. After a space, ">" counts successes."""
        if self.touching and self.next in COMPARISONS:
            return self._condition(self.take())
        return self._condition("=") if self.at_amount else None


def _count_is_foregone(pool: Pool) -> bool:
    """Whether counting successes could give only one answer, as for "2d6>=8"."""
    assert pool.success
    if not pool.how_many or pool.failure:
        return False
    number, ones = pool.success.number, int("1" * pool.digits)
    low, high = pool.faces[0] * ones, pool.faces[-1] * ones
    if pool.compound:
        high = max(high, number + 1)
    low, high = pool.clamp(low), pool.clamp(high)
    answers = {pool.success.holds(value) for value in (low, high, min(max(number, low), high))}
    gains_dice = pool.explode and not pool.compound
    return answers == {False} or (answers == {True} and not gains_dice)


def _problem_with(pool: Pool) -> str:
    """Why its modifiers contradict each other or could never finish. Empty if they do not."""
    if pool.least is not None and pool.most is not None and pool.least > pool.most:
        return "has a min above its max"
    if pool.failure and not pool.success:
        return "has failures but no successes for them to cancel. Write it like 6d10>=8f1"
    if not (pool.reroll or pool.explode):
        return ""
    if pool.digits > 1:
        return "is read as digits, so it cannot be rerolled or explode"
    again = [rule for rule in (pool.explode, None if pool.once else pool.reroll) if rule]
    # A condition changes its answer only around its number, so these faces stand for all.
    telling = [pool.faces[0], *(rule.number + step for rule in again for step in (0, 1))]
    if all(any(rule.holds(face) for rule in again) for face in telling if face in pool.faces):
        return "would never stop: every face is rolled again"
    if pool.fate and pool.explode and (pool.explode.holds(-1) or pool.explode.holds(0)):
        return "cannot be rolled: Fate dice explode only on a plus"
    return ""
