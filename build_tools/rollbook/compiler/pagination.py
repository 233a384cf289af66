"""Cuts a long text into pages at its headings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.headings import headings_in
from rollbook.text.blocks import Block, Heading, length_of
from rollbook.text.names import slug, unused

LONGEST_PAGE = 60_000  # characters
# More sections than this, most of them shorter than that, are a list, and share their pages.
MOST_SECTIONS, SHORT_SECTION = 24, 2_500
SHARED_PAGE = 30_000

Section = Sequence[Block]  # a heading, and what is under it


def paginate(chapter: Chapter, pages: set[str]) -> Iterator[Chapter]:
    """The chapter, or its opening and then its sections' pages, which are added to `pages`."""
    blocks = chapter.blocks
    starts = _section_starts(blocks) if is_long(blocks) else []
    if not starts:
        yield chapter
        return
    trail = chapter.trail
    if chapter.page and trail[-1:] != (chapter.title,):
        trail = (*trail, chapter.title)
    opening = blocks[: starts[0]] or [Heading(blocks[0].line, chapter.title, 1)]
    yield replace(chapter, blocks=opening, trail=trail)
    sections = [blocks[start:end] for start, end in pairwise([*starts, len(blocks)])]
    for group in _groups(sections):
        first, last = (str(section[0].text) for section in (group[0], group[-1]))
        if len(group) == 1:
            title, own = first, _raised(group[0], 1)
        else:
            title = f"{first} – {last}"
            own = [Heading(group[0][0].line, title, 1)]
            own += [block for section in group for block in _raised(section, 2)]
        page = unused(f"{chapter.page}/{slug(first)[:60] or 'section'}".lstrip("/"), pages)
        pages.add(page)
        piece = replace(chapter, page=page, title=title, blocks=own, trail=trail)
        yield from paginate(piece, pages) if len(group) == 1 else [piece]


def is_long(blocks: Sequence[Block]) -> bool:
    return length_of(blocks) > LONGEST_PAGE


def has_title(blocks: Sequence[Block]) -> bool:
    """Whether the first block is a heading that stands above all the others."""
    headings = headings_in(blocks)
    title = headings.pop(0, None)
    return title is not None and all(each.level > title.level for each in headings.values())


def _section_starts(blocks: Sequence[Block]) -> list[int]:
    """Where the highest headings are, of which there are two or more, apart from the title."""
    levels = {index: heading.level for index, heading in headings_in(blocks).items()}
    if has_title(blocks):
        del levels[0]
    if len(levels) < 2:
        return []
    second_highest = sorted(levels.values())[1]
    return [index for index, level in levels.items() if level <= second_highest]


def _groups(sections: Sequence[Section]) -> list[list[Section]]:
    """The sections of each page."""
    sizes = [length_of(section) for section in sections]
    if len(sections) <= MOST_SECTIONS or median(sizes) >= SHORT_SECTION:
        return [[section] for section in sections]
    groups: list[list[Section]] = []
    room = 0
    for section, size in zip(sections, sizes, strict=True):
        if size > room:
            groups.append([])
            room = SHARED_PAGE
        groups[-1].append(section)
        room -= size
    return groups


def _raised(section: Section, level: int) -> list[Block]:
    """The section with its own heading at this level, and the others moved with it."""
    assert isinstance(section[0], Heading)
    step = section[0].level - level
    return [
        replace(block, level=min(block.level - step, 6)) if isinstance(block, Heading) else block
        for block in section
    ]
