"""Reading a designer's file, however it was saved."""

import re
import unicodedata
from pathlib import Path

from bs4 import UnicodeDammit

from rollbook.engine.errors import DesignError

MAX_MEGABYTES = 50

SAVE_AS_TEXT = "Open it, save it as plain text (.txt) or paste its text into a .txt file."
FROM_PDF = 'Copy its text into a .txt file, or run "pdftotext -layout" on it.'
# A renamed document keeps its first bytes, so either sign is enough.
DOCUMENTS = (
    ("a PDF", (".pdf",), b"%PDF-", FROM_PDF),
    ("a Rich Text document", (".rtf",), b"{\\rtf", SAVE_AS_TEXT),
    ("a word processor's document", (".docx", ".odt", ".pages"), b"PK\x03\x04", SAVE_AS_TEXT),
    ("a word processor's document", (".doc",), b"\xd0\xcf\x11\xe0", SAVE_AS_TEXT),
)

BINARY = re.compile("[\x00-\x06\x0e-\x19]")
LINE_END = re.compile("\r\r\n|\r\n|[\r\v\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\x07\x08\x1a-\x1f\x7f\u200b\u2060\ufeff]")


def read_text(path: Path) -> str:
    """A file's text in NFC, with "\\n" line ends and ordinary spaces. Form feeds stay."""
    # A byte order mark decides, then the first of these that fits. Statistical guessers misread
    # short files.
    text = UnicodeDammit(_read_bytes(path), user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or BINARY.search(text):
        problem = "This file is binary data, or text in an encoding that cannot be told."
        raise DesignError(path, None, problem, "Save it as plain text in UTF-8.")
    text = INVISIBLE.sub("", ODD_SPACE.sub(" ", LINE_END.sub("\n", text)))
    if not text.strip():
        raise DesignError(path, None, "This file is empty.", "Put some text in it, or remove it.")
    return unicodedata.normalize("NFC", text)


def _read_bytes(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 1_000_000
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            data = file.read(size if size <= limit else 8)
    except OSError as error:
        problem = f"This file cannot be read: {error.strerror}."
        raise DesignError(path, None, problem, "Check its name and permissions.") from error
    for name, suffixes, signature, advice in DOCUMENTS:
        if path.suffix.lower() in suffixes or data.startswith(signature):
            raise DesignError(path, None, f"This file is {name}, not plain text.", advice)
    if size > limit:
        problem = f"This file is larger than the limit of {MAX_MEGABYTES} MB."
        raise DesignError(path, None, problem, "Split it into chapters.")
    return data
