"""Shows one text inside another, where a paragraph is only `![[Note]]` or `![[Note#Heading]]`."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.links import Landing, Links
from rollbook.text.blocks import Block, Box, Heading, Paragraph
from rollbook.text.spans import spans_in

MOST_BLOCKS = 200  # A longer passage is only linked to.


def with_embeds(chapters: Sequence[Chapter], links: Links) -> list[Chapter]:
    """Each such paragraph becomes a box: its link, then the passage. Embeds in that stay links."""
    filled = []
    for number, chapter in enumerate(chapters):
        blocks, pictures = list(chapter.blocks), dict(chapter.pictures)
        for index, block in enumerate(blocks):
            target = _embedded(block)
            landing = links.find(number, target, "embed") if target else None
            passage = _passage(chapters[landing.chapter], landing) if landing else []
            if landing and 0 < len(passage) <= MOST_BLOCKS:
                blocks[index] = Box(block.line, (block, *passage))
                pictures = {**chapters[landing.chapter].pictures, **pictures}
        filled.append(replace(chapter, blocks=blocks, pictures=pictures))
    return filled


def _embedded(block: Block) -> str:
    spans = spans_in(block.text) if isinstance(block, Paragraph) else ()
    whole = (span for span in spans if span.end - span.start == len(block.text))
    return next((span.target for span in whole if span.style == "embed"), "")


def _passage(chapter: Chapter, landing: Landing) -> Sequence[Block]:
    """All of a text, what is under one heading, or one block."""
    if landing.block is None:
        return [] if landing.fragment else chapter.blocks
    first, *rest = chapter.blocks[landing.block :]
    if not isinstance(first, Heading):
        return [first]
    ends = (
        i for i, each in enumerate(rest) if isinstance(each, Heading) and each.level <= first.level
    )
    return rest[: next(ends, None)]
