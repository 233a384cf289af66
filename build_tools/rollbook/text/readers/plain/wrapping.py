"""Hard wraps: how wide they are, and which lines they broke."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from rollbook.text.phrases import defined_term, ends_sentence, is_finished, is_formula, plain_term
from rollbook.text.readers.plain.columns import has_columns, is_rule
from rollbook.text.readers.plain.markers import marker_of
from rollbook.text.readers.plain.page import Line, Page
from rollbook.text.readers.spelling import Spelling

NARROWEST = 24
LONGEST_WORD = 60
UNSPACED = re.compile("[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")  # Chinese and Japanese
DANGLING = re.compile(r"(?:[,(&=+]|\b(?:an|and|by|for|from|in|of|or|the|to|with|your))$")


def measure(lines: Sequence[Line]) -> Page:
    """Learn a text's habits from the breaks that fall in the middle of a sentence."""
    pairs = [(a, b) for a, b in pairwise(lines) if len(a.text) >= NARROWEST and not has_columns(a)]
    reaches = sorted(_reach(a, b) for a, b in pairs if not b.gap and _is_mid_sentence(a, b))
    wrap = 0
    if reaches:
        usual = reaches[len(reaches) // 2]
        full = [reach for reach in reaches if reach > 0.85 * usual]
        if len(full) > sum(len(a.raw) > 1.2 * usual for a, _ in pairs):
            wrap = full[len(full) // 10]
    # Only a line with room to spare is sure to be the last of its paragraph.
    gaps = [
        b.gap > 0
        for a, b in pairs
        if ends_sentence(a.text) and not (wrap and _reach(a, b) >= wrap)
        if ends_sentence(b.text) or len(b.text) > 0.7 * (wrap or 100)
        if not (b.new_page or marker_of(b))
    ]
    spaced = sum(gaps) >= 0.7 * len(gaps)
    return Page(lines, wrap, spaced, paged=any(line.new_page for line in lines))


def paragraph_end(page: Page, at: int, hanging: int | None = None) -> int:
    """The index after the last line of the paragraph that starts at `at`.

    `hanging` is the indent of a list item's marker: any line set in further belongs to the item.
    """
    lines, end = page.lines, at + 1
    while end < len(lines):
        above, line = lines[end - 1], lines[end]
        if line.kind != "continued":
            if not line.follows or is_rule(line) or is_rule(above):
                break
            hangs = hanging is not None and line.indent > hanging + 1 and not line.new_page
            if marker := marker_of(line):
                # A wrap can leave "12." or a dash at the start of a line, but not start a list.
                if not _is_stray(page, end, hanging, marker.text):
                    break
            elif not (_wraps(page, lines[at], above, line) or (hangs and not has_columns(line))):
                break
        end += 1
    return end


def with_soft_hyphens(lines: Sequence[Line]) -> list[Line]:
    """The lines, with a soft hyphen for each that the text's other words show is only a break."""
    breaks = [at for at, line in enumerate(lines[:-1]) if line.text.endswith(("-", "\u2010"))]
    spelling = Spelling("\n".join(line.text for line in lines) if breaks else "")
    marked = list(lines)
    for at in breaks:
        line, below = lines[at], lines[at + 1]
        if below.gap or has_columns(line) or below.text.startswith(("and ", "or ")):
            continue
        if spelling.is_broken(line.text[-LONGEST_WORD:], below.text[:LONGEST_WORD]):
            marked[at] = replace(line, text=f"{line.text[:-1]}\xad")
    return marked


def join(texts: Iterable[str]) -> str:
    """Wrapped lines as one. At a break a soft hyphen goes, and any other stays."""
    parts: list[str] = []
    for text in filter(None, texts):
        if parts and parts[-1].endswith("\xad"):
            parts[-1] = parts[-1][:-1]
        elif parts and not _is_one_word(parts[-1], text):
            parts.append(" ")
        parts.append(text)
    return "".join(parts)


def _is_one_word(above: str, below: str) -> bool:
    """Whether two wrapped lines meet with no space between them."""
    if above.endswith(("-", "–", "—", "/")) and above[-2:-1].strip():
        return not below.startswith(("and ", "or "))
    closed_dash = below[0] == "—" and below[1:2].strip()
    return bool(closed_dash or (UNSPACED.match(above[-1]) and UNSPACED.match(below)))


def _reach(above: Line, line: Line) -> int:
    """How long a line would be with the next line's first word on it."""
    return len(above.raw) + 1 + len(line.text[:30].partition(" ")[0])


def _is_mid_sentence(above: Line, line: Line) -> bool:
    return (
        line.text[0].islower()
        and not is_finished(above.text)
        and not (marker_of(line) or has_columns(line))
    )


def _is_stray(page: Page, at: int, hanging: int | None, marker: str) -> bool:
    """Whether what looks like a list's marker is only where a wrap fell."""
    above, line = page.lines[at - 1], page.lines[at]
    if marker.endswith(")") and above.text.count("(") > above.text.count(")") + marker.count("("):
        return True
    if not page.wrap or _reach(above, line) < page.wrap or not re.match(r"[-+–—(\d]", marker):
        return False
    if is_finished(above.text):
        return False
    if marker.strip("(.)") == "1" and not page.spaced:
        return False
    below = page.below(at)
    return hanging is None and not (below and (marker_of(below) or below.indent > line.indent))


def _wraps(page: Page, first: Line, above: Line, line: Line) -> bool:
    """Whether `line` carries on from `above`, in the paragraph that opens with `first`."""
    if has_columns(line) and ("\t" in line.raw or has_columns(above) or ends_sentence(above.text)):
        return False
    reach, width = _reach(above, line), page.wrap
    if is_formula(line.text) and (above.text.endswith(":") or is_formula(above.text)):
        return False
    if not width and above.text.endswith((", or", ", and", ";")):
        return False  # the items of a list that lost its bullets
    if line.text[0].islower() and not ends_sentence(above.text):
        is_long = reach > (0.6 * width if width else 2 * NARROWEST)
        return is_long or bool(DANGLING.search(above.text))
    if not width:
        return len(above.text) > 2 * NARROWEST and bool(DANGLING.search(above.text[-10:]))
    if not is_finished(above.text):
        return reach > 0.85 * width and not _both_define(first, line)
    if line.text[0].islower():
        return reach > 0.85 * width
    if len(above.raw) > 1.2 * width or (line.indent > above.indent + 1 and not marker_of(above)):
        return False
    is_like_a_heading = len(line.text) < 0.6 * width and line.text[-1].isalnum()
    if is_like_a_heading and (line.new_page or not page.spaced):
        return False
    if page.spaced and not line.new_page:
        return reach > 0.9 * width and not _both_define(first, line)
    return reach >= width and not plain_term(line.text)


def _both_define(first: Line, line: Line) -> bool:
    return bool(defined_term(first.text) and defined_term(line.text))
