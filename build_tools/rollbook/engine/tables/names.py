"""Finds a table by what a designer calls it: "Sky", "Summer / Sky", or a column's header."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.engine.display import listing
from rollbook.engine.errors import Refusal, nearest

INDEX = "tables"  # the game's part that lists every table
BY_NAME, BY_TITLE, BY_SECTION, BY_COLUMN = range(4)  # from the best claim on a name to the least

_FILLER = re.compile(r"the|roll|tables?|s|\d*d\d+")


class Listing(NamedTuple):
    """One thing that a table can be called. The index keeps it under that thing's `name_key`."""

    id: str
    name: str
    claim: int
    above: Sequence[str]  # the keys of the headings that it is under
    column: str = ""


class Misnamed(Refusal):
    """A name means no table, or several."""

    def __init__(self, problem: str, advice: str) -> None:
        super().__init__(f"{problem} {advice}")
        self.problem, self.advice = problem, advice


Index = Mapping[str, Sequence[Sequence[Any]]]  # listings, or the lists that JSON makes of them


def name_key(name: str) -> str:
    """A name without its case, plurals and dice: "The Omens Table (d6)" is "omen"."""
    words = re.findall(r"\w+", name.casefold())
    telling = [word for word in words if not _FILLER.fullmatch(word)] or words
    return " ".join(word.removesuffix("s") if len(word) > 3 else word for word in telling)


def listed(index: Index, wanted: str) -> list[Listing]:
    """Whatever answers to a name, which may start with any of the headings above it."""

    def under(key: str) -> list[Listing]:
        return [Listing(*each) for each in index.get(key, ())]

    *above, last = map(name_key, wanted.split("/"))
    found = under(name_key(wanted))
    if above:
        found += [each for each in under(last) if _in_order(above, each.above)]
    exact = " ".join(wanted.split()).casefold()
    return [each for each in found if each.claim != BY_NAME or each.name.casefold() == exact]


def best(listings: Sequence[Listing]) -> list[Listing]:
    """Those with the best claim, one for each table."""
    claim = min((each.claim for each in listings), default=0)
    return list({each.id: each for each in reversed(listings) if each.claim == claim}.values())[
        ::-1
    ]


def find_table(index: Index, wanted: str) -> Listing:
    """The one table that a name means. Raises Misnamed."""
    found = best(listed(index, wanted))
    if not found:
        names = [each[1] for listings in index.values() for each in listings]
        raise Misnamed(f'No roll table is headed "{wanted}".', nearest(wanted, names))
    if len(found) > 1:
        names = [f'"{each.name}"' for each in found[:10]]
        raise Misnamed(
            f'{len(found)} tables are called "{wanted}".', f"Write {listing(names, 'or')}."
        )
    return found[0]


def _in_order(wanted: Sequence[str], headings: Sequence[str]) -> bool:
    remaining = iter(headings)
    return all(key in remaining for key in wanted)
