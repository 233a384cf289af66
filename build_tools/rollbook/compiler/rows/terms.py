"""Reads the terms by which a formula reaches into records: `race.speed`, `sum(gear.weight)`.

In a compiled formula each is a path, which `Row.term` or `Rows.term` follows.
"""

import re

from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar import Place
from rollbook.engine.errors import nearest
from rollbook.engine.model.fields import ChoiceField, Field
from rollbook.engine.model.game import ROW
from rollbook.engine.rows.fields import RecordField
from rollbook.text.names import identifier

STEP = "__step__"  # stands for a dot or a bracket, so that a path is read as one term

_FUNCTION = re.compile(r"\b(count|sum|highest) ?\( *([^()]*?) *\)", re.IGNORECASE)
_DOT = re.compile(r"(?<=\w)\.(?=[^\W\d])")


def as_single_terms(text: str) -> str:
    """The formula with each of its paths written as one word."""

    def as_word(call: re.Match[str]) -> str:
        return f"{call[1].lower()}{STEP * 2}{call[2].replace('-', '_')}"

    return _DOT.sub(STEP, _FUNCTION.sub(as_word, text))


def is_path(draft: Draft, term: str, each: str) -> bool:
    """Whether a term is meant as one path. With a hyphen in it, it is taken for a difference."""
    field = draft.fields.get(each)
    is_column = isinstance(field, RecordField) and column_named(field, term)
    return bool(is_column) or (STEP in term and "-" not in term)


def columns_of(draft: Draft, name: str) -> list[str]:
    field = draft.fields.get(name)
    return [*field.columns, *field.worked] if isinstance(field, RecordField) else []


def path_of(draft: Draft, place: Place, term: str, each: str = "") -> str | None:
    """The path that a term stands for, if any. With `each`, a bare word may be its row's column."""
    function, _, rest = term.rpartition(STEP * 2)
    owner, _, words = rest.partition(STEP)
    if not function and not words:
        if not is_path(draft, term, each):
            return None
        return f"{ROW}.{_number(draft, place, each, term, takes_dice=True)}"
    wanted = "rows" if function else "pick"
    name = draft.named(owner) or identifier(owner)
    field = draft.fields.get(name)
    if field and field.type == "rows" and not function:
        advice = f"Write sum({owner}.{words}) or count({owner}.{words})."
        raise draft.sidecar.error(place, f'"{owner}" has many rows.', advice)
    fitting = [key for key, other in draft.fields.items() if other.type == wanted]
    draft.sidecar.require(place, name, fitting, f'field with "{wanted}"')
    if not function:
        return f"{name}.{_number(draft, place, name, words, takes_dice=True)}"
    if function == "count" and words:
        return f"{name}.count.{require_column(draft, place, name, words)}"
    if function == "count":
        return f"{name}.count"
    if not words:
        advice = f"Write it like {function}({owner}.weight)."
        raise draft.sidecar.error(place, f"{function}() needs a column.", advice)
    return f"{name}.{function}.{_number(draft, place, name, words, takes_dice=False)}"


def column_named(field: RecordField, words: str) -> str | None:
    wanted = identifier(words)
    labels = {key: each.label for key, each in field.columns.items()}
    labels |= {key: each.label for key, each in field.worked.items()}
    if wanted in labels:
        return wanted
    return next((key for key, label in labels.items() if identifier(label) == wanted), None)


def require_column(draft: Draft, place: Place, name: str, words: str) -> str:
    field = draft.fields[name]
    assert isinstance(field, RecordField)
    if key := column_named(field, words):
        return key
    advice = nearest(identifier(words), columns_of(draft, name))
    raise draft.sidecar.error(place, f'"{name}" has no column "{words}".', advice)


def _number(draft: Draft, place: Place, name: str, words: str, *, takes_dice: bool) -> str:
    """The column that the words name. Totals take neither dice nor a choice among numbers."""
    field, key = draft.fields[name], require_column(draft, place, name, words)
    assert isinstance(field, RecordField)
    column = field.columns.get(key)
    if not column or column.type in ("number", "flag"):
        return key
    if takes_dice and (column.type == "dice" or numbers_chosen(draft, column)):
        return key
    problem = f'The column "{words}" holds {column.type}, which is no number.'
    raise draft.sidecar.error(place, problem, "Change its type, or use a calculator for it.")


def numbers_chosen(draft: Draft, column: Field) -> list[str]:
    """The fields and stats that a column chooses among, if all its choices name such numbers."""
    choices = column.choices if isinstance(column, ChoiceField) else ()
    names = [name for choice in choices if (name := draft.named(choice)) and draft.is_number(name)]
    return names if len(names) == len(choices) else []


def columns_in(draft: Draft, formula: str, each: str = "") -> dict[str, Field]:
    """The stored columns of single records that a compiled formula uses, by their paths."""
    found: dict[str, Field] = {}
    for owner, key in re.findall(r"\{(\w+)\.(\w+)\}", formula):
        field = draft.fields.get(each if each and owner == ROW else owner)
        is_single = owner == ROW or (field and field.type == "pick")
        if is_single and isinstance(field, RecordField) and key in field.columns:
            found[f"{owner}.{key}"] = field.columns[key]
    return found
