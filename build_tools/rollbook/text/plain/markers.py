"""The bullets, numbers and letters that open list items."""

import re
from dataclasses import dataclass

from rollbook.text.plain.page import Line

# The private range holds the Symbol and Wingdings bullets that Word leaves in pasted text.
BULLETS = "•◦▪▫■□●○◆◇♦❖‣⁃∙·►▶▸➢➤✓✔☐★☆\uf000-\uf0ff"
MARKER = re.compile(
    rf"""\s*+(?:
        (?P<bullet>[{BULLETS}](?!\s*+[{BULLETS}])|[-+*–—](?=\s)|o(?=\t|\ \ )|§(?=\t))
      | (?P<label>(?:\((?:LABEL)\)|(?:LABEL)(?:\.\)|[.)]))(?=\s))
    )\s*+(?=\S)""".replace("LABEL", "[0-9]{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}"),
    re.VERBOSE,
)
ROMAN = {"i": 1, "v": 5, "x": 10}


@dataclass(frozen=True, slots=True)
class Marker:
    text: str
    is_bullet: bool
    rest: str  # the line after the marker

    @property
    def style(self) -> str:
        """What the markers of one list share: "1." for 7., "(a)" for (c) or (iv), or the bullet."""
        if self.is_bullet:
            return "-" if self.text in "+–" else self.text
        return re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub("[0-9]+", "1", self.text)))

    @property
    def values(self) -> set[int]:
        """Its places in a list: "i." may be the first or the ninth."""
        label = self.text.strip("(.)").lower()
        if self.is_bullet or label.isdigit():
            return set() if self.is_bullet else {int(label)}
        values = {ord(label) - ord("a") + 1} if len(label) == 1 else set()
        if set(label) <= set(ROMAN):
            digits = [ROMAN[letter] for letter in label]
            after = [*digits[1:], 0]
            values.add(sum(-d if d < e else d for d, e in zip(digits, after, strict=True)))
        return values

    def comes_after(self, other: "Marker") -> bool:
        return self.style == other.style and any(n - 1 in other.values for n in self.values)


def marker_of(line: Line) -> Marker | None:
    if not (match := MARKER.match(line.raw)):
        return None
    text = match["bullet"] or match["label"]
    return Marker(text, bool(match["bullet"]), line.text[len(text) :].lstrip())
