"""Declares all that has a formula: the sidecar's stats, rolls and actions, and the text's lines."""

from collections.abc import Sequence

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.draft import Draft
from rollbook.compiler.formula_actions import declare_formula_actions
from rollbook.compiler.sidecar_formulas import read_formula
from rollbook.compiler.text_formulas import declare_text_formulas
from rollbook.engine.dice import odds
from rollbook.engine.dice.adjusting import target_of
from rollbook.engine.dice.tree import Total
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import ChoiceField, Field
from rollbook.engine.model.game import Stat


def declare_formulas(draft: Draft, chapters: Sequence[Chapter]) -> None:
    """The sidecar's stats are named first and read last, so that they and the text's can mix."""
    stats = _name_stats(draft)
    declare_text_formulas(draft, chapters)
    for name, text in stats.items():
        _read_stat(draft, name, text)
    for field in draft.fields.values():
        if field.roll:
            _declare_roll(draft, field)
    declare_formula_actions(draft)


def _name_stats(draft: Draft) -> dict[str, str]:
    """Declare each stat that has a formula in the sidecar. Returns the formulas, still unread."""
    sidecar, formulas = draft.sidecar, {}
    for name, given in sidecar.section("stats").items():
        if "formula" not in given:
            continue
        if "each" in given:
            advice = f'Put it among the columns of "{given["each"]}".'
            raise sidecar.error(("stats", name, "each"), 'A stat\'s formula has no "each".', advice)
        draft.claim(name, draft.declared("stats", name))
        draft.stats[name] = Stat(name, sidecar.label("stats", name), about=given.get("about", ""))
        draft.spell(name, draft.stats[name].label, *given.get("also", ()))
        formulas[name] = given["formula"]
    return formulas


def _read_stat(draft: Draft, name: str, text: str) -> None:
    place = ("stats", name, "formula")
    formula, needs, rolls = read_formula(draft, place, text)
    if rolls:
        advice = 'Move it to "actions", or make it a field with a "roll".'
        raise draft.sidecar.error(place, "A stat never rolls dice.", advice)
    draft.stats[name] = draft.stats[name]._replace(formula=formula, needs=needs)


def _declare_roll(draft: Draft, field: Field) -> None:
    """The action that rolls a field. Raises DesignError if a total might not fit the field."""
    place, name = ("fields", field.name, "roll"), f"roll_{field.name}"
    if field.type in ("text", "notes", "faces"):
        advice = "Remove the roll, or let a calculator's new_character fill it."
        raise draft.sidecar.error(place, f"A roll cannot fill a {field.type} field.", advice)
    formula, needs, _ = read_formula(draft, place, field.roll)
    is_drawn = isinstance(field, ChoiceField) and field.table
    for total in () if needs or is_drawn else _totals_to_try(formula):
        try:
            field.rolled(total)
        except Refusal as misfit:
            problem = f"{field.roll} can come to {total}, but: {misfit}"
            advice = "Change the field, or bound the roll with min(), max() or floor()."
            raise draft.sidecar.error(place, problem, advice) from None
    draft.claim(name, draft.declared("fields", field.name))
    draft.add_roll(name, f"Roll {field.label}", formula, needs, field.name)


def _totals_to_try(expression: str) -> list[Total]:
    """The lowest, the highest, and any one that is not whole. None if the roll has no odds."""
    if target_of(expression):
        return [0, 1]
    try:
        totals = list(odds(expression).weights)
    except Refusal:
        return []
    return [totals[0], totals[-1], *[total for total in totals if total.denominator > 1][:1]]
