"""Immutable objects that can inherit, without `dataclasses`, which is slow to start in Pyodide."""

from typing import Any, NoReturn, Self


class Frozen:
    """Takes its attributes as keywords and never changes them. Class attributes are defaults."""

    def __init__(self, /, **attributes: Any) -> None:
        vars(self).update(attributes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__}.{name} cannot be changed.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        attributes = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({attributes})"

    def replace(self, /, **changes: Any) -> Self:
        """A copy with these attributes changed."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy
