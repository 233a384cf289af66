"""Where a Markdown source is prose, and may be marked: outside its code, links and HTML."""

import re
from collections.abc import Iterator

FENCE = re.compile(r"[ >]*+(`{3,}+(?!.*`)|~{3,}+)")
CONTAINER = re.compile(r" *+(?:[-+*:] |\d{1,9}\. |!!! |\?\?\?\+? )")
DIRECTIVE = re.compile(r" *+(?:!!! |\?\?\?\+? |#|;*+-++8<-|\[[^\]]++\]:)")
# Every repeat is bounded or stops at the next opening sign, so unclosed markup stays linear.
NOT_PROSE = re.compile(
    r"""
      \\.
    | (?<!`)(?P<ticks>`++)(?s:.{1,1000}?)(?<!`)(?P=ticks)(?!`)
    | <!--(?s:(?!<!--).)*?-->
    | <(?P<tag>(?i:a|button|code|kbd|pre|script|select|style|svg|textarea))\b
      (?s:(?!<(?P=tag)\b).){0,20000}?</(?P=tag)>
    | <[A-Za-z/][^<>]*+>
    | \[(?:[^\[\]]|\[[^\[\]]*+\])*+\](?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])?
    | \{[^{}\n]*+\}
    | &\#?\w++;
    | \bhttps?://\S++
    | [|\n]
    """,
    re.VERBOSE,
)


def closes(fence: str, line: str) -> bool:
    """Whether a line ends the code that `fence` began."""
    return line.strip(" >").startswith(fence) and not line.strip(" >").strip(fence[0])


def prose_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each run of prose. None crosses a line end or a table's cell."""
    for start, end in _outside_code_blocks(text):
        for match in NOT_PROSE.finditer(text, start, end):
            if start < match.start():
                yield start, match.start()
            start = match.end()
        if start < end:
            yield start, end


def _outside_code_blocks(text: str) -> Iterator[tuple[int, int]]:
    start = position = margin = 0
    fence, in_paragraph = "", False
    for line in text.split("\n"):
        shown = line.expandtabs(4)
        indent = len(shown) - len(shown.lstrip())
        skip = True
        if fence:
            fence = "" if closes(fence, shown) else fence
        elif opening := FENCE.match(shown):
            fence = opening[1]
        elif in_paragraph or indent < margin + 4:
            skip = bool(DIRECTIVE.match(shown))
            if CONTAINER.match(shown):
                margin = indent + 4
        in_paragraph = bool(shown.strip()) and not skip
        if skip:
            yield start, position
            start = position + len(line)
        position += len(line) + 1
    yield start, len(text)
