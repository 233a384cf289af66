"""Where a text's links and pictures point, which only the writer's caller knows."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote

from rollbook.text.attributes import opening_tag, tag_attributes, tag_name
from rollbook.text.find.references import ADDRESS_ATTRIBUTES, Reference
from rollbook.text.spans import Span

UNSAFE = re.compile(r"[\s\"'<>()\\`|{}\[\]*]")
SCRIPT = re.compile(r"[\s\x00-\x1f]*(?:javascript|vbscript):", re.IGNORECASE)

# The address to write, or None to leave only the words.
Resolve = Callable[[Reference], str | None]


class Addresses(NamedTuple):
    """The addresses in one block."""

    resolve: Resolve
    line: int

    def of(self, span: Span, in_html: bool) -> str | None:
        """The address to write for a span, made safe for Markdown and HTML, or None for no link."""
        address = self.resolve(Reference(span.target, span.style, self.line, in_html))
        if address is None or SCRIPT.match(address):
            return None
        return UNSAFE.sub(lambda sign: quote(sign[0]), address)

    def in_tag(self, tag: str) -> str:
        """The opening tag of an element such as a video, with its addresses resolved."""
        attributes = tag_attributes(tag)
        if not attributes.keys() & ADDRESS_ATTRIBUTES.keys():
            return tag
        for name, style in ADDRESS_ATTRIBUTES.items():
            if target := attributes.get(name):
                attributes[name] = self.of(Span(0, 0, style, target), in_html=True) or target
        resolved = opening_tag(tag_name(tag), attributes)
        return f"{resolved[:-1]}/>" if tag.endswith("/>") else resolved
