"""Whether a line goes on with the paragraph before it, or starts another."""

from collections.abc import Sequence
from itertools import takewhile

from rollbook.text.phrases import defined_term, ends_sentence, is_finished, is_formula, run_in_term
from rollbook.text.readers.pdf.habits import Habits, spare_room
from rollbook.text.readers.pdf.layout import Line, Measure
from rollbook.text.readers.pdf.page import Piece, is_same_size, spelt
from rollbook.text.readers.plain.cells import count_up
from rollbook.text.readers.plain.markers import marker_in
from rollbook.text.readers.plain.wrapping import DANGLING

HYPHENS = ("-", "\u2010", "\xad")
TITLE = 1.45  # the least size of one, as a share of the body's
INDENT = 0.45  # the least that counts as one, as a share of the type's size


def continues(lines: Sequence[Line], line: Line, habits: Habits) -> bool:
    """Whether `line` is more of the paragraph or item that has `lines` so far."""
    above = lines[-1]
    is_turn = above.measure is not line.measure  # to another column or page
    if not _is_same_type(above.piece, line.piece) or _opens_item(lines, line):
        return False
    if not is_turn and habits.is_gap(above, line):
        return False
    is_title = line.piece.size > TITLE * habits.size > 0 or line.piece.text.startswith("& ")
    if is_title and line.piece.size > habits.size and len(lines) == 1 and not is_turn:
        return above.piece.type == line.piece.type  # A title may be broken anywhere.
    if _is_display(lines, line):
        is_labelled = bool(defined_term(line.piece.text)) and not DANGLING.search(above.piece.text)
        if is_turn:
            return runs_on(above, line)
        return not is_labelled and _is_wrapped_heading(above, line)
    if _is_next_entry(lines, line) or _is_next_room(lines, line):
        return False
    if runs_on(above, line):
        return True
    if _leaves_heading(lines, line, habits) or _opens_with_label(lines, line):
        return False
    if not _is_aligned(lines, line, habits) or not _is_full(lines, line, habits):
        return False
    if is_formula(line.piece.text) and (
        above.piece.text.endswith(":") or is_formula(above.piece.text)
    ):
        return False
    if (is_turn or not habits.spaces) and not habits.indent and ends_sentence(above.piece.text):
        # Nothing but its words can show that a paragraph starts here.
        return not (
            defined_term(line.piece.text)
            or (run_in_term(line.piece.text) and run_in_term(lines[0].piece.text))
        )
    return True


def runs_on(above: Line, line: Line) -> bool:
    """Whether a sentence plainly goes on from one line to the other."""
    text, width = above.piece.text, above.measure.width
    if (text.endswith(HYPHENS) and text[-2:-1].isalpha()) or text.endswith((" +", " =")):
        return True
    if is_finished(above.piece.text) or not line.piece.text[0].islower():
        return False
    # Lines beside a picture are shorter than the frame.
    return spare_room(above, line) < 0.3 * width or len(text) > 22 or bool(DANGLING.search(text))


def hangs_under(item: Line, lines: Sequence[Line]) -> bool:
    """Whether a paragraph's lines all start under an item's words, and not under its marker."""
    indent, least = _text_indent(item), INDENT * item.piece.size
    is_alike = is_same_size(item.piece.size, lines[0].piece.size)
    is_under = all(abs(line.indent - indent) < least / 2 for line in lines[:2])
    return is_alike and is_under and indent > item.indent + least


def _is_same_type(above: Piece, piece: Piece) -> bool:
    ends = above.words[-1].type.size, piece.words[0].type.size
    return is_same_size(above.size, piece.size) or (is_same_size(*ends) and piece.text[0].islower())


def _opens_item(lines: Sequence[Line], line: Line) -> bool:
    """A wrap can leave "12." or a dash at the start of a line, but not a bullet."""
    marker, above = marker_in(line.piece.text), lines[-1]
    if not marker:
        return False
    if marker.is_bullet and marker.text not in "-–—−+*":
        return True
    if marker_in(lines[0].piece.text):
        return line.indent < _text_indent(lines[0]) - 1 or spare_room(above, line) > 0
    # A sign in a sum is kept with the word after it.
    slack = 2 * line.piece.size if marker.text == "+" else 0
    return (
        is_finished(above.piece.text)
        or spare_room(above, line) > slack
        or line.indent > above.indent + 1
    )


def _text_indent(line: Line) -> float:
    """How far in an item's words start, after its marker."""
    return line.piece.words[min(1, len(line.piece.words) - 1)].left - line.measure.left


def _is_display(lines: Sequence[Line], line: Line) -> bool:
    """Whether the lines are all in one bold type, as those of a long heading are."""
    type_ = line.piece.type
    pieces = [lines[0].piece, lines[-1].piece, line.piece]
    is_plain = not type_.bold or len(lines) > 2 or ends_sentence(lines[-1].piece.text)
    return not is_plain and all(word.type == type_ for piece in pieces for word in piece.words)


def _is_wrapped_heading(above: Line, line: Line) -> bool:
    return (
        spare_room(above, line) < line.piece.size
        or _is_centred(above, line)
        or runs_on(above, line)
        or bool(DANGLING.search(above.piece.text))
    )


def _is_centred(above: Line, line: Line) -> bool:
    one, other = above.piece, line.piece
    is_ragged = abs(one.left - other.left) > 1
    return is_ragged and abs(one.left + one.right - other.left - other.right) < 0.4 * one.size


def _leaves_heading(lines: Sequence[Line], line: Line, habits: Habits) -> bool:
    """Whether the lines so far are all in a type that the next line does not start in."""
    types = {word.type for word in lines[-1].piece.words}
    if len(lines) > 2 or len(types) > 1 or lines[0].piece.type not in types:
        return False
    above = lines[-1].piece
    is_plain = is_same_size(above.size, habits.size) and not (above.type.bold or above.type.italic)
    if is_plain and above.words[-1].text.islower() and spare_room(lines[-1], line) < 0:
        return False  # The sentence wraps just before a stressed word.
    return (
        line.piece.words[0].type not in types
        and line.piece.type not in types
        and (lines[0].piece.type.bold or not DANGLING.search(lines[-1].piece.text))
    )


def _label(piece: Piece) -> str:
    """The bold words that a line opens with."""
    return spelt(takewhile(lambda word: word.type.bold, piece.words))


def _is_next_entry(lines: Sequence[Line], line: Line) -> bool:
    """Whether a line opens in bold as its paragraph did, where no wrap could have put it."""
    first, above = lines[0], lines[-1]
    if not (line.piece.words[0].type.bold and first.piece.words[0].type.bold):
        return False
    if above.piece.words[-1].type.bold or abs(line.indent - first.indent) > 1:
        return False
    hangs = above.indent > first.indent + INDENT * line.piece.size and not marker_in(
        first.piece.text
    )
    return hangs or (len(lines) == 1 and spare_room(above, line) > 2 * line.piece.size)


def _is_next_room(lines: Sequence[Line], line: Line) -> bool:
    """Whether a line opens with the number after its paragraph's, as in the key to a map."""
    keys = [each.piece.words[0].text for each in (lines[0], line)]
    return count_up(keys) and ends_sentence(lines[-1].piece.text)


def _opens_with_label(lines: Sequence[Line], line: Line) -> bool:
    """Whether a line starts like the next entry of a stat block or a glossary."""
    label, above = _label(line.piece), lines[-1].piece
    if not label[:1].isupper() or DANGLING.search(above.text):
        return False
    if above.words[-1].type.bold and not ends_sentence(above.text):
        return False
    first = _label(lines[0].piece)
    stop = label[-1] if label[-1] in ":." else line.piece.text[len(label) :].lstrip()[:1]
    if stop in (":", "."):
        is_turn = lines[-1].measure is not line.measure
        return stop == ":" or ((bool(first) or is_turn) and ends_sentence(above.text))
    is_stat = bool(first) and not first.endswith((":", ".")) and not marker_in(lines[0].piece.text)
    return is_stat and len(lines) <= 3 and not any(". " in each.piece.text[:-8] for each in lines)


def _is_aligned(lines: Sequence[Line], line: Line, habits: Habits) -> bool:
    """Whether a line starts where the paragraph's next line would."""
    above, least = lines[-1], INDENT * line.piece.size
    is_turn = above.measure is not line.measure
    shift = line.indent - above.indent
    if not is_turn and _is_centred(above, line) and not above.measure.is_justified:
        return True
    is_set_in = habits.indent and abs(line.indent - habits.indent) < 1
    if is_set_in and not marker_in(lines[0].piece.text) and (len(lines) > 1) == (shift > least):
        return False
    is_outdented = shift < least and _have_like_margins(above.measure, line.measure)
    leaves_item = len(lines) == 1 and marker_in(above.piece.text) and is_outdented
    if not is_finished(above.piece.text) and not leaves_item:
        return True
    if len(lines) > 1:
        return abs(shift) < least or (
            is_turn and line.indent < least and not marker_in(lines[0].piece.text)
        )
    if marker_in(above.piece.text):
        is_hanging = abs(line.indent - _text_indent(above)) < least
        is_apart = is_turn and (
            is_finished(above.piece.text) or not DANGLING.search(above.piece.text)
        )
        return is_hanging or (abs(shift) < least and not is_apart)
    if habits.indent:
        return (
            shift < -least
            or (shift < least and above.indent < least)
            or (shift < least and above.indent > 2.5 * line.piece.size)
        )
    return shift < least or bool(_label(above.piece))


def _have_like_margins(one: Measure, other: Measure) -> bool:
    """Whether indents in two frames compare. One that holds only an item's end shows none."""
    return abs(one.left - other.left) < 1 or abs(one.width - other.width) < 5


def _is_full(lines: Sequence[Line], line: Line, habits: Habits) -> bool:
    """Whether the line before was broken for want of room."""
    above = lines[-1]
    piece, measure = above.piece, above.measure
    room, width = spare_room(above, line), measure.width
    is_turn = measure is not line.measure
    could_end = is_finished(above.piece.text)
    if not is_turn and _is_centred(above, line):
        return room < 0.5 * width
    if is_turn and ends_sentence(piece.text) and _is_short(line):
        return False  # Typesetters leave no paragraph's last line alone at the top of a column.
    if measure.is_justified and could_end and (is_turn or not habits.spaces):
        if measure.right - piece.right < 0.3 * piece.size:
            return True
        if is_turn or (len(lines) > 1 and abs(measure.right - lines[-2].piece.right) < 1.5):
            return False
    # A quotation, or text beside a picture, has a margin of its own.
    if len(lines) > 1 and not is_turn:
        margin = max(each.piece.right for each in (*lines[-3:], line) if each.measure is measure)
        room -= measure.right - margin
    elif not is_turn and not could_end and DANGLING.search(piece.text):
        return True
    if is_turn or (could_end and not habits.spaces and not habits.indent):
        return room < (0 if could_end else 0.1 * width)
    return room < (0.06 if could_end else 0.12) * width


def _is_short(line: Line) -> bool:
    measure = line.measure
    return measure.right - line.piece.right > 0.25 * measure.width
