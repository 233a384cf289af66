"""What a command gives back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.engine.dice import Roll
from rollbook.engine.model.character import Character
from rollbook.engine.model.table_state import TableState


class Line(NamedTuple):
    """A sentence about one of several things."""

    subject: str
    say: str
    id: str = ""  # the character that it is about, for whom a Prompt's button acts
    verdict: str = ""
    faces: str = ""

    @property
    def text(self) -> str:
        return f"{self.subject}: {self.say}" + (f" (Dice: {self.faces})" if self.faces else "")


class Reply(NamedTuple):
    """What to tell the reader, and what to store. A command itself stores nothing."""

    say: str = ""
    saves: Sequence[Character] = ()
    active: str = ""  # the character to switch to
    table: TableState | None = None  # if it has changed
    raw: Mapping[str, object] = {}  # documents to store unread, by id; None deletes one
    verdict: str = ""
    rolls: Sequence[Roll] = ()
    lines: Sequence[Line] = ()
    gives: Mapping[str, Any] = {}  # for the page: a file to save, or text or a link to copy
    result: str = ""  # HTML from a template, to show in place of the usual result
    refused: bool = False
