"""Turns the sidecar's formulas into stats and actions, along with those detected in the text."""

from collections.abc import Sequence

from rollbook.engine.errors import Refusal, nearest
from rollbook.engine.game import Stat
from rollbook.site.chapters import Chapter
from rollbook.site.detecting import detect
from rollbook.site.draft import Draft
from rollbook.site.naming import identifier
from rollbook.site.sidecar import Place
from rollbook.text.formulas import read_sum


def declare_formulas(draft: Draft, chapters: Sequence[Chapter]) -> None:
    sidecar = draft.sidecar
    written = {n: given for n, given in sidecar.section("stats").items() if "formula" in given}
    for name, given in written.items():
        draft.claim(name, draft.declared("stats", name))
        draft.stats[name] = Stat(name, sidecar.label("stats", name), about=given.get("about", ""))
        draft.spell(name, draft.stats[name].label, *given.get("also", ()))
    detect(draft, chapters)
    for name, given in written.items():
        formula, needs, rolls = _written(draft, ("stats", name, "formula"), given["formula"])
        if rolls:
            advice = 'Move it to "actions", or make it a field with a "roll".'
            raise sidecar.error(("stats", name, "formula"), "A stat never rolls dice.", advice)
        draft.stats[name] = draft.stats[name]._replace(formula=formula, needs=needs)
    for name, field in list(draft.fields.items()):
        if field.roll:
            formula, needs, _ = _written(draft, ("fields", name, "roll"), field.roll)
            draft.claim(f"roll_{name}", draft.declared("fields", name))
            draft.add_roll(f"roll_{name}", f"Roll {field.label}", formula, needs, name)
    for name, given in sidecar.section("actions").items():
        if "formula" in given:
            formula, needs, _ = _written(draft, ("actions", name, "formula"), given["formula"])
            draft.claim(name, draft.declared("actions", name))
            draft.add_roll(name, sidecar.label("actions", name), formula, needs, "")
            draft.actions[name] = draft.actions[name]._replace(about=given.get("about", ""))


def _written(draft: Draft, place: Place, text: str) -> tuple[str, list[str], bool]:
    """A formula in the sidecar, where every term must be a declared number."""
    try:
        sum_ = read_sum(text, lambda term: bool(draft.named(term)))
    except Refusal as refusal:
        advice = "Write it like floor((Strength + Level) / 2) + 8."
        raise draft.sidecar.error(
            place, f"This formula cannot be read. {refusal}", advice
        ) from None
    names = []
    for term in sum_.terms:
        if not (name := draft.named(term)):
            advice = f'{nearest(identifier(term), draft.values)} Or add it under "fields".'
            raise draft.sidecar.error(place, f'"{term}" is no field or stat.', advice)
        if not draft.is_number(name):
            raise draft.sidecar.error(place, f'"{term}" is no number.', "Use a calculator for it.")
        names.append(name)
    return sum_.named(names), list(dict.fromkeys(names)), sum_.rolls
