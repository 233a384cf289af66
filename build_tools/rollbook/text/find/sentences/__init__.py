"""Reads each roll in a text as its sentence describes it.

A roll starts at dice or at a phrase that stands for them (`openings`). The words that follow may
change it (`clauses`) and name its results (`results`). Arithmetic that no rule reads raises
`doubts`. A whole book may have `habits` of its own.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from rollbook.engine.dice import adjusted, blanks, describe
from rollbook.engine.dice.adjusting import against, target_of
from rollbook.engine.dice.tree import Condition
from rollbook.engine.errors import Refusal
from rollbook.text.find.dice import find_dice
from rollbook.text.find.dice_spelling import UNKNOWN_HABITS, Habits
from rollbook.text.find.sentences.clauses import read_clauses
from rollbook.text.find.sentences.openings import OPENINGS, from_dice, has_no_sides
from rollbook.text.find.sentences.reading import Reading
from rollbook.text.find.sentences.results import PlacedBand, find_bands, is_part_of_a_result


class TextRoll(NamedTuple):
    """A roll whose button goes around `text[start:end]`.

    Its notation has a labelled 0 for each value of the reader's, as in "2d6+0[Wits]". A roll in
    doubt may not be what the rule means, so no chances should be shown for it.
    """

    start: int
    end: int
    notation: str
    bands: tuple[PlacedBand, ...] = ()
    doubt: str = ""  # why, in words that can follow "in doubt:"
    id: str = ""  # in its chapter, if it has bands; the words that name them refer to it

    @property
    def modifiers(self) -> list[str]:
        return blanks(self.notation)

    @property
    def target(self) -> Condition | None:
        return target_of(self.notation)

    @property
    def reading(self) -> str:
        return describe(self.notation)


def find_rolls(
    text: str, following: Iterable[str] = (), habits: Habits = UNKNOWN_HABITS
) -> list[TextRoll]:
    """Each roll in a block's plain text, in order. Every notation parses.

    `following` has the paragraphs or list items after it, which may hold the last roll's results.
    """
    openings = list(_openings(text, habits))
    rolls = []
    next_roll = next_order = len(text)  # results run on past "heal 1d8", up to another "roll 1d8"
    for opening in reversed(openings):
        reading, end = read_clauses(opening, text, next_roll, habits)
        reading = _with_general_doubts(reading, text, habits)
        is_order = reading.is_ordered and not is_part_of_a_result(text, reading.start)
        has_results = is_order and not (reading.doubt or reading.target)
        bands = find_bands(reading, text, end, next_order, following) if has_results else ()
        reading = _whole(reading)
        button = reading.start, _button_end(text, reading, end)
        rolls.append(TextRoll(*button, reading.total, bands, reading.doubt))
        next_roll = opening.start
        next_order = next_roll if is_order else next_order
    return rolls[::-1]


def _openings(text: str, habits: Habits) -> Iterator[Reading]:
    """In order. Of two that overlap, the earlier is taken."""
    found = [from_dice(text, each, habits) for each in find_dice(text, habits)]
    for letters, pattern, opening in OPENINGS:
        if letters in text:
            found += filter(None, (opening(match, habits) for match in pattern.finditer(text)))
    end = 0
    for reading in sorted(found, key=lambda each: each.start):
        if reading.start >= end:
            end = reading.end
            yield reading


def _with_general_doubts(reading: Reading, text: str, habits: Habits) -> Reading:
    if reading.edge and habits.rolls_under and not reading.target:
        return reading.in_doubt("in this text the better roll may be the lower one")
    if habits.sideless_in_doubt and has_no_sides(text, reading) and not reading.is_one_die:
        pool = reading.pools[0]
        if not (pool.keep or pool.success):
            return reading.in_doubt(
                "this text's dice may be picked from or counted, and not added up"
            )
    return reading


def _whole(reading: Reading) -> Reading:
    """The roll with its edge and its target written into its notation."""
    edge = -reading.edge if reading.target.startswith("<") else reading.edge
    with suppress(Refusal):
        total = adjusted(reading.total, edge=edge)
        return reading.as_total(against(total, reading.target) if reading.target else total)
    return reading.in_doubt("the words after it do not fit its dice")


def _button_end(text: str, reading: Reading, end_of_clauses: int) -> int:
    """The word "roll" alone would be a poor button, so that of "roll+Wits" takes in the name."""
    names = blanks(reading.total)
    if names and text[reading.start : reading.end].lower() == "roll":
        return text.index(names[0], reading.end, end_of_clauses) + len(names[0])
    return reading.end
