"""Tables with bars between their cells, with no cell lost."""

import re

from markdown_it.rules_block import StateBlock, table

from rollbook.text.readers.markdown.line_rules import row_text

# A bar inside code or a wikilink parts no cells.
CELL_PARTS = re.compile(r"\\.|`[^`]*+`|\[\[[^\[\]]*+\]\]|[^\\`|\[]+|.")
ROW = re.compile(r"\|.*\|.*")
# Under the header. Homebrewery may give widths in it.
RULE = re.compile(r"(?=.*-)(?:[-:|+ ]|\d+%(?= *-))+")
INNER_RULE = re.compile(r":?[-=+]{4,}:?|:-+:?|-+:")  # A cell may well hold just a dash or three.
SIDES = {(True, True): "center", (True, False): "left", (False, True): "right", (False, False): ""}


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it's rule finds where a table ends. Its rows are cut here, so no cell is lost."""
    count = len(state.tokens)
    if not (table(state, start, end, silent) or (not silent and _bare_rows(state, start, end))):
        return False
    if not silent:
        del state.tokens[count:]
        lines = [row_text(state, row) for row in range(start, state.line)]
        rows = list(map(_cells, lines))
        head = rows.pop(0) if RULE.fullmatch(lines[1]) else []
        rule = rows.pop(0) if any(map(RULE.fullmatch, lines[:2])) else []
        rows = [row for row in rows if not all(map(INNER_RULE.fullmatch, row))]
        sides = [SIDES[cell.startswith(":"), cell.endswith(":")] for cell in rule]
        push_table(state, start, head, rows, sides)
    return True


def _bare_rows(state: StateBlock, start: int, end: int) -> bool:
    """Match two or more rows with no proper header, as Jekyll and Homebrewery allow."""
    row = start
    while row < end and not state.is_code_block(row) and ROW.fullmatch(row_text(state, row)):
        row += 1
    if row - start > 1:
        state.line = row
    return row - start > 1


def push_table(
    state: StateBlock, start: int, head: list[str], rows: list[list[str]], sides: list[str]
) -> None:
    """One token for a table of any kind, with the Markdown of each cell."""
    token = state.push("table", "table", 0)
    token.map = [start, state.line]
    token.meta = {"head": head, "rows": rows, "sides": sides}


def _cells(line: str) -> list[str]:
    cells: list[list[str]] = [[]]
    for part in CELL_PARTS.findall(line.removeprefix("|")):
        if part == "|":
            cells.append([])
        else:
            cells[-1].append(part)
    filled = cells if cells[-1] else cells[:-1]
    return ["".join(parts).strip().replace("\\|", "|") for parts in filled]
