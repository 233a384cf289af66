"""Tells from an action's source whether the order of its dice's faces can matter to it.

If not, its odds need only each sorted handful, and not every order. In doubt, it can.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable
from typing import Any

SUMMARIES = {"all", "any", "frozenset", "len", "max", "min", "sorted", "sum"}
COPIES = {"list", "set", "tuple", "Counter"}


def ignores_order(function: Callable[..., Any]) -> bool:
    """Whether it calls `dice.faces`, and only ever counts, sums, sorts or shows what that gives."""
    if "faces" not in function.__code__.co_names:
        return False
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    followed: set[str] = set()

    def reads_of(name: str) -> list[ast.Name]:
        names = (node for node in parents if isinstance(node, ast.Name))
        return [node for node in names if node.id == name and isinstance(node.ctx, ast.Load)]

    def is_unordered(faces: ast.AST) -> bool:
        """Whether all that is done with these faces would come out alike in any order."""
        match parent := parents[faces]:
            case ast.Call(ast.Name(name), [_], keywords) if all(k.arg != "key" for k in keywords):
                return name in SUMMARIES or (name in COPIES and is_unordered(parent))
            case ast.Attribute(attr="count") | ast.FormattedValue():
                return True
            case ast.Attribute(attr="values"):
                return is_unordered(parents[parent])
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[among]):
                return among is faces
            case ast.comprehension(iter=source) if source is faces:
                return is_unordered(parents[parent])
            case ast.keyword():
                outcome = parents[parent]
                return isinstance(outcome, ast.Call) and ast.unparse(outcome.func) == "Outcome"
            case ast.Assign([ast.Name(name)]):
                if name in followed:
                    return True
                followed.add(name)
                return all(map(is_unordered, reads_of(name)))
        return False

    # Dice that are handed to another function may be read there in any way.
    uses = [parents[dice] for dice in reads_of("dice")]
    return all(
        isinstance(use, ast.Attribute) and (use.attr != "faces" or is_unordered(parents[use]))
        for use in uses
    )
