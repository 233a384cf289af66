"""Skills, Knowledges and weapons, each of which rests on an Ability Score."""

from calculators.verse.abilities import ABILITIES, FAIL_AT_ZERO
from rollbook import Refusal, Row, stat

Scores = list[int | None]


def _score(row: Row, scores: Scores, no_constitution: bool) -> int | None:
    """The Ability Score that a row names. None if it names none, as a coil of rope does not."""
    if not (ability := row["ability"]):
        return None
    if ability == "constitution" and no_constitution:
        raise Refusal("no Constitution score")
    score = scores[ABILITIES.index(ability)]
    if score is None:
        raise Refusal(f"needs {ability.title()}")
    return score


def _fails(row: Row, scores: Scores) -> bool:
    return row["ability"] in FAIL_AT_ZERO and scores[ABILITIES.index(row["ability"])] == 0


@stat
def skill_score(skill: Row, scores: Scores, no_constitution: bool) -> int | None:
    """The rules give no sum for a check, so the score stands beside your points."""
    return _score(skill, scores, no_constitution)


@stat
def skill_fails(skill: Row, scores: Scores) -> bool:
    """At 0 Strength, Dexterity, Sanity or Empathy, every check that needs it fails."""
    return _fails(skill, scores)


@stat
def weapon_score(weapon: Row, scores: Scores, no_constitution: bool) -> int | None:
    """The Ability Score that this weapon attacks with. The rules give no attack roll."""
    return _score(weapon, scores, no_constitution)


@stat
def weapon_fails(weapon: Row, scores: Scores) -> bool:
    return _fails(weapon, scores)
