"""The ids by which links reach headings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rollbook.text.blocks import Block, Heading
from rollbook.text.find.references import id_in
from rollbook.text.names import heading_id, unused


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
    return {index: block for index, block in enumerate(blocks) if isinstance(block, Heading)}


def with_ids(blocks: Sequence[Block]) -> list[Block]:
    """A whole text's blocks, with ids that stay the same however it is cut into pages."""
    headings = identified(headings_in(blocks))
    return [headings.get(index, block) for index, block in enumerate(blocks)]
