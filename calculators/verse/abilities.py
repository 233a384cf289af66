"""The six Ability Scores, what follows when one runs out, and Saves."""

from collections.abc import Iterator
from typing import Any, Literal

from calculators.verse.ledger import entered, points_after_paying
from calculators.verse.working import added
from rollbook import Dice, Outcome, Refusal, Sheet, Worked, action, check, stat

Ability = Literal["strength", "dexterity", "constitution", "sanity", "intellect", "empathy"]
ABILITIES = ("strength", "dexterity", "constitution", "sanity", "intellect", "empathy")
FAIL_AT_ZERO = ("strength", "dexterity", "sanity", "empathy")
FOLLOWERS = ("max_hp", "max_mp", "base_speed", "physical_dodge", "initiative", "cmb", "cmd")
AT_ZERO = {
    "strength": "At 0 Strength you are Helpless, cannot move, and fail every Strength check.",
    "dexterity": "At 0 Dexterity you are paralyzed and Helpless, and fail every Dexterity check.",
    "constitution": "At 0 Constitution you are dead.",
    "sanity": "At 0 Sanity you have amnesia, cannot cast, and fail Sanity checks and Will Saves.",
    "intellect": "At 0 Intellect you are comatose and Helpless, and can learn nothing new.",
    "empathy": "At 0 Empathy you are a sociopath, and fail every Empathy check.",
}
TOO_LOW = {
    "sanity": "Sanity is too low: you are losing hold of what is real.",
    "intellect": "Intellect is too low: you cannot speak or solve puzzles.",
    "empathy": "Empathy is too low: you are gullible, and may turn apathetic.",
}


@stat
def scores(
    strength: int | None,
    dexterity: int | None,
    constitution: int | None,
    sanity: int | None,
    intellect: int | None,
    empathy: int | None,
) -> list[int | None]:
    return [strength, dexterity, constitution, sanity, intellect, empathy]


@stat
def counted_constitution(constitution: int | None, no_constitution: bool) -> int:
    """A creature with no Constitution score adds nothing for it."""
    if no_constitution:
        return 0
    if constitution is None:
        raise Refusal("needs Constitution")
    return constitution


@stat
def unfinished(scores: list[int | None], no_constitution: bool) -> bool:
    """One of the six scores is still blank."""
    blank = {ability for ability, score in zip(ABILITIES, scores, strict=True) if score is None}
    if no_constitution:
        blank.discard("constitution")
    return bool(blank)


@stat
def locked(starting_scores: tuple[int, ...]) -> bool:
    """The starting scores are fixed."""
    return bool(starting_scores)


def settled(sheet: Sheet) -> tuple[int, ...]:
    """The starting scores, which are fixed as they stand once play changes one of all six."""
    if sheet["locked"] or sheet["unfinished"]:
        return tuple(sheet["starting_scores"])
    return tuple(score or 0 for score in sheet["scores"])


def knock_on(sheet: Sheet, ability: str, score: int) -> list[str]:
    """A sentence for each consequence of a score's new value."""
    after = sheet.changed(**{ability: score})
    moved = [
        f"{sheet.game.label(name)} {after[name]}"
        for name in (f"{ability}_save", *FOLLOWERS)
        if after[name] != sheet[name]
    ]
    said = [AT_ZERO[ability]] if score == 0 else []
    if moved and not after["dead"]:
        said.append(f"Now {', '.join(moved)}.")
    return said


@action
def change_score(
    sheet: Sheet, *, ability: Ability, by: int = 1, cost: int = 0, reason: str = ""
) -> Outcome:
    """For species, age, a level, a spell or damage. The change goes in your ledger."""
    before, title = sheet[ability], ability.title()
    if ability == "constitution" and sheet["no_constitution"]:
        raise Refusal("This creature has no Constitution score to change.")
    if before is None:
        raise Refusal(f"Fill in {title} first.")
    after = max(before + by, 0)
    if after == before:
        raise Refusal(f"{title} stays at {before}.")
    line = f"{title} goes from {before} to {after}"
    ledger = entered(sheet, line, reason, build_points=-cost)
    changes: dict[str, Any] = {ability: after}
    if cost:
        changes["build_points"] = points_after_paying(sheet, cost)
        line += f", for {cost} of your Build Points"
    return Outcome(
        " ".join([f"{line}.", *knock_on(sheet, ability, after)]),
        starting_scores=settled(sheet),
        history=ledger,
        **changes,
    )


@check
def score_effects(
    scores: list[int | None],
    no_constitution: bool,
    low_sanity: int | None,
    low_intellect: int | None,
    low_empathy: int | None,
) -> Iterator[str]:
    limits = {"sanity": low_sanity, "intellect": low_intellect, "empathy": low_empathy}
    for ability, score in zip(ABILITIES, scores, strict=True):
        if score == 0 and not (ability == "constitution" and no_constitution):
            yield AT_ZERO[ability]
        elif score and score <= (limits.get(ability) or 0):
            yield TOO_LOW[ability]


@stat
def immobile(strength: int | None, dexterity: int | None) -> bool:
    """Strength or Dexterity is at 0."""
    return 0 in (strength, dexterity)


@stat
def comatose(intellect: int | None) -> bool:
    return intellect == 0


@stat
def amnesiac(sanity: int | None) -> bool:
    return sanity == 0


@stat
def carrying_capacity(strength: int) -> Worked[int]:
    return Worked(strength * 10, f"Str {strength} × 10")


@check
def overload(load: int, carrying_capacity: int) -> Iterator[str]:
    if load > carrying_capacity:
        yield f"Your load is {load - carrying_capacity} over your carrying capacity."


@stat
def strength_save(strength: int, strength_save_bonus: int) -> Worked[int]:
    return added((strength, "Str"), (strength_save_bonus, "bonuses"))


@stat
def dexterity_save(dexterity: int, dexterity_save_bonus: int) -> Worked[int]:
    return added((dexterity, "Dex"), (dexterity_save_bonus, "bonuses"))


@stat
def constitution_save(
    counted_constitution: int, no_constitution: bool, constitution_save_bonus: int
) -> Worked[int]:
    if no_constitution:
        raise Refusal("no Constitution score")
    return added((counted_constitution, "Con"), (constitution_save_bonus, "bonuses"))


@stat
def sanity_save(sanity: int, sanity_save_bonus: int) -> Worked[int]:
    return added((sanity, "San"), (sanity_save_bonus, "bonuses"))


@stat
def intellect_save(intellect: int, intellect_save_bonus: int) -> Worked[int]:
    return added((intellect, "Int"), (intellect_save_bonus, "bonuses"))


@stat
def empathy_save(empathy: int, empathy_save_bonus: int) -> Worked[int]:
    return added((empathy, "Emp"), (empathy_save_bonus, "bonuses"))


@action
def roll_save(sheet: Sheet, dice: Dice, *, ability: Ability, die: int, dc: int) -> Outcome:
    """The rules give no die or DC for a Save, so ask your Verse Master."""
    save, title = sheet[f"{ability}_save"], ability.title()
    if save is None:
        raise Refusal(f"You have no {title} score to save with.")
    if sheet[ability] == 0 and ability in FAIL_AT_ZERO:
        return Outcome(f"With {title} at 0, the Save fails automatically.", "Fails")
    face = dice.roll(f"1d{die}")
    verdict = "Passes" if face + save >= dc else "Fails"
    sum_ = f"{face} + {save} = {face + save}"
    return Outcome(f"{title} Save: {sum_} against DC {dc}. It {verdict.lower()}.", verdict)
