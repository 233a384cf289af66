"""The ids by which links reach headings, and the headings that a long passage lacks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from rollbook.text.blocks import Block, Heading, length_of
from rollbook.text.find.references import id_in
from rollbook.text.names import heading_id, unused

LONGEST_STRETCH = 2_500  # characters with no heading, past which a reader wants one


def identified(headings: Mapping[int, Heading]) -> dict[int, Heading]:
    """Headings by their blocks' indexes, each with its own id or else one made from its words."""
    taken = {id_in(heading.attributes) for heading in headings.values()}
    found = {}
    for index, heading in sorted(headings.items()):
        if not id_in(heading.attributes):
            wanted = heading_id(heading.text)
            # Repeats are told apart by their place, which keeps a thousand of them quick.
            if wanted in taken and f"{wanted}-2" in taken:
                wanted = f"{wanted}-{index}"
            taken.add(id_ := unused(wanted, taken))
            heading = replace(heading, attributes=f"#{id_} {heading.attributes}".strip())
        found[index] = heading
    return found


def headings_in(blocks: Sequence[Block]) -> dict[int, Heading]:
    """The headings that are in no box or list, by their indexes."""
    return {index: block for index, block in enumerate(blocks) if isinstance(block, Heading)}


def with_ids(blocks: Sequence[Block]) -> list[Block]:
    """A whole text's blocks, with ids that stay the same however it is cut into pages."""
    headings = identified(headings_in(blocks))
    return [headings.get(index, block) for index, block in enumerate(blocks)]


def missing_headings(blocks: Sequence[Block], terms: Mapping[int, str]) -> dict[int, Heading]:
    """Headings to put before blocks, by index, in the stretches that are too long without one.

    `terms` has the term whose passage starts at each index. In a text with few headings the new
    ones are peers of those that it has, and otherwise they go one level down.
    """
    starts = [index for index, heading in headings_in(blocks).items() if heading.level > 1]
    is_sparse = length_of(blocks) > LONGEST_STRETCH * (len(starts) + 1)
    supplied = {}
    for start, end in pairwise([-1, *starts, len(blocks)]):
        first, level = 0, 2
        if start >= 0 and isinstance(above := blocks[start], Heading):
            if length_of(blocks[start:end]) < LONGEST_STRETCH:
                continue
            # The block just under a heading has one already.
            first, level = start + 2, above.level if is_sparse else min(above.level + 1, 6)
        for index in range(first, end):
            if index in terms and not isinstance(blocks[index], Heading):
                supplied[index] = Heading(blocks[index].line, terms[index], level)
    return supplied
