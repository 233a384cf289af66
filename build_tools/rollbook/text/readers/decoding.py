"""From bytes to text that has one spelling, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

import chardetng_py

from rollbook.engine.errors import DesignError

SAVE_AS_UTF8 = "Save it as plain text in UTF-8."
# A sign on its own, such as £ or ½, says nothing of the language, and misleads the detector.
LONE_SIGN = re.compile(rb"(?<![A-Za-z\x80-\xff])[\xa1-\xbf](?![A-Za-z\x80-\xff])")
AFTER_SMALL_LETTER = re.compile(r"(?<=[A-Za-z][a-z])[^\x00-\x7f]")
BINARY = re.compile("[\x00-\x06\x0e-\x19]")
LINE_END = re.compile("\r\r\n|\r\n|[\r\v\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\x07\x08\x1a-\x1f\x7f\u200b\u2060\ufeff]")
LIGATURE = re.compile("[\ufb00-\ufb06]")


def decode(data: bytes, path: Path) -> str:
    """The text in the bytes of a file. Raises `DesignError` rather than garble it."""
    try:
        text = data.decode(_encoding(data, path))
    except (UnicodeDecodeError, LookupError):
        text = None
    if text is None or BINARY.search(text):
        problem = "This file is binary data, or text in an encoding that cannot be told."
        raise DesignError(path, None, problem, SAVE_AS_UTF8)
    return text


def tidy(text: str) -> str:
    """A text in NFC, with "\\n" line ends, ordinary spaces and no ligatures. Form feeds stay."""
    text = INVISIBLE.sub("", ODD_SPACE.sub(" ", LINE_END.sub("\n", text)))
    text = LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return unicodedata.normalize("NFC", text)


def _encoding(data: bytes, path: Path) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        if _is_mostly_utf8(data):
            line = len(data[: error.end].splitlines())
            before = data[: error.start].decode().rpartition("\n")[2][-20:]
            place = f'after "{before}"' if before.strip() else "at the start of this line"
            problem = f"This file is in UTF-8, but the character {place} is in another encoding."
            raise DesignError(path, line, problem, "Type that character again.") from error
        return _code_page(data, path)
    return "utf-8-sig"


def _code_page(data: bytes, path: Path) -> str:
    """The detector's guess, unless that puts capitals inside words, as a wrong code page does."""
    guess = str(chardetng_py.detect(LONE_SIGN.sub(b" ", data)))
    text = data.decode(guess)
    inside_words = list(AFTER_SMALL_LETTER.finditer(text))
    capitals = [each for each in inside_words if each[0].isupper()]
    if 4 * len(capitals) > len(inside_words):
        place = capitals[0].start()
        sample = " ".join(text[max(place - 10, 0) : place + 10].split())
        problem = f'This file\'s encoding cannot be told: the best guess gives "{sample}".'
        raise DesignError(path, len(text[: place + 1].splitlines()), problem, SAVE_AS_UTF8)
    return guess


def _is_mostly_utf8(data: bytes) -> bool:
    """Text in an old code page seldom has bytes that pass for UTF-8."""
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= beyond_ascii
