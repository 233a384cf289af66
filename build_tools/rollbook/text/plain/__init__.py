"""Finding the structure of a plain text."""

import re
from collections.abc import Mapping

from rollbook.text.blocks import Block, Formula, Heading, Paragraph
from rollbook.text.phrases import defined_term, ends_sentence, is_formula


def plain_blocks(text: str, corrections: Mapping[str, str] = {}) -> list[Block]:
    blocks: list[Block] = []
    for match in re.finditer(r"(?:.*\S.*\n?)+", text):
        line = text.count("\n", 0, match.start()) + 1
        words = " ".join(match[0].split())
        if is_formula(words):
            blocks.append(Formula(line, words))
        elif len(words.rstrip("=- ")) < 60 and not ends_sentence(words):
            blocks.append(Heading(line, words.rstrip("=- "), 2 if blocks else 1))
        else:
            blocks.append(Paragraph(line, words, defined_term(words)))
    return blocks
