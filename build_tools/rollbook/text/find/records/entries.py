"""What the finder of records is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.text.blocks import Block

Written = str | list[str]  # a value in the book's own words
Values = dict[str, Written]  # by label, as the book spells it

KIND_LABEL = "Kind"  # for a line in italics under a record's name
OTHER_LABEL = "Other"  # for what a line of labelled numbers says without a label


class Part(NamedTuple):
    """A chapter of the book."""

    path: tuple[str, ...]  # the titles of the sections above it
    blocks: Sequence[Block]
    title: str = ""  # if its first block is not its title
    skips_title: bool = False  # its first block is a title that the author did not write


class Entry(NamedTuple):
    """A name with labelled values, which is a record if others repeat its labels."""

    name: str
    values: Mapping[str, Written]
    path: tuple[str, ...]  # the titles above it
    part: int
    first: int  # its passage, by the indexes of its part's outermost blocks
    last: int
    blocks: Sequence[Block]  # its passage, at any depth; for a table's row, none
    labelling: Sequence[Block] = ()  # the blocks that its labelled values were read from
    held: Mapping[str, Written] = {}  # what its subsections hold, by their titles


class Group(NamedTuple):
    """Entries of one kind. The last title of `path` is the best name for them."""

    path: tuple[str, ...]
    entries: Sequence[Entry]
    is_table: bool = False
