"""What a calculator module is written with: four marks, and the things its functions return.

The marks change nothing about a function, so tests call it directly.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, NewType, Self, TypeVar

from rollbook.engine.frozen import Frozen

if TYPE_CHECKING:
    from rollbook.engine.model.sheet import Sheet

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

MARK = "rollbook_mark"

Tile = NewType("Tile", str)
"""An action's input that the reader fills by tapping a tile. It holds the tile's name."""


def _marked(function: F, kind: str) -> F:
    setattr(function, MARK, kind)
    return function


def stat(function: F) -> F:
    """A value worked out from the fields and stats that its parameters name. It never rolls."""
    return _marked(function, "stat")


def check(function: F) -> F:
    """A stat that returns or yields warnings, one sentence each. It blocks nothing."""
    return _marked(function, "check")


def table(function: F) -> F:
    """A stat that returns a Table. It is shown in widgets and left out of plain sheets."""
    return _marked(function, "table")


def action(function: F) -> F:
    """Something the reader does. It returns an Outcome or raises Refusal."""
    return _marked(function, "action")


class Chance(Fraction):
    """A fraction that is shown as a percentage, with the fraction itself on request."""

    __slots__ = ()


class Worked(NamedTuple, Generic[T]):
    """A stat's value with its working. Other stats receive the bare value."""

    value: T
    working: str


class Table(NamedTuple):
    """Rows under a header. A row's first cell names it; `marked` is the reader's own row."""

    head: Sequence[object]
    rows: Sequence[Sequence[object]]
    marked: int | None = None


class Prompt(str):
    """A sentence that tells the reader to do something. That action's button shows beside it.

    It goes wherever a sentence does: in an Outcome, a Refusal, a stat's working or a warning.
    """

    action: str

    def __new__(cls, say: str, action: str) -> Self:
        prompt = super().__new__(cls, say)
        prompt.action = action
        return prompt


class Outcome(Frozen):
    """What an action did: a sentence for the reader, and the new values, by path.

    Outcomes with one `verdict` count as one in the odds shown beside the action's button.
    Without a verdict, the sentence itself tells outcomes apart.
    """

    say: str
    verdict: str
    changes: Mapping[str, object]
    others: Sequence[tuple["Sheet", Mapping[str, object]]] = ()  # each target, with its changes

    def __init__(self, say: str, /, verdict: str = "", **changes: object) -> None:
        super().__init__(say=say, verdict=verdict, changes=changes)

    def on(self, target: "Sheet", /, **changes: object) -> Self:
        """The outcome, with new values for another character too: one of the action's inputs."""
        return self.replace(others=(*self.others, (target, changes)))
