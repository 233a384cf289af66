"""The sidecar's word on what a roll button in the text rolls."""

from collections.abc import Sequence

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.dice import parse
from rollbook.engine.errors import Refusal, nearest
from rollbook.text.find.dice import find_dice


def dice_overrides(sidecar: Sidecar, chapters: Sequence[Chapter]) -> dict[str, str]:
    """The notation to roll, by the text's spelling in lower case."""
    overrides = sidecar.section("dice")
    texts = (block.text for chapter in chapters for block in chapter.blocks) if overrides else ()
    written = {found.expression.casefold() for text in texts for found in find_dice(text)}
    for spelling, expression in overrides.items():
        if spelling.casefold() not in written:
            problem = f'The text has no dice "{spelling}".'
            raise sidecar.error(("dice", spelling), problem, nearest(spelling, sorted(written)))
        try:
            parse(expression)
        except Refusal as refusal:
            raise sidecar.error(("dice", spelling), str(refusal), "Mend the notation.") from None
    return {spelling.casefold(): expression for spelling, expression in overrides.items()}
