"""Makes the sidecar's picks and rows, with their columns."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.compiler.catalogues.gathering import Catalogues
from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.compiler.text_rolls import TextRolls
from rollbook.engine.display import jsonable, spell
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.catalogues import Catalogue, find_record, record_key
from rollbook.engine.model.fields import Field
from rollbook.engine.rows.columns import COLUMN_TYPES
from rollbook.engine.rows.fields import PickField, RecordField, RowsField
from rollbook.engine.rows.filling import from_record
from rollbook.engine.rows.stored import PRESET, SOURCE, first_dice
from rollbook.text.names import identifier, label_for

MOST_COLUMNS = 40
MOST_NAMES = 2_000  # for a pick, whose list is in the page
TAKEN = ("id", "name", "notes", SOURCE, PRESET)  # the keys that every row has
LONGEST_LINE = 80
USES = "uses"
USUAL_DICE = (4, 6, 8, 10, 12)

SHARED_KEYS = {"label", "type", "hint", "outside", "was", "also", "term", "table", "column"}
KEYS = {
    "pick": {*SHARED_KEYS, "pick", "columns", "roll", "default", "fills"},
    "rows": {*SHARED_KEYS, "rows", "from", "start"},
}


def kind_of(given: Mapping[str, Any]) -> str:
    """Whether the sidecar makes a field a "pick" or "rows". Empty if it is neither."""
    return next((kind for kind in KEYS if kind in given or given.get("type") == kind), "")


def declare_record_fields(draft: Draft, catalogues: Catalogues, rolls: TextRolls) -> None:
    sidecar = draft.sidecar
    for name, given in sidecar.section("fields").items():
        place, kind = ("fields", name), kind_of(given)
        _check_keys(sidecar, place, kind, given)
        if not kind:
            continue
        settings: dict[str, Any] = {
            key: given[key] for key in ("hint", "outside", "was") if key in given
        }
        make = _pick if kind == "pick" else _rows
        field = make(sidecar, name, catalogues)
        if first_dice(field):
            settings["readings"] = _readings(sidecar, rolls)
        draft.fields[name] = field.replace(**settings)


def _readings(sidecar: Sidecar, rolls: TextRolls) -> dict[str, str]:
    """What the text's buttons roll for dice that the book reads its own way, such as "d6+d6"."""
    pairs = [f"d{first}+d{second}" for first in USUAL_DICE for second in USUAL_DICE]
    readings = {}
    for spelling in (*pairs, *sidecar.section("dice")):
        plain = spelling.replace(" ", "").lower()
        for roll in rolls.in_text(spelling):
            if roll.end - roll.start == len(spelling) and roll.notation.replace(" ", "") != plain:
                readings[plain] = roll.notation
    return readings


def _check_keys(sidecar: Sidecar, place: Place, kind: str, given: Mapping[str, Any]) -> None:
    if kind:
        for key in given:
            if key not in KEYS[kind] or given.get("type", kind) != kind or place[1] == "name":
                problem = f'"{key}" does not go with "{kind}" here.'
                raise sidecar.error(
                    (*place, key), problem, nearest(key, sorted(KEYS[kind] - {key}))
                )
        return
    for key, owner in (("from", "rows"), ("start", "rows"), ("columns", "pick"), ("fills", "pick")):
        if key in given:
            problem = f'Only a field with "{owner}" has "{key}".'
            raise sidecar.error((*place, key), problem, f'Add "{owner}", or remove it.')


def _rows(sidecar: Sidecar, name: str, catalogues: Catalogues) -> RecordField:
    place, given = ("fields", name), sidecar.section("fields")[name]
    sources = given.get("from", [])
    found = [
        catalogues.require(sidecar, (*place, "from", index), each)
        for index, each in enumerate(sources)
    ]
    field = RowsField(name, sidecar.label("fields", name), catalogues=sources)
    return _with_columns(sidecar, (*place, "rows"), field, given.get("rows", {}), found)


def _pick(sidecar: Sidecar, name: str, catalogues: Catalogues) -> RecordField:
    place, given = ("fields", name), sidecar.section("fields")[name]
    field: RecordField = PickField(
        name, sidecar.label("fields", name), fills=given.get("fills", [])
    )
    if not given.get("pick"):
        for key in given.keys() & {"roll", "table", "default"}:
            problem = f'"{name}" has no catalogue for its "{key}".'
            raise sidecar.error((*place, key), problem, 'Name one with "pick".')
        return _with_columns(sidecar, (*place, "columns"), field, given.get("columns", {}), [])
    catalogue = catalogues.require(sidecar, (*place, "pick"), given["pick"])
    names = list(dict.fromkeys(record.name for record in catalogue.records))
    if len(names) > MOST_NAMES:
        problem = f"A pick chooses among up to {MOST_NAMES:,} records."
        raise sidecar.error((*place, "pick"), problem, 'Make it "rows", which are searched.')
    field = field.replace(catalogues=[given["pick"]], names=names)
    declared = given.get("columns") or _columns_in(catalogue, _drawn_keys(sidecar, name))
    field = _with_columns(sidecar, (*place, "columns"), field, declared, [catalogue])
    if not given.get("default"):
        return field
    if not (record := find_record(catalogue.records, wanted := str(given["default"]))):
        problem = f'{catalogue.name} has no "{wanted}".'
        raise sidecar.error((*place, "default"), problem, nearest(wanted, names))
    return field.replace(default=from_record(field, given["pick"], record))


def _columns_in(catalogue: Catalogue, left_out: set[str]) -> dict[str, Any]:
    """A catalogue's columns as a sidecar would declare them. Of too many, the fullest stay."""
    keys = [key for key in catalogue.columns if key not in {*TAKEN, *left_out}]
    fullest = sorted(keys, key=lambda key: -sum(key in each.values for each in catalogue.records))
    return {
        key: {"label": column.label, "type": _type_in(catalogue, key)}
        for key, column in catalogue.columns.items()
        if key in fullest[:MOST_COLUMNS]
    }


def _type_in(catalogue: Catalogue, key: str) -> str:
    """The type of column for one of a catalogue's. A list is text, and long text is notes."""
    if (type_ := catalogue.columns[key].type) not in ("text", "list"):
        return type_
    lengths = (len(spell(record.values.get(key))) for record in catalogue.records)
    return "notes" if max(lengths) > LONGEST_LINE else "text"


def _drawn_keys(sidecar: Sidecar, pick: str) -> set[str]:
    """The pick's lists that other fields start from, and that it therefore need not copy."""
    paths = [
        path.partition(".")
        for given in sidecar.section("fields").values()
        for path in [given.get("table", ""), *starting_items(given)]
    ]
    return {identifier(key) for owner, _, key in paths if identifier(owner) == pick}


def starting_items(given: Mapping[str, Any]) -> list[str]:
    start = given.get("start", [])
    return [start] if isinstance(start, str) else start


def _with_columns(
    sidecar: Sidecar,
    place: Place,
    field: RecordField,
    declared: Mapping[str, Any],
    catalogues: Sequence[Catalogue],
) -> RecordField:
    """The field with its stored columns. Those with formulas wait until all names are known."""
    if len(declared) > MOST_COLUMNS:
        raise sidecar.error(place, f"The limit is {MOST_COLUMNS} columns.", "Use the notes.")
    types = {key: _type_in(each, key) for each in catalogues for key in each.columns}
    columns: dict[str, Field] = {}
    spellings: dict[str, str] = {}
    for key, short in declared.items():
        here, given = (*place, key), long_form(short)
        if key in TAKEN:
            raise sidecar.error(here, f'Every row has "{key}" already.', "Remove this column.")
        spellings |= {record_key(words): key for words in given.get("also", ())}
        if "formula" not in given:
            columns[key] = _column(sidecar, here, {"type": types.get(key, "number")} | given)
    return field.replace(columns=columns, spellings=spellings)


def long_form(column: Any) -> dict[str, Any]:
    """A column may be declared as just its type, or just its choices."""
    if isinstance(column, str):
        return {"type": column.casefold()}
    return {"choices": column} if isinstance(column, list) else dict(column)


def column_label(sidecar: Sidecar, place: Place, given: Mapping[str, Any]) -> str:
    return str(given.get("label") or label_for(sidecar.spellings.get(place, str(place[-1]))))


def _column(sidecar: Sidecar, place: Place, given: dict[str, Any]) -> Field:
    name, label = str(place[-1]), column_label(sidecar, place, given)
    if choices := given.get("choices"):
        labelled = choices if isinstance(choices, dict) else {each: each for each in choices}
        given |= {"type": "choice", "choices": labelled}
    sidecar.require(place, given["type"], COLUMN_TYPES, "type of column")
    if given["type"] == "choice" and not choices:
        raise sidecar.error(place, f'"{name}" has no choices.', f'Write "{name}: [a, b]".')
    if given["type"] == "number" and given.get("ticks", name == USES):
        given = {"min": 0, **given, "ticks": True}
    kind = COLUMN_TYPES[given["type"]]
    own = {key: value for key, value in given.items() if key not in ("type", "label", "also")}
    for key in own:
        if not hasattr(kind, key):
            raise sidecar.error((*place, key), f'A {kind.type} has no "{key}".', "Remove it.")
    column = kind(name, label, **own)
    if column.default is None:
        return column
    try:
        return column.replace(default=jsonable(column.accept(column.default)))
    except Refusal as misfit:
        raise sidecar.error((*place, "default"), str(misfit), "Change the default.") from None
