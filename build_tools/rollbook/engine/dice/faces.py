"""Where faces come from: a seeded generator, or real dice typed in by the player."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rollbook.engine.dice import limits
from rollbook.engine.dice.tokens import PLAIN_MINUS, quote
from rollbook.engine.dice.tree import Pool
from rollbook.engine.errors import Refusal

_STATES = 1 << 64


class RandomFaces:
    """SplitMix64. Unlike `random.randint`, its draws cannot change with the Python version."""

    def __init__(self, seed: int | str | None) -> None:
        self._state = int.from_bytes(os.urandom(8)) if seed is None else 0
        # As text, so that a seed means the same in Python, in a link and on the command line.
        self._unmixed = "" if seed is None else str(seed)

    def _mix_in_seed(self) -> None:
        """Not before the first draw, since each of a roster gets dice that it may never roll."""
        for letter in self._unmixed:
            self._state ^= ord(letter)
            self._state = self._next()
        self._unmixed = ""

    def _next(self) -> int:
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) % _STATES
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % _STATES
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % _STATES
        return bits ^ bits >> 31

    def draw(self, pool: Pool, count: int) -> list[int]:
        self._mix_in_seed()
        sides = len(pool.faces)
        fair = _STATES - _STATES % sides  # draws past this would favour the low faces
        faces: list[int] = []
        while len(faces) < count:
            if (bits := self._next()) < fair:
                faces.append(pool.faces[bits % sides])
        return faces

    def finish(self) -> None:
        """Nothing can be left over."""


class Sign(int):
    """A + or a - typed among faces. It is a face of a Fate die, and only separates other faces."""


class TypedFaces:
    """The player's own dice, handed out in the order typed."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._left = iter(faces)
        self._used = 0
        self._after_fate = False

    def draw(self, pool: Pool, count: int) -> list[int]:
        faces = list(islice(self._left if pool.fate else without_signs(self._left), count))
        for face in faces:
            if type(face) not in (int, Sign) or face not in pool.faces:
                raise Refusal(_no_such_face(pool, face))
        self._used += len(faces)
        if len(faces) < count:
            raise Refusal(
                f"Too few faces: {quote(pool.notation)} needs {count - len(faces)} more "
                f"after the {self._used} typed."
            )
        self._after_fate = pool.fate
        return [int(face) for face in faces]

    def finish(self) -> None:
        left = list(self._left)
        self._left = iter(left)
        if spare := len(left if self._after_fate else list(without_signs(left))):
            raise Refusal(f"Too many faces: {self._used + spare} typed, but {self._used} needed.")


def without_signs(faces: Iterable[int]) -> Iterator[int]:
    return (face for face in faces if not isinstance(face, Sign))


def _no_such_face(pool: Pool, face: int) -> str:
    if pool.fate:
        return f"A Fate die cannot show {face}. Type +, - or 0."
    sides = len(pool.faces)
    problem = f"A d{sides} shows 1 to {sides}, not {face}."
    if pool.digits > 1:
        return f"{problem} Type each digit by itself, with spaces between."
    if face == 0 and sides in (10, 100):
        return f"{problem} If it shows {str(sides)[1:]}, type {sides}."
    return problem


def read_faces(text: str) -> list[int]:
    """Faces separated by commas or spaces. Fate dice may be typed as +, - and 0, even "+-0+"."""
    faces: list[int] = []
    for word in text.translate(PLAIN_MINUS).replace(",", " ").replace(";", " ").split():
        digits = word[1:] if word[0] in "+-" else word
        if not word.strip("+-0") and word.strip("0"):
            faces += [0 if mark == "0" else Sign(f"{mark}1") for mark in word]
        elif digits.isascii() and digits.isdigit() and len(digits) <= limits.DIGITS:
            faces.append(int(word))
        else:
            raise Refusal(f"{quote(word)} is not a face. Type whole numbers, such as 4, 2, 2.")
    return faces
