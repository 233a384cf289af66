"""What printed pages had in their margins: page numbers, and running headers and footers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from rollbook.text.phrases import ends_sentence

PAGE_NUMBER = re.compile(
    r"(?:[-–—\[] ?)?(?:page |p\. ?)?(\d{1,4})(?: (?:of|/) \d{1,4})?(?: ?[-–—\]])?"
)
SHORTEST_PAGE = 15  # in lines
FEWEST_REPEATS = 3


def margin_rows(rows: Sequence[str]) -> set[int]:
    """The indices of the rows that are no part of the text. A row in doubt is not among them."""
    pages: list[list[int]] = [[]]
    for index, row in enumerate(rows):
        if "\f" in row:
            pages.append([])
        if row.strip():
            pages[-1].append(index)
    if len(pages) == 1:
        return _counting_numbers(rows, pages[0])
    numbers = _numbers_at_edges(rows, pages)
    pages = [kept for page in pages if (kept := [at for at in page if at not in numbers])]
    running = _running_lines(rows, pages, at_top=True) | _running_lines(rows, pages, at_top=False)
    return (numbers or _counting_numbers(rows, [at for page in pages for at in page])) | running


def _page_number(row: str) -> int | None:
    match = PAGE_NUMBER.fullmatch(text.lower()) if len(text := row.strip()) < 20 else None
    return int(match[1]) if match else None


def _numbers_at_edges(rows: Sequence[str], pages: Sequence[list[int]]) -> set[int]:
    """The page numbers at the feet of the pages, or at their heads if more are there."""
    feet = {page[-1] for page in pages[:-1] if page and _page_number(rows[page[-1]]) is not None}
    heads = {page[0] for page in pages[1:] if page and _page_number(rows[page[0]]) is not None}
    # A table's cell can be a number at the other edge of the page.
    return max(feet, heads, key=len)


def _counting_numbers(rows: Sequence[str], filled: Sequence[int]) -> set[int]:
    """Numbers alone on their lines that count up a page apart, and cannot be those of sections."""
    numbers = {
        place: number
        for place, index in enumerate(filled)
        if not rows[index - 1].strip() and (number := _page_number(rows[index])) is not None
    }
    counting: set[int] = set()
    for one, other in pairwise(numbers):
        if numbers[other] == numbers[one] + 1 and other - one >= SHORTEST_PAGE:
            counting |= {one, other}

    def heads_no_section(place: int) -> bool:
        if place + 1 == len(filled) or not rows[filled[place]].strip().isdigit():
            return True
        above, below = rows[filled[place - 1]].strip(), rows[filled[place + 1]].strip()
        return below[0].islower() and not ends_sentence(above)

    return {filled[place] for place in counting} if any(map(heads_no_section, counting)) else set()


def _running_lines(rows: Sequence[str], pages: Sequence[list[int]], at_top: bool) -> set[int]:
    """The lines set apart at one edge of the pages that repeat, but for the page's number."""
    # By their words, and by how far any number in them is ahead of the page's place.
    repeats: dict[tuple[str, int | None], list[tuple[int, int]]] = defaultdict(list)
    for place, page in enumerate(pages):
        # The first page may have its title above the header.
        top = page[:2] if place == 0 else page[:1]
        for index in top if at_top else page[-1:]:
            inner = index + 1 if at_top else index - 1
            text = " ".join(rows[index].split())
            if "".join(rows[inner : inner + 1]).strip() or (ends_sentence(text) and at_top):
                continue
            repeats[text, None].append((place, index))
            for number in re.finditer(r"^\d{1,4}\b|\b\d{1,4}$", text):
                rest = text[: number.start()] + text[number.end() :]
                repeats[rest, int(number[0]) - place].append((place, index))
    running = set()
    anywhere = Counter(" ".join(row.split()) for row in rows)
    for (text, offset), found in repeats.items():
        # "Room 1" and "Room 2" may each open a page, and so may the header of one long table.
        if offset is not None and at_top and len(text.split()) < 2:
            continue
        if anywhere[text] > 3 * len(found):  # It is so common that it opens some pages by chance.
            continue
        if _is_table_header(rows, found[0][1]) and at_top:
            continue
        # Left and right pages may each have a header of their own.
        close = sum(later - place <= 2 for (place, _), (later, _) in pairwise(found))
        if close + 1 >= FEWEST_REPEATS:
            # At the very top of the text, the same words are its title.
            running |= {index for _, index in found} - {pages[0][0]}
    return running


def _is_table_header(rows: Sequence[str], index: int) -> bool:
    """Whether a row has as many cells as the next one that is not blank, and several."""
    texts = [row.strip() for row in rows[index : index + 3] if row.strip()]
    counts = [len(re.split(r"\t|  +", text)) for text in texts[:2]]
    return len(counts) == 2 and counts[0] == counts[1] > 1
