"""Cuts an expression into tokens, and words the errors that point at one of them."""

import re

from rollbook.engine.errors import Refusal

MINUS_SIGNS = "-−–—―‐‑‒﹣－"
PLAIN_MINUS = str.maketrans(dict.fromkeys(MINUS_SIGNS, "-"))
TIMES_SIGNS = "*xX×✕✖⋅·∗"
FOREIGN_LETTERS = "wtkкд"  # what other languages write for the d of 2d6

_SPELLINGS = {
    **dict.fromkeys(MINUS_SIGNS, "-"),
    **dict.fromkeys(TIMES_SIGNS, "*"),
    **{"÷": "/", "∕": "/", "⁄": "/", "＋": "+", "≥": ">=", "≤": "<="},
}
_TOKEN = re.compile(
    r"(\s*)([0-9]*\.[0-9]+|[0-9]+|(?ai:floor|ceil|abs|min|max|[kd][hl]|r[or]|cs)"
    r"|!!|[<>]=|\[[^\[\]]+\]|\S)"
)
_THOUSANDS = re.compile(r"[0-9]{3}(?:\.[0-9]+)?")
_QUOTED = 24  # characters on each side of the place


def quote(text: str, *, end: bool = False) -> str:
    """The start (or the end) of some input, fit to print on one line."""
    text = " ".join(text.split())
    if len(text) > _QUOTED:
        text = f"…{text[-_QUOTED:]}" if end else f"{text[:_QUOTED]}…"
    return '"' + "".join(letter if letter.isprintable() else "?" for letter in text) + '"'


class Tokens:
    """A cursor. `next` is the coming token in its plain spelling, or empty at the end."""

    def __init__(self, text: str) -> None:
        self._typed: list[tuple[str, str]] = [*_TOKEN.findall(text.strip()), ("", "")]
        self._plain = [_SPELLINGS.get(word := typed.lower(), word) for _, typed in self._typed]
        self.place = 0
        self.next = self._plain[0]

    def take(self) -> str:
        taken = self.next
        self.place += 1
        self.next = self._plain[self.place]
        return taken

    def skip(self, token: str) -> bool:
        """Take the next token if it is this one."""
        if self.next != token:
            return False
        self.take()
        return True

    def go_back(self, place: int) -> None:
        self.place, self.next = place, self._plain[place]

    def token_at(self, place: int) -> str:
        return self._plain[place]

    @property
    def after_next(self) -> str:
        return self._plain[self.place + 1] if self.next else ""

    @property
    def number_follows(self) -> bool:
        """Whether a number touches the end of the next token."""
        digit = self.after_next[-1:]
        return digit.isdigit() and digit.isascii() and not self._typed[self.place + 1][0]

    @property
    def at_die(self) -> bool:
        """Whether the next token is the d of some dice, in any language."""
        return self.next == "d" or (self.next in FOREIGN_LETTERS and self.number_follows)

    @property
    def dice_remain(self) -> bool:
        return "d" in self._plain[self.place :]

    @property
    def touching(self) -> bool:
        """Whether no space comes before the next token."""
        return not self._typed[self.place][0]

    @property
    def at_number(self) -> bool:
        return self.next[-1:].isdigit() and self.next.isascii()

    @property
    def at_thousands(self) -> bool:
        """Whether a comma and three digits come next, as in 1,000."""
        if self.next != "," or not self.touching:
            return False
        return bool(_THOUSANDS.fullmatch("".join(self._typed[self.place + 1])))

    def since(self, start: int, stop: int | None = None) -> str:
        """The text as it was typed, from an earlier place up to this one."""
        typed = self._typed[start : self.place if stop is None else stop]
        return "".join(map("".join, typed)).lstrip()

    def expected(self, what: str, advice: str = "") -> Refusal:
        before, rest = self.since(0), self.since(self.place, len(self._typed))
        place = f"after {quote(before, end=True)}" if before else "at the start"
        found = quote(rest) if rest else "nothing"
        return Refusal(f"Expected {what} {place}, but found {found}. {advice}".rstrip())
