"""Uses what most records of a kind share to read the rest of them better."""

import re
from collections import Counter
from collections.abc import Sequence

from rollbook.text.find.records.entries import OTHER_LABEL, Entry, Values, is_amount
from rollbook.text.find.records.labels import AMOUNT, SEPARATORS

USUAL = 0.5  # of a kind's entries
FIGURE_AFTER_NAME = re.compile(
    r"(?P<name>.*?[^\s,:(\[–—-])[\s,:–—-]*[ (\[]"
    r"(?P<label>[A-Z][A-Za-z]{1,11}):? (?P<figure>-?\d+(?:/\d+)?)[)\]]?"
)


def mended(kind: Sequence[Entry]) -> list[Entry]:
    uses = Counter(
        label for entry in kind for label, value in entry.values.items() if is_amount(value)
    )
    usual = [label for label, count in uses.items() if count >= USUAL * len(kind)]
    return _with_bare_names([entry._replace(values=_parted(entry, usual)) for entry in kind])


def _parted(entry: Entry, usual: Sequence[str]) -> Values:
    """A usual label that the entry lacks may have run into another's value: "11, Pace 6"."""
    values = dict(entry.values)
    for label in (each for each in usual if each not in values and each[0].isupper()):
        swallowed = re.compile(rf"(?:^|[ ,;]){re.escape(label)}:? ?({AMOUNT}[^,;]*)(?![^()]*\))")
        for other, value in values.items():
            if isinstance(value, str) and (match := swallowed.search(value)):
                rest = (value[: match.start()] + value[match.end() :]).strip(SEPARATORS)
                if other == OTHER_LABEL or is_amount(rest):
                    values |= {other: rest, label: match[1].strip()}
                    break
    return {label: value for label, value in values.items() if value}


def _with_bare_names(kind: list[Entry]) -> list[Entry]:
    """Where most names end in one label and a figure, as "Eel (Rank 2)" does, that is a value."""
    matches = [FIGURE_AFTER_NAME.fullmatch(entry.name) for entry in kind]
    for label, count in Counter(match["label"] for match in matches if match).most_common(1):
        names = {match["name"] for match in matches if match and match["label"] == label}
        if count >= USUAL * len(kind) and len(names) > count / 2:
            return [
                entry._replace(name=match["name"], values={label: match["figure"], **entry.values})
                if match and match["label"] == label
                else entry
                for entry, match in zip(kind, matches, strict=True)
            ]
    return kind
