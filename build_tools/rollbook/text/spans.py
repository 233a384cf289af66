"""Style, kept apart from the words, so that a finder never has markup to strip."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, Self

from rollbook.text.attributes import tag_name

Style = Literal[
    "emphasis",
    "strong",
    "strike",
    "code",
    "link",  # the target is an address, as the source gives it
    "picture",  # likewise; the words, if any, describe it
    "wikilink",  # the target is a note's name, with any "#Heading" or "#^block"
    "embed",  # likewise, or a picture's name: it is to be shown in this place
    "html",  # the target is the opening tag of any other element, such as "<sup>"
    "anchor",  # on no words; the target is an id that links can point to
    "footnote",  # on no words; the target is the label of a Footnote block
]
# Stands for a wordless element inside another, so that spans can say which holds which.
FILLER = "\u200b"
SEALED_STYLES = {"code", "link", "picture", "wikilink", "embed"}
SEALED_ELEMENTS = {"a", "button", "code", "kbd", "pre", "select", "summary", "svg", "textarea"}
PICTURES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


class Span(NamedTuple):
    """A style on `text[start:end]`. Two spans either nest or do not touch the same words."""

    start: int
    end: int
    style: Style
    target: str = ""
    attributes: str = ""  # more for its tag, as Markdown has them in braces: '.wide title="Map"'


class Styled(str):
    """Plain text with spans on it. To all but the writer it is only its words."""

    spans: tuple[Span, ...]

    def __new__(cls, text: str, spans: Iterable[Span] = ()) -> Self:
        styled = super().__new__(cls, text)
        styled.spans = tuple(spans)
        return styled


def spans_in(text: str) -> tuple[Span, ...]:
    """The spans on a block's or a cell's text, outermost first. An ordinary string has none."""
    return text.spans if isinstance(text, Styled) else ()


def room_in(text: str) -> Callable[[int, int], bool]:
    """A test of whether `text[start:end]` may be made pressable: it touches no code or link."""
    sealed = bytearray(len(text))
    for span in spans_in(text):
        is_element = span.style == "html" and tag_name(span.target) in SEALED_ELEMENTS
        if is_element or span.style in SEALED_STYLES:
            sealed[span.start : span.end] = b"\1" * (span.end - span.start)
    return lambda start, end: sealed.find(1, start, end) < 0


def cut(text: str, start: int, end: int | None = None) -> Styled:
    """`text[start:end]` with its share of the spans."""
    end = len(text) if end is None else end
    spans = []
    for span in spans_in(text):
        first, last = max(span.start, start), min(span.end, end)
        if first < last or start <= span.start == span.end <= end:
            spans.append(span._replace(start=first - start, end=last - start))
    return Styled(text[start:end], spans)


def stripped(text: str) -> Styled:
    """`text.strip()` with its spans. Those on no words stay, at the nearer end."""
    words, lead = text.strip(), len(text) - len(text.lstrip())
    spans = []
    for span in spans_in(text):
        first, last = (min(max(edge - lead, 0), len(words)) for edge in (span.start, span.end))
        if first < last or span.start == span.end:
            spans.append(span._replace(start=first, end=last))
    return Styled(words, spans)


def joined(texts: Iterable[str], between: str = "") -> Styled:
    """`between.join(texts)` with all their spans."""
    texts = list(texts)
    spans, offset = [], 0
    for text in texts:
        for span in spans_in(text):
            spans.append(span._replace(start=span.start + offset, end=span.end + offset))
        offset += len(text) + len(between)
    return Styled(between.join(texts), spans)
