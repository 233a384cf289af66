"""Which of a formatted file's paragraphs are headings, and of what level."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rollbook.text.blocks import Block, Heading, Paragraph
from rollbook.text.names import heading_id
from rollbook.text.readers.formatted.paragraphs import as_page
from rollbook.text.readers.formatted.parts import Para, Part, Run
from rollbook.text.readers.formatted.runs import styled, unbolded
from rollbook.text.readers.plain.headings import bare_heading
from rollbook.text.readers.plain.levels import assign_levels
from rollbook.text.readers.plain.markers import marker_in
from rollbook.text.readers.typography import (
    DEEPEST,
    Passage,
    Type,
    body_type,
    common_type,
    heading_levels,
)


def type_of(runs: Sequence[Run]) -> Type:
    return common_type((run.text, run.type) for run in runs if not run.is_picture)


def with_headings(parts: Sequence[Part]) -> list[Part]:
    """The parts, with a level on each heading: 1 for a sole title, and 2 for the top sections."""
    passages = [_passage(parts, at) for at in range(len(parts))]
    paras = (part for part in parts if isinstance(part, Para))
    body = body_type(Passage(para.words, type_of(para.runs), para.level) for para in paras)
    levels = heading_levels(passages, body)
    if not levels or (list(levels) == [0] and not passages[0].level):
        levels = dict(sorted((_levels_by_wording(parts, passages) | levels).items()))
    found = list(levels.values())
    top = min(found, default=0)
    shift = (1 if found.count(top) == 1 and found[0] == top else 2) - top
    return [
        replace(part, level=min(levels[at] + shift, DEEPEST))
        if at in levels and isinstance(part, Para)
        else part
        for at, part in enumerate(parts)
    ]


def _passage(parts: Sequence[Part], at: int) -> Passage:
    """A part that cannot be a heading makes a passage with no words."""
    part = parts[at]
    if not isinstance(part, Para) or not (
        part.level or _may_head(part, parts[max(at - 1, 0) : at + 2])
    ):
        return Passage("", Type(0))
    return Passage(" ".join(part.words.split()), type_of(part.runs), part.level)


def _may_head(para: Para, nearby: Sequence[Part]) -> bool:
    """Captions, items and the rows of a typed table do not, however they are set."""
    others = [each for each in nearby if isinstance(each, Para) and each is not para]
    if (marker := _marker(para)) is not None:
        kin = (each for each in others if type_of(each.runs).size == type_of(para.runs).size)
        stands_out = para.marker is None or type_of(para.runs).bold
        return bool(marker) and stands_out and not any(map(_marker, kin))
    is_row = "\t" in para.words.strip() and any("\t" in each.words.strip() for each in others)
    return not (para.is_caption or is_row)


def _marker(para: Para) -> str | None:
    """As `Para.marker`, whether the file draws it or its author typed it."""
    if para.marker is None and (typed := marker_in(para.words)):
        return "" if typed.is_bullet else typed.text
    return para.marker


def _levels_by_wording(parts: Sequence[Part], passages: Sequence[Passage]) -> dict[int, int]:
    """Where all but the title is set in one type, the rules for plain text have to do."""
    filler = [Run("Something else stands here, and it is no heading.", Type(0))]
    page = as_page(
        [p if isinstance(p, Para) and p.marker is None else Para(0, filler) for p in parts]
    )
    blocks: list[Block] = []
    for at, passage in enumerate(passages):
        found = bare_heading(page, at) if passage.text and not passage.type.italic else None
        blocks.append(found[0] if found else Paragraph(0, ""))
    ranked = enumerate(assign_levels(blocks))
    return {at: block.level for at, block in ranked if isinstance(block, Heading)}


def heading_blocks(para: Para) -> Iterator[Block]:
    """A heading with any number that the file gives it, and then any picture that was in it."""
    runs = [Run(f"{para.marker or ''} ", Type(0)), *(r for r in para.runs if not r.is_picture)]
    # An anchor that is the heading's own id would be in the page twice.
    own_id = heading_id(styled(runs, " "))
    anchors = [target for run in runs for style, target in run.markup if style == "anchor"]
    id_ = next((anchor for anchor in anchors if own_id and anchor.startswith(own_id)), "")
    runs = [run for run in runs if ("anchor", id_) not in run.markup]
    yield Heading(para.line, styled(unbolded(runs), " "), para.level, f"#{id_}" if id_ else "")
    if pictures := [run for run in para.runs if run.is_picture]:
        yield Paragraph(para.line, styled(pictures))
