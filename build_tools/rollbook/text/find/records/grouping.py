"""Groups the entries that repeat the same labels."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import median

from rollbook.text.find.records.entries import OTHER_LABEL, Entry, Group
from rollbook.text.names import identifier

Labels = frozenset[str]

FEWEST_RECORDS = 3
FEWEST_WITH_ONE_LABEL = 8
MANY_LABELS = 4
SHARED = 0.6  # of a group's labels, which each of its entries must have
LONGEST_VALUE = 40  # characters, as a median: labels on longer values are speakers or terms
MOST_SEEDS = 500


def repeating_groups(entries: Sequence[Entry]) -> list[Group]:
    """Each entry is in one group at most.

    Several labels on short values make a kind wherever in the book its entries are. Fewer labels,
    or repeated subsections, do so only among the sections under one heading.
    """
    # "Skills Stealth +6, Lore +2, Craft +1" looks like a creature, until its name comes up again.
    in_lines = Counter(entry.name for entry in entries if len(entry.blocks) == 1)
    entries = [e for e in entries if len(e.blocks) > 1 or in_lines[e.name] < FEWEST_RECORDS]
    groups = [Group(_home(members), members) for members in _alike(entries, _own, _is_a_kind)]
    taken = {id(entry) for group in groups for entry in group.entries}
    siblings: dict[tuple[str, ...], list[Entry]] = {}
    for entry in entries:
        if id(entry) not in taken:
            siblings.setdefault(entry.path, []).append(entry)
    for path, under in siblings.items():
        groups += [Group(path, members) for members in _alike(under, _all, _are_siblings)]
    return groups


def _own(entry: Entry) -> Iterable[str]:
    return entry.values.keys() - {OTHER_LABEL}


def _all(entry: Entry) -> Iterable[str]:
    return {*_own(entry), *entry.held}


def _alike(
    entries: Sequence[Entry],
    labels_of: Callable[[Entry], Iterable[str]],
    is_enough: Callable[[Labels, Sequence[Entry]], bool],
) -> Iterator[list[Entry]]:
    """The entries that share most of some labels. The most used set of labels is tried first."""
    keys = [frozenset(map(identifier, labels_of(entry))) for entry in entries]
    uses = Counter(key for own in keys for key in own)
    waiting: dict[Labels, list[int]] = {}
    for number, own in enumerate(keys):
        if repeated := frozenset(key for key in own if uses[key] > 1):
            waiting.setdefault(repeated, []).append(number)
    seeds = sorted(waiting, key=lambda labels: -len(waiting[labels]) * len(labels))
    for seed in seeds[:MOST_SEEDS]:
        near = [labels for labels in waiting if _are_near(seed, labels)] if seed in waiting else []
        members = [entries[n] for n in sorted(n for labels in near for n in waiting[labels])]
        names = {entry.name for entry in members}
        if len(names) > len(members) / 2 and is_enough(seed, members):
            yield members
            for labels in near:
                del waiting[labels]


def _are_near(seed: Labels, labels: Labels) -> bool:
    return len(seed & labels) >= max(min(len(seed), 2), SHARED * len(seed))


def _is_a_kind(seed: Labels, members: Sequence[Entry]) -> bool:
    values = [str(value) for entry in members for value in entry.values.values()]
    numbers = sum(bool(re.match(r"[-+−]?\d", value)) for value in values)
    if len(members) < FEWEST_RECORDS:
        return len(members) > 1 and min(len(seed), numbers / len(members)) >= MANY_LABELS
    is_brief = median(map(len, values)) <= LONGEST_VALUE
    return len(seed) >= MANY_LABELS - (numbers > len(values) / 2) and is_brief


def _are_siblings(seed: Labels, members: Sequence[Entry]) -> bool:
    return len(members) >= (FEWEST_RECORDS if len(seed) > 1 else FEWEST_WITH_ONE_LABEL)


def _home(members: Sequence[Entry]) -> tuple[str, ...]:
    """The innermost section that holds more than half of them, or else the fullest outer one."""
    held = Counter(e.path[:depth] for e in members for depth in range(1, len(e.path) + 1))
    most = [path for path, count in held.items() if 2 * count > len(members)]
    return max(most, key=len) if most else max(held, key=held.__getitem__, default=())
