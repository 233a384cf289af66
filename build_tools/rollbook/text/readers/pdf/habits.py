"""How a document sets its paragraphs, learnt from the line breaks that leave no doubt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.pdf.layout import Line, Measure, Part, Sidebar
from rollbook.text.readers.pdf.page import Space, is_same_size
from rollbook.text.readers.plain.markers import marker_in

USUAL_LEADING = 1.3
LOOSEST_LEADING = 2.3

Setting = tuple[float, Measure | None]  # a size of type, in one frame or in the whole document


@dataclass(frozen=True)
class Habits:
    size: float  # of the type that most of them are in
    leadings: dict[Setting, float]  # from one baseline to the next
    usual_leading: float  # as a share of the size
    spaces: bool  # whether a gap parts its paragraphs
    indent: float  # how far their first lines are set in, or 0

    def is_gap(self, above: Line, line: Line) -> bool:
        """Whether two lines of one frame are farther apart than those of a paragraph."""
        size = line.piece.size
        leading = (
            self.leadings.get((size, line.measure))
            or self.leadings.get((size, None))
            or max(self.usual_leading, USUAL_LEADING) * size
        )
        return line.piece.base - above.piece.base > leading + 0.13 * size


def spare_room(above: Line, line: Line) -> float:
    """What would be left of a line, were the next line's first word on it."""
    first, *others = line.piece.words
    right = first.right
    for word in others:
        if word.space is not Space.NONE:
            break
        right = word.right
    return above.measure.right - above.piece.right - (right - first.left) - 0.3 * line.piece.size


def learn_habits(parts: Sequence[Part]) -> Habits:
    pairs = list(_neighbours(parts))
    steps: dict[Setting, Counter[float]] = defaultdict(Counter)
    for above, line in pairs:
        step = line.piece.base - above.piece.base
        is_wrap = line.piece.text[0].islower() and not ends_sentence(above.piece.text)
        is_entry = line.piece.words[0].type.bold and not above.piece.words[-1].type.bold
        is_near = step < LOOSEST_LEADING * line.piece.size
        if is_wrap and is_near and not is_entry and len(above.piece.text) > 15:
            for frame in (None, line.measure):
                steps[line.piece.size, frame][round(step, 1)] += 1
    leadings = {
        (size, frame): _usual(counts)
        for (size, frame), counts in steps.items()
        if not frame or max(counts.values()) > 1
    }
    body, _ = max(steps, key=lambda setting: steps[setting].total(), default=(0, None))
    usual = leadings[body, None] / body if body else USUAL_LEADING
    habits = Habits(body, leadings, usual, False, 0)
    breaks = [
        (above, line)
        for above, line in pairs
        if ends_sentence(above.piece.text) and spare_room(above, line) > 2 * line.piece.size
        if len(line.piece.text) > 30 and not marker_in(line.piece.text)
    ]
    gaps = sum(habits.is_gap(above, line) for above, line in breaks)
    shifts = (line.piece.left - above.piece.left for above, line in breaks)
    indents = [shift for shift in shifts if shift > body / 2]
    indent = median(indents) if len(indents) > 0.3 * len(breaks) else 0
    return replace(habits, spaces=gaps > 0.6 * len(breaks), indent=indent)


def _usual(steps: Counter[float]) -> float:
    """The commonest step, or a slightly longer one if that is common too."""
    commonest, count = steps.most_common(1)[0]
    return max(step for step in steps if step < 1.1 * commonest + 0.1 and steps[step] > count / 5)


def _neighbours(parts: Iterable[Part]) -> Iterator[tuple[Line, Line]]:
    """Each two lines of one size that follow each other in a frame."""
    for above, line in pairwise([None, *parts]):
        if isinstance(line, Sidebar):
            yield from _neighbours(line.parts)
        elif isinstance(above, Line) and isinstance(line, Line):
            is_alike = is_same_size(above.piece.size, line.piece.size)
            if is_alike and above.measure is line.measure:
                yield above, line
