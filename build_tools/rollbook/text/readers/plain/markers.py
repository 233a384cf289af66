"""The bullets, numbers and letters that open list items."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rollbook.text.readers.plain.page import Line

# The private range holds the Symbol and Wingdings bullets that Word leaves in pasted text.
BULLETS = "•◦▪▫■□●○◆◇♦❖‣⁃∙·►▶▸➢➤✓✔☐★☆\uf000-\uf0ff"
LABEL = "(?:[0-9]{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})"
MARKER = re.compile(
    rf"""\s*+(?:
        (?P<bullet>
            [{BULLETS}](?!\s*+[{BULLETS}])  # A row of them is a track of boxes.
          | [-+*–—](?=\s) | −(?=\s+[^\W\d_]{{2}}) | [-–](?=[^\W\d_][a-z]) | o(?=\t|\ \ ) | §(?=\t)
        )
      | (?P<label>
            (?:\({LABEL}\) | {LABEL}(?:\.\)|[.)]))(?=\s) | [0-9]{{1,3}}[.)](?=[A-Z][a-z])
        )
    )\s*+(?=\S)""",
    re.VERBOSE,
)
ROMAN = {"i": 1, "v": 5, "x": 10}


@dataclass(frozen=True, slots=True)
class Marker:
    """What opens a list's item, as typed: "•", "12." or "(iv)"."""

    text: str
    is_bullet: bool
    rest: str  # the line after the marker

    @property
    def style(self) -> str:
        """What the markers of one list share: "1." for 7., "(a)" for (c) or (iv), or the bullet."""
        if self.is_bullet:
            return "-" if self.text in ("+", "–", "−") else self.text
        return re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub("[0-9]+", "1", self.text)))

    @property
    def places(self) -> dict[str, int]:
        """Its place in each way of counting: "i." is the ninth letter and the first numeral."""
        label = self.text.strip("(.)").lower()
        if self.is_bullet:
            return {}
        if label.isdigit():
            return {"numbers": int(label)}
        places = {"letters": ord(label) - ord("a") + 1} if len(label) == 1 else {}
        if set(label) <= set(ROMAN):
            digits = [ROMAN[letter] for letter in label]
            places["numerals"] = sum(-a if a < b else a for a, b in pairwise([*digits, 0]))
        return places

    def comes_after(self, other: "Marker") -> bool:
        is_next = any(other.places.get(way) == place - 1 for way, place in self.places.items())
        return is_next and self.style == other.style


def marker_in(raw: str) -> Marker | None:
    """The marker that a line opens with, given the line with its tabs and spaces as typed."""
    if not (match := MARKER.match(raw)):
        return None
    rest = " ".join(raw[match.end() :].split())
    return Marker(match["bullet"] or match["label"], bool(match["bullet"]), rest)


def marker_of(line: Line) -> Marker | None:
    return marker_in(line.raw)
