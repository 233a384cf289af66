"""What is inside a Word paragraph: words, links, pictures, text boxes and the marks of notes."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from rollbook.text.document import Note, ParagraphNumber
from rollbook.text.readers.decoding import tidy
from rollbook.text.readers.formatted.addresses import picture_name
from rollbook.text.readers.formatted.parts import Markup, Run
from rollbook.text.readers.typography import Type
from rollbook.text.readers.word.archive import Archive, R, W, is_on
from rollbook.text.readers.word.equations import M, equation_text, is_linear
from rollbook.text.readers.word.fields import Field, anchor_name, hyperlink
from rollbook.text.readers.word.styles import Properties, Styles, markup_from, type_from
from rollbook.text.readers.word.symbols import symbol
from rollbook.text.spans import PICTURES

UNSHOWN = {W + name for name in ("pPr", "rPr", "sdtPr", "del", "moveFrom", "rt")}
SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Word describes pictures by itself, in such words as "Shape, circle".
MACHINE_MADE = re.compile("Description automatically generated|AI-generated content")
AS_PICTURE = "Paste it in again as a PNG or JPEG picture."


@dataclass
class Findings:
    """What turns up beside the words, in all the parts of one file."""

    paragraph: int = 0  # the number of the one being read; empty ones are not counted
    pictures: dict[str, bytes] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    footnotes: dict[tuple[str, str], str] = field(default_factory=dict)  # labels, by kind and id

    def note(self, words: str) -> None:
        self.notes.append(Note(ParagraphNumber(self.paragraph + 1), words))


class Inline:
    """Reads the paragraphs of one part, in order, since a field may run over many of them."""

    def __init__(self, archive: Archive, part: str, styles: Styles, findings: Findings) -> None:
        self._archive, self._relations = archive, archive.relations(part)
        self._styles, self._findings = styles, findings
        self._fields: list[Field] = []  # those that are open
        self._picture_names: dict[str, str] = {}  # by the name of their part

    def contents(
        self, parent: Element, paragraph: Properties, links: tuple[Markup, ...] = ()
    ) -> Iterator[Run | Element]:
        """The runs inside an element, and the element of each text box among them."""
        for child in shown_children(parent):
            if child.tag == W + "r":
                yield from self._run(child, self._styles.of_run(child, paragraph), links)
            elif child.tag == W + "bookmarkStart":
                yield bookmark(child)
            elif child.tag == W + "hyperlink":
                relation = self._relations.get(child.get(R + "id", ""))
                link = hyperlink(relation.target if relation else "", child.get(W + "anchor", ""))
                yield from self.contents(child, paragraph, link)
            elif child.tag == W + "fldSimple":
                simple = Field(child.get(W + "instr", ""), has_result=True)
                if simple.is_shown:
                    yield from self.contents(child, paragraph, links or simple.markup)
            elif child.tag == M + "oMath":
                if not is_linear(child):
                    self._findings.note(f"An equation has lost some of its signs. {AS_PICTURE}")
                yield Run(tidy(equation_text(child)), type_from(paragraph))
            else:
                yield from self.contents(child, paragraph, links)

    def _run(
        self, run: Element, setting: Properties, links: tuple[Markup, ...]
    ) -> Iterator[Run | Element]:
        type_, markup = type_from(setting), markup_from(setting)
        for child in shown_children(run):
            name = child.tag.removeprefix(W)
            if name in ("fldChar", "instrText"):
                self._follow_field(child)
                continue
            if is_on(setting.get("vanish")) or not all(each.is_shown for each in self._fields):
                continue
            link = links or next((each.markup for each in self._fields if each.markup), ())
            if name == "t":
                text = tidy(child.text or "").replace("\xad", "").replace("\n", " ")
                if setting.get("rFonts") == "Symbol":
                    text = "".join(symbol(each, "Symbol") for each in text)
                yield Run(text, type_._replace(underlined=False) if link else type_, link + markup)
            elif name in SIGNS:
                yield Run(SIGNS[name], type_)
            elif name == "sym":
                yield Run(self._symbol(child), type_, link)
            elif name in ("footnoteReference", "endnoteReference"):
                labels, key = self._findings.footnotes, (name[:-9], child.get(W + "id", ""))
                label = labels.setdefault(key, str(len(labels) + 1))
                yield Run("", type_, (("footnote", label),))
            elif name == "ruby":
                yield from self.contents(child, setting, link)
            else:
                yield from self._drawing(child, link, "")

    def _follow_field(self, element: Element) -> None:
        step = element.get(W + "fldCharType")
        if step == "begin":
            self._fields.append(Field())
        elif self._fields and step == "end":
            self._fields.pop()
        elif self._fields:
            self._fields[-1].code += element.text or ""
            self._fields[-1].has_result |= step == "separate"

    def _symbol(self, element: Element) -> str:
        font, code = element.get(W + "font", ""), element.get(W + "char", "")
        character = symbol(bytes.fromhex(code.zfill(4)).decode("utf-16-be"), font)
        if "\ue000" <= character <= "\uf8ff":
            self._findings.note(
                f"A sign shows only in the font {font}. Type a Unicode one instead."
            )
        return character

    def _drawing(
        self, element: Element, link: tuple[Markup, ...], words: str
    ) -> Iterator[Run | Element]:
        """`words` is the description that an element further out has given."""
        described = element.find("{*}docPr")
        words = element.get("alt", words) if described is None else described.get("descr", "")
        name = element.tag.rpartition("}")[2]
        if name == "txbxContent":
            yield element
        elif name in ("blip", "imagedata"):
            id_ = element.get(R + "embed") or element.get(R + "id") or element.get(R + "link")
            if id_ and (picture := self._picture(id_)):
                words = "" if MACHINE_MADE.search(words) else tidy(words)
                yield Run(words, Type(0), (*link, ("picture", picture)))
        elif name in ("chart", "relIds"):
            self._findings.note(f"A chart or a diagram is left out. {AS_PICTURE}")
        else:
            for child in shown_children(element):
                yield from self._drawing(child, link, words)

    def _picture(self, id_: str) -> str | None:
        relation = self._relations.get(id_)
        if not relation or relation.is_external or relation.target not in self._archive:
            self._findings.note(
                f"A picture is not stored in the file, and is left out. {AS_PICTURE}"
            )
            return None
        suffix = posixpath.splitext(relation.target)[1].lower()
        if suffix not in PICTURES:
            self._findings.note(f"Browsers cannot show a {suffix} picture. {AS_PICTURE}")
            return None
        if relation.target not in self._picture_names:
            data = self._archive.read(relation.target)
            self._picture_names[relation.target] = name = picture_name(data, suffix)
            self._findings.pictures[name] = data
        return self._picture_names[relation.target]


def shown_children(parent: Element) -> Iterator[Element]:
    """Without deleted text, and with only the first of the forms that a drawing is stored in."""
    for child in parent:
        if child.tag.endswith("}AlternateContent"):
            for choice in child[:1]:
                yield from shown_children(choice)
        elif child.tag not in UNSHOWN:
            yield child


def bookmark(element: Element) -> Run:
    return Run("", Type(0), (("anchor", anchor_name(element.get(W + "name", ""))),))
