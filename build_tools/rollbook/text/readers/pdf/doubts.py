"""What a designer should look at on a page, because it was left out or may be misread."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rollbook.text.document import Note
from rollbook.text.readers.pdf.furniture import without_numbers
from rollbook.text.readers.pdf.layout import Line, Part
from rollbook.text.readers.pdf.page import Page, shared_height, shared_width

# Glyphs to which their font gives no letter. Word's bullets, from U+F000, are known.
UNREADABLE = re.compile("[\ue000-\uefff\uf100-\uf8ff\ufffd]")
FEWEST_TABS = 3  # pages with the same words on their side, which then are a running header
COMPARE = "Compare the result with the page."


def doubts(pages: Sequence[Page], layouts: Sequence[Sequence[Part]]) -> Iterator[Note]:
    if garbled := [page for page in pages if _is_garbled(page)]:
        others = f" and on {len(garbled) - 1} more" if garbled[1:] else ""
        problem = f"On this page{others}, a font does not say which characters it draws."
        advice = "If they are wrong, export the PDF again, or convert the file and edit it."
        yield Note(garbled[0].number, f"{problem} {COMPARE} {advice}")
    if blank := _blank_runs(pages):
        problem = f"There is nothing on this page, nor on {len(blank) - 1} more."
        advice = "Unless they are meant to be blank, the file is damaged: export it again."
        yield Note(blank[0].number, f"{problem} {advice}")
    tabs = Counter(without_numbers(page.turned) for page in pages)
    for page, parts in zip(pages, layouts, strict=True):
        if not parts and _is_covered(page):
            advice = "If it shows rules, type them in another file."
            yield Note(page.number, f"This page is only a picture, and is left out. {advice}")
        if len(words := without_numbers(page.turned)) > 3 and tabs[words] < FEWEST_TABS:
            problem = f'Text that is set at an angle is left out: "{page.turned[:60]}".'
            yield Note(page.number, f"{problem} If it is needed, set it level.")
        if _is_tangled([part for part in parts if isinstance(part, Line)]):
            advice = (
                "If it is wrong, correct it under `structure`, or convert the file and edit it."
            )
            yield Note(page.number, f"The reading order is in doubt. {COMPARE} {advice}")


def _blank_runs(pages: Sequence[Page]) -> list[Page]:
    """Blank pages that follow each other, as PDFium gives those that it cannot unpack."""
    runs = groupby(pages, lambda page: any((page.words, page.shapes, page.pictures, page.turned)))
    blank = [list(run) for has_content, run in runs if not has_content]
    return [page for run in blank if len(run) > 1 for page in run]


def _is_garbled(page: Page) -> bool:
    return page.garbled > 3 or bool(UNREADABLE.search("".join(word.text for word in page.words)))


def _is_covered(page: Page) -> bool:
    surface = sum((each.right - each.left) * (each.bottom - each.top) for each in page.pictures)
    return surface > 0.2 * page.width * page.height or len(page.shapes) > 100


def _is_tangled(lines: Sequence[Line]) -> bool:
    """Whether lines overlap, or are read in quite another order than they are drawn in."""
    pairs = [(a.piece, b.piece) for a, b in pairwise(lines)]
    overlaps = sum(shared_height(a, b) > a.size / 2 and shared_width(a, b) > 0 for a, b in pairs)
    jumps = sum(b.order < a.order for a, b in pairs)
    is_crowded = any(line.measure.is_crowded for line in lines)
    return is_crowded or overlaps > 2 or jumps > max(4, len(pairs) / 10)
