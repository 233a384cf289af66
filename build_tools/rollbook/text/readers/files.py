"""Opening a designer's file, or saying why it cannot be read and what to do."""

from pathlib import Path
from typing import NamedTuple

from rollbook.engine.errors import DesignError
from rollbook.text.document import Note
from rollbook.text.readers.decoding import decode, tidy

MAX_MEGABYTES = 50
SAVE_AS_WORD = "Open it, and save it as a Word document (.docx)."


class Format(NamedTuple):
    """A kind of file. A renamed one keeps its first bytes, so those tell it too."""

    name: str
    suffixes: tuple[str, ...] = ()
    signature: tuple[bytes, ...] = ()
    advice: str = ""  # for one that turns up where another kind was expected


TEXT = Format("plain text")
PDF = Format("a PDF", (), (b"%PDF-",), "Give it a name that ends in .pdf.")
WORD = Format(
    "a Word document or another zip archive",
    (),
    (b"PK\x03\x04",),
    "If it is a Word document, give it a name that ends in .docx.",
)
UNREADABLE = (
    Format("a Rich Text document", (".rtf",), (b"{\\rtf",), SAVE_AS_WORD),
    Format("another word processor's document", (".odt", ".pages"), (), SAVE_AS_WORD),
    Format("a spreadsheet", (".xlsx", ".xls", ".ods", ".numbers"), (), "Save each sheet as CSV."),
    Format(
        "an old Word document (.doc), or one that is encrypted",
        (".doc",),
        (b"\xd0\xcf\x11\xe0",),
        "Open it, and save it as a Word document (.docx) with no password.",
    ),
)


class TextFile(NamedTuple):
    text: str  # as `tidy` spells it
    notes: list[Note]  # any doubt about its encoding


def read_text(path: Path, *, may_be_blank: bool = False) -> TextFile:
    """A text file's words. Binary data raises `DesignError`, and by default so does a blank."""
    is_empty = may_be_blank and not path.stat().st_size
    text, notes = ("", []) if is_empty else decode(read_bytes(path), path)
    if (text := tidy(text)).strip():
        return TextFile(text, notes)
    if may_be_blank:
        return TextFile("", [])
    raise _empty(path)


def read_bytes(path: Path, expected: Format = TEXT, max_megabytes: int = MAX_MEGABYTES) -> bytes:
    """A file's bytes. One that is too large, or plainly of another format, raises `DesignError`."""
    limit = max_megabytes * 1_000_000
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            data = file.read(size if size <= limit else 8)
    except OSError as error:
        problem = f"This file cannot be read: {error.strerror}."
        raise DesignError(path, None, problem, "Check its name and permissions.") from error
    if (found := _format(path, data)) not in (expected, TEXT):
        ending = "which Rollbook does not read" if found in UNREADABLE else f"not {expected.name}"
        raise DesignError(path, None, f"This file is {found.name}, {ending}.", found.advice)
    if not size:
        raise _empty(path)
    if size > limit:
        problem = f"This file is larger than the limit of {max_megabytes} MB."
        raise DesignError(path, None, problem, "Split it into chapters.")
    return data


def _empty(path: Path) -> DesignError:
    return DesignError(path, None, "This file is empty.", "Put some text in it, or remove it.")


def _format(path: Path, data: bytes) -> Format:
    named = (each for each in UNREADABLE if path.suffix.lower() in each.suffixes)
    signed = (each for each in (PDF, WORD, *UNREADABLE) if data.startswith(each.signature))
    return next(named, None) or next(signed, TEXT)
