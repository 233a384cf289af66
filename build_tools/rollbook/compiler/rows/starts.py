"""Declares what a new character draws from the book: its picks, its name, and what they give."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.compiler.catalogues.gathering import Catalogues
from rollbook.compiler.draft import Draft
from rollbook.compiler.rows.fields import kind_of, starting_items
from rollbook.compiler.sidecar import Place
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.compiler.tables.fields import source_of
from rollbook.compiler.tables.gathering import Tables
from rollbook.engine.dice import odds
from rollbook.engine.display import listing
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.catalogues import Catalogue
from rollbook.engine.model.fields import NAME, NotesField, TextField, field_of, settings_of
from rollbook.engine.model.game import Action
from rollbook.engine.rows.fields import PickField, RowsField
from rollbook.engine.rows.starting import ALL_TABLES, own_tables
from rollbook.text.names import identifier

_PATH = re.compile(r"([^\W\d][\w ]*\w)\.(\w.*)")


def type_drawn_fields(draft: Draft) -> None:
    """A field whose table is a picked record's holds text. This comes before other tables."""
    for name, given in draft.sidecar.section("fields").items():
        path = _PATH.fullmatch(given.get("table", ""))
        if name == NAME.name or kind_of(given):
            draft.drawn.add(name)
        elif path and identifier(path[1]) in draft.fields:
            usual = NotesField if identifier(path[2]) == ALL_TABLES else TextField
            settings = settings_of(draft.fields[name]) | {"type": given.get("type", usual.type)}
            draft.fields[name] = field_of(settings | {"survives_reroll": False})
            draft.drawn.add(name)


def declare_starts(draft: Draft, tables: Tables, catalogues: Catalogues) -> None:
    """An action for each, which the generator runs. Picks come first."""
    sidecar = draft.sidecar
    fields = {n: given for n, given in sidecar.section("fields").items() if n in draft.drawn}
    picks = {
        name: catalogues.require(sidecar, ("fields", name, "pick"), given["pick"])
        for name, given in fields.items()
        if given.get("pick")
    }
    for name in sorted(fields, key=lambda name: name not in picks):
        given, field = fields[name], draft.fields.get(name, NAME)
        draws = _draws(draft, name, tables, picks)
        formula, needs = "", [each[1] for each in draws if each[0] == "own"]
        if name in picks and not draws and _is_rolled(given):
            draws = [["roll"]]
            formula, needs = _roll(draft, name, picks[name])
        if not draws:
            continue
        action = Action(f"roll_{name}", f"Roll {field.label}", "draw", field=name, draws=draws)
        if isinstance(field, RowsField):
            unrolled = [pick for pick in needs if f"roll_{pick}" not in draft.actions]
            action = action._replace(label=f"Take starting {field.label}", optional=unrolled)
        draft.claim(action.name, draft.declared("fields", name))
        needs = [*dict.fromkeys(needs), "dice"]
        draft.actions[action.name] = action._replace(formula=formula, needs=needs)


def _is_rolled(given: Mapping[str, Any]) -> bool:
    return given["roll"].casefold() != "none" if "roll" in given else "default" not in given


def _roll(draft: Draft, name: str, catalogue: Catalogue) -> tuple[str, list[str]]:
    count, place = len(catalogue.records), ("fields", name, "roll")
    written = draft.sidecar.section("fields")[name].get("roll", f"1d{count}" if count > 1 else "1")
    formula, needs, _ = read_formula(draft, place, written)
    try:
        totals = [] if needs else list(odds(formula).weights)
    except Refusal:
        totals = []
    for total in totals:
        if total not in range(1, count + 1):
            problem = f"{written} can come to {total}, but {catalogue.name} has {count} records."
            raise draft.sidecar.error(place, problem, 'Change it, or name a "table".')
    return formula, needs


def _draws(
    draft: Draft, name: str, tables: Tables, picks: Mapping[str, Catalogue]
) -> list[list[str]]:
    sidecar, place = draft.sidecar, ("fields", name)
    given, draws = sidecar.section("fields")[name], []
    if name == NAME.name and given.keys() - {"table", "column"}:
        advice = 'Every character has a name. Give it just a "table", or call this field otherwise.'
        raise sidecar.error(place, '"name" cannot be used as a name.', advice)
    for index, item in enumerate(starting_items(given)):
        here = (*place, "start", index)
        if item.count("(") != item.count(")"):
            advice = "Put quotes around an item that has a comma in it."
            raise sidecar.error(here, f'"{item}" has half a pair of brackets.', advice)
        path = _PATH.fullmatch(item)
        draws.append(_own(draft, here, path[1], path[2], picks) if path else ["item", item])
    path = _PATH.fullmatch(given.get("table", ""))
    if path and (identifier(path[1]) in draft.fields or picks):
        draws.append(_own(draft, (*place, "table"), path[1], path[2], picks))
    elif "table" in given:
        source, column = source_of(draft, tables, name, given)
        draws.append(["table", source.table.id, column])
    field = draft.fields.get(name, NAME)
    if draws and not isinstance(field, TextField | PickField | RowsField):
        problem = f"A record's list or table cannot fill a {field.type} field."
        raise sidecar.error((*place, "table"), problem, 'Remove its "type".')
    return draws


def _own(
    draft: Draft, place: Place, owner: str, words: str, picks: Mapping[str, Catalogue]
) -> list[str]:
    """The draw for a path such as `background.Names`. Records that lack it are reported."""
    sidecar, pick, key = draft.sidecar, identifier(owner), identifier(words)
    sidecar.require(place, pick, picks, "pick with a catalogue")
    catalogue = picks[pick]
    lacking = [
        each.name for each in catalogue.records if not (key in each.values or own_tables(each, key))
    ]
    if len(lacking) == len(catalogue.records):
        problem = f'No record of {catalogue.name} has a list or table called "{words}".'
        raise sidecar.error(place, problem, nearest(words, _what_records_have(catalogue)))
    if lacking:
        some = listing([*lacking[:5], *[f"{len(lacking) - 5} more"] * (len(lacking) > 5)])
        draft.notes.append(f'{sidecar.path}:{sidecar.line(place)}: No "{words}" is in {some}.')
    return ["own", pick, key]


def _what_records_have(catalogue: Catalogue) -> Sequence[str]:
    titles = [title for record in catalogue.records for title in record.tables]
    labels = [column.label for column in catalogue.columns.values()]
    return [*labels, *[ALL_TABLES] * bool(titles), *titles]
