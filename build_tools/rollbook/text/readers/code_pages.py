"""Reads text that was saved in an old code page, which only its words can tell."""

import codecs
import re
from pathlib import Path

import chardetng_py

from rollbook.engine.errors import DesignError
from rollbook.text.document import Note

SAVE_AS_UTF8 = "Save it as plain text in UTF-8."
WESTERN = "windows-1252"
LATIN = ("windows-1250", WESTERN, "windows-1254", "windows-1257")
BALTIC = ("cp1257", "iso8859-4", "iso8859-13")
FEWEST_TO_GUESS = 3  # bytes that the code pages read differently
FEWEST_TO_TRUST = 40

# A sign on its own, such as £ or ½, says nothing of the language, and misleads the detector.
LONE_SIGN = re.compile(rb"(?<![A-Za-z\x80-\xff])[\xa1-\xbf](?![A-Za-z\x80-\xff])")
AFTER_SMALL_LETTER = re.compile(r"(?<=[A-Za-z][a-z])[^\x00-\x7f]")
# The bytes that all those code pages read alike, such as curly quotation marks, é and ü.
UNDISPUTED = bytes(
    byte
    for byte in range(256)
    if len({bytes([byte]).decode(name, "replace") for name in LATIN}) == 1
)


def decode_code_page(data: bytes, path: Path) -> tuple[str, list[Note]]:
    """The likeliest text, with a note if it has too few accented letters to be sure of them.

    Raises DesignError if that text has capitals inside words, as a wrong code page gives.
    """
    evidence = LONE_SIGN.sub(b" ", data)
    name = _likeliest(evidence)
    text = data.decode(name)
    inside_words = list(AFTER_SMALL_LETTER.finditer(text))
    capitals = [each for each in inside_words if each[0].isupper()]
    if 4 * len(capitals) > len(inside_words):
        line, sample = _around(text, capitals[0].start())
        problem = f'This file\'s encoding cannot be told: the best guess gives "{sample}".'
        raise DesignError(path, line, problem, SAVE_AS_UTF8)
    disputed = evidence.translate(None, UNDISPUTED) if name in LATIN else _beyond_ascii(evidence)
    if not 0 < len(disputed) < FEWEST_TO_TRUST:
        return text, []
    line, sample = _around(text, len(data[: data.index(disputed[0])].decode(name, "ignore")))
    doubt = f'This file is not in UTF-8, and its encoding is a guess, which gives "{sample}".'
    return text, [Note(line, f"{doubt} {SAVE_AS_UTF8}")]


def _likeliest(data: bytes) -> str:
    """The detector's guess. It takes one borrowed word, such as "château", for a Baltic text."""
    guess = str(chardetng_py.detect(data))
    is_borrowed = len(data.translate(None, UNDISPUTED)) < FEWEST_TO_GUESS
    return WESTERN if is_borrowed and codecs.lookup(guess).name in BALTIC else guess


def _beyond_ascii(data: bytes) -> bytes:
    return data.translate(None, bytes(range(128)))


def _around(text: str, place: int) -> tuple[int, str]:
    """The line of a place in a text, and the words on either side of it."""
    sample = " ".join(text[max(place - 10, 0) : place + 10].split())
    return len(text[: place + 1].splitlines()), sample
