"""How a paragraph or a run is set: by the file's defaults, then its styles, then by hand."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from rollbook.text.readers.formatted.parts import Markup
from rollbook.text.readers.typography import Type
from rollbook.text.readers.word.archive import W, is_on, number, value

Properties = Mapping[str, str]  # values by their element's name, such as {"b": "", "sz": "24"}

HEADING = re.compile(r"heading ?([1-9])")
ATTRIBUTES = {"ind": ("left", "start"), "framePr": ("dropCap",), "rFonts": ("ascii",)}
POSITIONS = {"superscript": "<sup>", "subscript": "<sub>"}


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(W + "styleId"): style for style in root.iter(W + "style")}
        self._resolved: dict[str | None, Properties] = {None: {}}
        self._defaults = properties(root.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))
        defaults = (
            id_
            for id_, style in self._styles.items()
            if style.get(W + "type") == "paragraph" and is_on(style.get(W + "default"))
        )
        self._normal = next(defaults, None)

    def of_paragraph(self, paragraph: Element) -> Properties:
        """With those that its runs inherit, its style's "name", and any heading's "level"."""
        own = properties(paragraph.find(W + "pPr"))
        found = {**self._defaults, **self._style(own.get("pStyle", self._normal)), **own}
        if "outlineLvl" in own:
            found["level"] = _level("", own)
        found["ownIndent"] = own.get("ind", "")
        return found

    def of_run(self, run: Element, paragraph: Properties) -> Properties:
        if not (own := properties(run.find(W + "rPr"))):
            return paragraph
        return {**paragraph, **self._style(own.get("rStyle")), **own}

    def _style(self, id_: str | None) -> Properties:
        if id_ not in self._resolved:
            self._resolved[id_] = {}  # in case styles are based on one another in a circle
            style = self._styles.get(id_, Element(""))
            name = (value(style, "name") or id_ or "").lower()
            own = {**properties(style.find(W + "pPr")), **properties(style.find(W + "rPr"))}
            found = {**self._style(value(style, "basedOn")), **own, "name": name}
            if level := _level(name, own):
                found["level"] = level
            self._resolved[id_] = found
        return self._resolved[id_]


def _level(name: str, own: Properties) -> str:
    """1 for the title, so 2 for Heading 1; 0 for body text; nothing if it is inherited."""
    if name in ("title", "subtitle"):
        return "1" if name == "title" else "0"
    if heading := HEADING.fullmatch(name):
        return str(int(heading[1]) + 1)
    if "outlineLvl" not in own:
        return ""
    outline = number(own["outlineLvl"])
    return str(outline + 2) if 0 <= outline < 9 else "0"


def properties(element: Element | None) -> dict[str, str]:
    """What a <w:pPr> or a <w:rPr> says."""
    found: dict[str, str] = {}
    for child in () if element is None else element:
        name = child.tag.removeprefix(W)
        if name == "numPr":
            found |= properties(child)
        elif name in ATTRIBUTES:
            for attribute in ATTRIBUTES[name]:
                if W + attribute in child.attrib:
                    found[name] = child.attrib[W + attribute]
        else:
            found[name] = child.get(W + "val", "")
    return found


def type_from(run: Properties) -> Type:
    bold, italic, underlined = is_on(run.get("b")), is_on(run.get("i")), is_on(run.get("u"))
    return Type(number(run.get("sz"), 20) / 2, bold, italic, underlined=underlined)


def markup_from(run: Properties) -> tuple[Markup, ...]:
    markup: list[Markup] = []
    if is_on(run.get("strike")) or is_on(run.get("dstrike")):
        markup.append(("strike", ""))
    if position := POSITIONS.get(run.get("vertAlign", "")):
        markup.append(("html", position))
    return tuple(markup)
