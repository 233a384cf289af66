"""Reads labelled values from a line or a small table: the first rule that finds any is used."""

import re
from collections.abc import Iterable
from itertools import pairwise

from rollbook.text.blocks import Block, Formula, ItemList, Lines, Paragraph, Table, texts_of
from rollbook.text.find.records.entries import OTHER_LABEL, Values
from rollbook.text.spans import cut, spans_in

LONGEST_LINE = 1_000  # A longer one is prose, and only its opening label counts.
SEPARATORS = " ,;|•·/–—"

WORD = r"[^\W\d_][\w'’./-]*"
LABEL = re.compile(rf"{WORD}(?: (?:{WORD}|&)){{0,3}}")
AMOUNT = r"[-+−]?(?:\d*[dD])?\d"
COLON_LABEL = re.compile(rf"(?:^|(?<=[,;|•·.)\d] ))({WORD}(?: {WORD}){{0,2}}) ?: +")
NUMBER_FIRST = re.compile(r"([-+−]?\d+(?:/\d+)?) ?([^\W\d_]{2,}(?: [^\W\d_]+)?)( \(.*\))?")
LABEL_FIRST = re.compile(rf"({WORD}(?: {WORD}){{0,2}}) ({AMOUNT}.*)")
INITIALS_FIRST = re.compile(r"([A-Z]{2,4}) (.+)")
# A segment ends at a separator outside brackets, or where a label follows a number.
SEGMENT = re.compile(r"(?:\([^()]*\)|\[[^][]*\]|(?<=\d),(?=\d{3})|[^,;|•·\t])+")
NEXT_LABEL = re.compile(rf"(?<=[\d)\]]) (?=[A-Z][A-Za-z]{{0,15}} {AMOUNT})")


def labelled_values(block: Block) -> Values:
    """What a block says under labels. Of two values with one label, the first stands."""
    if isinstance(block, Table):
        return _in_table(block)
    values: Values = {}
    if isinstance(block, Paragraph | Formula | ItemList | Lines):
        for text in texts_of(block):
            for line in lines_of(text):
                values |= {k: v for k, v in in_line(line).items() if k not in values}
    return values


def lines_of(text: str) -> list[str]:
    breaks = [match.start() for match in re.finditer("\n", text)]
    if not breaks:
        return [text]
    return [cut(text, start + 1, end) for start, end in pairwise([-1, *breaks, len(text)])]


def in_line(line: str) -> Values:
    return next(filter(None, (rule(line) for rule in RULES)), {})


def is_label(text: str) -> bool:
    return len(text) <= 40 and bool(LABEL.fullmatch(text))


def _bold_labels(line: str) -> Values:
    """**Armor Class** 15 **Speed:** 30 ft."""
    bold = [span for span in spans_in(line) if span.style == "strong"]
    if not bold or line[: bold[0].start].strip():
        return {}
    starts = []
    for span in bold:
        label = line[span.start : span.end].strip(SEPARATORS + ":")
        opens_a_sentence = label.endswith(".") and len(line) - span.end > 40
        before = line[: span.start].rstrip()
        stands_apart = not before or not before[-1].isalpha() or label.isupper()
        if is_label(label) and not opens_a_sentence:
            if stands_apart or ":" in line[span.end - 2 : span.end + 1]:
                starts.append((label.rstrip("."), span))
        elif not starts:
            return {}
    ends = [span.start for _, span in starts[1:]] + [len(line)]
    return _filled(
        (label, line[span.end : end]) for (label, span), end in zip(starts, ends, strict=True)
    )


def _colon_labels(line: str) -> Values:
    """Difficulty: 14 | HP: 8"""
    labels = [match for match in COLON_LABEL.finditer(line[:LONGEST_LINE]) if match[1][0].isupper()]
    if not labels or labels[0].start():
        return {}
    ends = [match.start() for match in labels[1:]] + [len(line)]
    return _filled(
        (match[1], line[match.end() : end]) for match, end in zip(labels, ends, strict=True)
    )


def stat_line(line: str) -> Values:
    """4 HP, 1 Armor, sword (d6). Or: AC 12, HP 7, MV near. Or, alone: Armor Class 15."""
    if len(line) > LONGEST_LINE:
        return {}
    segments = [
        part.strip()
        for segment in SEGMENT.findall(line.strip().rstrip("."))
        for part in NEXT_LABEL.split(segment)
        if part.strip()
    ]
    pairs = [_in_segment(segment) for segment in segments]
    labelled = [pair for pair in pairs if pair]
    if not pairs or not pairs[0] or (len(labelled) == 1 and not _is_lone_label(line, pairs[0][0])):
        return {}
    if len(labelled) == 1:
        return {pairs[0][0]: line.strip().removeprefix(pairs[0][0]).strip()}
    others = [segment for segment, pair in zip(segments, pairs, strict=True) if not pair]
    return _filled([*labelled, (OTHER_LABEL, ", ".join(others))])


def _in_segment(segment: str) -> tuple[str, str] | None:
    if match := NUMBER_FIRST.fullmatch(segment):
        return match[2], match[1] + (match[3] or "")
    match = LABEL_FIRST.fullmatch(segment) or INITIALS_FIRST.fullmatch(segment)
    return (match[1], match[2]) if match and _is_capitalised(match[1]) else None


def _is_capitalised(label: str) -> bool:
    """Which tells "Hit Points 7" from "He has 7"."""
    words = label.split()
    return words[0][0].isupper() and words[-1][0].isupper()


def _is_lone_label(line: str, label: str) -> bool:
    return len(line) <= 100 and line.lstrip().startswith(label)


def _in_table(table: Table) -> Values:
    """Labels over one row of values, or beside one column of them, or inside the cells."""
    rows = [row for row in (table.head, *table.rows) if any(row)]
    if len(rows) == 2 and all(is_label(cell.rstrip(":")) for cell in rows[0] if cell):
        return _filled(zip((cell.rstrip(":") for cell in rows[0]), rows[1], strict=False))
    if len(rows) > 20:
        return {}
    values: Values = {}
    for row in rows:
        if len(row) in (2, 4) and all(is_label(cell.rstrip(":")) for cell in row[::2]):
            values |= _filled(zip((cell.rstrip(":") for cell in row[::2]), row[1::2], strict=True))
        elif len(rows) <= 3:
            for cell in row:
                values |= in_line(cell)
    return values


def _filled(pairs: Iterable[tuple[str, str]]) -> Values:
    values: Values = {}
    for label, value in pairs:
        if label and (words := " ".join(value.split()).lstrip(": ").rstrip(SEPARATORS)):
            values.setdefault(str(label), words)
    return values


RULES = (_bold_labels, _colon_labels, stat_line)
