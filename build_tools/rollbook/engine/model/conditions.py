"""The conditions that a character carries, such as "Stunned", which may count down in rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.engine.display import counted
from rollbook.engine.model.character import Character

CONDITIONS = "conditions"  # the key of a character's document


class Condition(NamedTuple):
    """It loses a round as each of its bearer's turns ends, but for the one that it began in."""

    name: str
    rounds: int | None = None  # None lasts until it is removed
    is_new: bool = False  # it began in its bearer's own turn, which has not ended yet

    @property
    def text(self) -> str:
        return f"{self.name}, {counted(self.rounds, 'round')}" if self.rounds else self.name


def conditions_of(character: Character) -> list[Condition]:
    stored = character.extra.get(CONDITIONS)
    return [
        Condition(each["name"], each.get("rounds"), bool(each.get("is_new")))
        for each in (stored if isinstance(stored, list) else ())
        if isinstance(each, dict) and isinstance(each.get("name"), str)
        if isinstance(each.get("rounds"), int | None)
    ]


def with_conditions(character: Character, conditions: Sequence[Condition]) -> Character:
    extra = {key: value for key, value in character.extra.items() if key != CONDITIONS}
    if conditions:
        extra[CONDITIONS] = [condition._asdict() for condition in conditions]
    return character._replace(extra=extra)


def count_down(character: Character) -> tuple[Character, list[str]]:
    """The character once its turn has ended, and the names of the conditions that ended too."""
    before = conditions_of(character)
    after, ended = [], []
    for condition in before:
        if condition.rounds is None or condition.is_new:
            after.append(condition._replace(is_new=False))
        elif condition.rounds > 1:
            after.append(condition._replace(rounds=condition.rounds - 1))
        else:
            ended.append(condition.name)
    return (character if after == before else with_conditions(character, after)), ended
