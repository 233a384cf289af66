"""Cutting a Markdown source into blocks, in the places where Python-Markdown would."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from markdown.util import BLOCK_LEVEL_ELEMENTS

from rollbook.text.blocks import Block, Formula, Heading, Item, ItemList, Paragraph, Table, Verbatim
from rollbook.text.document import Document
from rollbook.text.markup_spans import FENCE, closes
from rollbook.text.phrases import defined_term, is_formula
from rollbook.text.readers.block_corrections import apply_corrections
from rollbook.text.readers.files import read_text

Cut = tuple[Block, int] | None  # a block, and the index of the line after it

FRONT_MATTER = re.compile(r"---[ \t]*\n[\w-]+:(?:.*\n)+?(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
HASHES = re.compile(r"(#{1,6})(.*)")
ATTRIBUTES = re.compile(r" \{:?([^{}]*)\}$")
UNDERLINE = re.compile(r"(=+|-+) *")
ITEM = re.compile(r"( *+)(?:[-+*]|(\d{1,9}\.)) ++(.*)")
RULE = re.compile(r" {0,3}([-*_])(?: *+\1){2,}+ *")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+")
CELL_PARTS = re.compile(r"\\.|`[^`]*+`|\||[^\\`|]+|.")
TAG = re.compile(r" {0,3}<(!--|[A-Za-z][A-Za-z0-9]*)")
NOT_PARAGRAPH = re.compile(r"    | {0,3}(?:>|!!!|\?\?\?|: |;*-+8<-|\[[^\]]+\]:)")


def read_markdown(path: Path, corrections: Mapping[str, str]) -> Document:
    return Document(apply_corrections(markup_blocks(read_text(path)), corrections))


def markup_blocks(text: str) -> list[Block]:
    """The blocks of a Markdown text. Front matter describes the file, so it is left out."""
    lines = text.replace("\f", "").expandtabs(4).split("\n")
    front_matter = FRONT_MATTER.match(text)
    at = front_matter[0].rstrip().count("\n") + 1 if front_matter else 0
    blocks = []
    while at < len(lines):
        if not lines[at].strip():
            at += 1
            continue
        block, at = next(filter(None, (rule(lines, at) for rule in RULES)))
        blocks.append(block)
    return blocks


def _verbatim(lines: Sequence[str], start: int, end: int) -> Cut:
    return Verbatim(start + 1, "\n".join(lines[start:end]).rstrip()), end


def _end(lines: Sequence[str], start: int, resumes: Callable[[str], object] | None = None) -> int:
    """Where a block stops. After a blank line, it goes on only at a line that `resumes` it."""
    end, fence = start + 1, ""
    for at in range(start + 1, len(lines)):
        line = lines[at]
        if fence:
            fence = "" if closes(fence, line) else fence
        elif not line.strip():
            continue
        elif line.startswith(("#", "```", "~~~")) or (at > end and not (resumes and resumes(line))):
            break
        elif opening := FENCE.match(line):
            fence = opening[1]
        end = at + 1
    return end


def _term(text: str) -> str:
    return defined_term(re.sub(r"[*_]", "", text[:100]))


def _code(lines: Sequence[str], at: int) -> Cut:
    if lines[at].startswith("    ") or not (opening := FENCE.match(lines[at])):
        return None
    closing = (end for end in range(at + 1, len(lines)) if closes(opening[1], lines[end]))
    return _verbatim(lines, at, next(closing, len(lines) - 1) + 1)


def _html(lines: Sequence[str], at: int) -> Cut:
    tag = TAG.match(lines[at])
    if not tag or tag[1].lower() not in ("!--", *BLOCK_LEVEL_ELEMENTS) or tag[1].lower() == "hr":
        return None
    opening, closing = ("<!--", "-->") if tag[1] == "!--" else (rf"<{tag[1]}\b", f"</{tag[1]}>")
    depth = 0
    for end in range(at, len(lines)):
        depth += len(re.findall(opening, lines[end])) - lines[end].count(closing)
        if depth <= 0:
            break
    return _verbatim(lines, at, _end(lines, end))


def _heading(lines: Sequence[str], at: int) -> Cut:
    below = lines[at + 1] if at + 1 < len(lines) else ""
    if hashes := HASHES.match(lines[at]):
        text, level, end = hashes[2].strip(), len(hashes[1]), at + 1
        text = text if text.rstrip("#").endswith("\\") else text.rstrip("#").rstrip()
    elif UNDERLINE.fullmatch(below) and not lines[at].startswith("    "):
        text, level, end = lines[at].strip(), 1 if below[0] == "=" else 2, at + 2
    else:
        return None
    if attributes := ATTRIBUTES.search(text):
        return Heading(
            at + 1, text[: attributes.start()].strip(), level, attributes[1].strip()
        ), end
    return Heading(at + 1, text, level), end


def _cells(line: str) -> tuple[str, ...]:
    cells: list[list[str]] = [[]]
    for part in CELL_PARTS.findall(line.strip().removeprefix("|")):
        if part == "|":
            cells.append([])
        else:
            cells[-1].append(part)
    return tuple("".join(parts).strip() for parts in (cells if cells[-1] else cells[:-1]))


def _table(lines: Sequence[str], at: int) -> Cut:
    if at + 1 == len(lines) or "|" not in lines[at] or not TABLE_RULE.fullmatch(lines[at + 1]):
        return None
    end, head = _end(lines, at), _cells(lines[at])
    rows = tuple((_cells(line) + ("",) * len(head))[: len(head)] for line in lines[at + 2 : end])
    return Table(at + 1, head if any(head) else (), rows, "\n".join(lines[at:end])), end


def _item_list(lines: Sequence[str], at: int) -> Cut:
    if not ITEM.match(lines[at]) or RULE.fullmatch(lines[at]) or lines[at].startswith("    "):
        return None
    end = _end(lines, at, lambda line: line.startswith("    ") or ITEM.match(line))
    starts = [(index, match) for index in range(at, end) if (match := ITEM.match(lines[index]))]
    items = []
    for (start, match), stop in zip(starts, [*(i for i, _ in starts[1:]), end], strict=True):
        text = " ".join(" ".join([match[3], *lines[start + 1 : stop]]).split())
        items.append(Item(start + 1, text, len(match[1]) // 4, match[2] or "", _term(text)))
    return ItemList(at + 1, tuple(items), "\n".join(lines[at:end])), end


def _paragraph(lines: Sequence[str], at: int) -> Cut:
    if NOT_PARAGRAPH.match(lines[at]) or RULE.fullmatch(lines[at]):
        return _verbatim(lines, at, _end(lines, at, NOT_PARAGRAPH.match))
    end = _end(lines, at, lambda line: line.startswith(": "))
    if any(line.startswith(": ") for line in lines[at:end]):
        return _verbatim(lines, at, _end(lines, at, lambda line: line.startswith((": ", "    "))))
    text = "\n".join(lines[at:end]).strip()
    if end == at + 1 and is_formula(text) and not text.endswith("}"):
        return Formula(at + 1, text), end
    return Paragraph(at + 1, text, _term(text)), end


RULES = (_code, _html, _heading, _table, _item_list, _paragraph)
