"""What the compiler knows of a calculator."""

from pathlib import PurePath
from typing import NamedTuple

from rollbook.engine.model.fields import Field


class Signature(NamedTuple):
    """One marked function: what it asks for, and where it is written."""

    kind: str  # its mark: stat, check, table or action
    needs: list[str]  # the parameters that name fields, stats and rulings
    optional: list[str]  # the parameters that may be blank
    inputs: list[Field]  # the parameters after *
    rows: list[str]  # the parameters that take a Row
    about: str
    module: str
    file: PurePath
    line: int
    sees: tuple[str, ...] = ()  # the traits of its dice's faces
