"""A table's head in two tiers, where the upper one names groups of columns."""

from collections.abc import Sequence

from rollbook.text.readers.pdf.columns import columns_of, columns_under
from rollbook.text.readers.pdf.page import Piece, lines_of, make_piece, shared_width


def with_one_tier(pieces: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
    """What goes above a table as its caption, and the table's own pieces.

    The name of a single group is the caption. Those of several open the heads of their columns.
    """
    top, *lines = lines_of(pieces)
    if len(lines) < 2:
        return [], list(pieces)
    row_types = {piece.type for piece in lines[-1]}
    tiers = ([piece for piece in line if piece.type == top[0].type] for line in lines[:2])
    heads = max(tiers, key=len)
    if top[0].type in row_types or len(heads) <= len(top):
        return [], list(pieces)
    columns = columns_of([piece for line in lines for piece in line])
    groups = [piece for piece in top if len(columns_under(columns, (piece.left, piece.right))) != 1]
    others = [piece for piece in pieces if piece not in groups]
    if len(groups) < 2:
        return groups, others
    return [], [_named(piece, groups) if piece in heads else piece for piece in others]


def _named(head: Piece, groups: Sequence[Piece]) -> Piece:
    group = max(groups, key=lambda group: shared_width(group, head))
    if shared_width(group, head) < -head.size:
        return head
    name = [word._replace(left=head.left, right=head.left, base=head.base) for word in group.words]
    return make_piece([*name, *head.words], head.order)
