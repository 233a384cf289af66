"""The many names that dialects have for a box, as the kinds that the site's theme draws."""

import re
from collections.abc import Sequence

from rollbook.text.attributes import opening_tag
from rollbook.text.blocks import Block, Box

KINDS = {
    "note": (),
    "abstract": ("summary", "tldr"),
    "info": ("todo", "new"),
    "tip": ("hint", "important", "highlight"),
    "success": ("check", "done"),
    "question": ("help", "faq"),
    "warning": ("caution", "attention"),
    "failure": ("fail", "missing"),
    "danger": ("error",),
    "bug": (),
    "example": (),
    "quote": ("cite",),
}
KIND_OF = {name: kind for kind, others in KINDS.items() for name in (kind, *others)}

CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\]([+-]?) *(.*)\n?")


def usual_title(name: str) -> str:
    """A warning is headed "Warning", but a sidebar is not headed "Sidebar"."""
    return name.capitalize() if name.lower() in KIND_OF else ""


def callout(line: int, children: Sequence[Block], name: str, title: str, fold: str = "") -> Box:
    """A box of the kind that `name` means. `fold` is "-" to start closed, or "+" to start open."""
    kind = KIND_OF.get(name.lower(), "note")
    if not fold:
        return Box(line, tuple(children), kind, title)
    tag = opening_tag("details", {"class": kind} | ({"open": ""} if fold == "+" else {}))
    return Box(line, tuple(children), title=title or name.capitalize(), tag=tag)
