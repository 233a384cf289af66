"""Finding the tables in a frame, and their columns, by the white space that runs through them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollbook.text.phrases import ends_sentence
from rollbook.text.readers.pdf.page import (
    Area,
    Piece,
    bounds,
    is_same_size,
    make_piece,
    shared_width,
    strips,
)

Strip = list[Piece]
Column = tuple[float, float]  # its left and right edges

# As shares of the type's size.
WIDEST_ROW_GAP = 2.6
WRAP_GAP = 0.75  # between the lines of one cell


def stretches(pieces: Sequence[Piece], rules: Sequence[Area]) -> Iterator[tuple[bool, list[Piece]]]:
    """A frame's pieces from the top down, in stretches, each after whether it may be a table."""
    rows = strips(pieces)
    done = at = 0
    while at < len(rows):
        if len(_spans(rows[at])) < 2:
            at += 1
            continue
        end = _table_end(rows, at, rules)
        start = _table_start(rows, at, end, done)
        yield False, [piece for row in rows[done:start] for piece in row]
        yield True, [piece for row in rows[start:end] for piece in row]
        done = at = end
    yield False, [piece for row in rows[done:] for piece in row]


def columns_of(pieces: Sequence[Piece]) -> list[Column]:
    """A table's columns. The fullest rows decide, so that a cell may span several."""
    columns: list[Column] = []
    rows = [_spans(row) for row in strips(pieces)]
    usual = sorted(map(len, rows))[len(rows) * 3 // 4]
    for row in sorted(rows, key=lambda row: (len(row) != usual, -len(row))):
        for span in row:
            columns = _widened(columns, span, may_add=len(row) > 1 or not columns)
    # A head that is set flush left may miss the numbers that are set flush right under it.
    filled = [{index for span in row for index in _met(columns, span)[:1]} for row in rows]
    for index in reversed(range(1, len(columns))):
        pairs = [(index - 1 in row, index in row) for row in filled if len(row) > 1]
        is_lone = min(pairs.count((True, False)), pairs.count((False, True))) <= 2
        if (True, True) not in pairs and is_lone:
            columns[index - 1 : index + 1] = [(columns[index - 1][0], columns[index][1])]
            filled = [{each - (each >= index) for each in row} for row in filled]
    return columns


def in_columns(piece: Piece, columns: Sequence[Column]) -> Iterator[tuple[int, Piece]]:
    """A piece with its column; or its parts, where cells came so close as to be taken for one."""
    met = _met(columns, (piece.left, piece.right))
    if not met:
        met = [min(range(len(columns)), key=lambda index: abs(columns[index][0] - piece.left))]
    column, start = met[0], 0
    for index, (before, word) in enumerate(pairwise(piece.words) if met[1:] else (), 1):
        place = _met(columns, (word.left, word.right))[:1]
        if place and place[0] > column and before.right < columns[place[0]][0] + 1:
            is_flush = abs(word.left - columns[place[0]][0]) < 0.5
            if is_flush or word.left - before.right > 0.4 * piece.size:
                yield column, make_piece(piece.words[start:index], piece.order)
                column, start = place[0], index
    yield column, make_piece(piece.words[start:], piece.order) if start else piece


def is_ruled(rules: Sequence[Area], table: Area, top: float, bottom: float) -> bool:
    """Whether a rule, or the edge of a stripe, runs across a table between two heights."""
    width = sum(
        max(0, shared_width(rule, table))
        for rule in rules
        if top < rule.top < bottom or top < rule.bottom < bottom
    )
    return width > 0.8 * (table.right - table.left)


def _spans(row: Strip) -> list[Column]:
    """The stretches from left to right that a strip's pieces cover."""
    spans: list[Column] = []
    for piece in sorted(row, key=lambda piece: piece.left):
        if spans and piece.left < spans[-1][1] + 0.2 * piece.size:
            spans[-1] = spans[-1][0], max(spans[-1][1], piece.right)
        else:
            spans.append((piece.left, piece.right))
    return spans


def _met(columns: Sequence[Column], span: Column) -> list[int]:
    return [i for i, (left, right) in enumerate(columns) if left < span[1] and span[0] < right]


def _widened(columns: list[Column], span: Column, *, may_add: bool = True) -> list[Column]:
    met = _met(columns, span)
    if len(met) == 1:
        left, right = columns[met[0]]
        return [
            *columns[: met[0]],
            (min(left, span[0]), max(right, span[1])),
            *columns[met[0] + 1 :],
        ]
    return columns if met or not may_add else sorted([*columns, span])


def _table_end(rows: Sequence[Strip], start: int, rules: Sequence[Area]) -> int:
    """The index after the last strip of the table whose first split strip is at `start`."""
    columns = _spans(rows[start])
    end = start + 1
    widest = 0.0  # gap between two of its strips
    sizes = {piece.size for piece in rows[start]}
    for at in range(start + 1, len(rows)):
        row, spans = rows[at], _spans(rows[at])
        above, here = bounds(rows[at - 1]), bounds(row)
        size, gap = max(piece.size for piece in row), here.top - above.bottom
        if gap > WIDEST_ROW_GAP * size or (size > 1.1 * max(sizes) and len(spans) == 1):
            break
        is_apart = end - start > 2 and gap > widest + 0.7 * size and gap > 1.4 * size
        met = [_met(columns, span) for span in spans]
        if len(spans) > 1:
            straddling = sum(len(each) > 1 for each in met)
            if len({index for each in met for index in each[:1]}) < 2 and straddling:
                break
            if 2 * straddling > len(spans) or (
                _is_head(row, rows[end - 1]) and end - start > 1 and (is_apart or at > end)
            ):
                break
            if at > end and not _are_subheads(rows[end:at], rows[end - 1], row, columns):
                break
            sizes.update(piece.size for piece in row)
            end = at + 1
        elif at == end and _is_in_cell(rows, at, columns, sizes, rules):
            end = at + 1
        elif at - end >= 4 or is_apart:
            break
        if end > at:
            widest = max(widest, gap)
            for span in spans:
                columns = _widened(columns, span, may_add=len(spans) > 1)
    return end


def _is_head(row: Strip, above: Strip) -> bool:
    return all(piece.type.bold for piece in row) and not all(piece.type.bold for piece in above)


def _is_in_cell(
    rows: Sequence[Strip],
    at: int,
    columns: Sequence[Column],
    sizes: set[float],
    rules: Sequence[Area],
) -> bool:
    """Whether a strip with one piece is more of a cell of the row above."""
    piece, above = rows[at][0], bounds(rows[at - 1])
    met = _met(columns, (piece.left, piece.right))
    if not any(is_same_size(piece.size, size) for size in sizes):
        return False
    if piece.left > columns[0][1] and piece.left > columns[1][0] - 2 * piece.size:
        return len(met) == 1 or piece.top - above.bottom < WRAP_GAP * piece.size
    if met != [0] or piece.top - above.bottom > WRAP_GAP * piece.size:
        return False
    # A first cell's lines are all drawn before the second cell.
    is_drawn_within = piece.order < max(
        each.order for row in rows[max(at - 6, 0) : at] for each in row
    )
    table = Area(columns[0][0], 0, columns[-1][1], 0)
    is_closed = is_ruled(rules, table, piece.base, piece.bottom + piece.size)
    return is_drawn_within or is_closed or piece.text[0].islower()


def _are_subheads(
    lone: Sequence[Strip], above: Strip, below: Strip, columns: Sequence[Column]
) -> bool:
    """Whether the strips between two rows belong to the table, and are not text between two."""
    area = bounds(piece for row in lone for piece in row)
    if area.right < columns[1][0] and not ends_sentence(lone[-1][-1].text):
        return True
    piece = lone[0][0]
    is_prose = piece.text.endswith((".", ":")) or piece.right > columns[-1][1] + 2 * piece.size
    return len(lone) == 1 and not is_prose and len(_spans(below)) >= len(columns) - 1


def _table_start(rows: Sequence[Strip], first: int, end: int, done: int) -> int:
    """Where a table starts, given that a tall cell may begin above the rest of its row."""
    columns = columns_of([piece for row in rows[first:end] for piece in row])
    start = first
    while start > done and len(columns) > 1:
        piece, below = rows[start - 1][0], bounds(rows[start])
        met = _met(columns, (piece.left, piece.right))
        is_close = (
            below.top - piece.bottom < (WRAP_GAP if start > 1 + done or done else 1.6) * piece.size
        )
        is_drawn_within = piece.order > min(each.order for each in rows[first])
        is_alike = any(is_same_size(piece.size, each.size) for each in rows[first])
        if len(met) != 1 or not is_alike:
            break
        is_flush = met[0] > 0 and abs(piece.left - columns[met[0]][0]) < 1
        goes_on = (
            met == [0]
            and below.top - piece.bottom < WRAP_GAP * piece.size
            and _goes_on(piece, rows[start])
        )
        if not (is_drawn_within or is_flush or (is_close and goes_on)):
            break
        start -= 1
    return start


def _goes_on(piece: Piece, below: Strip) -> bool:
    """Whether the first cell of a strip has the rest of a piece's words."""
    first = min(below, key=lambda each: each.left)
    return first.type == piece.type and abs(first.left - piece.left) < 1 and first.text[0].islower()
