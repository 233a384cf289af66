"""A sidecar as the compiler sees it: plain data, and the line of everything in it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from rollbook.engine.errors import DesignError, nearest
from rollbook.text.names import label_for

Place = tuple[str | int, ...]  # the keys and list indexes that lead to a value


@dataclass(frozen=True)
class Sidecar:
    """`data` already follows the schema. A game with no sidecar has an empty one."""

    path: PurePath | None = None
    data: dict[str, Any] = field(default_factory=dict)
    lines: Mapping[Place, int] = field(default_factory=dict)
    spellings: Mapping[Place, str] = field(default_factory=dict)  # each key as it was typed
    notes: Sequence[str] = ()  # doubts about the file, each starting with its place

    def section(self, key: str) -> dict[str, Any]:
        """A top-level mapping, such as "fields". One that is absent is empty."""
        found: dict[str, Any] = self.data.get(key, {})
        return found

    def label(self, section: str, name: str) -> str:
        """The label that is given for a name, or else one made from the name as it was typed."""
        given: str = self.section(section).get(name, {}).get("label", "")
        return given or label_for(self.spellings.get((section, name), name))

    def line(self, place: Place) -> int | None:
        """The line of a place or, if it is absent, of the nearest place that holds it."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place)

    def error(self, place: Place, problem: str, advice: str) -> DesignError:
        return DesignError(self.path, self.line(place), problem, advice)

    def require(
        self, place: Place, names: str | Iterable[str], known: Collection[str], kind: str
    ) -> None:
        """Raise DesignError unless each name, or the one name, is among the known ones."""
        for index, name in enumerate([names] if isinstance(names, str) else names):
            if name not in known:
                raise self.error((*place, index), f'"{name}" is no {kind}.', nearest(name, known))
