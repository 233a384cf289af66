"""A character's fields, and the stats that follow from them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rollbook.engine.authoring import Prompt, Table, Worked
from rollbook.engine.dice import calculate
from rollbook.engine.display import jsonable, listing, spell
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import NAME, Field, NumberField
from rollbook.engine.model.game import Action, Game, Stat, function, misreturned
from rollbook.engine.model.paths import read_path

VALUES = (int, str, list, tuple, type(None), Fraction)  # what a stat may be

_TERM = re.compile(r"\{([^{}]+)\}")
_NEEDS_NO_BRACKETS = re.compile(r"\d*d?\d+")


class Entry(NamedTuple):
    """A value on a sheet, with what the reader is told about it."""

    value: Any
    note: str = ""  # a stat's working, or a warning about a field
    missing: Sequence[str] = ()  # what keeps it blank: fields' labels, or a stat's Prompt


class Sheet(Mapping[str, Any]):
    """One character's fields and stats, by path. A sheet never changes; `changed` makes another.

    `stored` is what the character's document holds. Each stat is worked out when first asked for.
    A creature's sheet has `printed` too: the stats that its record gives, which stand as they are.
    """

    def __init__(
        self,
        game: Game,
        stored: Mapping[str, Any],
        name: str = "",
        id: str = "",
        printed: Mapping[str, Any] | None = None,
    ) -> None:
        self.game = game
        self.stored = stored
        self.name = name
        self.id = id
        self.printed = printed
        self._entries: dict[str, Entry] = {}

    @property
    def is_creature(self) -> bool:
        """Whether it came from one of the book's stat blocks."""
        return self.printed is not None

    def __getitem__(self, path: str) -> Any:
        if "." not in path:
            return self.entry(path).value
        name, steps = read_path(path)
        return self.game.fields[name].part(self[name], steps)

    def __iter__(self) -> Iterator[str]:
        yield from self.game.fields
        yield from (name for name, stat in self.game.stats.items() if stat.kind != "table")

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def entry(self, name: str) -> Entry:
        entry = self._entries.get(name)
        if entry is None:
            field = self.game.fields.get(name)
            entry = self._field(field) if field else self._stat(self.game.stats[name])
            self._entries[name] = entry
        return entry

    def text(self, name: str) -> str:
        """A field or stat as the reader sees it."""
        field = self.game.fields.get(name)
        return field.spell(self[name]) if field else spell(self[name])

    def name_called(self, words: str) -> str:
        """The field or stat that a text's words name, as in "2d6 + Wits". Empty if none."""
        key = "_".join(re.findall(r"\w+", re.sub("['’]", "", words.casefold())))
        for spelling in (key, key.removesuffix("_score")):
            name = self.game.spellings.get(spelling, spelling)
            if name in self.game.fields or name in self.game.stats:
                return name
        return ""

    def number_called(self, words: str) -> int | Fraction | None:
        """The value that those words name. None if it is blank, unknown or no number."""
        value = self[name] if (name := self.name_called(words)) else None
        return value * 1 if isinstance(value, int | Fraction) else None

    def records(self, catalogue: str) -> list[dict[str, Any]]:
        """The book's records under this name, each with its `name` and its values."""
        from rollbook.engine.model.catalogues import load_catalogue  # Few games load it.

        found = load_catalogue(self.game, catalogue)
        return list(map(found.flat, found.records))

    def record(self, catalogue: str, name: object) -> dict[str, Any]:
        """One of them, by any spelling of its name. A name that none has is refused."""
        from rollbook.engine.model.catalogues import load_catalogue, require_record

        found = load_catalogue(self.game, catalogue)
        return found.flat(require_record(found, str(name)))

    def flat(self) -> dict[str, object]:
        """Every field and stat, for JSON."""
        return {name: jsonable(value) for name, value in self.items()}

    def changed(self, /, **changes: object) -> "Sheet":
        """The sheet with new values at these paths. One that misfits its field is refused.

        The path `name` is the character's name.
        """
        game = self.game
        called = NAME.accept(changes.pop(NAME.name, self.name))
        stored = dict(self.stored)
        edited = set()
        for path, value in changes.items():
            name, steps = read_path(path)
            if not (field := game.fields.get(name)):
                raise Refusal(f'{game.title} has no field "{name}". {nearest(name, game.fields)}')
            if steps:
                value = field.with_part(field.accept(stored.get(name, field.default)), steps, value)
            stored[name] = field.to_store(self, value)
            edited.add(name)
        after = Sheet(game, stored, called, self.id, self.printed)
        for name, entry in self._entries.items():
            if called == self.name and edited.isdisjoint(game.reads[name]):
                after._entries[name] = entry
        # A pool loses what its maximum no longer holds, but trying a ruling costs nothing.
        if not edited <= game.rulings.keys():
            for name in game.pools.keys() & game.fields.keys():
                if type(stored.get(name)) is int and after[name] is not None:
                    stored[name] = after[name]
        return after

    def arguments(self, wired: Stat | Action) -> tuple[dict[str, Any], list[str]]:
        """What a stat or action takes from the sheet, and the labels of what it still lacks."""
        values: dict[str, Any] = {}
        missing: list[str] = []
        for name in wired.needs:
            if name == "sheet":
                values[name] = self
            elif name != "dice":
                entry = self._entries.get(name) or self.entry(name)
                values[name] = entry.value
                if entry.value is None and name not in wired.optional:
                    missing += entry.missing or [self.game.label(name)]
        return values, missing and list(dict.fromkeys(missing))

    def _field(self, field: Field) -> Entry:
        saved = self.stored.get(field.name, field.default)
        try:
            value = field.accept(saved)
        except Refusal as misfit:
            note = f"The saved value, {str(saved)[:40]}, is kept but not used. {misfit}"
            return Entry(field.accept(None), note)
        pool = self.game.pools.get(field.name)
        if pool and isinstance(field, NumberField):
            if pool.counts_up and value is None:
                value = 0
            if (limit := number_of(self, pool.of)) is not None:
                most = max(limit // 1, field.min)
                value = most if value is None else min(value, most)
            elif value is None:
                return Entry(None, missing=self.entry(pool.of).missing)
        return Entry(field.on(self, value), field.warning(value))

    def _stat(self, stat: Stat) -> Entry:
        if self.printed and stat.kind == "stat" and stat.name in self.printed:
            return Entry(self.printed[stat.name], "from its stat block")
        return self.work_out(stat, {})

    def work_out(self, stat: Stat, given: Mapping[str, Any]) -> Entry:
        """A stat's value, with some arguments that do not come from the sheet."""
        values, missing = self.arguments(stat)
        values.update(given)
        if missing:
            return Entry(None, prompt_among(missing) or f"needs {listing(missing)}", missing)
        try:
            if stat.formula:
                sum_ = fill(stat.formula, values)
                total = calculate(sum_)
                working = f"{sum_.replace('*', '×')} = {spell(total)}"
                return Entry(total, "" if sum_.isdigit() else working)
            result = function(stat)(**values)
            if stat.kind == "check":
                result = [result] if result and isinstance(result, str) else list(result or ())
        except Refusal as refusal:
            result = Worked(None, refusal.say)
        value, working = result if isinstance(result, Worked) else (result, "")
        if value is None and isinstance(working, Prompt):
            return Entry(None, working, [working])
        return Entry(_exact(stat, value), working)


def number_of(sheet: Sheet, name: str) -> int | Fraction | None:
    """A value that the sidecar uses as a number. A function that gives anything else is blamed."""
    value = sheet.entry(name).value
    if value is None or isinstance(value, int | Fraction):
        return value
    raise misreturned(sheet.game.stats[name], value, "a number, as the sidecar uses it for one")


def prompt_among(missing: Sequence[str]) -> Prompt | None:
    """What to press for a value that is lacking, if a calculator has said."""
    return next((each for each in missing if isinstance(each, Prompt)), None)


def _exact(stat: Stat, value: object) -> object:
    if stat.kind == "table":
        if value is None or isinstance(value, Table):
            return value
        raise misreturned(stat, value, "a Table")
    if isinstance(value, float):
        return Fraction(value).limit_denominator()
    if isinstance(value, VALUES):
        return value
    raise misreturned(stat, value, "a number, text, true or false, or a list")


def fill(formula: str, values: Mapping[str, Any]) -> str:
    """A formula with numbers or dice in place of its paths, ready for the dice parser."""

    def written(term: re.Match[str]) -> str:
        name, steps = read_path(term[1])
        text = str(values[name].term(steps) if steps else values[name] * 1)  # A flag is 1 or 0.
        stands_alone = steps and term[0] == formula
        return text if stands_alone or _NEEDS_NO_BRACKETS.fullmatch(text) else f"({text})"

    return _TERM.sub(written, formula)


def with_any_numbers(formula: str) -> str:
    """A formula that can be parsed, to see what shape it has."""
    return _TERM.sub("(2)", formula)
