"""Declares the sidecar's actions that have a formula, with their inputs, verdicts and aims."""

from collections.abc import Mapping
from typing import Any

from rollbook.compiler import aims
from rollbook.compiler.declarations import with_settings
from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar import Place
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.compiler.verdicts import read_bands, read_target
from rollbook.engine.dice.adjusting import target_of
from rollbook.engine.model.fields import Field, NumberField
from rollbook.engine.model.game import ROW
from rollbook.engine.model.sheet import with_any_numbers
from rollbook.engine.rows.fields import RowInput
from rollbook.text.names import label_for


def declare_formula_actions(draft: Draft) -> None:
    """Raises DesignError if a calculator's action has a key that only a formula can use."""
    sidecar = draft.sidecar
    for name, given in sidecar.section("actions").items():
        if "formula" in given:
            _declare(draft, name, given)
        elif "bands" in given or "target" in given:
            problem = "Only an action with a formula has bands or a target."
            raise sidecar.error(("actions", name), problem, "Give its Outcome a verdict.")
        elif keys := sorted(aims.KEYS & given.keys()):
            problem = f'Only an action with a formula has "{keys[0]}".'
            advice = "Return Outcome(...).on(target, ...) from its function."
            raise sidecar.error(("actions", name, keys[0]), problem, advice)


def _declare(draft: Draft, name: str, given: Mapping[str, Any]) -> None:
    sidecar, place = draft.sidecar, ("actions", name)
    inputs: dict[str, Field] = {}
    for key, settings in given.get("inputs", {}).items():
        plain = NumberField(key, label_for(key))
        inputs[key] = with_settings(sidecar, (*place, "inputs", key), plain, settings)
    if each := given.get("each", ""):
        lists = [key for key, field in draft.fields.items() if field.type == "rows"]
        sidecar.require((*place, "each"), each, lists, 'field with "rows"')
    formula, terms = _formula_with_target(draft, place, given, inputs)
    hit = ""
    if "hit" in given:
        written = aims.as_check(given["hit"])
        hit, hit_terms, _ = read_formula(draft, (*place, "hit"), written, inputs, each)
        terms += hit_terms
    terms = list(dict.fromkeys(terms))
    if each:
        inputs = {ROW: RowInput(ROW, draft.fields[each].label), **inputs}
        terms = [ROW, *terms]
    for unused in sorted(inputs.keys() - terms):
        origin = (sidecar.path, sidecar.line((*place, "inputs", unused)))
        draft.note(origin, f'The formula does not use the input "{unused}".')
    draft.claim(name, draft.declared(*place))
    needs = [term for term in terms if term not in inputs]
    draft.add_roll(name, sidecar.label(*place), formula, needs, "")
    used = [control for key, control in inputs.items() if key in terms]
    action = draft.actions[name]._replace(
        about=given.get("about", ""), inputs=used, each=each, bands=read_bands(sidecar, name)
    )
    draft.actions[name] = aims.aimed(draft, action, hit, bool(hit) and _has_target(hit))


def _formula_with_target(
    draft: Draft, place: Place, given: Mapping[str, Any], inputs: Mapping[str, Field]
) -> tuple[str, list[str]]:
    """The action's formula, compared with its `target` if it has one, and the names in both."""
    sidecar, each = draft.sidecar, given.get("each", "")
    formula, terms, _ = read_formula(draft, (*place, "formula"), given["formula"], inputs, each)
    if _has_target(formula) + ("target" in given) + ("bands" in given) > 1:
        problem = f'"{place[-1]}" has two ways to get its verdict.'
        raise sidecar.error(place, problem, "Keep the bands or one target.")
    if "target" not in given:
        return formula, terms
    sign, written = read_target(given["target"])
    target, target_terms, rolls = read_formula(draft, (*place, "target"), written, inputs, each)
    if rolls:
        problem = "A target is a number or a sum, with no dice."
        advice = "To oppose two rolls, subtract one in the formula and use a target of 1."
        raise sidecar.error((*place, "target"), problem, advice)
    return f"({formula}){sign}{target}", terms + target_terms


def _has_target(formula: str) -> bool:
    return bool(target_of(with_any_numbers(formula)))
