"""The grammar: text to a tree. docs/notation.md is its reference."""

from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from rollbook.engine.dice import limits
from rollbook.engine.dice.arithmetic import ONE_ARGUMENT, evaluate, tidy
from rollbook.engine.dice.tokens import Tokens, quote
from rollbook.engine.dice.tree import (
    Call,
    Condition,
    Keep,
    Node,
    Number,
    Pool,
    Product,
    Sum,
    Total,
    pools,
)
from rollbook.engine.errors import Refusal

_COMPARISONS = ("=", "<", "<=", ">", ">=")
# Each modifier, and the field of Pool that it sets.
_MODIFIERS = {
    **dict.fromkeys(("ro", "rr"), "reroll"),
    **dict.fromkeys(("!", "!!"), "explode"),
    **{"min": "least", "max": "most"},
    **dict.fromkeys(("kh", "kl", "dh", "dl"), "keep"),
    **dict.fromkeys(_COMPARISONS, "success"),
}
# What someone used to another roller probably meant by a token that is out of place.
_ADVICE = {
    "r": "Write ro to reroll once, or rr to reroll until the die shows something else.",
    "d": "Write + between groups of dice, or dl to drop the lowest.",
    **dict.fromkeys(_COMPARISONS, "A comparison counts dice, so it follows them: 5d10>=8."),
}


@lru_cache(maxsize=512)
def parse(text: str) -> Node:
    """The tree of an expression. Refuses bad syntax and anything past the limits."""
    if len(text) > limits.LENGTH:
        raise Refusal(f"That is too long: an expression may have {limits.LENGTH:,} characters.")
    parser = _Parser(text)
    if not parser.next:
        raise Refusal("There is nothing to roll. Try something like 2d6+1.")
    tree = parser.sum()
    if parser.next:
        raise parser.expected("+, -, * or /", _ADVICE.get(parser.next, ""))
    return tree


def has_dice(text: str) -> bool:
    return bool(pools(parse(text)))


def calculate(text: str) -> Total:
    """The value of an expression with no dice in it."""
    return evaluate(parse(text), _no_dice)


def _no_dice(pool: Pool) -> int:
    raise Refusal(f"A plain number is needed in place of the dice {quote(pool.notation)}.")


class _Parser(Tokens):
    depth = 0
    dice = 0
    in_list = False  # between the brackets of min() or max(), where a comma separates

    def sum(self) -> Node:
        terms = [(self.sign(), self.product())]
        while self.next in ("+", "-"):
            terms.append((self.sign(), self.product()))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else Sum(tuple(terms))

    def sign(self) -> Literal["+", "-"]:
        negative = False
        while self.next in ("+", "-"):
            negative ^= self.take() == "-"
        return "-" if negative else "+"

    def product(self) -> Node:
        factors: list[tuple[Literal["*", "/"], Node]] = [("*", self.operand())]
        while self.next in ("*", "/"):
            operator: Literal["*", "/"] = "*" if self.take() == "*" else "/"
            sign, factor = self.sign(), self.operand()
            factors.append((operator, factor if sign == "+" else Sum((("-", factor),))))
        return factors[0][1] if len(factors) == 1 else Product(tuple(factors))

    def operand(self) -> Node:
        start = self.place
        if self.next == "d":
            return self.pool(start, 1)
        if self.at_number:
            value, spelling = self.number()
            if self.next != "d":
                return Number(value, spelling)
        elif self.next == "(":
            (node,) = self.brackets()
            if self.next != "d":
                return node
            value = evaluate(node, _no_dice)
        elif self.next in ONE_ARGUMENT or self.next in ("min", "max"):
            name = self.take()
            return Call(name, self.brackets(several=name not in ONE_ARGUMENT))
        else:
            raise self.expected("a number or dice")
        return self.pool(start, self.whole(value, start))

    def number(self) -> tuple[Total, str]:
        spelling = self.take()
        while self.at_thousands and not self.in_list and "." not in spelling:
            self.take()
            spelling += self.take()
        return tidy(Fraction(spelling) if "." in spelling else int(spelling)), spelling

    def brackets(self, *, several: bool = False) -> tuple[Node, ...]:
        if not self.skip("("):
            raise self.expected('"("')
        if self.depth == limits.NESTING:
            raise Refusal(f"That is too tangled: brackets may go {limits.NESTING} deep.")
        outer = self.in_list
        self.depth, self.in_list = self.depth + 1, several
        inside = [self.sum()]
        while several and self.skip(","):
            inside.append(self.sum())
        if not self.skip(")"):
            raise self.expected('")"', _ADVICE.get(self.next, ""))
        self.depth, self.in_list = self.depth - 1, outer
        return tuple(inside)

    def whole(self, value: Total, start: int, *, signed: bool = False) -> int:
        if not isinstance(value, int) or (value < 0 and not signed):
            wanted = "a whole number" if signed else "a whole number, 0 or more"
            raise Refusal(f"In these dice, {quote(self.since(start))} must be {wanted}.")
        return value

    @property
    def at_amount(self) -> bool:
        return self.touching and (self.at_number or self.next == "(")

    def amount(self, what: str, *, signed: bool = False) -> int:
        """A whole number inside a pool: digits, or brackets with no dice in them."""
        start = self.place
        if self.at_number:
            return self.whole(self.number()[0], start)
        if self.next == "(":
            return self.whole(evaluate(self.brackets()[0], _no_dice), start, signed=signed)
        raise self.expected(what)

    def condition(self, sign: str) -> Condition:
        negative = self.skip("-")
        number = self.amount("a number", signed=True)
        return Condition(sign, -number if negative else number)

    def faces_named(self) -> Condition | None:
        """The faces that a reroll or an explosion is for. After a space, ">" counts successes."""
        if self.touching and self.next in _COMPARISONS:
            return self.condition(self.take())
        return self.condition("=") if self.at_amount else None

    def pool(self, start: int, count: int) -> Pool:
        self.take()
        faces, digits = self.die()
        self.dice += count * digits
        if self.dice > limits.DICE:
            raise Refusal(f"That is too many dice: an expression may have {limits.DICE:,}.")
        fields: dict[str, Any] = {}
        while self.next in _MODIFIERS:
            if _MODIFIERS[self.next] in fields:
                raise self.expected("+, -, * or /", "Dice take one modifier of each kind.")
            fields |= self.modifier(faces)
        pool = Pool(self.since(start), count, faces, digits, **fields)
        if pool.reroll or pool.explode or pool.most is not None:
            _check_modifiers(pool)
        return pool

    def die(self) -> tuple[range, int]:
        if self.skip("f"):
            return range(-1, 2), 1
        if self.skip("%"):
            return range(1, 101), 1
        if self.next in ("66", "666"):
            return range(1, 7), len(self.take())
        sides = self.amount("the number of sides")
        if not 1 <= sides <= limits.SIDES:
            raise Refusal(f"A die has from 1 to {limits.SIDES:,} sides, not {sides:,}.")
        return range(1, sides + 1), 1

    def modifier(self, faces: range) -> dict[str, object]:
        name = self.take()
        match field := _MODIFIERS[name]:
            case "reroll":
                if not (reroll := self.faces_named()):
                    raise self.expected("the faces to reroll", f"Try {name}1 or {name}<3.")
                return {field: reroll, "once": name == "ro"}
            case "explode":
                explode = self.faces_named() or Condition("=", faces[-1])
                return {field: explode, "compound": name == "!!"}
            case "keep":
                return {field: Keep(name, self.amount("a number") if self.at_amount else 1)}
            case "success":
                return {field: self.condition(name)}
        return {field: self.amount("a number")}


def _check_modifiers(pool: Pool) -> None:
    """Refuses modifiers that contradict each other or could never finish."""
    dice = quote(pool.notation)
    if pool.least is not None and pool.most is not None and pool.least > pool.most:
        raise Refusal(f"{dice} has a min above its max.")
    if pool.digits > 1 and (pool.reroll or pool.explode):
        raise Refusal(f"{dice} is read as digits, so it cannot be rerolled or explode.")
    again = [rule for rule in (pool.explode, None if pool.once else pool.reroll) if rule]
    # A condition changes its answer only around its number, so these faces stand for all.
    telling = [pool.faces[0], *(rule.number + step for rule in again for step in (0, 1))]
    if all(any(rule.holds(face) for rule in again) for face in telling if face in pool.faces):
        raise Refusal(f"{dice} would never stop: every face is rolled again.")
    if pool.fate and pool.explode and (pool.explode.holds(-1) or pool.explode.holds(0)):
        raise Refusal(f"{dice} cannot be rolled: Fate dice explode only on a plus.")
