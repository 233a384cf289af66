"""Fields: text that Word fills in, such as a cross-reference or the table of contents."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from rollbook.text.readers.formatted.addresses import link
from rollbook.text.readers.formatted.parts import Markup
from rollbook.text.readers.word.archive import W

GENERATED = re.compile(r"\s*(?:TOC|INDEX)\b")
REFERENCE = re.compile(r"\s*(?:PAGE)?REF\s+(\S+)")
ADDRESS = re.compile(r'\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]+))?')
BOOKMARK = re.compile(r'\\l\s+"([^"]*)"')


@dataclass
class Field:
    code: str = ""
    has_result: bool = False  # whether its code has ended, and what it shows has begun

    @property
    def is_shown(self) -> bool:
        """Contents and indexes are lists of page numbers, and the site makes its own."""
        return self.has_result and not GENERATED.match(self.code)

    @property
    def markup(self) -> tuple[Markup, ...]:
        if reference := REFERENCE.match(self.code):
            return hyperlink("", reference[1])
        if address := ADDRESS.match(self.code):
            bookmark = BOOKMARK.search(self.code)
            return hyperlink(address[1] or address[2] or "", bookmark[1] if bookmark else "")
        return ()


def hyperlink(address: str, bookmark: str) -> tuple[Markup, ...]:
    if not address:
        return link(f"#{anchor_name(bookmark)}")
    return link(f"{address}#{bookmark}" if bookmark else address)


def anchor_name(bookmark: str) -> str:
    return re.sub(r"[^\w-]", "-", bookmark)


def linked_bookmarks(roots: Iterable[Element]) -> set[str]:
    """The anchors that links and fields may point to: every word of a field's code counts."""
    names = set()
    for root in roots:
        names |= {each.get(W + "anchor", "") for each in root.iter(W + "hyperlink")}
        codes = [each.get(W + "instr", "") for each in root.iter(W + "fldSimple")]
        codes.append("".join(each.text or "" for each in root.iter(W + "instrText")))
        names |= set(re.findall(r'[^\s"]+', " ".join(codes)))
    return set(map(anchor_name, names))
