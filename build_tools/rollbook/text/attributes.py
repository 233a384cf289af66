"""An element's attributes, as Markdown has them in braces and as HTML has them in a tag."""

import html
import re
from collections.abc import Mapping

ATTRIBUTE = re.compile(r"""([#.]?)([^\s"'=<>{}/]++)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s"'<>{}]++))?""")
TAG_NAME = re.compile(r"</?([A-Za-z][\w:-]*)")
VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "source", "track", "wbr"}


def read_attributes(written: str) -> dict[str, str]:
    """The attributes in '#map .wide width=40', or in HTML's own spelling, by name."""
    found: dict[str, str] = {}
    for sign, name, value in ATTRIBUTE.findall(written):
        if sign:
            name, value = "id" if sign == "#" else "class", name
        elif value.startswith(("'", '"')):
            value = value[1:-1]
        name, value = name.lower(), html.unescape(value)
        found[name] = f"{found[name]} {value}" if name == "class" and name in found else value
    return found


def write_attributes(attributes: Mapping[str, str]) -> str:
    """Attributes on one line, in a spelling that suits both braces and a tag."""
    pairs = (f'{name}="{html.escape(value)}"' for name, value in attributes.items())
    return " ".join(pairs).replace("\n", " ")


def tag_name(tag: str) -> str:
    match = TAG_NAME.match(tag)
    return match[1].lower() if match else ""


def tag_attributes(tag: str) -> dict[str, str]:
    return read_attributes(tag[len(tag_name(tag)) + 1 :])


def opening_tag(name: str, attributes: Mapping[str, str]) -> str:
    return f"<{name} {write_attributes(attributes)}>" if attributes else f"<{name}>"


def closing_tag(opening: str) -> str:
    """What ends the element that a tag opens: nothing, if it is whole already."""
    name = tag_name(opening)
    end = f"</{name}>"
    return "" if name in VOID or opening.endswith(("/>", end)) else end
