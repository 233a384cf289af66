"""Says in words how an expression was read, since rollers disagree about the notation."""

from functools import lru_cache

from rollbook.engine.dice.notation import parse
from rollbook.engine.dice.tree import Call, Condition, Node, Number, Pool, Product, Sum

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_FUNCTIONS = {
    "floor": "{}, rounded down",
    "ceil": "{}, rounded up",
    "abs": "{}, without its sign",
    "min": "the lowest of {}",
    "max": "the highest of {}",
}
_CONDITIONS = {
    "=": "{}",
    "<": "less than {}",
    "<=": "{} or less",
    ">": "more than {}",
    ">=": "{} or more",
}
_KEEPS = {
    "kh": "keeping the highest",
    "kl": "keeping the lowest",
    "dh": "dropping the highest",
    "dl": "dropping the lowest",
}
_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@lru_cache(maxsize=512)
def describe(text: str) -> str:
    """A phrase such as "four 6-sided dice, keeping the highest three"."""
    return _words(parse(text))


def _words(node: Node) -> str:
    match node:
        case Number():
            return node.spelling
        case Pool():
            return ", ".join(_clauses(node))
        case Sum(parts) | Product(parts):
            phrase = " ".join([f"{_OPERATORS[sign]} {_part(part)}" for sign, part in parts])
            return phrase if parts[0][0] == "-" else phrase.partition(" ")[2]
        case Call(name, arguments):
            *others, last = [_part(argument) for argument in arguments]
            return _FUNCTIONS[name].format(f"{', '.join(others)} and {last}" if others else last)
    raise AssertionError(node)


def _part(node: Node) -> str:
    """Words for one part of something larger, in brackets if they could run into the rest."""
    words = _words(node)
    return words if isinstance(node, Number | Pool) and ", " not in words else f"({words})"


def _clauses(pool: Pool) -> list[str]:
    noun = "die" if pool.how_many == 1 else "dice"
    if pool.digits > 1:
        each = "" if pool.how_many == 1 else "each "
        digits = f"{each}{_count(pool.digits)} 6-sided dice read as digits"
        clauses = [f"{_count(pool.how_many)} d{'6' * pool.digits} ({digits})"]
    elif pool.fate:
        clauses = [f"{_count(pool.how_many)} Fate {noun}"]
    else:
        clauses = [f"{_count(pool.how_many)} {len(pool.faces)}-sided {noun}"]
    if pool.reroll:
        often = "once" if pool.once else "every time"
        clauses.append(f"rerolling {_faces(pool.reroll)} {often}")
    if pool.explode:
        does = "rolling again and adding to the same die" if pool.compound else "adding another die"
        clauses.append(f"{does} on every roll of {_faces(pool.explode)}")
    if pool.least is not None:
        clauses.append(f"each worth at least {pool.least}")
    if pool.most is not None:
        clauses.append(f"each worth at most {pool.most}")
    if pool.keep:
        many = {0: " 0", 1: ""}.get(pool.keep.how_many, f" {_count(pool.keep.how_many)}")
        clauses.append(_KEEPS[pool.keep.name] + many)
    if pool.success:
        clauses.append(f"counting the dice that show {_faces(pool.success)}")
    return clauses


def _count(number: int) -> str:
    return _SMALL[number] if number < len(_SMALL) else str(number)


def _faces(condition: Condition) -> str:
    return _CONDITIONS[condition.sign].format(condition.number)
