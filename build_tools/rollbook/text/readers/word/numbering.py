"""The numbers that Word draws before list items and headings. The file holds only their rules."""

import re
from collections import defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rollbook.text.readers.formatted.counting import counted
from rollbook.text.readers.word.archive import W, is_on, number, value
from rollbook.text.readers.word.styles import Properties, properties

FIRSTS = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "decimalZero": "01",
}


class Place(NamedTuple):
    """Where a paragraph stands in its list."""

    marker: str | None  # as `Para.marker`
    depth: int = 0
    indent: str = ""


class Numbering:
    def __init__(self, root: Element) -> None:
        kinds = {each.get(W + "abstractNumId"): each for each in root.iter(W + "abstractNum")}
        by_style = {value(each, "styleLink") or "": each for each in kinds.values()}
        self._lists: dict[str | None, tuple[Element, Element]] = {}
        for each in root.iter(W + "num"):
            if (kind := kinds.get(value(each, "abstractNumId"))) is not None:
                if linked := value(kind, "numStyleLink"):
                    kind = by_style.get(linked, kind)
                self._lists[each.get(W + "numId")] = each, kind
        # Lists of one kind go on counting from one another, unless they are told to start again.
        self._counts: dict[Element, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[Element, int]] = set()

    def next(self, paragraph: Properties) -> Place:
        """Count a paragraph. Each must be given once, in order."""
        if paragraph.get("numId") not in self._lists:
            return Place(None)
        list_, kind = self._lists[paragraph["numId"]]
        depth = number(paragraph.get("ilvl"))
        if (level := _level(list_, kind, depth)) is None:
            return Place("", depth)
        counts = self._counts[kind]
        restart = value(_child(list_, "lvlOverride", depth), "startOverride")
        if restart and (list_, depth) not in self._begun:
            counts[depth] = number(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else number(value(level, "start"))
        self._begun.add((list_, depth))
        for deeper in [each for each in counts if each > depth]:
            if value(_level(list_, kind, deeper), "lvlRestart") != "0":
                del counts[deeper]

        def count_at(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            its_level = _level(list_, kind, at)
            count = counts.setdefault(at, number(value(its_level, "start")))
            style = None if is_on(value(level, "isLgl")) else value(its_level, "numFmt")
            return counted(count, FIRSTS.get(style or "", "1"))

        indent = properties(level.find(W + "pPr")).get("ind", "")
        pattern, style = (value(level, "lvlText") or "").strip(), value(level, "numFmt")
        if style == "none" or (not pattern and value(level, "lvlPicBulletId") is None):
            return Place(None, depth, indent)
        return Place(
            "" if style == "bullet" else re.sub("%([1-9])", count_at, pattern), depth, indent
        )


def _level(list_: Element, kind: Element, depth: int) -> Element | None:
    override = _child(list_, "lvlOverride", depth)
    level = None if override is None else override.find(W + "lvl")
    return _child(kind, "lvl", depth) if level is None else level


def _child(parent: Element, name: str, depth: int) -> Element | None:
    return next(
        (each for each in parent.findall(W + name) if each.get(W + "ilvl") == str(depth)), None
    )
