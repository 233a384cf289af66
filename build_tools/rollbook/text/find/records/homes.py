"""Finds the section of the book that a kind of record belongs to, which gives it its name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from rollbook.engine.model.catalogues import record_key
from rollbook.text.find.records.entries import Entry, Group, Titles, is_amount

CLEAR = 0.8  # of a kind's entries, for the section that holds them to be its home
FEWEST_FOR_A_HOME = 8  # entries in a section, for those outside it to be strays
WORD = re.compile(r"[A-Z]?[a-z]+|\w+|.")


def housed(members: Sequence[Entry], paths: Sequence[Titles]) -> Iterator[Group]:
    """The group of those in the kind's home, and another of any strays with names of their own.

    `paths` are those of all the book's sections.
    """
    home: Titles = ()
    inside = members
    while inside and (inner := _clear_home(inside, len(home))):
        home = inner
        inside = [entry for entry in inside if entry.path[: len(home)] == home]
    firsts = {_printing(entry): entry for entry in reversed(inside)}
    inside = [entry for entry in inside if firsts[_printing(entry)] is entry]
    yield Group(_title_for(home, inside, paths), inside)
    names = {record_key(entry.name) for entry in inside}
    outside = (entry for entry in members if entry.path[: len(home)] != home)
    strays = {record_key(entry.name): entry for entry in outside}
    if others := [entry for name, entry in strays.items() if name not in names]:
        if len({entry.path for entry in others}) == 1 and len(others) > 2:
            yield Group(others[0].path, others)
        else:
            yield Group((f"{home[-1]} (elsewhere)",), others)


def _printing(entry: Entry) -> tuple[str, frozenset[str]]:
    """The same for a record and its reprint, whose words may differ but not its figures."""
    figures = {str(value) for value in entry.values.values() if is_amount(value)}
    return entry.name.casefold(), frozenset(figures or map(str, entry.values.values()))


def _clear_home(members: Sequence[Entry], depth: int) -> Titles:
    """The section at the next depth that holds nearly all of them, if one does."""
    held = Counter(entry.path[: depth + 1] for entry in members if len(entry.path) > depth)
    for path, count in held.most_common(1):
        beside = sum(entry.is_section and len(entry.path) == depth for entry in members)
        is_clear = count >= max(CLEAR * len(members), FEWEST_FOR_A_HOME) and beside < 2
        if is_clear or count == len(members):
            return path
    return ()


def _title_for(home: Titles, members: Sequence[Entry], paths: Sequence[Titles]) -> Titles:
    """A home that is mostly about other things takes its title from the sections that are not."""
    depth = len(home)
    held = Counter(entry.path[depth] for entry in members if len(entry.path) > depth)
    sections = {path[depth] for path in paths if len(path) > depth and path[:depth] == home}
    is_spread = held.total() == len(members)
    if not is_spread or (home and len(held) >= len(sections) / 2):
        return home
    fullest, count = held.most_common(1)[0]
    if shared := _shared_opening(fullest, list(held)):
        return (*home, shared)
    endings = {title.rpartition(" ")[2].capitalize() for title in held}
    if len(held) > 1 and len(endings) == 1:  # "Lesser Charms" and "Greater Charms"
        return (*home, *endings)
    return (*home, fullest) if 2 * count > len(members) or not home else home


def _shared_opening(title: str, titles: Sequence[str]) -> str:
    """Of "Spells A to L" and "Spells M to Z", it is "Spells". Numbered chapters have none."""
    first = WORD.findall(title)[:1]
    alike = [words for words in map(WORD.findall, titles) if words[:1] == first]
    same = takewhile(lambda words: len(set(words)) == 1, zip(*alike, strict=False))
    opening = "".join(words[0] for words in same)
    is_numbered = title.removeprefix(opening)[:1].isdigit()
    return opening.rstrip(" ,:(-–—") if len(alike) > 1 and not is_numbered else ""
