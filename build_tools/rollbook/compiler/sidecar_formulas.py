"""Reads one formula of the sidecar, and finds the name that each of its terms stands for."""

from collections.abc import Mapping
from typing import NamedTuple

from rollbook.compiler.draft import Draft
from rollbook.compiler.rows.terms import as_single_terms, columns_in, columns_of, is_path, path_of
from rollbook.compiler.sidecar import Place
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import Field
from rollbook.engine.model.paths import read_path
from rollbook.text.find.formulas import read_sum
from rollbook.text.names import identifier


class ReadFormula(NamedTuple):
    formula: str  # with each name in braces: "2d6 + {wits}"
    needs: list[str]  # the fields, stats and inputs that it names, each once
    rolls: bool


def read_formula(
    draft: Draft, place: Place, text: str, inputs: Mapping[str, Field] = {}, each: str = ""
) -> ReadFormula:
    """The formula at a place in the sidecar. Raises DesignError if any term is not a number.

    A term is an input, a declared number, a path into records, or a column of `each`.
    """

    def named(term: str) -> str | None:
        return identifier(term) if identifier(term) in inputs else draft.named(term)

    def is_known(term: str) -> bool:
        return bool(named(term)) or is_path(draft, term, each)

    try:
        sum_ = read_sum(as_single_terms(text), is_known)
    except Refusal as refusal:
        problem = f"This formula cannot be read. {refusal}"
        advice = "Write it like floor((Strength + Level) / 2) + 8."
        raise draft.sidecar.error(place, problem, advice) from None
    names = []
    for term in sum_.terms:
        if identifier(term) not in inputs and (path := path_of(draft, place, term, each)):
            names.append(path)
            continue
        if not (name := named(term)):
            known = [*columns_of(draft, each), *draft.values]
            advice = f'{nearest(identifier(term), known)} Or add it under "fields".'
            raise draft.sidecar.error(place, f'"{term}" is no field or stat.', advice)
        field = inputs.get(name) or draft.fields.get(name)
        if field and not field.is_number:
            examples = {"rows": f"Try count({term}).", "pick": f"Name a column, as in {term}.cost."}
            advice = examples.get(field.type, "Use a calculator for it.")
            raise draft.sidecar.error(place, f'"{term}" is no number.', advice)
        names.append(name)
    formula = sum_.named(names)
    needs = dict.fromkeys(read_path(name).name for name in names)
    has_dice = any(column.type == "dice" for column in columns_in(draft, formula, each).values())
    return ReadFormula(formula, list(needs), sum_.rolls or has_dice)
