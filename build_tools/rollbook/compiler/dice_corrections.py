"""The sidecar's word, under `dice`, on what a roll button in the text rolls."""

import re
from collections.abc import Iterable

from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.dice import parse
from rollbook.engine.errors import Refusal, nearest
from rollbook.text.find.dice import find_dice
from rollbook.text.find.sentences import TextRoll

NO_BUTTON = "none"
SIDELESS = "d"  # the key that gives the die of "3D"


class Corrections:
    """A key is dice as the text spells them, for every such button, or the words at one place."""

    def __init__(self, sidecar: Sidecar) -> None:
        self._sidecar = sidecar
        self.sideless = ""
        self._spellings: dict[str, str] = {}  # the keys, by their spelling in lower case
        self._phrases: dict[str, re.Pattern[str]] = {}
        self._used: set[str] = set()
        for key, notation in sidecar.section("dice").items():
            if key.casefold() == SIDELESS:
                self._check(key, f"2{notation}", "Give a die with no count, such as d6 or d6kh1.")
                self.sideless = notation
                continue
            if notation.casefold() != NO_BUTTON:
                self._check(key, notation, f'Mend the notation, or write "{NO_BUTTON}".')
            if any(found.end - found.start == len(key) for found in find_dice(key)):
                self._spellings[key.casefold()] = key
            else:
                words = r"\s+".join(map(re.escape, key.split()))
                self._phrases[key] = re.compile(rf"(?<![a-z0-9]){words}(?![a-z0-9])", re.IGNORECASE)

    def apply(self, text: str, rolls: Iterable[TextRoll]) -> list[TextRoll]:
        """The text's rolls as corrected. One that is to have no button has no notation."""
        corrected = []
        for roll in rolls:
            key = self._spellings.get(text[roll.start : roll.end].casefold())
            corrected.append(self._as_given(key, roll) if key else roll)
        for key, phrase in self._phrases.items():
            for match in phrase.finditer(text):
                start, end = match.span()
                inside = [roll for roll in corrected if roll.start < end and start < roll.end]
                if len(inside) > 1:
                    problem = f'"{key}" has {len(inside)} rolls in it.'
                    raise self._sidecar.error(("dice", key), problem, "Give the words around one.")
                roll = inside[0] if inside else TextRoll(start, end, "")
                corrected = [each for each in corrected if each not in inside]
                corrected.append(self._as_given(key, roll))
        return sorted(corrected, key=lambda roll: roll.start)

    def require_all_used(self, spellings: Iterable[str]) -> None:
        """Once the whole text has been read. `spellings` are those of its rolls."""
        for key in (*self._spellings.values(), *self._phrases):
            if key not in self._used:
                problem = f'The text has no dice "{key}".'
                raise self._sidecar.error(("dice", key), problem, nearest(key, sorted(spellings)))

    def _as_given(self, key: str, roll: TextRoll) -> TextRoll:
        self._used.add(key)
        notation = self._sidecar.section("dice")[key]
        return roll._replace(
            notation="" if notation.casefold() == NO_BUTTON else notation, doubt=""
        )

    def _check(self, key: str, notation: str, advice: str) -> None:
        try:
            parse(notation)
        except Refusal as refusal:
            raise self._sidecar.error(("dice", key), str(refusal), advice) from None
