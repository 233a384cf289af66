"""HTML's lists: the numbers that a browser gives their items, and what each item holds."""

from dataclasses import replace

from bs4 import Tag

from rollbook.text.readers.formatted.counting import counted
from rollbook.text.readers.formatted.parts import Para, Part
from rollbook.text.readers.html.css import COUNTER_STYLE, Declarations, Stylesheet
from rollbook.text.readers.html.page import number_in

COUNTS = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}


class Markers:
    """Counts the items of one page, which must be given in order."""

    def __init__(self, sheet: Stylesheet) -> None:
        self._sheet = sheet
        self._numbers: dict[int, int] = {}  # the next number of each list, by its element's id()

    def next(self, item: Tag, css: Declarations) -> str:
        """The number of the next item of a list, or nothing for a bullet."""
        owner = item.find_parent(["ol", "ul"])
        if owner is None or owner.name == "ul":
            return ""
        step = -1 if owner.has_attr("reversed") else 1
        if id(owner) not in self._numbers:
            first = len(owner.find_all("li", recursive=False)) if step < 0 else 1
            self._numbers[id(owner)] = number_in(owner, "start", first)
        number = number_in(item, "value", self._numbers[id(owner)])
        self._numbers[id(owner)] = number + step
        css = {**self._sheet.of(owner), **css}
        style = css.get(COUNTER_STYLE) or css.get("list-style-type", "")
        way = COUNTS.get(style.replace("latin", "alpha")) or str(owner.get("type"))
        return f"{counted(number, way)}."


def item_parts(parts: list[Part], marker: str, line: int) -> list[Part]:
    """An item, and after it the items of the lists in it. Each holds what stands under it."""
    first = parts[0] if parts else None
    if first is None or (isinstance(first, Para) and first.level):
        return parts
    if isinstance(first, Para) and first.marker is None:
        items, parts = [replace(first, marker=marker)], parts[1:]
    else:
        items = [Para(line, [], marker=marker)]
    for part in deeper(parts):
        if isinstance(part, Para) and part.marker is not None:
            items.append(part)
        else:
            items[-1] = replace(items[-1], children=[*items[-1].children, part])
    return list(items)


def deeper(parts: list[Part]) -> list[Part]:
    return [replace(p, depth=p.depth + 1) if isinstance(p, Para) else p for p in parts]
