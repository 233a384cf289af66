"""What the page or the command line asks of the engine."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.engine.dice import read_faces


class Drawn(NamedTuple):
    """What the page shows as it asks, so that only what differs need be drawn."""

    character: object = None
    table: object = None
    inputs: Mapping[str, object] = {}
    same_party: bool = False  # whether its roster shows the documents in the request's party
    owed: Sequence[str] = ()  # the parts that earlier answers left out of date, by id


class Request(NamedTuple):
    """A command, with all the state that it needs: the engine keeps none between requests.

    Stored documents come as they were stored, and may be damaged.
    """

    command: str = ""  # with none, widgets are only drawn
    arguments: Mapping[str, Any] = {}
    character: object = None  # the reader's document, or None for the sample
    table: object = None  # the document with the table's rulings and fight
    party: Sequence[object] = ()  # everybody, or just those whom the command needs
    inputs: Mapping[str, object] = {}  # what is typed in actions' controls, by "action.input"
    faces: str = ""  # typed faces, to use in place of a roll
    seed: int | str | None = None
    id: str = ""  # fresh, for new characters' ids to start with
    names: Sequence[str] = ()  # those that characters have already
    given: Mapping[str, object] = {}  # field values that a new character starts from
    widgets: Sequence[str] = ()  # those on the page
    typing_in: str = ""  # the one of them whose typing this request previews
    base: str = ""  # the path from the page to the game's first page
    drawn: Drawn | None = None

    @property
    def typed_faces(self) -> list[int] | None:
        """The reader's own dice, or None if the engine is to roll."""
        return read_faces(self.faces) if self.faces.strip() else None


def read_request(data: Mapping[str, Any]) -> Request:
    """The request in some JSON, where `do` holds the `command` beside its arguments."""
    given = {key: data[key] for key in Request._fields if data.get(key) is not None}
    arguments = dict(data.get("do") or {})
    given.update(command=arguments.pop("command", ""), arguments=arguments)
    if "drawn" in given:
        given["drawn"] = Drawn(**given["drawn"])
    return Request(**given)
