"""A .docx file as the zip archive of XML parts that it is."""

import io
import posixpath
import re
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, fromstring

from rollbook.engine.errors import DesignError
from rollbook.text.readers.files import MAX_MEGABYTES, WORD, read_bytes

MAX_MEGABYTES_WITH_PICTURES = 250
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# "Strict Open XML" has the same elements under other names.
STRICT = re.compile(rb'"http://purl\.oclc\.org/ooxml/(\w+)/(\w+)"')
TRANSITIONAL = rb'"http://schemas.openxmlformats.org/\1/2006/\2"'
DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, OSError, ValueError)


class Relation(NamedTuple):
    kind: str  # such as "styles" or "image"
    target: str  # a part's name, or an address outside the file
    is_external: bool


class Archive:
    """Raises `DesignError` for a file that is damaged, encrypted or too large once unpacked."""

    def __init__(self, path: Path) -> None:
        self._path = path
        data = read_bytes(path, WORD, MAX_MEGABYTES_WITH_PICTURES)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (*DAMAGE, NotImplementedError) as error:
            raise self.damaged() from error
        self._entries = {entry.filename.lower(): entry for entry in self._zip.infolist()}
        # No entry is ever unpacked past the size that it declares.
        sizes = {name: entry.file_size for name, entry in self._entries.items()}
        text = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
        self._check_size("This file's text", text, MAX_MEGABYTES)
        self._check_size("This file", sum(sizes.values()), MAX_MEGABYTES_WITH_PICTURES)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._entries

    def read(self, name: str) -> bytes:
        try:
            entry = self._entries[name.lower()]
            with self._zip.open(entry) as file:
                return file.read(entry.file_size)
        except (*DAMAGE, RuntimeError) as error:
            raise self.damaged() from error

    def xml(self, name: str) -> Element:
        data = self.read(name)
        self._check_size("This file's text", len(data), MAX_MEGABYTES)
        try:
            return fromstring(STRICT.sub(TRANSITIONAL, data))
        except DAMAGE as error:
            raise self.damaged() from error

    def relations(self, name: str) -> dict[str, Relation]:
        """What a part refers to, by id. The part named "" is the archive itself."""
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        relations = {}
        for each in self.xml(listing) if listing in self else ():
            target, is_external = each.get("Target", ""), each.get("TargetMode") == "External"
            if not is_external:
                target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
            kind = each.get("Type", "").rpartition("/")[2]
            relations[each.get("Id", "")] = Relation(kind, target, is_external)
        return relations

    def related(self, name: str, kind: str) -> str | None:
        """The name of the part of some kind that another refers to."""
        targets = (each.target for each in self.relations(name).values() if each.kind == kind)
        return next((target for target in targets if target in self), None)

    def damaged(self) -> DesignError:
        problem = "This file is damaged, or is no Word document."
        advice = "Open it in a word processor, and save it again as a Word document (.docx)."
        return DesignError(self._path, None, problem, advice)

    def _check_size(self, what: str, size: int, megabytes: int) -> None:
        if size > megabytes * 1_000_000:
            problem = f"{what} unpacks to more than the limit of {megabytes} MB."
            raise DesignError(self._path, None, problem, "Split it into chapters.")


def value(parent: Element | None, name: str, attribute: str = "val") -> str | None:
    """The value of a child such as <w:pStyle w:val="Title"/>, or None if there is no such child."""
    child = None if parent is None else parent.find(W + name)
    return None if child is None else child.get(W + attribute, "")


def number(text: str | None, default: int = 0) -> int:
    match = re.match(r"-?\d{1,9}", text or "")
    return int(match[0]) if match else default


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off", "none")
