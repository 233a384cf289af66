"""Putting bullets, numbers, labels and drop capitals with the lines that they open."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from rollbook.text.readers.pdf.page import (
    MOST_PIECES,
    Area,
    Piece,
    Space,
    Word,
    is_level,
    make_piece,
    merged,
    shared_height,
)
from rollbook.text.readers.plain.markers import marker_in

FARTHEST_MARKER = 3  # from its item, as a share of the type's size
FARTHEST_LABEL = 1.7
NEAREST_DOTS = 7  # points
MOST_DOTS = 300
SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z])(?:\.\d{1,2})*")
INITIAL = re.compile(r"[\"“‘']?[^\W\d_]")
# Any of these, set apart at the start of a line, is a bullet.
ODD_BULLET = re.compile("[o§»›>\u2023\u2190-\u21ff\u25a0-\u27bf\ue000-\uf8ff\ufffd]")


def with_openings(pieces: Sequence[Piece], shapes: Sequence[Area]) -> list[Piece]:
    """The pieces with what opens them, which may be drawn apart from them, or as a shape."""
    if len(pieces) > MOST_PIECES:
        return list(pieces)
    by_order = {piece.order: piece for piece in pieces}
    for piece in pieces:
        if len(piece.text) > 5 or by_order.get(piece.order) is not piece:
            continue
        if piece.text.isdigit() or (INITIAL.fullmatch(piece.text) and piece.text.isupper()):
            _join_drop_capital(piece, by_order)
        elif ODD_BULLET.fullmatch(piece.text):
            _join_marker(piece.words[0]._replace(text="•"), piece, by_order)
        elif marker_in(f"{piece.text} x") and " " not in piece.text:
            _join_marker(piece.words[0]._replace(text=piece.text), piece, by_order)
    for piece in list(by_order.values()):
        if piece.type.bold or SECTION_NUMBER.fullmatch(piece.text):
            _join_label(piece, by_order)
    for shape in _dots(shapes):
        _join_drawn_bullet(shape, by_order)
    return list(by_order.values())


def _join_marker(marker: Word, piece: Piece, pieces: dict[int, Piece]) -> None:
    level = [other for other in pieces.values() if other is not piece and is_level(piece, other)]
    after = [other for other in level if other.left >= piece.right - 1]
    item = min(after, key=lambda other: other.left, default=None)
    if not item or item.left - piece.right > FARTHEST_MARKER * item.size:
        return
    # In a table, a dash is a cell with nothing in it, and a dot is a tick.
    is_cell = any(other.order == piece.order - 1 and other.left < piece.left for other in level)
    starts_row = any(other.order == item.order + 1 for other in after)
    if is_cell or (starts_row and marker.text != "•"):
        return
    is_emblem = marker.text == "•" and piece.size > 2 * item.size  # beside a title
    if not is_emblem:
        pieces[item.order] = _opened(item, marker._replace(right=piece.right))
    del pieces[piece.order]


def _join_label(label: Piece, pieces: dict[int, Piece]) -> None:
    """A heading's number or a bold term is set off by a wide space, but makes no column."""
    rest = pieces.get(label.order + 1)
    if label.order not in pieces or not rest or not is_level(label, rest):
        return
    is_number = SECTION_NUMBER.fullmatch(label.text) and label.type == rest.type
    is_term = label.type.bold and not rest.type.bold
    if not (is_number or is_term) or not 0 < rest.left - label.right < FARTHEST_LABEL * rest.size:
        return
    near = (pieces.get(label.order + step) for step in (-4, -3, -2, -1, 2, 3, 4, 5))
    is_row = any(is_level(each, rest) or _is_in_column(each, rest, label) for each in near if each)
    below = pieces.get(label.order + 2, label)
    wraps_under = below.text[0].islower() and below.left + 2 < rest.left < below.right
    if wraps_under or not is_row:
        pieces[label.order] = merged([label, pieces.pop(rest.order)])


def _is_in_column(other: Piece, rest: Piece, label: Piece) -> bool:
    """Whether a piece lines up with what follows a label: at the left, right or middle."""
    left, right = other.left - rest.left, other.right - rest.right
    is_cell = other.left > label.left + 1 and (other.size == rest.size or label.type != rest.type)
    return is_cell and min(abs(left), abs(right), abs(left + right)) < 1


def _opened(item: Piece, marker: Word) -> Piece:
    marker = marker._replace(type=item.words[0].type, base=item.base)
    return make_piece([marker, *item.words], item.order)


def _dots(shapes: Sequence[Area]) -> list[Area]:
    """The shapes that could be bullets. A page with a great many has them in a drawing."""
    sizes = ((shape, shape.right - shape.left, shape.bottom - shape.top) for shape in shapes)
    dots = [
        shape for shape, width, height in sizes if 1.5 < width < 9 and 0.7 < height / width < 1.4
    ]
    if len(dots) > MOST_DOTS:
        return []
    # The dashes of a line, or the boxes of a track, are closer together than lines of text.
    places = {(round(dot.left), round(dot.top)) for dot in dots}
    return [
        dot
        for dot in dots
        if not any(1.5 < math.dist(place, (dot.left, dot.top)) < NEAREST_DOTS for place in places)
    ]


def _join_drawn_bullet(dot: Area, pieces: dict[int, Piece]) -> None:
    middle = (dot.top + dot.bottom) / 2
    level = [each for each in pieces.values() if each.top < middle < each.base]
    item = min(
        (each for each in level if each.right > dot.left), key=lambda p: p.left, default=None
    )
    if not item or not 0 < item.left - dot.right < 2 * item.size:
        return
    if dot.right - dot.left < 0.8 * item.size and not marker_in(item.text):
        pieces[item.order] = _opened(item, Word("•", dot.left, dot.right, item.base, item.type))


def _join_drop_capital(capital: Piece, pieces: dict[int, Piece]) -> None:
    beside = [
        other
        for other in pieces.values()
        if capital.size > 1.8 * other.size and shared_height(capital, other) > 0.3 * other.size
        if -capital.size / 3 < other.left - capital.right < 1.5 * other.size
    ]
    if not beside:
        return
    first, *others = sorted(beside, key=lambda other: other.base)
    rest, *words = first.words
    initial = Word(capital.text, capital.left, rest.left, rest.base, rest.type)
    if capital.text.isdigit():
        # A large number opens an item, unless it stands off from it as a table's key does.
        if capital.base - first.base < 0.8 * first.size or first.left - capital.right > first.size:
            return
        pieces[first.order] = _opened(first, initial._replace(text=f"{capital.text}."))
    else:
        words = [initial, rest._replace(space=Space.UNSURE), *words]
        pieces[first.order] = make_piece(words, first.order)
    del pieces[capital.order]
    # The lines that make room for it are not indented.
    below = (each for each in pieces.values() if 0 < each.top - capital.base < first.size)
    for other in [*others, *(each for each in below if abs(each.left - first.left) < 1)]:
        pieces[other.order] = replace(other, left=capital.left)
