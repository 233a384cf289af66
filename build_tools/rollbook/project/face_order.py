"""Tells from an action's source what it can see of its dice's faces, such as only the highest.

The less it sees, the fewer ways its dice can fall for it, and the larger the pools that have odds.
`engine/actions/handfuls.py` lists the traits. In doubt, an action sees the faces in their order.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from rollbook.engine.actions.handfuls import EACH, HIGHEST, LOWEST, MATCHES, NUMBER, SHOWN, SUM

IN_ORDER = "in order"
SUMMARIES = {"len": NUMBER, "max": HIGHEST, "min": LOWEST, "sum": SUM, "all": EACH, "any": EACH}
# The comparisons that tell apart the same faces as each of Python's, with the face on the left.
TESTS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((ast.GtE, ast.Lt), (">=",)),
    **dict.fromkeys((ast.Gt, ast.LtE), (">",)),
}
EQUALITY = (">=", ">")


def traits_seen(function: Callable[..., Any]) -> tuple[str, ...]:
    """What it sees of all that `dice.faces` gives. Empty if it may see their order."""
    if "faces" not in function.__code__.co_names:
        return ()
    source = _Source(function)
    seen: set[str] = set()
    for use in (source.parents[dice] for dice in source.reads_of("dice")):
        if not isinstance(use, ast.Attribute):
            return ()  # Dice that are handed to another function may be read there in any way.
        if use.attr == "faces":
            seen |= source.seen_of(source.parents[use])
    return () if IN_ORDER in seen else tuple(sorted(seen))


class _Source:
    """One function's syntax tree, for following a value to all its uses."""

    def __init__(self, function: Callable[..., Any]) -> None:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
        self.parents = {child: n for n in ast.walk(tree) for child in ast.iter_child_nodes(n)}
        self._names = [node for node in self.parents if isinstance(node, ast.Name)]
        self._added_to = {
            node.id for node in self._names if isinstance(self.parents[node], ast.AugAssign)
        }
        assigned = {node.id for node in self._names if not isinstance(node.ctx, ast.Load)}
        self._parameters = inspect.signature(function).parameters.keys() - assigned
        self._constants = {
            name: value
            for name, value in function.__globals__.items()
            if type(value) is int and name not in function.__code__.co_varnames
            if name not in assigned
        }

    def reads_of(self, name: str, within: ast.AST | None = None) -> list[ast.Name]:
        nodes = ast.walk(within) if within else self._names
        names = (node for node in nodes if isinstance(node, ast.Name))
        return [node for node in names if node.id == name and isinstance(node.ctx, ast.Load)]

    def seen_of(self, faces: ast.AST, followed: tuple[str, ...] = ()) -> set[str]:
        """What the function sees of the faces that this node comes to."""
        if self._is_only_shown(faces):
            return {SHOWN}
        match parent := self.parents[faces]:
            case ast.Assign([ast.Name(name)]) if name not in self._added_to:
                reads = [] if name in followed else self.reads_of(name)
                return _union(self.seen_of(read, (*followed, name)) for read in reads)
            case ast.Call(ast.Name(name), [_], keywords) if all(k.arg != "key" for k in keywords):
                if name in SUMMARIES:
                    return {SUMMARIES[name]}
                return self._seen_of_copy(name, self.seen_of(parent, followed))
            case ast.Attribute(attr="count") if isinstance(call := self.parents[parent], ast.Call):
                return _union(self._tests(EQUALITY, face) for face in call.args)
            case ast.Attribute(attr="values"):  # of a Counter
                return _if_unordered(self.seen_of(self.parents[parent], followed), {MATCHES})
            case ast.Compare(face, [ast.In() | ast.NotIn()], [among]) if among is faces:
                return self._tests(EQUALITY, face)
            case ast.comprehension(ast.Name(name), source) if source is faces:
                return self._seen_in_comprehension(self.parents[parent], name, followed)
        return {IN_ORDER}

    @staticmethod
    def _seen_of_copy(copier: str, of_copy: set[str]) -> set[str]:
        if copier in ("list", "tuple"):
            return of_copy
        if copier == "sorted":
            return {EACH if trait == IN_ORDER else trait for trait in of_copy}
        if copier in ("set", "frozenset", "Counter"):
            only_matches = of_copy <= {NUMBER, MATCHES, SHOWN}
            return _if_unordered(of_copy, {MATCHES if only_matches else EACH})
        return {IN_ORDER}

    def _seen_in_comprehension(
        self, whole: ast.AST, face: str, followed: tuple[str, ...]
    ) -> set[str]:
        """As in `sum(face >= 8 for face in faces)`."""
        if any(isinstance(node, ast.NamedExpr | ast.DictComp) for node in ast.walk(whole)):
            return {IN_ORDER}
        of_result = self.seen_of(whole, followed)
        is_only_counted = isinstance(whole, ast.ListComp) and of_result <= {NUMBER, SHOWN}
        seen = {NUMBER}
        for read in self.reads_of(face, whole):
            match parent := self.parents[read]:
                case ast.Compare(left, [sign], [number]) if left is read:
                    seen |= self._tests(TESTS.get(type(sign), EQUALITY), number)
                case _ if not (parent is whole and is_only_counted):
                    seen.add(EACH)
        return _if_unordered(of_result, seen)

    def _tests(self, signs: Iterable[str], number: ast.AST) -> set[str]:
        """Faces are compared with this node. That is all they show, if it is known beforehand."""
        known: object
        match number:
            case ast.Constant(int(value)):
                known = int(value)
            case ast.Name(name) if name in self._parameters:
                known = name
            case ast.Name(name) if name in self._constants:
                known = self._constants[name]
            case _:
                return {EACH}
        return {f"{sign} {known}" for sign in signs}

    def _is_only_shown(self, node: ast.AST, followed: tuple[str, ...] = ()) -> bool:
        """Whether its value goes into an Outcome's sentence or changes, and nowhere else."""
        match parent := self.parents[node]:
            case ast.Call(ast.Name("Outcome"), arguments):
                is_change = isinstance(node, ast.keyword) and node.arg != "verdict"
                return is_change or node in arguments[:1]
            case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                reads = [] if name in followed else self.reads_of(name)
                return all(self._is_only_shown(read, (*followed, name)) for read in reads)
            case ast.NamedExpr() | ast.stmt():
                return False
        return self._is_only_shown(parent, followed)


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)


def _if_unordered(of_result: set[str], seen: set[str]) -> set[str]:
    """`seen`, for something made from the faces, unless that is then read in its order."""
    return seen | (of_result & {IN_ORDER, SHOWN})
