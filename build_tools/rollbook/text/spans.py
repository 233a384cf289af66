"""Style, kept apart from the words, so that a finder never has markup to strip."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

Style = Literal["emphasis", "strong", "strike", "code", "link", "picture"]


class Span(NamedTuple):
    """A style on `text[start:end]`. Two spans either nest or do not touch the same words."""

    start: int
    end: int
    style: Style
    target: str = ""  # a link's or a picture's address, as the source gives it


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
