"""One text with its spans and marks, as Markdown where that is safe and as HTML where it is not."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rollbook.text.attributes import closing_tag, opening_tag, read_attributes, tag_name
from rollbook.text.find.references import shows_picture
from rollbook.text.spans import FILLER, Span
from rollbook.text.to_markdown.addresses import Addresses
from rollbook.text.to_markdown.escapes import IN_TAG, escape_snippets, escape_words
from rollbook.text.to_markdown.marks import Layer, Mark, layers

ELEMENTS = {"emphasis": "em", "strong": "strong", "strike": "del", "code": "code"}
SIMPLE_CODE = re.compile(r"(?! )[^`|\\<&\n]+(?<! )")
SIMPLE_WORDS = re.compile(r"[^`|\\<>&*_\[\]{}\"\n]*")
WEB_ADDRESS = re.compile(r"https?://[\w./#?=%-]+")


@dataclass(frozen=True)
class Inline:
    """Writes `text`. Inside raw HTML, where Markdown is not read, it writes only tags."""

    text: str
    addresses: Addresses
    clean: bool = False
    in_html: bool = False
    escape: Callable[[str], str] = escape_words

    def write(self, marks: Iterable[Mark]) -> str:
        return self._run(0, len(self.text), layers(self.text, marks), ()).replace(FILLER, "")

    def _run(self, start: int, end: int, inside: Sequence[Layer], styles: tuple[str, ...]) -> str:
        """`text[start:end]` with its layers. `styles` are those of the spans around it."""
        parts: list[str] = []
        done = start
        for layer in inside:
            words = self.escape(self.text[done : layer.around.start])
            written = self._layer(layer, styles, touches=bool(parts) and not words)
            if words.endswith("!") and written.startswith("["):
                words = words[:-1] + "\\!"
            parts += [words, written]
            done = layer.around.end
        return "".join(parts) + self.escape(self.text[done:end])

    def _layer(self, layer: Layer, styles: tuple[str, ...], touches: bool) -> str:
        """One span or mark with all that it holds. `touches` says that another ends just before."""
        span = layer.around
        if isinstance(span, Mark):
            inner = self._run(span.start, span.end, layer.inside, styles)
            return span.open.translate(IN_TAG) + inner + span.close
        inner = self._run(span.start, span.end, layer.inside, (*styles, span.style))
        words = self.text[span.start : span.end].replace(FILLER, "")
        match span.style:
            case "link" | "picture" | "wikilink" | "embed":
                return self._reference(span, words, inner)
            case "anchor":
                return _element("span", {"id": span.target}, "")
            case "footnote" if self.clean and not self.in_html:
                return f"[^{span.target}]"
            case "footnote":
                link = Span(0, 0, "link", f"#{footnote_id(span.target)}")
                return f"<sup>{self._reference(link, '', self.escape(span.target))}</sup>"
            case "html" if tag_name(span.target) in ("script", "style") and not words:
                return escape_snippets(span.target) + closing_tag(span.target)
            case "html":
                tag = self.addresses.in_tag(span.target)
                return tag.translate(IN_TAG) + inner + closing_tag(tag)
        if not (self.in_html or span.attributes or touches or span.style in styles):
            if span.style == "code" and not layer.inside and SIMPLE_CODE.fullmatch(words):
                return f"`{words}`"
            if signs := self._signs(span, layer.inside, styles):
                return signs + inner + signs
        return _element(ELEMENTS[span.style], read_attributes(span.attributes), inner)

    def _signs(self, span: Span, inside: Sequence[Layer], styles: tuple[str, ...]) -> str:
        """What to put on both sides of the words, if every reader of Markdown would agree on it."""
        words = self.text[span.start : span.end]
        before = self.text[max(span.start - 1, 0) : span.start]
        neighbours = before + self.text[span.end : span.end + 1]
        if not words or words != words.strip() or not all(map(_parts_words, neighbours)):
            return ""
        if span.style == "emphasis":
            return "_" if inside or styles else "*"
        if span.style == "strike" and self.clean:
            return "~~"
        return "**" if span.style == "strong" else ""

    def _reference(self, span: Span, words: str, inner: str) -> str:
        """A link, picture or embed. One whose address leads nowhere leaves only its words."""
        attributes = read_attributes(span.attributes)
        if self.clean and span.style in ("wikilink", "embed") and not self.in_html:
            alias = attributes.get("width") or (words if words != span.target else "")
            link = "\\|".join(filter(None, [span.target, alias]))
            return f"![[{link}]]" if span.style == "embed" else f"[[{link}]]"
        is_picture = shows_picture(span.target, span.style)
        title = attributes.get("title", "")
        is_simple = attributes.keys() <= {"title"} and SIMPLE_WORDS.fullmatch(title)
        as_tag = self.in_html or not is_simple or (is_picture and not SIMPLE_WORDS.fullmatch(words))
        address = self.addresses.of(span, in_html=as_tag)
        if address is None:
            return inner
        if as_tag and is_picture:
            return _element("img", {"src": address, "alt": words} | attributes, "")
        if as_tag:
            return _element("a", {"href": address} | attributes, inner)
        if words == address and not (title or is_picture) and WEB_ADDRESS.fullmatch(inner):
            return f"<{address}>"
        destination = f'{address} "{title}"' if title else address
        return f"![{words}]({destination})" if is_picture else f"[{inner}]({destination})"


def footnote_id(label: str) -> str:
    return f"footnote--{label}"


def _element(name: str, attributes: dict[str, str], inner: str) -> str:
    tag = opening_tag(name, attributes)
    return tag.translate(IN_TAG) + inner + closing_tag(tag)


def _parts_words(sign: str) -> bool:
    """Whether stars next to this sign still open or close emphasis."""
    return sign in " \n" or (unicodedata.category(sign).startswith("P") and sign not in "*_")
