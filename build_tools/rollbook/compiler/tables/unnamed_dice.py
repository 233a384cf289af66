"""Tables whose die nothing near them names, but which the rest of the book shows to be rolled."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from rollbook.engine.tables.names import name_key
from rollbook.text.blocks import Block, Table
from rollbook.text.find.tables.candidates import Candidate
from rollbook.text.find.tables.layouts import read_table
from rollbook.text.find.tables.reading import Reading, Told
from rollbook.text.find.tables.table_dice import NEUTRAL, Die
from rollbook.text.find.tables.totals import continued_totals, usual_die

FEWEST_ALIKE = 5  # roll tables that look like one, for each that does not roll

_ROLLED_ON = re.compile(r"\b[Rr]oll(?:s|ing)? (?:\w+ )?on (?:the )?([^.,;:\n]{1,60}?) [Tt]able\b")


def read_tables(candidates: Sequence[Candidate], blocks: Iterable[Block]) -> list[Reading | None]:
    """Each candidate's reading. `blocks` are the whole book's.

    A table whose rows fit a common die rolls if the book says elsewhere to roll on it, or if it has
    no header and nearly all the others with the same totals roll.
    """
    readings = [read_table(each) for each in candidates]
    rolled_on = {name_key(name) for block in blocks for name in _ROLLED_ON.findall(block.text)}
    looks = [_look(each) for each in candidates]
    counts = Counter((look, bool(reading)) for look, reading in zip(looks, readings, strict=True))
    for number, (candidate, look) in enumerate(zip(candidates, looks, strict=True)):
        if readings[number] or not isinstance(candidate.block, Table):
            continue
        title = candidate.caption or "".join(each.text for each in candidate.headings[-1:])
        is_named = name_key(title) in rolled_on and NEUTRAL.fullmatch(candidate.header(0))
        if is_named or (look and counts[look, True] >= FEWEST_ALIKE * counts[look, False]):
            die = usual_die(continued_totals(candidate.table, 0))
            readings[number] = read_table(candidate, Told(Die(die))) if die else None
    return readings


def _look(candidate: Candidate) -> tuple[str, ...]:
    """The first column of a table with no header."""
    is_bare = isinstance(candidate.block, Table) and not candidate.table.head
    return tuple(row[0] for row in candidate.table.rows) if is_bare else ()
