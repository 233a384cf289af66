"""Commands that put conditions on characters, and take them off."""

from collections.abc import Sequence

from rollbook.engine.display import counted
from rollbook.engine.errors import Refusal
from rollbook.engine.model.conditions import Condition, conditions_of, with_conditions
from rollbook.engine.model.fields import NumberField, TextField
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Reply
from rollbook.engine.requests.turn_order import current

CONDITION = TextField("condition", "Condition")
ROUNDS = NumberField("rounds", "Rounds", min=1, max=10_000)
LONGEST_NAME = 60
MOST_CONDITIONS = 20


def add_condition(context: Context, ids: Sequence[str]) -> Reply:
    """Put the typed condition on these characters. One that they have already starts again."""
    typed, chosen, turn = context.request.inputs, context.chosen(ids), current(context).turn
    name = " ".join(CONDITION.accept(typed.get(CONDITION.name)).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"Name the condition first, in up to {LONGEST_NAME} letters.")
    condition = Condition(name, ROUNDS.accept(typed.get(ROUNDS.name)))
    saves = []
    for character in chosen:
        kept = [c for c in conditions_of(character) if c.name.casefold() != name.casefold()]
        if len(kept) >= MOST_CONDITIONS:
            raise Refusal(f"{character.name} has {MOST_CONDITIONS} conditions, which is the limit.")
        own = condition._replace(is_new=character.id == turn)
        saves.append(with_conditions(character, [*kept, own]))
    who = chosen[0].name if len(chosen) == 1 else counted(len(chosen), "character")
    return Reply(f"{who}: {condition.text}.", saves)


def remove_condition(context: Context, ids: Sequence[str], name: str) -> Reply:
    """Take a condition off the one character whose row shows it."""
    (character,) = context.chosen(ids)
    kept = [each for each in conditions_of(character) if each.name != name]
    return Reply(f"{character.name} is no longer {name}.", [with_conditions(character, kept)])
