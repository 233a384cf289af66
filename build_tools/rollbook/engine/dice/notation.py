"""The grammar: text to a tree. docs/notation.md is its reference."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from rollbook.engine.dice import limits
from rollbook.engine.dice.arithmetic import ONE_ARGUMENT, evaluate, tidy
from rollbook.engine.dice.everyday import parse_everyday
from rollbook.engine.dice.pool_notation import COMPARISONS, KEEPS, PoolParser
from rollbook.engine.dice.tokens import quote
from rollbook.engine.dice.tree import (
    Call,
    Check,
    Choice,
    Condition,
    Keep,
    Labelled,
    Node,
    Number,
    Pool,
    Product,
    RolledCount,
    Sum,
    Total,
    pools,
)
from rollbook.engine.errors import Refusal

_SIGNS = ("+", "-")
_ROLL_AND_KEEP = 10  # the sides of the dice in "7k3", and the most of them that it may roll
_K_SIDES = (3, 4, 6, 8, 10, 12, 20, 66, 100)  # of dice that are written with a k, as "2k6" is
# What someone used to another roller probably meant by a token that is out of place.
_ADVICE = {
    "r": "Write ro to reroll once, or rr to reroll until the die shows something else.",
    "d": "Write + between groups of dice, or dl to drop the lowest.",
    **dict.fromkeys(("h", "l"), "Write kh to keep the highest, or dl to drop the lowest."),
    **dict.fromkeys(COMPARISONS, "A roll has one target, at its end: 1d20+5>=15."),
}


@lru_cache(maxsize=512)
def parse(text: str) -> Node:
    """The tree of an expression. Refuses bad syntax and anything past the limits."""
    if len(text) > limits.LENGTH:
        raise Refusal(f"That is too long: an expression may have {limits.LENGTH:,} characters.")
    if everyday := parse_everyday(text):
        return everyday
    parser = _Parser(text)
    if not parser.next:
        raise Refusal("There is nothing to roll. Try something like 2d6+1.")
    tree = parser.sum()
    if parser.next in COMPARISONS:
        tree = parser.check(tree)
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


class _Parser(PoolParser):
    depth = 0
    dice = 0
    in_list = False  # between the brackets of min(), max() or a group, where a comma separates

    def check(self, total: Node) -> Check:
        if not pools(total):
            raise self.expected("+, -, * or /", "Only a roll of dice can have a target.")
        notation, sign = self.since(0), self.take()
        start = self.place
        target = self.sum()
        if pools(target):
            raise Refusal("A target is a plain number. To oppose two rolls, write d20-d20>0.")
        number = evaluate(target, _no_dice)
        if not isinstance(number, int):
            raise Refusal(f"The target {quote(self.since(start))} must be a whole number.")
        return Check(total, Condition(sign, number), notation)

    def may_be_target(self, start: int) -> bool:
        """Not inside brackets or before more dice, nor for a lone pool of a worked-out size."""
        sized = start == 0 and self.token_at(start) == "("
        return not (self.depth or self.dice_remain or sized)

    def sum(self) -> Node:
        terms = [(self.sign() if self.next in _SIGNS else "+", self.product())]
        while self.next in _SIGNS:
            terms.append((self.sign(), self.product()))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else Sum(tuple(terms))

    def sign(self) -> Literal["+", "-"]:
        negative = False
        while self.next in _SIGNS:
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
        node = self.unlabelled()
        if len(self.next) > 2 and self.next[0] == "[":
            self.take()
            label = " ".join(self.since(self.place - 1)[1:-1].split())
            if not label.isprintable():
                raise Refusal(f"The label {quote(label)} has a character that cannot be shown.")
            return Labelled(node, label)
        return node

    def unlabelled(self) -> Node:
        start = self.place
        if self.at_number:
            value, spelling = self.number()
            if not self.at_die:
                return Number(value, spelling)
            return self.dice_of(start, self.whole(value, start))
        if self.at_die:
            return self.dice_of(start, 1)
        if self.next == "(":
            (node,) = self.brackets()
            if not self.at_die:
                return node
            if pools(node):
                return RolledCount(node, self.dice_of(start, 1))
            return self.dice_of(start, self.whole(evaluate(node, _no_dice), start))
        if self.next == "{":
            return self.choice()
        if self.next in ONE_ARGUMENT or self.next in ("min", "max"):
            name = self.take()
            return Call(name, self.brackets(several=name not in ONE_ARGUMENT))
        raise self.expected("a number or dice")

    def dice_of(self, start: int, count: int) -> Pool:
        """The pool whose letter comes next."""
        if self.take() == "k" and not (float(self.next) > count and float(self.next) in _K_SIDES):
            pool = self.roll_and_keep(start, count)
        else:
            pool = self.pool(start, count)
        self.dice += count * pool.digits
        if self.dice > limits.DICE:
            raise Refusal(f"That is too many dice: an expression may have {limits.DICE:,}.")
        return pool

    def roll_and_keep(self, start: int, count: int) -> Pool:
        """The dice of "7k3", which is short for "7d10!!kh3"."""
        kept, sides = self.amount("a number"), _ROLL_AND_KEEP
        if not 1 <= kept <= count <= _ROLL_AND_KEEP or self.token_at(start) == "k":
            raise Refusal(
                f"{quote(self.since(start))} must roll up to ten dice and keep some, as 7k3 does. "
                "For other dice, write a d."
            )
        return Pool(
            self.since(start),
            count,
            range(1, sides + 1),
            explode=Condition("=", sides),
            compound=True,
            keep=Keep("kh", kept),
        )

    def choice(self) -> Choice:
        members = self.brackets("{}", several=True)
        if len(members) == 1:
            raise Refusal("A group needs commas between the totals to choose from: {d8, d6}kh.")
        if self.next not in KEEPS:
            raise self.expected("kh, kl, dh or dl", "A group keeps some of its totals.")
        return Choice(members, self.keep())

    def number(self) -> tuple[Total, str]:
        spelling = self.take()
        while self.next == "," and self.at_thousands and not self.in_list and "." not in spelling:
            self.take()
            spelling += self.take()
        if len(spelling) <= limits.DIGITS and "." not in spelling:
            return int(spelling), spelling
        return tidy(Fraction(spelling)), spelling

    def brackets(self, pair: str = "()", *, several: bool = False) -> tuple[Node, ...]:
        opening, closing = pair[0], pair[1]
        if not self.skip(opening):
            raise self.expected(f'"{opening}"')
        if self.depth == limits.NESTING:
            raise Refusal(f"That is too tangled: brackets may go {limits.NESTING} deep.")
        outer = self.in_list
        self.depth, self.in_list = self.depth + 1, several
        inside = [self.sum()]
        while several and self.skip(","):
            inside.append(self.sum())
        if not self.skip(closing):
            raise self.expected(f'"{closing}"', _ADVICE.get(self.next, ""))
        self.depth, self.in_list = self.depth - 1, outer
        return tuple(inside)

    def whole(self, value: Total, start: int, *, signed: bool = False) -> int:
        if not isinstance(value, int) or (value < 0 and not signed):
            wanted = "a whole number" if signed else "a whole number, 0 or more"
            raise Refusal(f"In these dice, {quote(self.since(start))} must be {wanted}.")
        return value

    def amount(self, what: str, *, signed: bool = False) -> int:
        """A whole number inside a pool: digits, or brackets with no dice in them."""
        start = self.place
        if self.at_number:
            return self.whole(self.number()[0], start)
        if self.next == "(":
            return self.whole(evaluate(self.brackets()[0], _no_dice), start, signed=signed)
        raise self.expected(what)
