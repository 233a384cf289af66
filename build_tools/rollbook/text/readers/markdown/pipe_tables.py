"""GitHub's tables, with no cell lost."""

import re

from markdown_it.rules_block import StateBlock, table

from rollbook.text.readers.markdown.line_rules import row_text

# A bar inside code or a wikilink parts no cells.
CELL_PARTS = re.compile(r"\\.|`[^`]*+`|\[\[[^\[\]]*+\]\]|[^\\`|\[]+|.")
SIDES = {(True, True): "center", (True, False): "left", (False, True): "right", (False, False): ""}


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it finds where a table ends, but drops the cells that its header does not have."""
    count = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    if not silent:
        del state.tokens[count:]
        head, rule, *rows = (_cells(row_text(state, row)) for row in range(start, state.line))
        sides = [SIDES[cell.startswith(":"), cell.endswith(":")] for cell in rule]
        push_table(state, start, head, rows, sides)
    return True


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
