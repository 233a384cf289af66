"""What each level adds to the Health Pool and the Mana Pool."""

from collections.abc import Iterator
from typing import Any

from rollbook import Dice, Outcome, Refusal, Worked, action, check, stat

STAND_IN_DIE = 8  # The rules leave both dice to Races that they do not list.
Faces = tuple[int, ...]


def _by_level(
    reading: str, label: str, score: int, level: int, rolls: Faces, die: int | None
) -> Worked[int]:
    """A pool's maximum under one reading of what a level adds to it."""
    levels = 1 if reading == "once" else level
    if len(rolls) < levels:
        raise Refusal(f"needs a roll for level {len(rolls) + 1}, from Roll pool dice")
    faces = rolls[:levels]
    if reading == "rerolled":
        faces = faces[-1:]
    elif reading == "full_first":
        faces = (die or STAND_IN_DIE, *faces[1:])
    times = levels if reading in ("each", "full_first") else 1
    working = f"{f'{times} × ' if times > 1 else ''}{label} {score} + "
    working += f"{' + '.join(map(str, faces))} on a {'' if die else 'stand-in '}"
    return Worked(times * score + sum(faces), f"{working}d{die or STAND_IN_DIE}")


@stat
def max_hp(
    counted_constitution: int,
    no_constitution: bool,
    sanity: int | None,
    level: int,
    health_rolls: Faces,
    health_die: int | None,
    health_ruling: str,
) -> Worked[int]:
    label, score = ("San", sanity) if no_constitution else ("Con", counted_constitution)
    if score is None:
        raise Refusal("needs Sanity")
    return _by_level(health_ruling, label, score, level, health_rolls, health_die)


@stat
def max_mp(
    sanity: int, level: int, mana_rolls: Faces, mana_die: int | None, mana_ruling: str
) -> Worked[int]:
    return _by_level(mana_ruling, "San", sanity, level, mana_rolls, mana_die)


@check
def pool_dice_check(
    health_die: int | None, health_rolls: Faces, mana_die: int | None, mana_rolls: Faces
) -> Iterator[str]:
    for pool, die, rolls in (("Health", health_die, health_rolls), ("Mana", mana_die, mana_rolls)):
        if die and rolls and max(rolls) > die:
            yield f"A d{die} cannot show {max(rolls)}. Mend your {pool} rolls, or roll afresh."


@check
def mana_gap(level: int, mana_ruling: str) -> Iterator[str]:
    if level > 1 and mana_ruling == "once":
        yield "Your MP has not grown with your level. Ask your Verse Master about the ruling."


def rolled_levels(
    dice: Dice,
    level: int,
    health_die: int | None,
    mana_die: int | None,
    health_rolls: Faces,
    mana_rolls: Faces,
) -> dict[str, Any]:
    """Both dice for every level that lacks them, so that no reading ever needs a new roll."""

    def filled(rolls: Faces, die: int | None) -> Faces:
        lacking = level - len(rolls)
        return rolls + dice.faces(f"{lacking}d{die or STAND_IN_DIE}") if lacking > 0 else rolls

    return {
        "health_rolls": filled(health_rolls, health_die),
        "mana_rolls": filled(mana_rolls, mana_die),
    }


@action
def roll_pools(
    dice: Dice,
    level: int,
    health_die: int | None,
    mana_die: int | None,
    health_rolls: Faces,
    mana_rolls: Faces,
    *,
    afresh: bool = False,
) -> Outcome:
    """Rolls the Health Dice, then the Mana Dice, of levels that have none yet."""
    if afresh:
        health_rolls = mana_rolls = ()
    elif min(len(health_rolls), len(mana_rolls)) >= level:
        raise Refusal("Every level has its dice. Tick the box to replace them.")
    rolls = rolled_levels(dice, level, health_die, mana_die, health_rolls, mana_rolls)
    return Outcome(f"Health and Mana Dice are rolled up to level {level}.", **rolls)


@action
def level_up(
    dice: Dice,
    level: int,
    intellect: int | None,
    dead: bool,
    health_die: int | None,
    mana_die: int | None,
    health_rolls: Faces,
    mana_rolls: Faces,
    hp: int | None,
    mp: int | None,
) -> Outcome:
    """Rolls a Health Die, then a Mana Die, which is kept in case your table's ruling uses it."""
    if dead:
        raise Refusal("The dead gain no levels.")
    if intellect == 0:
        raise Refusal("At 0 Intellect you cannot gain a level.")
    rolls = rolled_levels(dice, level + 1, health_die, mana_die, health_rolls, mana_rolls)
    health, mana = (faces[level] for faces in rolls.values())
    say = f"Level {level + 1}, with {health} on the Health Die and {mana} on the Mana Die."
    return Outcome(f"{say} A new level heals nothing.", level=level + 1, hp=hp, mp=mp, **rolls)
