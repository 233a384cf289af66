"""Lays the site's own tags, such as roll buttons, over a text's spans so that all of them nest."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rollbook.text.spans import Span, room_in, spans_in

UNBROKEN = '<span class="rb-unbroken">'
MOST_SIGNS = 3  # of punctuation, held on each side of a button


@dataclass(frozen=True)
class Mark:
    """Trusted HTML tags to put around `text[start:end]`. Of two that overlap, the first wins."""

    start: int
    end: int
    open: str
    close: str
    pressable: bool = True  # A button or a link, which code or another link cannot hold.
    is_anchor: bool = False  # It stands between words, and is around none.
    is_box: bool = False  # A line may break on either side of it, as it may not beside a word.


@dataclass
class Layer:
    """A span or a mark, with those inside it in order."""

    around: Span | Mark
    inside: list["Layer"] = field(default_factory=list)


def layers(text: str, marks: Iterable[Mark]) -> list[Layer]:
    """The outermost spans and marks. A mark stays whole, so a span that crosses its edge is cut."""
    kept = _fitting(text, marks)
    starts = [mark.start for mark in kept]
    parts: list[Span | Mark] = [
        part for span in spans_in(text) for part in _pieces(span, kept, starts)
    ]
    parts += kept
    parts[:0] = _unbroken(text, parts)
    # What is on no words stands before whatever starts in the same place.
    parts.sort(key=lambda part: (part.start, part.start < part.end, -part.end))
    stack = [Layer(Span(0, len(text), "html"))]
    for part in parts:
        while len(stack) > 1 and not _holds(stack[-1].around, part):
            stack.pop()
        stack[-1].inside.append(layer := Layer(part))
        stack.append(layer)
    return stack[0].inside


def _fitting(text: str, marks: Iterable[Mark]) -> list[Mark]:
    """The marks that overlap no earlier one and, if pressable, touch no code or link."""
    has_room = room_in(text)
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: mark.start):
        done = kept[-1].end if kept else 0
        is_clear = done <= mark.start <= mark.end <= len(text)
        has_place = mark.start < mark.end or mark.is_anchor
        if is_clear and has_place and (has_room(mark.start, mark.end) or not mark.pressable):
            kept.append(mark)
    return kept


def _unbroken(text: str, parts: Sequence[Span | Mark]) -> Iterator[Mark]:
    """Marks that keep each box on one line with the punctuation that touches it."""
    other_ends: dict[int, list[int]] = {}  # of the parts that start or end at a place
    for part in parts:
        other_ends.setdefault(part.start, []).append(part.end)
        other_ends.setdefault(part.end, []).append(part.start)
    done = 0
    for box in (part for part in parts if isinstance(part, Mark) and part.is_box):
        start, end = box.start, box.end
        while max(done, box.start - MOST_SIGNS) < start and _opens(text[start - 1]):
            start -= 1
        while end < min(len(text), box.end + MOST_SIGNS) and _closes(text[end]):
            end += 1
        inner_edges = range(start + 1, end)
        nests = all(start <= other <= end for at in inner_edges for other in other_ends.get(at, ()))
        if nests and (start, end) != (box.start, box.end):
            yield Mark(start, end, UNBROKEN, "</span>")
            done = end


def _opens(sign: str) -> bool:
    return sign in "\"'" or unicodedata.category(sign) in ("Ps", "Pi")


def _closes(sign: str) -> bool:
    return sign in "\"'.,;:!?…。、" or unicodedata.category(sign) in ("Pe", "Pf")


def _pieces(span: Span, marks: Sequence[Mark], starts: Sequence[int]) -> Iterator[Span]:
    """A span, cut wherever it crosses the edge of a mark."""
    edges = {span.start, span.end}
    for edge in (span.start, span.end):
        before = bisect_left(starts, edge)
        if before and edge < (mark := marks[before - 1]).end:
            edges |= {cut for cut in (mark.start, mark.end) if span.start < cut < span.end}
    cuts = sorted(edges)
    for start, end in zip(cuts, cuts[1:] or cuts, strict=False):
        yield span._replace(start=start, end=end)


def _holds(outer: Span | Mark, inner: Span | Mark) -> bool:
    if outer.start < outer.end:
        return inner.start < outer.end
    # A link around a picture that has no words.
    styles = [part.style for part in (outer, inner) if isinstance(part, Span)]
    return styles == ["link", "picture"] and inner.end == outer.end
