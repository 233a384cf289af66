"""Rules for headings, and the levels that their styles and places imply."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rollbook.text.blocks import Block, Heading
from rollbook.text.phrases import ends_sentence, is_title_case
from rollbook.text.plain.columns import has_columns, is_rule
from rollbook.text.plain.markers import marker_of
from rollbook.text.plain.page import Found, Page
from rollbook.text.plain.wrapping import paragraph_end

UNKNOWN = 0  # the level of a heading until the whole text has been read
UNDERLINES = {"=": 2, "═": 2, "*": 2, "~": 4}  # any other gives level 3
SECTION = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?(?= )")
DIVISION = re.compile(
    r"(?i)(chapter|part|book|appendix|section|step|option|phase) \w{1,6}\b(?=[:.]| [-–—]|$)"
)
DECORATED = re.compile(r"(#{1,6}) (.+?)[ #]*|([=*~-]{2,}) ?(\w.*?) ?\3")
CAPTION = re.compile(r"(?:Table|Figure) [\w.-]{1,8}[:.] ")
LONGEST = 80


def is_title(text: str) -> bool:
    """Whether some words could be a heading, wherever they stand."""
    if (
        len(text) > LONGEST
        or text.endswith((",", ";", "-"))
        or re.search(r"[=|]|->|: [-+−]?\d", text)
    ):
        return False
    first = next((sign for sign in text if sign.isalnum()), "")
    if (
        first.islower()
        or not any(map(str.isalpha, text))
        or not (text[0].isalnum() or text[0] in "\"“'‘[¿¡")
    ):
        return False
    if text.endswith(":"):
        return text.isupper()
    name, colon, rest = text.partition(": ")
    if colon and not (is_title_case(rest) or DIVISION.match(name)):
        return False
    if ends_sentence(text):
        return (
            text.endswith(("?", "!", "...", "…"))
            and len(text.split()) <= 10
            and text[0].isalnum()
            and not re.search(r"[.!?] [A-Z]", text)
        )
    return len(text.split()) <= (12 if is_title_case(text) else 7)


def underlined_heading(page: Page, at: int) -> Found:
    """A line with a rule under it, and perhaps one over it."""
    lines = page.lines
    top = at + (is_rule(lines[at]) and page.below(at) is not None)
    line, below = lines[top], page.below(top)
    if not below or not is_rule(below) or is_rule(line) or has_columns(line) or " " in below.text:
        return None
    if len(line.text) > LONGEST or (
        ends_sentence(line.text) and abs(len(below.text) - len(line.text)) > 2
    ):
        return None
    return Heading(line.number, line.text, UNDERLINES.get(below.text[0], 3)), top + 2


def decorated_heading(page: Page, at: int) -> Found:
    """A line such as "== Combat ==" or "## Combat"."""
    line = page.lines[at]
    match = DECORATED.fullmatch(line.text) if len(line.text) <= LONGEST else None
    if not match or not is_title(text := match[2] or match[4]):
        return None
    return Heading(line.number, text, len(match[1] or "")), at + 1


def is_numbered_heading(page: Page, at: int) -> bool:
    """Whether "2. Combat" heads a section, rather than being one item among others."""
    lines = page.lines
    marker = marker_of(lines[at])
    if not marker or marker.is_bullet or not is_title(marker.rest) or at + 1 == len(lines):
        return False
    if paragraph_end(page, at, lines[at].indent) > at + 1:
        return False
    if after := marker_of(lines[at + 1]):
        if after.style == marker.style and not (1 in after.values and lines[at + 1].gap):
            return False
        if (
            not (lines[at + 1].gap and lines[at].gap or marker.rest.isupper())
            or lines[at + 1].indent > lines[at].indent + 2
        ):
            return False
    above = at - 1
    while (
        above > 0
        and at - above < 8
        and not marker_of(lines[above])
        and not lines[above].gap
        and lines[above].indent > lines[at].indent
    ):
        above -= 1
    before = marker_of(lines[above]) if at else None
    if before and marker.comes_after(before):
        return False
    return not (at and lines[at - 1].text.endswith(":")) and not (
        before and not lines[at].gap and page.spaced
    )


def bare_heading(page: Page, at: int) -> Found:
    """A short line that is no sentence, with something under it to head."""
    lines = page.lines
    line = lines[at]
    if marker_of(line):
        return (
            (Heading(line.number, line.text, UNKNOWN), at + 1)
            if is_numbered_heading(page, at)
            else None
        )
    if not is_title(line.text) or CAPTION.match(line.text) or at + 1 == len(lines):
        return None
    if paragraph_end(page, at) > at + 1:
        return None
    above, after = lines[at - 1] if at else None, lines[at + 1]
    plain = not is_title_case(line.text) or ends_sentence(line.text)
    if above and above.text.endswith(":") and plain:
        return None
    if ends_sentence(line.text) and not is_title_case(line.text) and len(after.text) < 50:
        return None
    if ": " in line.text and not DIVISION.match(line.text) and at:
        neighbours = [after] * after.follows + [lines[at - 1]] * line.follows
        if any(": " in other.text[:30] and len(other.text) < LONGEST for other in neighbours):
            return None
    if at + 2 == len(lines) and is_title(after.text):
        return None
    return Heading(line.number, line.text, UNKNOWN), at + 1


def assign_levels(blocks: Sequence[Block]) -> list[Block]:
    """Give a level to each heading that has none.

    A first line is the title. Headings of one style are peers, and a new style goes one level
    down. A heading right under another is its child, and so are the like ones that follow.
    """
    result: list[Block] = []
    outline: list[tuple[str, int]] = []  # the style and level of each open section
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            level, style = block.level, "marked"
            if level == UNKNOWN:
                style = _style(block.text)
                parent = index > 1 and isinstance(blocks[index - 1], Heading)
                has_child = index + 1 < len(blocks) and isinstance(blocks[index + 1], Heading)
                level = 1 if index == 0 else _level(style, outline, parent, has_child)
            outline = [entry for entry in outline if entry[1] < level]
            outline += [(style, level)] * (level > 1)
            block = replace(block, level=level)
        result.append(block)
    return result


def _style(text: str) -> str:
    if section := SECTION.match(text):
        return "1" + ".1" * section[0].rstrip(".").count(".")
    if division := DIVISION.match(text):
        return division[1].lower()
    if re.match(r"\d+[.)] ", text):
        return "1"
    return "capitals" if text.isupper() else "words"


def _level(
    style: str, outline: Sequence[tuple[str, int]], under_heading: bool, has_child: bool
) -> int:
    peers = [level for other, level in outline if other == style]
    if not outline:
        return 2
    if peers and not (under_heading and style == "words"):
        return peers[0] if has_child else peers[-1]
    if style in ("chapter", "part", "book", "appendix") or (
        has_child and style != "words" and not under_heading and outline[0][0] == "words"
    ):
        return 2
    return min(outline[-1][1] + 1, 4 if style == "words" else 6)
