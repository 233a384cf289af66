"""Reads the `bands` and the `target` that give a formula action its verdict."""

import re
from itertools import combinations

from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.engine.actions.forecast import MOST_VERDICTS
from rollbook.engine.dice import Band
from rollbook.text.find.ranges import spans_of

# Each way to write a target, and the comparison that it means. A bare one is to be reached.
_TARGETS = (
    (r"(?:<=|≤|at most )(.+)|(.+) or (?:less|lower|under|below)", "<="),
    (r"(?:<|under |below |less than )(.+)", "<"),
    (r"(?:>=|≥|at least )(.+)|(.+) or (?:more|higher|over|above|better)|(.+)\+", ">="),
    (r"(?:>|over |above |more than )(.+)", ">"),
    (r"(?:=|exactly )(.+)", "="),
)


def read_target(text: str) -> tuple[str, str]:
    """The comparison, and the formula that the total is compared with."""
    for pattern, sign in _TARGETS:
        if written := re.fullmatch(pattern, text, re.IGNORECASE):
            return sign, written[written.lastindex or 0]
    return ">=", text


def read_bands(sidecar: Sidecar, action: str) -> tuple[Band, ...]:
    """An action's bands. None may overlap another."""
    place: Place = ("actions", action, "bands")
    given = sidecar.section("actions")[action].get("bands", {})
    if len(given) >= MOST_VERDICTS:
        problem = f"An action may have up to {MOST_VERDICTS - 1} bands."
        raise sidecar.error(place, problem, "Put the results in a roll table.")
    bands: list[tuple[str, Band]] = []
    for totals, words in given.items():
        found = [Band(low, high, words) for low, high in spans_of(totals)]
        if not found or not all(band.overlaps(band) for band in found):
            advice = "Write it like 10+, 7-9 or 6-, with the lower number first."
            raise sidecar.error((*place, totals), f'"{totals}" is no range of totals.', advice)
        if not words:
            raise sidecar.error((*place, totals), f'"{totals}" has no verdict.', "Give it one.")
        bands += [(totals, band) for band in found]
    for (first, one), (second, other) in combinations(bands, 2):
        if one.overlaps(other):
            problem = f'"{first}" and "{second}" share a total.'
            raise sidecar.error((*place, second), problem, "Give each total one band.")
    return tuple(band for _, band in bands)
