"""Says in words how an expression was read, since rollers disagree about the notation."""

from functools import lru_cache

from rollbook.engine.dice.notation import parse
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
)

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
            return _FUNCTIONS[name].format(_listed(arguments))
        case RolledCount(how_many, pool):
            dice = f"as many {_kind(pool, 'dice')} as the roll of {_part(how_many)}"
            return ", ".join([dice, *_clauses(pool)[1:]])
        case Choice(members, keep):
            return f"the totals of {_listed(members)}, {_keeping(keep)}"
        case Labelled(part, label):
            return f"{_part(part)} [{label}]"
        case Check(total, target, _):
            exactly = "exactly " if target.sign == "=" else ""
            return f"{_words(total)}, needing a total of {exactly}{_faces(target)}"
    raise AssertionError(node)


def _listed(nodes: tuple[Node, ...]) -> str:
    *others, last = [_part(node) for node in nodes]
    return f"{', '.join(others)} and {last}" if others else last


def _part(node: Node) -> str:
    """Words for one part of something larger, in brackets if they could run into the rest."""
    words = _words(node)
    is_simple = isinstance(node, Number | Pool) and ", " not in words
    return words if is_simple or isinstance(node, Labelled) else f"({words})"


def _kind(pool: Pool, noun: str) -> str:
    """What the dice are, without their number. `noun` is "die" or "dice"."""
    sides = len(pool.faces)
    if pool.digits > 1:
        each = "" if noun == "die" else "each "
        digits = f"{each}{_count(pool.digits)} {sides}-sided dice read as digits"
        return f"d{str(sides) * pool.digits} ({digits})"
    return f"Fate {noun}" if pool.fate else f"{sides}-sided {noun}"


def _clauses(pool: Pool) -> list[str]:
    noun = "die" if pool.how_many == 1 else "dice"
    clauses = [f"{_count(pool.how_many)} {_kind(pool, noun)}"]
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
        clauses.append(_keeping(pool.keep))
    if pool.then:
        clauses.append(f"then {_keeping(pool.then)} of those")
    if pool.success:
        clauses.append(f"counting the dice that show {_faces(pool.success)}")
    if pool.failure:
        clauses.append(f"less one for each that shows {_faces(pool.failure)}")
    return clauses


def _keeping(keep: Keep) -> str:
    return _KEEPS[keep.name] + {0: " 0", 1: ""}.get(keep.how_many, f" {_count(keep.how_many)}")


def _count(number: int) -> str:
    return _SMALL[number] if number < len(_SMALL) else str(number)


def _faces(condition: Condition) -> str:
    return _CONDITIONS[condition.sign].format(condition.number)
