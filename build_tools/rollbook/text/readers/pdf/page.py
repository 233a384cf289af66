"""What is on a PDF's page. Lengths are in points, from the top left corner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

from rollbook.text.readers.typography import Type

ASCENT, DESCENT = 0.72, 0.18  # how far letters reach from the baseline, as shares of their size
MOST_PIECES = 3_000  # A page with more is too crowded to lay out, and is read line by line.


class Space(Enum):
    """What parts a word from the one that was drawn before it."""

    NONE = auto()  # the two are one word, in which the type changes
    TYPED = auto()  # a space character
    GAP = auto()  # only distance
    UNSURE = auto()  # after a drop capital, which may be a word of its own


class Destination(NamedTuple):
    """Where a link within the file leads. What it does not say of the place is 0."""

    page: int
    left: float
    top: float
    words: str = ""  # those that carry the link


class Word(NamedTuple):
    """Letters in one type, with no space among them."""

    text: str
    left: float
    right: float
    base: float
    type: Type
    space: Space = Space.GAP
    link: str | Destination = ""
    footnote: str = ""  # the label of the note that it points to or, if first on its line, opens


class Area(NamedTuple):
    """A rectangle, such as the bounds of a rule, a panel or a picture."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Page:
    number: int
    width: float
    height: float
    words: Sequence[Word]  # in the order in which they are drawn
    shapes: Sequence[Area] = ()
    pictures: Sequence[Area] = ()
    turned: str = ""  # any words that run in another direction than the rest
    garbled: int = 0  # how many words are in a font that does not say what its letters are


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """Words side by side with no wide gap among them: a line of a column, or of a table's cell."""

    words: tuple[Word, ...]
    order: int  # its place in the page's drawing order
    text: str
    type: Type  # that of most of its letters
    left: float
    top: float
    right: float
    bottom: float
    base: float

    @property
    def size(self) -> float:
        return self.type.size


def spelt(words: Iterable[Word]) -> str:
    texts = [word.text if word.space is Space.NONE else " " + word.text for word in words]
    return "".join(texts).lstrip()


def make_piece(words: Sequence[Word], order: int) -> Piece:
    letters: dict[Type, int] = {}
    for word in words:
        letters[word.type] = letters.get(word.type, 0) + len(word.text)
    type_ = max(reversed(letters), key=letters.__getitem__)
    base = next(word.base for word in reversed(words) if word.type == type_)
    top, bottom = base - ASCENT * type_.size, base + DESCENT * type_.size
    left, right = words[0].left, max(words[-1].right, words[0].right)
    return Piece(tuple(words), order, spelt(words), type_, left, top, right, bottom, base)


class Placed(Protocol):
    """Anything with bounds."""

    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


P = TypeVar("P", bound=Placed)


def bounds(things: Iterable[Placed]) -> Area:
    edges = [(each.left, each.top, each.right, each.bottom) for each in things]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


def shared_width(one: Placed, other: Placed) -> float:
    """How far two things overlap from left to right. It is negative if there is a gap."""
    return min(one.right, other.right) - max(one.left, other.left)


def shared_height(one: Placed, other: Placed) -> float:
    return min(one.bottom, other.bottom) - max(one.top, other.top)


def strips(things: Iterable[P]) -> list[list[P]]:
    """Things cut apart wherever a level line can pass between them, from the top down."""
    found: list[list[P]] = []
    bottom = 0.0
    for thing in sorted(things, key=lambda thing: thing.top):
        if found and thing.top < bottom:
            found[-1].append(thing)
            bottom = max(bottom, thing.bottom)
        else:
            found.append([thing])
            bottom = thing.bottom
    return found


def is_level(one: Piece, other: Piece) -> bool:
    """Whether two pieces stand on the same line."""
    return abs(one.base - other.base) < 0.4 * max(one.size, other.size)


def lines_of(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Pieces by the line that they stand on, from the top down and from left to right."""
    lines: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.base):
        if lines and is_level(lines[-1][0], piece):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return [sorted(line, key=lambda piece: piece.left) for line in lines]


def merged(pieces: Sequence[Piece]) -> Piece:
    """The pieces of one line as one."""
    if len(pieces) == 1:
        return pieces[0]
    words = [word for piece in pieces for word in piece.words]
    return make_piece(words, min(piece.order for piece in pieces))


def is_same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.045 * max(one, other)
