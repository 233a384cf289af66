"""Running headers and footers, page numbers and side tabs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.pdf.page import Page, Piece, bounds, strips

MARGIN = 0.14  # the share of a page's height, at its top and its foot, that may hold them
SIDE = 0.07
NEARBY = 4  # pages within which a running header comes again
NUMERAL = r"\d{1,4}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
PAGE_NUMBER = re.compile(rf"(?i)\W*(?:page |p\. ?)?(?:{NUMERAL})(?: ?(?:/|of) ?\d+)?\W*")


class Candidate(NamedTuple):
    """A piece at the edge of a page, set apart from the page's text."""

    page: int  # an index
    piece: Piece
    place: tuple[str, int]  # which edge, and about how far from it


def furniture(pages: Sequence[Page], pieces: Sequence[Sequence[Piece]], body: float) -> set[Piece]:
    """Those of each page's pieces that are no part of the text. `body` is the size of its type."""
    places: dict[tuple[str, int], list[Candidate]] = defaultdict(list)
    for index, page in enumerate(pages):
        for piece, edge, distance in _at_edges(page, pieces[index], body):
            near = ((edge, round(distance) + step) for step in (0, -1, 1, -2, 2))
            place = next((each for each in near if each in places), (edge, round(distance)))
            places[place].append(Candidate(index, piece, place))
    # Headers keep out of the part of the page that the text fills.
    apart = {each.piece for found in places.values() for each in found}
    filled: Counter[tuple[str, int]] = Counter()
    for page, on_page in zip(pages, pieces, strict=True):
        bases = {round(piece.base) for piece in on_page if piece not in apart}
        if bases:
            for edge, distance in places:
                reach = min(bases) if edge == "top" else page.height - max(bases)
                filled[edge, distance] += edge != "side" and reach < distance + body / 2
    is_numbered = any(PAGE_NUMBER.fullmatch(piece.text) for piece in apart)
    return {
        piece
        for place, found in places.items()
        for piece in _running(found, filled[place], len(pages), body, is_numbered)
    }


def without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text).strip().casefold()


def _at_edges(
    page: Page, pieces: Sequence[Piece], body: float
) -> Iterator[tuple[Piece, str, float]]:
    inner = []
    for piece in pieces:
        if piece.right < SIDE * page.width or piece.left > (1 - SIDE) * page.width:
            is_corner = not MARGIN * page.height < piece.base < (1 - MARGIN) * page.height
            if not is_corner:
                yield piece, "side", piece.base
                continue
        inner.append(piece)
    rows = strips(inner)
    for edge, inwards in (("top", rows), ("foot", rows[::-1])):
        outer: list[tuple[Piece, str, float]] = []
        for row, after in zip(inwards[:3], [*inwards[1:4], []], strict=False):
            distances = [p.base if edge == "top" else page.height - p.base for p in row]
            if max(distances) > MARGIN * page.height:
                break
            outer += zip(row, [edge] * len(row), distances, strict=True)
            if (
                not after
                or _gap(row, after) > 0.6 * body
                or PAGE_NUMBER.fullmatch(row[0].text * len(row))
            ):
                yield from outer
                outer = []


def _gap(row: Sequence[Piece], other: Sequence[Piece]) -> float:
    one, two = bounds(row), bounds(other)
    return max(one.top - two.bottom, two.top - one.bottom)


def _running(
    found: Sequence[Candidate], filled: int, count: int, body: float, is_numbered: bool
) -> list[Piece]:
    """Which of the pieces in one place run from page to page.

    `filled` is the number of pages, out of `count`, whose text reaches that place.
    """
    pages: dict[str, set[int]] = defaultdict(set)
    for each in found:
        for wording in _wordings(each):
            pages[wording].add(each.page)
    used = len({each.page for each in found})
    if filled > used / 2:
        return []

    def comes_again(each: Candidate) -> bool:
        near = range(each.page - NEARBY, each.page + NEARBY + 1)
        others = set().union(*(pages[wording] for wording in _wordings(each)))
        if each.piece.size > 1.25 * body and not PAGE_NUMBER.fullmatch(each.piece.text):
            return len(others) > max(2, count / 3) and not re.search(r"\d", each.piece.text)
        return sum(page in others for page in near) > 1

    repeated = [each.piece for each in found if comes_again(each)]
    if found[0].place[0] == "side":
        return repeated if used > max(2, count / 2) else []
    if 3 * len(repeated) >= len(found) and (used > count / 5 or not filled):
        # A chapter of one page has a header too, in the same type as the others.
        sizes = {piece.size for piece in repeated}
        is_regular = 2 * len(repeated) >= len(found)
        return [
            each.piece
            for each in found
            if each.piece.size in sizes or (is_regular and each.piece.size <= body)
        ]
    if count <= 3 and not filled and (is_numbered or used == count > 1):
        # Too few pages to repeat anything, since odd and even ones may each have their own.
        return [each.piece for each in found if _is_slight(each.piece, body)]
    return []


def _is_slight(piece: Piece, body: float) -> bool:
    if PAGE_NUMBER.fullmatch(piece.text):
        return piece.size < 1.25 * body
    return piece.size <= body and len(piece.text) < 60 and not ends_sentence(piece.text)


def _wordings(each: Candidate) -> list[str]:
    """What stays the same from page to page. A page number keeps step, by ones or by twos."""
    text = each.piece.text
    if not PAGE_NUMBER.fullmatch(text):
        return [without_numbers(text)]
    number = re.search(r"\d+", text)
    return [f"{int(number[0]) - step * each.page}/{step}" for step in (1, 2)] if number else ["i"]
