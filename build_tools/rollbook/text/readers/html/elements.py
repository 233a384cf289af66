"""From HTML elements to paragraphs, grids and frames."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bs4.element import NavigableString, PageElement, Tag

from rollbook.text.blocks import Code, Divider
from rollbook.text.readers.decoding import tidy
from rollbook.text.readers.formatted.addresses import link
from rollbook.text.readers.formatted.counting import counted
from rollbook.text.readers.formatted.parts import Cell, Frame, Grid, Markup, Para, Part, Run
from rollbook.text.readers.formatted.runs import is_blank
from rollbook.text.readers.html.css import (
    COUNTER_STYLE,
    Declarations,
    Stylesheet,
    points,
    type_within,
)
from rollbook.text.readers.html.page import MEDIA
from rollbook.text.readers.typography import Type

UNSHOWN = {"head", "title", "script", "style", "template", "noscript", "select", "textarea", *MEDIA}
HEADINGS = {f"h{level}": level for level in range(1, 7)}
FRAMES = {"blockquote": "quote", "aside": "note", "details": "note", "fieldset": "note"}
BLOCKS = {
    *("p", "div", "section", "article", "main", "header", "footer", "center", "address", "form"),
    *("ul", "ol", "li", "dl", "dt", "dd", "figure", "figcaption", "summary", "legend", "hr", "pre"),
    *("table", "caption", "tr", "td", "th", *HEADINGS, *FRAMES),
}
MARKUP: dict[tuple[str, str], Markup] = {
    ("text-decoration", "line-through"): ("strike", ""),
    ("vertical-align", "super"): ("html", "<sup>"),
    ("vertical-align", "sub"): ("html", "<sub>"),
}
COUNTS = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
SPACE = re.compile(r"[ \t\r\n\f]+")


class Setting(NamedTuple):
    """What an element passes on to all that is in it."""

    type: Type = Type(12)
    markup: tuple[Markup, ...] = ()


class Elements:
    """Reads the elements of one page."""

    def __init__(
        self, sheet: Stylesheet, linked: Container[str], lines: Iterator[int], h1_level: int = 1
    ) -> None:
        """`linked` has the ids that links may point to. Each paragraph takes one of `lines`."""
        self._sheet, self._linked = sheet, linked
        self._lines, self._h1_level = lines, h1_level
        self._line = next(lines)
        self._numbers: dict[int, int] = {}  # the next number of each list, by its element's id()
        self._after_gap = False
        self._anchors: list[Run] = []  # those that wait for some words to stand by

    def parts(self, nodes: Iterable[PageElement], setting: Setting) -> list[Part]:
        """What some nodes make. An element stands for the nodes inside it."""
        parts: list[Part] = []
        runs: list[Run] = []
        self._gather(nodes, setting, runs, parts)
        self._end_paragraph(runs, parts)
        return parts

    def _gather(
        self, nodes: Iterable[PageElement], setting: Setting, runs: list[Run], parts: list[Part]
    ) -> None:
        for child in nodes:
            if type(child) is NavigableString:
                text = SPACE.sub(" ", child)
                after_space = not runs or runs[-1].text.endswith((" ", "\n"))
                text = text.lstrip(" ") if after_space else text
                runs += [Run(tidy(text).replace("\xad", ""), *setting)] if text else []
            elif isinstance(child, Tag) and child.name not in UNSHOWN:
                css = self._sheet.of(child)
                if child.has_attr("hidden") or css.get("display") == "none":
                    continue
                inner = _setting(child, css, setting)
                if child.name in BLOCKS:
                    self._end_paragraph(runs, parts)
                    self._anchors += self._anchor(child)
                    parts += self._block(child, css, inner)
                    continue
                runs += self._anchor(child)
                if (run := _own_run(child, css, inner)) is None:
                    self._gather(child, inner, runs, parts)
                else:
                    runs.append(run)

    def _end_paragraph(self, runs: list[Run], parts: list[Part]) -> None:
        if is_blank(runs):
            self._anchors += [run for run in runs if not run.text]
        else:
            parts.append(Para(self._line, [*self._anchors, *runs], after_gap=self._after_gap))
            self._anchors, self._after_gap, self._line = [], False, next(self._lines)
        runs.clear()

    def _anchor(self, tag: Tag) -> list[Run]:
        name = str(tag.get("id") or (tag.name == "a" and tag.get("name")) or "")
        if re.fullmatch(r"[\w.:-]+", name) and (name in self._linked or tag.name in HEADINGS):
            return [Run("", Type(0), (("anchor", name),))]
        return []

    def _block(self, tag: Tag, css: Declarations, setting: Setting) -> list[Part]:
        line = self._line
        match tag.name:
            case "hr":
                return [Divider(line)]
            case "pre":
                return [Code(line, tidy(tag.get_text()).strip("\n"))]
            case "table":
                return self._table(tag, setting, line)
        parts = self.parts(tag, setting)
        self._after_gap |= tag.name == "p" and not parts
        classes = tag.get_attribute_list("class")
        if tag.name in FRAMES or "admonition" in classes:
            return [Frame(line, parts, FRAMES.get(tag.name, "note"))] if parts else []
        if tag.name == "li":
            parts = _item(parts, self._marker(tag, css), line)
        elif tag.name in ("ol", "ul") and tag.parent and tag.parent.name in ("ol", "ul"):
            return _deeper(parts)
        is_title = tag.name == "p" and bool({"title", "MsoTitle"} & set(classes))
        level = HEADINGS[tag.name] + self._h1_level - 1 if tag.name in HEADINGS else int(is_title)
        is_caption = tag.name in ("caption", "figcaption", "dt") or "subtitle" in classes
        indent = points(css.get("margin-left", ""), setting.type.size) or 0
        if not (level or is_caption or indent):
            return parts
        return [
            replace(
                part,
                level=level or part.level,
                is_caption=is_caption or part.is_caption,
                indent=part.indent + indent,
            )
            if isinstance(part, Para)
            else part
            for part in parts
        ]

    def _table(self, table: Tag, setting: Setting, line: int) -> list[Part]:
        before: list[Part] = []
        rows: list[list[Cell]] = []
        header_rows = 0
        for tag in _rows_and_strays(table):
            if not isinstance(tag, Tag) or tag.name != "tr":
                before += self.parts([tag], setting)
                continue
            cells = [each for each in tag.children if isinstance(each, Tag)]
            before += self.parts((each for each in tag if not isinstance(each, Tag)), setting)
            in_head = tag.parent is not None and tag.parent.name == "thead"
            is_header = in_head or all(c.name == "th" or not c.get_text().strip() for c in cells)
            header_rows += is_header and header_rows == len(rows)
            self._anchors += self._anchor(tag)
            rows.append([self._cell(cell, setting) for cell in cells if cell.name not in UNSHOWN])
        return [*before, Grid(line, rows, header_rows)]

    def _cell(self, tag: Tag, setting: Setting) -> Cell:
        self._anchors += self._anchor(tag)
        parts = self.parts(tag, _setting(tag, self._sheet.of(tag), setting))
        return Cell(parts, max(_number(tag, "colspan"), 1), max(_number(tag, "rowspan"), 1))

    def _marker(self, item: Tag, css: Declarations) -> str:
        """The number of the next item of a list, or nothing for a bullet."""
        owner = item.find_parent(["ol", "ul"])
        if owner is None or owner.name == "ul":
            return ""
        step = -1 if owner.has_attr("reversed") else 1
        if id(owner) not in self._numbers:
            first = len(owner.find_all("li", recursive=False)) if step < 0 else 1
            self._numbers[id(owner)] = _number(owner, "start", first)
        number = _number(item, "value", self._numbers[id(owner)])
        self._numbers[id(owner)] = number + step
        css = {**self._sheet.of(owner), **css}
        style = css.get(COUNTER_STYLE) or css.get("list-style-type", "")
        way = COUNTS.get(style.replace("latin", "alpha")) or str(owner.get("type"))
        return f"{counted(number, way)}."


def _setting(tag: Tag, css: Declarations, outer: Setting) -> Setting:
    markup = [each for (name, value), each in MARKUP.items() if value in css.get(name, "")]
    if tag.name == "a":
        markup += link(str(tag.get("href", "")))
    elif tag.name in ("code", "kbd", "samp"):
        markup.append(("code", ""))
    elif tag.name == "mark":
        markup.append(("html", "<mark>"))
    if not (css or markup):
        return outer
    type_, markup = type_within(outer.type, css), [*outer.markup, *markup]
    if any(style == "link" for style, _ in markup):
        type_ = type_._replace(underlined=False)
    return Setting(type_, tuple(dict.fromkeys(markup)))


def _own_run(tag: Tag, css: Declarations, setting: Setting) -> Run | None:
    """The run that an element stands for, if it is not there for the words inside it."""
    if tag.name == "br":
        return Run("\n", setting.type)
    if tag.name == "img":
        words = tidy(str(tag.get("alt", "")))
        if source := str(tag.get("src", "")).strip():
            return Run(words, setting.type, (*setting.markup, ("picture", source)))
        return Run(words, *setting)
    # Word saves tabs as spaces, and its bullets as letters in a font of symbols.
    if "mso-tab-count" in css:
        return Run("\t", setting.type)
    if css.get("mso-list") == "ignore":
        marker = tag.get_text().strip()
        return Run("•\t" if len(marker) < 2 and not marker.isdigit() else f"{marker}\t", *setting)
    return None


def _item(parts: list[Part], marker: str, line: int) -> list[Part]:
    """An item, and after it the items of the lists in it. Each holds what stands under it."""
    first = parts[0] if parts else None
    if first is None or (isinstance(first, Para) and first.level):
        return parts
    if isinstance(first, Para) and first.marker is None:
        items, parts = [replace(first, marker=marker)], parts[1:]
    else:
        items = [Para(line, [], marker=marker)]
    for part in _deeper(parts):
        if isinstance(part, Para) and part.marker is not None:
            items.append(part)
        else:
            items[-1] = replace(items[-1], children=[*items[-1].children, part])
    return list(items)


def _deeper(parts: list[Part]) -> list[Part]:
    return [replace(p, depth=p.depth + 1) if isinstance(p, Para) else p for p in parts]


def _rows_and_strays(tag: Tag) -> Iterator[PageElement]:
    """A table's own rows, its caption, and whatever else a careless page has put among them."""
    for child in tag.children:
        if not isinstance(child, Tag):
            yield child
        elif child.name in UNSHOWN or child.has_attr("hidden"):
            continue
        elif child.name not in ("tr", "table") and child.find("tr"):
            yield from _rows_and_strays(child)
        else:
            yield child


def _number(tag: Tag, attribute: str, default: int = 1) -> int:
    match = re.match(r"\s*(-?\d{1,9})", str(tag.get(attribute, "")))
    return int(match[1]) if match else default
