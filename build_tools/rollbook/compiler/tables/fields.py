"""Fields whose choices and roll come from one of the text's roll tables."""

from collections.abc import Mapping
from typing import Any

from rollbook.compiler.draft import Draft
from rollbook.compiler.tables.gathering import Tables
from rollbook.compiler.tables.loops import leads_to
from rollbook.compiler.tables.sources import Source
from rollbook.engine.display import listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import ChoiceField, field_of, settings_of
from rollbook.engine.model.game_json import to_json
from rollbook.engine.tables.drawing import Task, column_of
from rollbook.engine.tables.model import Cell
from rollbook.engine.tables.names import Misnamed, find_table
from rollbook.text.names import unused


def fill_from_tables(draft: Draft, tables: Tables) -> None:
    """Make a choice of each field that names a table."""
    sidecar = draft.sidecar
    for name, given in sidecar.section("fields").items():
        if "column" in given and "table" not in given:
            problem = 'A field with no "table" takes no "column".'
            raise sidecar.error(("fields", name, "column"), problem, "Name its table too.")
        if "table" not in given or (name in draft.drawn):
            continue
        place = ("fields", name, "table")
        source, column = source_of(draft, tables, name, given)
        table = source.table
        if table.way == "one column" and not column:
            column = table.lookups[0].name
            words = f'"{name}" is read in the column "{column}". Say so, or another, with "column".'
            draft.notes.append(f"{sidecar.path}:{sidecar.line(place)}: {words}")
        try:
            task = column_of(table, column) if column else Task(table, table.lookups[0])
        except Refusal as refusal:
            raise sidecar.error(("fields", name, "column"), str(refusal), "Mend it.") from None
        cells = _first_cells(task)
        choices: dict[str, str] = {}
        for words in map(_words, cells):
            choices[unused(words, choices, " ")] = words
        pieces = [piece for cell in cells if not isinstance(cell, str) for piece in cell]
        varies = any(piece.kind not in ("words", "button") for piece in pieces)
        drawn: dict[str, Any] = {"type": "choice", "choices": choices}
        drawn |= {"table": table.id, "column": column}
        drawn["takes_any"] = varies or (len(table.lookups) > 1 and not column)
        drawn["roll"] = task.lookup.dice[0]
        draft.fields[name] = field_of(settings_of(draft.fields[name]) | drawn)


def await_modifiers(draft: Draft, tables: Tables) -> None:
    """A field whose table is rolled with another value is rolled after that one."""
    modifiers = {source.table.id: source.table.modifier for source in tables.sources}
    for name, action in draft.actions.items():
        field = draft.fields.get(action.field)
        modifier = modifiers.get(field.table) if isinstance(field, ChoiceField) else None
        if modifier and modifier.value:
            draft.actions[name] = action._replace(needs=[modifier.value, *action.needs])


def tables_of_fields(draft: Draft, tables: Tables) -> dict[str, Any]:
    """As JSON by id, those that fields roll or lead to. A page's first forecast draws on them."""
    everything = {table.id: table for table in tables.everything}
    due = [each.table for each in draft.fields.values() if isinstance(each, ChoiceField)]
    needed: dict[str, Any] = {}
    while due:
        if (id_ := due.pop()) and id_ not in needed:
            needed[id_] = to_json(everything[id_])
            due += leads_to(everything[id_])
    return needed


def source_of(
    draft: Draft, tables: Tables, name: str, given: Mapping[str, Any]
) -> tuple[Source, str]:
    """The field's table, and the column that it asks for, if any."""
    sidecar, place = draft.sidecar, ("fields", name, "table")
    if clash := sorted(given.keys() & {"choices", "roll", "type", "default"}):
        problem = f'A field with a table takes no "{clash[0]}".'
        raise sidecar.error(place, problem, "Remove one of them.")
    try:
        found = find_table(tables.names, given["table"])
    except Misnamed as error:
        raise sidecar.error(place, error.problem, error.advice) from None
    sources = {source.table.id: source for source in tables.sources}
    if found.id not in sources:
        section = next(each for each in tables.generators.values() if each.id == found.id)
        names = listing([f'"{sources[id_].table.name}"' for id_ in section.members], "or")
        raise sidecar.error(place, f'"{given["table"]}" has several tables.', f"Write {names}.")
    source = sources[found.id]
    if source.reading.problems:
        problem = f'The table "{found.name}" cannot be rolled on. {source.reading.problems[0]}'
        raise sidecar.error(place, problem, "Mend the table.")
    return source, given.get("column", found.column)


def _first_cells(task: Task) -> list[Cell]:
    """Of each result, in the order of its totals."""
    cells = []
    for entry in sorted(task.lookup.entries, key=lambda entry: entry.totals[0][0][0] or 0):
        labelled = zip(task.lookup.labels, entry.cells, strict=True)
        wanted = (cell for label, cell in labelled if cell and task.label in ("", label))
        cells.append(next(wanted, "—"))
    return cells


def _words(cell: Cell) -> str:
    return cell if isinstance(cell, str) else "".join(piece.words for piece in cell)
