"""A game while it is being put together, with where each of its names came from."""

from collections import ChainMap, Counter
from collections.abc import Mapping
from typing import Any

from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.errors import DesignError, where
from rollbook.engine.model.fields import Field
from rollbook.engine.model.game import Action, Example, Pool, Ruling, Stat
from rollbook.text.names import identifier

RESERVED = ("name", "dice", "sheet", "verdict", "dock", "roster", "card")

Origin = tuple[object, int | None]  # a file and a line


class Draft:
    """What the compiler's passes share and fill in, and from which the Game is then made."""

    def __init__(self, sidecar: Sidecar) -> None:
        self.sidecar = sidecar
        self.fields: dict[str, Field] = {}
        self.stats: dict[str, Stat] = {}
        self.actions: dict[str, Action] = {}
        self.pools: dict[str, Pool] = {}
        self.rulings: dict[str, Ruling] = {}
        self.examples: dict[str, Example] = {}
        self.origins: dict[str, Origin] = {}  # where each name was declared
        self.detected: dict[str, tuple[int, int]] = {}  # its formula line's chapter and block
        self.local: set[str] = set()  # what belongs to one formula line, or to one track
        self.drawn: set[str] = set()  # picks, rows, the name, and what a picked record fills
        self.repeats: Counter[str] = Counter()  # how often formula lines have wanted each name
        self.notes = list(sidecar.notes)  # warnings for the designer
        self._spellings: dict[str, str] = {}

    @property
    def values(self) -> Mapping[str, Any]:
        """The stats and fields, by name."""
        return ChainMap[str, Any](self.stats, self.fields)

    def claim(self, name: str, origin: Origin) -> None:
        """Take a name for one thing. Raises DesignError if it is reserved or taken."""
        if name in RESERVED or name[0].isdigit():
            raise DesignError(*origin, f'"{name}" cannot be used as a name.', "Choose another.")
        if name in self.origins:
            problem = f'"{name}" is taken, at {where(*self.origins[name])}.'
            raise DesignError(*origin, problem, "Rename one of them.")
        self.origins[name] = origin

    def note(self, origin: Origin, words: str) -> None:
        """Warn the designer about a place."""
        self.notes.append(f"{where(*origin)}: {words}")

    def declared(self, section: str, name: str) -> Origin:
        """Where the sidecar declares a name."""
        return self.sidecar.path, self.sidecar.line((section, name))

    def spell(self, name: str, *spellings: str) -> None:
        """Let formulas call a field or stat by these words. Its own name always wins."""
        self._spellings[name] = name
        for spelling in spellings:
            self._spellings.setdefault(identifier(spelling), name)

    @property
    def other_spellings(self) -> dict[str, str]:
        """The name that each label or abbreviation stands for, by its identifier."""
        return {words: name for words, name in self._spellings.items() if words != name}

    def named(self, term: str) -> str | None:
        """The name of the field or stat that a term means. "Grit Score" may mean "Grit"."""
        key = identifier(term)
        return self._spellings.get(key) or self._spellings.get(key.removesuffix("_score"))

    def is_number(self, name: str) -> bool:
        """Whether this field or stat may be a number. Only running a function tells if it is."""
        if name in self.fields:
            return self.fields[name].is_number
        return name not in self.stats or self.stats[name].kind == "stat"

    def add_roll(self, name: str, label: str, formula: str, needs: list[str], field: str) -> None:
        """An action that rolls a formula, and keeps the total in `field` if that names one."""
        needs = [*needs, "dice"]
        self.actions[name] = Action(name, label, "formula", needs, formula=formula, field=field)
