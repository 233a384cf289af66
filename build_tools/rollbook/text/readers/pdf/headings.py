"""Which paragraphs are headings, and their levels."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.plain.headings import CAPTION, is_title
from rollbook.text.readers.plain.markers import marker_in
from rollbook.text.readers.typography import LARGER, Passage, Type, heading_levels, rank_headings
from rollbook.text.spans import spans_in

FEWEST_SUBTITLES = 5
QUOTED = re.compile(r"^[—―][^—―]*$|,[\"”]$")  # a quotation's source, or its first words
SMALLEST = 0.75  # heading, as a share of the size of the body


def find_headings(passages: Sequence[Passage], body: Type, titles: Iterable[int]) -> dict[int, int]:
    """The level of each heading, by its index.

    Beside the type that is larger or bolder than the body's, any other type heads sections if the
    document keeps it for short titles. `titles` are those that open a sidebar or stand over a
    table, for which any type but the body's is enough.
    """
    found = set(heading_levels(passages, body))
    found.update(
        index
        for index in titles
        if passages[index].type._replace(size=body.size, italic=False) != body
        if _is_title(passages[index].text) and not _has_label(passages[index])
    )
    kept = _kept_for_titles(passages, found, body)
    found.update(
        i for i, each in enumerate(passages[:-1]) if each.type in kept and _is_title(each.text)
    )
    found -= _subtitles(passages, found, body)
    found = {index for index in found if not QUOTED.search(passages[index].text)}
    indexes = [index for index in sorted(found) if not _is_item(passages, index, body)]
    return dict(zip(indexes, rank_headings([passages[index] for index in indexes]), strict=True))


def _is_title(text: str) -> bool:
    is_plain = not ends_sentence(text) and ":" not in text
    return not CAPTION.match(text) and (is_title(text) or (is_plain and is_title(text.title())))


def _has_label(passage: Passage) -> bool:
    """Whether only some of its words are bold, as in a line of a stat block."""
    return not passage.type.bold and any(span.style == "strong" for span in spans_in(passage.text))


def _subtitles(passages: Sequence[Passage], headings: set[int], body: Type) -> set[int]:
    """The small lines that stand right under one heading after another, as a spell's level does.

    They head nothing, since no second line in their type follows in the same section.
    """
    under: dict[tuple[Type, Type], list[int]] = defaultdict(list)
    alone: set[int] = set()
    for index, after in pairwise([*sorted(headings), None]):
        if index and index - 1 in headings and passages[index].type.size < LARGER * body.size:
            under[passages[index - 1].type, passages[index].type].append(index)
            if after is None or passages[after].type != passages[index].type:
                alone.add(index)
    runs = (indexes for (above, type_), indexes in under.items() if above != type_)
    return {
        index
        for indexes in runs
        if len(alone.intersection(indexes)) >= max(FEWEST_SUBTITLES, 0.8 * len(indexes))
        for index in indexes
    }


def _kept_for_titles(passages: Sequence[Passage], headings: set[int], body: Type) -> set[Type]:
    titles: Counter[Type] = Counter()
    others: Counter[Type] = Counter()
    for index, (text, type_, _) in enumerate(passages):
        # A line in italics under a heading is a subtitle, such as a creature's size and kind.
        is_subtitle = type_.italic and index - 1 in headings
        is_run = index > 0 and passages[index - 1].type == type_
        has_label = _has_label(passages[index])
        is_title_only = _is_title(text) and not (is_subtitle or is_run or has_label)
        (titles if is_title_only else others)[type_] += 1
    return {
        type_
        for type_, count in titles.items()
        if count > 3 * others[type_] and _stands_out(type_, count, body)
    }


def _stands_out(type_: Type, count: int, body: Type) -> bool:
    """Whether a type in which `count` titles are set could be that of headings."""
    is_other_face = type_.face != body.face
    smallest = SMALLEST if is_other_face and count > 2 else 1 / LARGER**2
    return type_ != body and type_.size >= smallest * body.size and (count > 1 or is_other_face)


def _is_item(passages: Sequence[Passage], index: int, body: Type) -> bool:
    """Whether what looks like a heading is one of a list's items."""
    text, type_, _ = passages[index]
    if not (marker := marker_in(text)):
        return False
    if marker.is_bullet and type_.size < LARGER * body.size:
        return True
    beside = (*passages[max(index - 1, 0) : index], *passages[index + 1 : index + 2])
    markers = (marker_in(each.text) for each in beside if each.type.size == type_.size)
    return any(
        other.style == marker.style
        and (marker.is_bullet or marker.comes_after(other) or other.comes_after(marker))
        for other in filter(None, markers)
    )
