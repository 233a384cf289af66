"""What rolling a table came to."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple, Self

from rollbook.engine.tables.model import Piece


class Value(NamedTuple):
    """A cell that has been rolled through. Its pieces are words, and dice left to the reader."""

    label: str
    pieces: Sequence[Piece]

    @property
    def text(self) -> str:
        return "".join(piece.words for piece in self.pieces)


class Place(NamedTuple):
    """Where in a table a roll landed."""

    table: str
    row: int
    columns: Sequence[int]


class Line(NamedTuple):
    """The result of one lookup, which can be held or rolled again by itself."""

    table: str  # an id
    title: str
    total: int  # of its first die, with any modifier
    values: Sequence[Value]
    places: Sequence[Place]  # its own, then those in the tables that it led to
    throws: Sequence[tuple[str, Sequence[int]]]  # each roll's expression and faces
    modified: str = ""  # such as "Charm +2"
    bold: Sequence[str] = ()  # of each entry in `places`

    @classmethod
    def from_json(cls, data: Sequence[Any]) -> "Line":
        line = cls(*data)
        values = [Value(label, [Piece(*each) for each in pieces]) for label, pieces in line.values]
        return line._replace(values=values, places=[Place(*each) for each in line.places])


class Drawn(str):
    """A table's result, as text: "3 herons", or "First: Wet · Second: Heron".

    A section's result has a line of text for each table.
    """

    lines: Sequence[Line]

    def __new__(cls, lines: Sequence[Line]) -> Self:
        drawn = super().__new__(cls, "".join(piece.words for piece in pieces_of(lines, "\n")))
        drawn.lines = lines
        return drawn

    @property
    def total(self) -> int:
        """What the table's die came to; of several, the first."""
        return self.lines[0].total

    @property
    def values(self) -> list[str]:
        """The text of each column, in order, without its label."""
        return [value.text for line in self.lines for value in line.values]

    @property
    def bold(self) -> list[str]:
        """Its phrases that the book prints in bold, which are often things to take."""
        return [phrase for line in self.lines for phrase in line.bold if phrase in self]

    @property
    def columns(self) -> dict[str, str]:
        """The text of each column, by its header or else by its table's title."""
        columns: dict[str, str] = {}
        for line in self.lines:
            for value in line.values:
                columns.setdefault(value.label or line.title, value.text)
        return columns

    def gain(self, unit: str) -> int:
        """How many of a unit it plainly hands out: 5, for "Take an extra 5 pennies"."""
        from rollbook.engine.tables.gifts import gain_in  # Few games ask.

        return gain_in("\n".join(self.values), unit)


def pieces_of(lines: Sequence[Line], between_tables: str) -> list[Piece]:
    """Some lines as running text. Labels and titles are given only where there are several."""
    tables = [list(run) for _, run in groupby(lines, lambda line: line.table)]
    pieces: list[Piece] = []
    for table in tables:
        values = [value for line in table for value in line.values]
        if pieces:
            pieces.append(Piece(between_tables))
        if len(tables) > 1:
            title = table[0].title
            joiner = " " if title.endswith((":", "?")) else " — " if len(values) > 1 else ": "
            pieces.append(Piece(title + joiner))
        for number, value in enumerate(values):
            label = f"{value.label}: " if value.label and len(values) > 1 else ""
            pieces += [Piece((" · " if number else "") + label), *value.pieces]
    return pieces
