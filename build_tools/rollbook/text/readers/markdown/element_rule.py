"""Finds an HTML block. It runs to its closing tag, blank lines and all, as it does in MkDocs."""

import re
from bisect import bisect_left

from markdown.util import BLOCK_LEVEL_ELEMENTS
from markdown_it.common.html_re import attribute
from markdown_it.rules_block import StateBlock

from rollbook.text.attributes import closing_tag, tag_name
from rollbook.text.readers.markdown.source import CODE

NAMES = "|".join(BLOCK_LEVEL_ELEMENTS)
TAG = re.compile(rf"(?i:<(?:{NAMES})(?:{attribute})*+\s*+/?>|</(?:{NAMES})\s*>)|<!-- *-->")
TAG_OR_CODE = re.compile(rf"(?P<tag>{TAG.pattern})|(?x:{CODE})", re.MULTILINE)
# These may go unclosed. Any other that does, as in "<object of desire>", is words.
OFTEN_UNCLOSED = {"div", "p", "center"}


def element(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The token has the element's markup and, as `info`, the rest of its last line."""
    at = state.bMarks[start] + state.tShift[start]
    if state.is_code_block(start) or not (tag := TAG.match(state.src, at)):
        return False
    stop = _ends(state).get(at, len(state.src) + 1)
    is_closed = stop <= state.eMarks[end - 1]
    if not is_closed:
        stop = tag.end()
        is_whole = tag[0].startswith(("</", "<!")) or not closing_tag(tag[0])
        if not (is_whole or "=" in tag[0] or tag_name(tag[0]) in OFTEN_UNCLOSED):
            return False
    if silent:
        return True
    last = min(bisect_left(state.eMarks, stop, start), end - 1)
    lines = state.getLines(start, last + 1, state.sCount[start], False).lstrip()
    rest = state.src[stop : state.eMarks[last]]
    token = state.push("element", tag_name(tag[0]), 0)
    token.content, token.info = lines.removesuffix(rest), rest
    token.meta = {"is_closed": is_closed}
    token.map = [start, last + 1]
    state.line = last + 1
    return True


def _ends(state: StateBlock) -> dict[int, int]:
    """Where each closed element ends, by where it starts. One pass serves a whole source."""
    if state.env.get("paired_source") is not state.src:
        ends: dict[int, int] = {}
        unclosed: dict[str, list[int]] = {}
        for match in TAG_OR_CODE.finditer(state.src):
            starts = unclosed.setdefault(tag_name(tag := match["tag"] or ""), [])
            if tag.startswith("</"):
                ends |= {starts.pop(): match.end()} if starts else {}
            elif tag_name(tag) and closing_tag(tag):
                starts.append(match.start())
        state.env.update(paired_source=state.src, element_ends=ends)
    found: dict[int, int] = state.env["element_ends"]
    return found
