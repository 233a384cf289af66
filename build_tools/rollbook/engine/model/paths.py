"""A path addresses a value: a field's or a stat's name, then any steps into it, between dots.

What a step means is up to the field's type: `scores.2` is the second of some faces.
"""

from typing import NamedTuple


class Path(NamedTuple):
    name: str
    steps: tuple[str, ...]


def read_path(path: str) -> Path:
    name, *steps = path.split(".")
    return Path(name, tuple(steps))
