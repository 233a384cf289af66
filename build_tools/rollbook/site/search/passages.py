"""Cuts a built page into the passages that a search can find, each with a name and an id."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal
from xml.etree.ElementTree import Element

from lxml import etree

Kind = Literal["heading", "term", "row", "abbreviation"]

ARTICLE = re.compile(r"<article\s[^<>]*\bmd-content__inner\b.*</article>", re.DOTALL)
EXCLUDED = "data-search-exclude"
HEADINGS = {f"h{level}": level for level in range(1, 7)}
UNREAD = {"script", "style", "template", "svg"}
# These can start or end in the middle of a word.
INLINE = {"a", "abbr", "b", "button", "code", "dfn", "em", "i", "mark", "span", "strong", "u"}
ABBREVIATION = re.compile(r"\(([A-Z]{2,6})s?\)")
END_OF_NAME = re.compile(r"\s*[(:.—–]")
AFTER_A_TERM = ":.—– "
LONGEST_ROW_NAME = 60  # characters
SENTENCE = 200  # characters, at most, on either side of an abbreviation


@dataclass
class Passage:
    """A section up to the next heading, or something in it that has a name of its own."""

    kind: Kind
    name: str
    id: str  # of the nearest element that a link can lead to
    trail: list[str]  # the headings above it, outermost first
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.pieces).split()).lstrip(AFTER_A_TERM)


def passages_in(page: str) -> list[Passage]:
    """Those of a page's article, in order, and then its abbreviations."""
    # Most of a page is its navigation, which need not be parsed.
    if not (article := ARTICLE.search(page)):
        return []
    parser = etree.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    cutter = _Cutter()
    cutter.read(etree.fromstring(article[0], parser).find(".//article"))
    passages = [each for each in cutter.passages if each.name or each.text]
    return passages + [found for each in passages for found in _abbreviations(each)]


class _Cutter:
    """Walks a page, and gives each piece of text to the passage that it is in."""

    def __init__(self) -> None:
        self._section = Passage("heading", "", "", [])
        self._headings: list[Element] = []  # those that are open, outermost first
        self._trail: list[str] = []  # their names
        self.passages = [self._section]

    def read(self, element: Element, within: Passage | None = None) -> None:
        """`within` is the definition or row that holds the element, if one does."""
        if element.tag in HEADINGS:
            self._open_section(element)
        elif _is_read(element):
            naming = _naming_cell(element) if element.tag == "tr" else _term_of(element)
            if naming is not None:
                within = self._open_named(element, naming)
            self._read_inside(element, within)

    def _read_inside(self, element: Element, within: Passage | None) -> None:
        gap = "" if element.tag in INLINE else " "
        (within or self._section).pieces += (gap, element.text or "")
        term = None  # in a list of definitions, the last
        for child in element:
            if child.tag == "dt":
                term = self._open_named(child, child)
            else:
                self.read(child, term or within)
            (within or self._section).pieces.append(child.tail or "")
        (within or self._section).pieces.append(gap)

    def _open_section(self, heading: Element) -> None:
        above = [each for each in self._headings if HEADINGS[each.tag] < HEADINGS[heading.tag]]
        trail, name = self._trail[: len(above)], _text_of(heading)
        self._headings, self._trail = [*above, heading], [*trail, name]
        self._section = self._add(Passage("heading", name, heading.get("id", ""), trail))

    def _open_named(self, element: Element, naming: Element) -> Passage:
        ids = (each.get("id") for each in (*naming.iter(), element))
        id_ = next(filter(None, ids), self._section.id)
        kind: Kind = "row" if element.tag == "tr" else "term"
        # An anchor is empty, and the name is then the opening words.
        name = _text_of(naming) or END_OF_NAME.split(_text_of(element))[0]
        naming.set(EXCLUDED, "")  # So that the name is not read again as text.
        return self._add(Passage(kind, name, id_, self._trail))

    def _add(self, passage: Passage) -> Passage:
        if not any(EXCLUDED in heading.attrib for heading in self._headings):
            self.passages.append(passage)
        return passage


def _is_read(element: Element) -> bool:
    is_chrome = element.tag in UNREAD or element.get("class") == "headerlink"
    is_chrome |= element.tag == "button" and "data-dice" not in element.attrib
    return not (is_chrome or EXCLUDED in element.attrib or "hidden" in element.attrib)


def _text_of(element: Element) -> str:
    return " ".join("".join(_pieces_of(element)).split())


def _pieces_of(element: Element) -> Iterator[str]:
    yield element.text or ("" if element.tag in INLINE else " ")
    for child in element:
        if _is_read(child):
            yield from _pieces_of(child)
        yield child.tail or ""


def _term_of(element: Element) -> Element | None:
    """What a paragraph or an item opens with, if that is a defined term or a record's anchor."""
    if element.tag not in ("p", "li"):
        return None
    inline = [inner for child in element if child.tag in INLINE for inner in child.iter()]
    terms = (each for each in inline if each.tag == "dfn")
    anchors = (each for each in inline if each.get("data-passage"))
    return next(chain(terms, anchors), None)


def _naming_cell(row: Element) -> Element | None:
    """The first cell with more than a number in it, unless that is a sentence or a sum."""
    for cell in row.iterfind("td"):
        text = _text_of(cell)
        if any(map(str.isalpha, text)):
            is_a_name = text[0].isalpha() and text[-1] != "." and len(text) <= LONGEST_ROW_NAME
            return cell if is_a_name else None
    return None


def _abbreviations(passage: Passage) -> Iterator[Passage]:
    """Where the text itself coins one from initials: "a Fuel Die (FD)"."""
    text = passage.text
    for match in ABBREVIATION.finditer(text):
        before = text[max(match.start() - SENTENCE, 0) : match.start()].rpartition(". ")[2]
        words = before.split()[-len(match[1]) :]
        if "".join(word[0] for word in words).upper() == match[1]:
            after = text[match.start() : match.end() + SENTENCE].partition(". ")[0]
            trail = [*passage.trail, passage.name]
            name = f"{' '.join(words)} ({match[1]})"
            yield Passage("abbreviation", name, passage.id, trail, [before, after])
