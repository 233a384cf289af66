"""Declares what is worked out or done for each row: its further columns, and its actions."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from rollbook.compiler.draft import Draft
from rollbook.compiler.rows.fields import column_label, long_form
from rollbook.compiler.rows.terms import columns_in, numbers_chosen, require_column
from rollbook.compiler.sidecar import Place
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.compiler.signatures import Signature
from rollbook.engine.errors import DesignError
from rollbook.engine.model.game import NEW, ROW, Action, Stat
from rollbook.engine.rows.fields import RecordField, RowInput
from rollbook.text.names import label_for

Wired = TypeVar("Wired", Stat, Action)


def attach_functions(draft: Draft, functions: Mapping[str, Signature]) -> None:
    """A stat that takes a Row becomes a column, and an action that does is done for one row."""
    for name, function in functions.items():
        section = "actions" if function.kind == "action" else "stats"
        given = draft.sidecar.section(section).get(name, {})
        rows = [each for each in function.rows if each not in draft.fields]
        if len(rows) > 1 or (rows and (name == NEW or function.kind in ("check", "table"))):
            problem = f'"{name}" cannot take the Row "{rows[-1]}".'
            advice = "A stat or an action takes one row. For a pick, use the field's name."
            raise DesignError(function.file, function.line, problem, advice)
        if not rows:
            if "each" in given:
                advice = 'Give its function a parameter such as "item: Row".'
                raise draft.sidecar.error((section, name), f'"{name}" takes no row.', advice)
            continue
        field = _field_for(draft, (section, name, "each"), given, function)
        needs = [need for need in function.needs if need != rows[0]]
        if section == "stats":
            del draft.origins[name]
            _add_column(draft, field.name, draft.stats.pop(name)._replace(needs=needs, row=rows[0]))
        else:
            action = draft.actions[name]
            inputs = [RowInput(rows[0], label_for(rows[0])), *action.inputs]
            draft.actions[name] = action._replace(needs=needs, inputs=inputs, each=field.name)


def name_worked_columns(draft: Draft) -> None:
    """Before any formula is read, so that any may use them."""
    for name, place, given in _written_columns(draft):
        label = column_label(draft.sidecar, place, given)
        _add_column(draft, name, Stat(str(place[-1]), label, row=ROW))


def finish_rows(draft: Draft) -> None:
    """Read the columns' formulas, and work out what each action wants of a row."""
    for name, place, given in _written_columns(draft):
        _read_column(draft, name, place, given["formula"])
    for name, stat in draft.stats.items():
        draft.stats[name] = _with_chosen_numbers(draft, stat, "")
    for name, action in draft.actions.items():
        action = _with_chosen_numbers(draft, action, action.each)
        draft.actions[name] = _with_wants(draft, action) if action.each else action
        if not action.each and "with" in draft.sidecar.section("actions").get(name, {}):
            problem = 'Only an action for each row has "with".'
            raise draft.sidecar.error(("actions", name, "with"), problem, 'Add "each".')
    # Rolling afresh keeps the reader's own rows, unless it would add to them.
    generator = draft.actions.get(NEW)
    filled = {action.field for action in draft.actions.values()}
    filled.update(generator.needs if generator else ())
    for name, field in draft.fields.items():
        if isinstance(field, RecordField) and name not in filled:
            draft.fields[name] = field.replace(survives_reroll=True)


def _field_for(
    draft: Draft, place: Place, given: Mapping[str, Any], function: Signature
) -> RecordField:
    lists = {
        name: field
        for name, field in draft.fields.items()
        if isinstance(field, RecordField) and field.type == "rows"
    }
    if "each" in given:
        draft.sidecar.require(place, given["each"], lists, 'field with "rows"')
        return lists[given["each"]]
    if len(lists) != 1:
        problem = f'"{place[1]}" takes a Row, but of which field?'
        advice = f'In the sidecar, give it "each" under "{place[0]}".'
        raise DesignError(function.file, function.line, problem, advice)
    return next(iter(lists.values()))


def _written_columns(draft: Draft) -> Iterator[tuple[str, Place, dict[str, Any]]]:
    for name, field in draft.sidecar.section("fields").items():
        for section in ("rows", "columns"):
            for key, column in field.get(section, {}).items():
                if "formula" in (given := long_form(column)):
                    yield name, ("fields", name, section, key), given


def _add_column(draft: Draft, name: str, stat: Stat) -> None:
    field = draft.fields[name]
    assert isinstance(field, RecordField)
    if stat.name in field.cells:
        problem = f'"{stat.name}" is both a column of "{name}" and a stat of its rows.'
        raise DesignError(*draft.origins[name], problem, "Rename one of them.")
    draft.fields[name] = field.replace(worked={**field.worked, stat.name: stat})


def _read_column(draft: Draft, name: str, place: Place, text: str) -> None:
    field, key, place = draft.fields[name], str(place[-1]), (*place, "formula")
    assert isinstance(field, RecordField)
    formula, needs, rolls = read_formula(draft, place, text, each=name)
    if rolls:
        advice = f'Make it an action with "each: {name}".'
        raise draft.sidecar.error(place, "A column never rolls dice.", advice)
    for other, stat in field.worked.items():
        if f"{{{ROW}.{other}}}" in formula and not (stat.formula or stat.module):
            problem = f'"{key}" uses "{other}", which is not worked out before it.'
            raise draft.sidecar.error(place, problem, "Use only the columns above it.")
    stat = field.worked[key]._replace(formula=formula, needs=[n for n in needs if n != ROW])
    _add_column(draft, name, _with_chosen_numbers(draft, stat, name))


def _with_chosen_numbers(draft: Draft, wired: Wired, each: str) -> Wired:
    """A formula that uses a choice among numbers may need any of them."""
    columns = columns_in(draft, _formulas(wired), each).values()
    chosen = (name for column in columns for name in numbers_chosen(draft, column))
    more: list[str] = [name for name in dict.fromkeys(chosen) if name not in wired.needs]
    if not more:
        return wired
    return wired._replace(needs=[*wired.needs, *more], optional=[*wired.optional, *more])


def _with_wants(draft: Draft, action: Action) -> Action:
    """A row has the action if it has what `with` lists, and the formula's dice and choices."""
    place = ("actions", action.name, "with")
    listed = draft.sidecar.section("actions").get(action.name, {}).get("with", ())
    wants = [require_column(draft, place, action.each, words) for words in listed]
    for path, column in columns_in(draft, _formulas(action), action.each).items():
        if path.startswith(f"{ROW}.") and column.type in ("dice", "choice"):
            wants.append(column.name)
    row, *others = action.inputs
    return action._replace(inputs=[row.replace(wants=list(dict.fromkeys(wants))), *others])


def _formulas(wired: Stat | Action) -> str:
    return wired.formula + (wired.aim.hit if isinstance(wired, Action) and wired.aim else "")
