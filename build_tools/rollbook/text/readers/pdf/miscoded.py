"""Letters that a PDF's fonts name wrongly, put right by the words that they turn up in.

A ligature may come as a glyph with no letter, or as a sign: "e!ect". And Windows' quotation marks,
dashes and bullets may come as the letters that a Mac keeps in their places: "ìitís hereî".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from rollbook.text.readers.pdf.page import Page, Word

# `glyphs` gives a glyph with no letter as the picture of its control code: ␛ for 0x1B.
CONTROL_PICTURES = 0x2400
UNNAMED = "\u2400-\u241f\u014c\u019f\u01a9"  # The last three are where Calibri has ligatures.
SUSPECT = re.compile(rf"[{UNNAMED}]|(?<=[a-z])[!\"#$%&](?=[a-z])")
UNNAMED_GLYPH = re.compile("[\u2400-\u241f]")
# Each ligature, with parts of common English words that have it.
LIGATURES = {
    "ff": "effect diff off staff stuff suffer affect afford effort cliff buff bluff",
    "fi": "first fire find fight field final fill fini five fix fier fied ific defin profi nefit",
    "fl": "flam flask fly flee flat float floor flow flesh flight refle flict influ",
    "ffi": "diffic suffic offici effici affin coffin",
    "ffl": "shuffl affli baffl muffl",
    "ft": "after left shift craft often swift lift gift",
    "tt": "attack battl better little attempt attri matter",
    "ti": "tion tive time ating until still",
}
IN_TEX = {"␛": "ff", "␜": "fi", "␝": "fl", "␞": "ffi", "␟": "ffl"}

WINDOWS_SIGNS = "…‘’“”•–—"
AS_ON_A_MAC = WINDOWS_SIGNS.encode("cp1252").decode("mac_roman")
MAC_QUOTATION = re.compile(r"(?<!\w)ì\w[^ìî]{0,200}î(?!\w)")
FEWEST_QUOTATIONS = 2

Glyph = tuple[str, bool, bool, str]  # a font's face, boldness and slant, and a character in it


def with_letters_mended(pages: Sequence[Page]) -> list[Page]:
    """The pages, with U+FFFD for each unnamed glyph that their words do not explain."""
    return _with_ligatures(_with_windows_signs(pages))


def _with_windows_signs(pages: Sequence[Page]) -> Sequence[Page]:
    text = " ".join(word.text for page in pages for word in page.words)
    if len(MAC_QUOTATION.findall(text)) < max(FEWEST_QUOTATIONS, text.count("“")):
        return pages
    signs = str.maketrans(AS_ON_A_MAC, WINDOWS_SIGNS)
    return [
        replace(page, words=[word._replace(text=word.text.translate(signs)) for word in page.words])
        for page in pages
    ]


def _with_ligatures(pages: Sequence[Page]) -> list[Page]:
    words = {(word.text, word.type) for page in pages for word in _rejoined(page.words)}
    uses: dict[Glyph, set[str]] = defaultdict(set)
    for text, type_ in words:
        for sign in SUSPECT.findall(text):
            uses[type_.face, type_.bold, type_.italic, sign].add(text.lower())
    if not uses:
        return list(pages)
    known = {text.lower() for text, _ in words}
    readings = {
        glyph: reading
        for glyph, texts in uses.items()
        if (reading := _reading(glyph[-1], texts, known))
    }
    return [replace(page, words=[_mended(word, readings) for word in page.words]) for page in pages]


def _rejoined(words: Sequence[Word]) -> Iterator[Word]:
    """The words, each with the next if only a space that takes no room follows its ligature."""
    for word, after in zip_longest(words, words[1:]):
        if after and UNNAMED_GLYPH.match(word.text[-1]) and abs(after.left - word.right) < 0.5:
            yield word._replace(text=word.text + after.text)
        else:
            yield word


def _reading(sign: str, texts: set[str], known: Container[str]) -> str:
    """What a sign stands for in some words, or nothing if it may stand for itself."""
    votes: Counter[str] = Counter()
    explained: Counter[str] = Counter()
    for text in texts:
        for ligature in LIGATURES:
            if length := _longest_part(text, sign.lower(), ligature):
                votes[ligature] += length
                explained[ligature] += 1
    for ligature, _ in votes.most_common(1):
        if 4 * explained[ligature] >= len(texts):
            return ligature
    if not UNNAMED_GLYPH.match(sign):
        return ""
    return " " if _parts_words(sign, texts, known) else IN_TEX.get(sign, "\ufffd")


def _longest_part(text: str, sign: str, ligature: str) -> int:
    """The length of the longest common part of a word that a ligature would complete."""
    whole = text.replace(sign, ligature)
    parts = LIGATURES[ligature].split()
    return max((len(part) for part in parts if part in whole and part not in text), default=0)


def _parts_words(sign: str, texts: Iterable[str], known: Container[str]) -> bool:
    """Whether a sign is a space: most of what it parts are words that the text has elsewhere."""
    parts = [part for text in texts for part in text.split(sign) if len(part) > 1]
    return len(parts) > 2 and 2 * sum(part in known for part in parts) > len(parts)


def _mended(word: Word, readings: Mapping[Glyph, str]) -> Word:
    if word.text.isalpha() and word.text.isascii():
        return word
    text, font = word.text, (word.type.face, word.type.bold, word.type.italic)
    for sign in dict.fromkeys(word.text):
        if reading := readings.get((*font, sign)):
            # At the edge of a word, "!" may be only itself, from a font of the same name.
            is_sure = sign in SUSPECT.findall(text) or _longest_part(text.lower(), sign, reading)
            text = text.replace(sign, reading) if is_sure else text
    return word._replace(text=text.strip() or "\ufffd")
