"""Joins labels and figures that stand on lines of their own, as a table does once it is copied."""

import re
from collections.abc import Sequence

from rollbook.text.find.records.labels import is_label
from rollbook.text.find.records.lines import FIGURE, Line

FEWEST = 3  # labels in one stack
SHORT_LABEL = re.compile(r"[A-Z][A-Za-z]{1,4}")


def with_stacks(lines: Sequence[Line]) -> list[Line]:
    """Where several labels are followed by as many figures, or the two take turns.

    Each figure's line gets its label's value.
    """
    words = [line.words.strip() for line in lines]
    kinds = "".join(map(_kind, words))
    pairs: list[tuple[int, int]] = []
    for match in re.finditer(rf"((?:[SL]F){{{FEWEST},}})|(S{{{FEWEST},}})(F+)", kinds):
        if match[1]:
            pairs += ((n, n + 1) for n in range(*match.span(), 2))
        elif len(match[2]) == len(match[3]):
            pairs += zip(range(*match.span(2)), range(*match.span(3)), strict=True)
    joined = list(lines)
    for label, figure in pairs:
        joined[label] = lines[label]._replace(words="")
        joined[figure] = lines[figure]._replace(values={words[label].rstrip(":"): words[figure]})
    return joined


def _kind(words: str) -> str:
    """A letter for a line: a Figure, a Short label, any other Label, or a dot."""
    if FIGURE.fullmatch(words):
        return "F"
    if SHORT_LABEL.fullmatch(words):
        return "S"
    return "L" if words[:1].isupper() and is_label(words.rstrip(":")) else "."
