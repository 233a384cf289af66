"""Uses what most records of a kind share to read the rest of them better."""

import re
from collections import Counter
from collections.abc import Sequence

from rollbook.text.find.records.entries import OTHER_LABEL, Entry, Values, first_stands, is_amount
from rollbook.text.find.records.labels import AMOUNT, SEPARATORS, opens_with_stats, stat_line

USUAL = 0.5  # of a kind's entries
NEARLY_ALL = 0.8
FEWEST_TERMS = 3  # in a legend
NUMBERING = re.compile(r"^\d{1,4}[.)] +(?=\S)")
FIGURE_AFTER_NAME = re.compile(
    r"(?P<name>.*?[^\s,:(\[–—-])[\s,:–—-]*[ (\[]"
    r"(?P<label>[A-Z][A-Za-z]{1,11}):? (?P<figure>-?\d+(?:/\d+)?)[)\]]?"
)
MEASURE_AFTER_NAME = re.compile(
    r"(?P<name>.*?\S) (?:[(\[]|[-–—] )(?P<figure>\d+) ?(?P<label>[^\W\d_]{2,12})[)\]]?"
)


def mended(kind: Sequence[Entry]) -> list[Entry]:
    uses = Counter(
        label for entry in kind for label, value in entry.values.items() if is_amount(value)
    )
    usual = [label for label, count in uses.items() if count >= USUAL * len(kind)]
    records = [entry for entry in kind if not _is_a_legend(entry, usual)]
    parted = [entry._replace(values=_parted(entry, usual)) for entry in records or kind]
    return _with_bare_names(_unnumbered(_without_captions(_with_inner_values(parted))))


def _is_a_legend(entry: Entry, usual: Sequence[str]) -> bool:
    """Whether it has no figures, and words that explain several labels where the rest have them."""
    explained = {str(entry.values.get(label, "")) for label in usual}
    return not entry.numbers and sum(words.count(" ") > 1 for words in explained) >= FEWEST_TERMS


def _with_inner_values(kind: list[Entry]) -> list[Entry]:
    """Figures that nearly all give under one label, as in "Scores: Vim 2, Wit 3", are values."""
    inner = [
        {
            (outer, label): figure
            for outer, words in entry.values.items()
            if isinstance(words, str) and outer != OTHER_LABEL and opens_with_stats(words)
            for label, figure in stat_line(words).items()
            if is_amount(figure) and label[0].isupper()
        }
        for entry in kind
    ]
    uses = Counter(pair for each in inner for pair in each)
    usual = {pair for pair, count in uses.items() if count >= NEARLY_ALL * len(kind)}
    sizes = Counter(outer for outer, _ in usual)
    lifted = (
        {k[1]: v for k, v in each.items() if k in usual and sizes[k[0]] > 1} for each in inner
    )
    return [
        entry._replace(values=first_stands([entry.values, more]))
        for entry, more in zip(kind, lifted, strict=True)
    ]


def _unnumbered(kind: list[Entry]) -> list[Entry]:
    """Where nearly all are numbered, as "12. Eel" is, the number is no part of the name."""
    names = [NUMBERING.sub("", entry.name) for entry in kind]
    changed = sum(name != entry.name for name, entry in zip(names, kind, strict=True))
    if changed < NEARLY_ALL * len(kind):
        return kind
    return [entry._replace(name=name) for name, entry in zip(names, kind, strict=True)]


def _without_captions(kind: list[Entry]) -> list[Entry]:
    """A caption that nearly all have, as in "Charm: Mend", is no part of the name."""
    captions = Counter(entry.name.partition(": ")[0] for entry in kind if ": " in entry.name)
    for caption, count in captions.most_common(1):
        if count >= NEARLY_ALL * len(kind):
            return [each._replace(name=each.name.removeprefix(f"{caption}: ")) for each in kind]
    return kind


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


def figure_in_name(name: str) -> re.Match[str] | None:
    """The `name`, `label` and `figure` of such as "Eel (Rank 2)" or "Mend - 3 mana"."""
    return FIGURE_AFTER_NAME.fullmatch(name) or MEASURE_AFTER_NAME.fullmatch(name)


def _with_bare_names(kind: list[Entry]) -> list[Entry]:
    """Where most names end in one label and a figure, as "Eel (Rank 2)" does, that is a value."""
    matches = [figure_in_name(entry.name) for entry in kind]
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
