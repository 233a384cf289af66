"""Turns the sidecar's formulas into stats and actions, along with those detected in the text."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.compiler import aims
from rollbook.compiler.chapters import Chapter
from rollbook.compiler.declarations import detailed
from rollbook.compiler.draft import Draft
from rollbook.compiler.rows.terms import as_single_terms, columns_in, columns_of, is_path, path_of
from rollbook.compiler.sidecar import Place
from rollbook.compiler.text_formulas import detect
from rollbook.compiler.verdicts import read_bands, read_target
from rollbook.engine.dice import odds
from rollbook.engine.dice.adjusting import target_of
from rollbook.engine.dice.tree import Total
from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.model.fields import ChoiceField, Field, NumberField
from rollbook.engine.model.game import ROW, Stat
from rollbook.engine.model.paths import read_path
from rollbook.engine.model.sheet import with_any_numbers
from rollbook.engine.rows.fields import RowInput
from rollbook.text.find.formulas import read_sum
from rollbook.text.names import identifier, label_for


def declare_formulas(draft: Draft, chapters: Sequence[Chapter]) -> None:
    sidecar = draft.sidecar
    written = {n: given for n, given in sidecar.section("stats").items() if "formula" in given}
    for name, given in written.items():
        if "each" in given:
            advice = f'Put it among the columns of "{given["each"]}".'
            raise sidecar.error(("stats", name, "each"), 'A stat\'s formula has no "each".', advice)
        draft.claim(name, draft.declared("stats", name))
        draft.stats[name] = Stat(name, sidecar.label("stats", name), about=given.get("about", ""))
        draft.spell(name, draft.stats[name].label, *given.get("also", ()))
    detect(draft, chapters)
    for name, given in written.items():
        formula, needs, rolls = read_formula(draft, ("stats", name, "formula"), given["formula"])
        if rolls:
            advice = 'Move it to "actions", or make it a field with a "roll".'
            raise sidecar.error(("stats", name, "formula"), "A stat never rolls dice.", advice)
        draft.stats[name] = draft.stats[name]._replace(formula=formula, needs=needs)
    for field in draft.fields.values():
        if field.roll:
            _declare_roll(draft, field)
    for name, given in sidecar.section("actions").items():
        if "formula" in given:
            _declare_action(draft, name, given)
        elif "bands" in given or "target" in given:
            problem = "Only an action with a formula has bands or a target."
            raise sidecar.error(("actions", name), problem, "Give its Outcome a verdict.")
        elif keys := sorted(aims.KEYS & given.keys()):
            problem = f'Only an action with a formula has "{keys[0]}".'
            advice = "Return Outcome(...).on(target, ...) from its function."
            raise sidecar.error(("actions", name, keys[0]), problem, advice)


def _declare_roll(draft: Draft, field: Field) -> None:
    place, name = ("fields", field.name, "roll"), f"roll_{field.name}"
    if field.type in ("text", "notes", "faces"):
        advice = "Remove the roll, or let a calculator's new_character fill it."
        raise draft.sidecar.error(place, f"A roll cannot fill a {field.type} field.", advice)
    formula, needs, _ = read_formula(draft, place, field.roll)
    is_drawn = isinstance(field, ChoiceField) and field.table
    for total in () if needs or is_drawn else _telling_totals(formula):
        try:
            field.rolled(total)
        except Refusal as misfit:
            problem = f"{field.roll} can come to {total}, but: {misfit}"
            advice = "Change the field, or bound the roll with min(), max() or floor()."
            raise draft.sidecar.error(place, problem, advice) from None
    draft.claim(name, draft.declared("fields", field.name))
    draft.add_roll(name, f"Roll {field.label}", formula, needs, field.name)


def _telling_totals(expression: str) -> list[Total]:
    """The lowest, the highest, and one that is not whole, so far as the odds can tell."""
    if target_of(expression):
        return [0, 1]
    try:
        totals = list(odds(expression).weights)
    except Refusal:
        return []
    return [totals[0], totals[-1], *[total for total in totals if total.denominator > 1][:1]]


def _declare_action(draft: Draft, name: str, given: Mapping[str, Any]) -> None:
    sidecar, place = draft.sidecar, ("actions", name)
    inputs = {
        key: detailed(sidecar, (*place, "inputs", key), NumberField(key, label_for(key)), details)
        for key, details in given.get("inputs", {}).items()
    }
    if each := given.get("each", ""):
        lists = [key for key, field in draft.fields.items() if field.type == "rows"]
        sidecar.require((*place, "each"), each, lists, 'field with "rows"')
    formula, terms, _ = read_formula(draft, (*place, "formula"), given["formula"], inputs, each)
    is_compared = _has_target(formula)
    if is_compared + ("target" in given) + ("bands" in given) > 1:
        raise sidecar.error(
            place, f'"{name}" has two ways to get its verdict.', "Keep the bands or one target."
        )
    if "target" in given:
        sign, written = read_target(given["target"])
        target, more_terms, rolls = read_formula(draft, (*place, "target"), written, inputs, each)
        if rolls:
            advice = "To oppose two rolls, subtract one in the formula and use a target of 1."
            raise sidecar.error(
                (*place, "target"), "A target is a number or a sum, with no dice.", advice
            )
        formula, terms = f"({formula}){sign}{target}", list(dict.fromkeys(terms + more_terms))
    hit, hit_terms = "", list[str]()
    if "hit" in given:
        written = aims.as_check(given["hit"])
        hit, hit_terms, _ = read_formula(draft, (*place, "hit"), written, inputs, each)
        terms = list(dict.fromkeys(terms + hit_terms))
    if each:
        inputs, terms = {ROW: RowInput(ROW, draft.fields[each].label), **inputs}, [ROW, *terms]
    for unused in sorted(inputs.keys() - terms):
        line = sidecar.line((*place, "inputs", unused))
        draft.notes.append(f'{sidecar.path}:{line}: The formula does not use the input "{unused}".')
    draft.claim(name, draft.declared(*place))
    needs = [term for term in terms if term not in inputs]
    draft.add_roll(name, sidecar.label(*place), formula, needs, "")
    used = [control for key, control in inputs.items() if key in terms]
    action = draft.actions[name]._replace(
        about=given.get("about", ""), inputs=used, each=each, bands=read_bands(sidecar, name)
    )
    draft.actions[name] = aims.aimed(draft, action, hit, bool(hit) and _has_target(hit))


def _has_target(formula: str) -> bool:
    return bool(target_of(with_any_numbers(formula)))


def read_formula(
    draft: Draft, place: Place, text: str, inputs: Mapping[str, Field] = {}, each: str = ""
) -> tuple[str, list[str], bool]:
    """A formula in the sidecar with its terms in braces, the names that it needs, and if it rolls.

    A term is an input, a declared number, a path into records, or a column of `each`.
    """

    def named(term: str) -> str | None:
        return identifier(term) if identifier(term) in inputs else draft.named(term)

    def is_known(term: str) -> bool:
        return bool(named(term)) or is_path(draft, term, each)

    try:
        sum_ = read_sum(as_single_terms(text), is_known)
    except Refusal as refusal:
        advice = "Write it like floor((Strength + Level) / 2) + 8."
        raise draft.sidecar.error(
            place, f"This formula cannot be read. {refusal}", advice
        ) from None
    names = []
    for term in sum_.terms:
        if identifier(term) not in inputs and (path := path_of(draft, place, term, each)):
            names.append(path)
            continue
        if not (name := named(term)):
            known = [*columns_of(draft, each), *draft.values]
            advice = f'{nearest(identifier(term), known)} Or add it under "fields".'
            raise draft.sidecar.error(place, f'"{term}" is no field or stat.', advice)
        if not (inputs[name].is_number if name in inputs else draft.is_number(name)):
            examples = {"rows": f"Try count({term}).", "pick": f"Name a column, as in {term}.cost."}
            advice = examples.get(
                (inputs.get(name) or draft.fields[name]).type, "Use a calculator for it."
            )
            raise draft.sidecar.error(place, f'"{term}" is no number.', advice)
        names.append(name)
    formula = sum_.named(names)
    needs = dict.fromkeys(read_path(name).name for name in names)
    has_dice = any(column.type == "dice" for column in columns_in(draft, formula, each).values())
    return formula, list(needs), sum_.rolls or has_dice
