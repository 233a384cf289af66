"""The lines that mean something on their own in one dialect or another.

Each becomes one token. `tree` nests what stands between the lines that open and close a box.
"""

import re

from markdown_it.rules_block import StateBlock, reference

from rollbook.text.readers.markdown import homebrewery
from rollbook.text.readers.markdown.inline_rules import ATTRIBUTE_LIST

LINES = {
    "contents": re.compile(r"\[TOC\]|\[\[_?TOC_?\]\]|\[toc\]"),
    "attributes": ATTRIBUTE_LIST,
    "block_id": re.compile(r"(\^[A-Za-z0-9-]+)"),
    "box_end": re.compile(r":{3,}"),
    "box_start": re.compile(r":{3,}+ *+([\w{].*)"),
    "abbreviation": re.compile(r"\*\[([^\]]+)\]: *(.+)"),
    # MkDocs needs no space after the signs. With one sign, it is more likely a tag or a number.
    "tight_heading": re.compile(r"(#{2,6})([^\W\d].*)"),
}
FIRST_LINE = {"tight_heading": re.compile(r"(#)([A-Z][^#]*)")}
HOMEBREWERY_LINES = {
    "layout": re.compile(rf"{homebrewery.BREAK.pattern}|\{{(?!\{{){homebrewery.LOOKS}\}}"),
    "brew_start": homebrewery.OPENING,
    "box_end": re.compile(r"\}\}"),
    "brew_definition": homebrewery.DEFINITION,
    "tight_heading": re.compile(r"(#{1,6})([^\W\d].*)"),
}
NOT_A_DEFINITION = re.compile(r"[>]|[-+*] |\d+[.)] ")
NO_ADDRESS = re.compile(r"\[[^\]]*\]: *[^\s<#/.:]+\.?(?: .*)?")


def row_text(state: StateBlock, row: int) -> str:
    """A line without its indentation, or the signs of the quotations and lists that it is in."""
    return state.src[state.bMarks[row] + state.tShift[row] : state.eMarks[row]].rstrip()


def link_definition(state: StateBlock, row: int, end: int, silent: bool) -> bool:
    """The usual rule, but not for a line such as "[Grit]: 3d6", whose words would vanish."""
    return not NO_ADDRESS.fullmatch(row_text(state, row)) and reference(state, row, end, silent)


def marker_line(state: StateBlock, row: int, end: int, silent: bool) -> bool:
    """A token, named as in the tables above, for a line that matches one of their patterns."""
    text = row_text(state, row)
    is_brew = state.env["is_homebrewery"] and not NOT_A_DEFINITION.match(text)
    if state.is_code_block(row) or not (is_brew or text.startswith(tuple("[{^:*#"))):
        return False
    tables = (HOMEBREWERY_LINES if is_brew else {}, LINES, FIRST_LINE if row == 0 else {})
    for name, pattern in (entry for table in tables for entry in table.items()):
        if match := pattern.fullmatch(text):
            if not silent:
                token = state.push(name, "", 0)
                token.map = [row, row + 1]
                token.meta = {"groups": match.groups()}
                token.meta["touches_above"] = row > 0 and not state.isEmpty(row - 1)
                state.line = row + 1
            return True
    return False
