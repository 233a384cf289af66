"""From bytes to text that has one spelling, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from rollbook.engine.errors import DesignError
from rollbook.text.document import Note
from rollbook.text.readers.code_pages import SAVE_AS_UTF8, decode_code_page

NO_TEXT = "This file is binary data, or text in an encoding that cannot be told."
MOST_STRAYS = 2  # control characters in a text, within `SAMPLE` characters of the first
SAMPLE = 200
CONTROL = re.compile("[\x00-\x06\x0e-\x19]")
LINE_END = re.compile("\r\r\n|\r\n|[\r\v\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\x07\x08\x1a-\x1f\x7f\u200b\u2060\ufeff]")
LIGATURE = re.compile("[\ufb00-\ufb06]")


def decode(data: bytes, path: Path) -> tuple[str, list[Note]]:
    """The text in a file's bytes, and any doubt about it. Raises `DesignError` if it is no text."""
    try:
        text, notes = _decode(data, path)
    except (UnicodeDecodeError, LookupError):
        raise DesignError(path, None, NO_TEXT, SAVE_AS_UTF8) from None
    if not (control := CONTROL.search(text)):
        return text, notes
    if len(CONTROL.findall(text, control.start(), control.start() + SAMPLE)) > MOST_STRAYS:
        raise DesignError(path, None, NO_TEXT, SAVE_AS_UTF8)
    line = len(LINE_END.sub("\n", text[: control.start()]).split("\n"))
    problem = f"This line has a control character (U+{ord(control[0]):04X}), which may not show."
    raise DesignError(path, line, problem, "Type the line again.")


def tidy(text: str) -> str:
    """A text in NFC, with "\\n" line ends, ordinary spaces and no ligatures. Form feeds stay."""
    text = INVISIBLE.sub("", ODD_SPACE.sub(" ", LINE_END.sub("\n", text)))
    text = LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, path: Path) -> tuple[str, list[Note]]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16"), []
    try:
        return data.decode("utf-8").removeprefix("\ufeff"), []
    except UnicodeDecodeError as error:
        if not _is_mostly_utf8(data):
            return decode_code_page(data, path)
        line = len(data[: error.end].splitlines())
        before = data[: error.start].decode().rpartition("\n")[2][-20:]
        place = f'after "{before}"' if before.strip() else "at the start of this line"
        problem = f"This file is in UTF-8, but the character {place} is in another encoding."
        raise DesignError(path, line, problem, "Type that character again.") from error


def _is_mostly_utf8(data: bytes) -> bool:
    """Text in an old code page seldom has bytes that pass for UTF-8."""
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= beyond_ascii
