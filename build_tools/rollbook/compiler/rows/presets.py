"""Checks the fields that a saved pick fills."""

from rollbook.compiler.draft import Draft
from rollbook.engine.rows.fields import PickField


def declare_presets(draft: Draft) -> None:
    """Rolling afresh keeps the reader's own pick, so it keeps what that pick filled too."""
    for name, field in list(draft.fields.items()):
        if not isinstance(field, PickField) or not field.fills:
            continue
        place = ("fields", name, "fills")
        if field.catalogues:
            problem = 'Only a pick that readers write has "fills".'
            raise draft.sidecar.error(place, problem, f'Use "{name}.COLUMN" in formulas.')
        others = [each for each in draft.fields if each != name and each not in draft.rulings]
        draft.sidecar.require(place, field.fills, others, "other field")
        for each in field.fills:
            draft.fields[each] = draft.fields[each].replace(survives_reroll=True)
