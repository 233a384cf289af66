"""Initiative, Combat Maneuvers and conditions."""

from calculators.verse.working import added
from rollbook import Chance, Dice, Outcome, Refusal, Sheet, Table, Worked, action, stat, table

D20 = range(1, 21)


@stat
def initiative(dexterity: int, initiative_bonus: int) -> Worked[int]:
    return added((dexterity, "Dex"), (initiative_bonus, "bonuses"))


@stat
def helpless(made_helpless: bool, immobile: bool, comatose: bool, fallen: bool) -> bool:
    return made_helpless or immobile or comatose or fallen


@stat
def conditions(
    dead: bool,
    fallen: bool,
    bleeding: bool,
    helpless: bool,
    immobile: bool,
    amnesiac: bool,
    comatose: bool,
    empathy: int | None,
    flat_footed: bool,
    prone: bool,
    distracted: bool,
    armor_broken: bool,
    shield_broken: bool,
) -> list[str]:
    if dead:
        return ["Dead"]
    states = {
        "Unconscious": fallen,
        "Bleeding": bleeding,
        "Stable": fallen and not bleeding,
        "Helpless": helpless,
        "Cannot move": immobile,
        "Amnesia": amnesiac,
        "Comatose": comatose,
        "Sociopath": empathy == 0,
        "Flat Footed": flat_footed,
        "Prone": prone,
        "Distracted": distracted,
        "Armor broken": armor_broken,
        "Shield broken": shield_broken,
    }
    return [state for state, holds in states.items() if holds]


@stat
def cmb(strength: int, size_bonus: int, cmb_bonus: int) -> Worked[int]:
    return added((strength, "Str"), (-size_bonus, "size"), (cmb_bonus, "bonuses"))


@stat
def cmd(
    strength: int,
    dexterity: int,
    size_bonus: int,
    cmd_bonus: int = 0,
    cmd_penalty: int = 0,
    flat_footed: bool = False,
    prone: bool = False,
    distracted: bool = False,
    distraction_penalty: int = 0,
    helpless: bool = False,
) -> Worked[int]:
    if helpless:
        return Worked(0, "Helpless, so denied the whole score")
    denied_dexterity = flat_footed or prone or distracted
    total, working = added(
        (0 if prone else strength, "Str"),
        (size_bonus, "size"),
        (0 if denied_dexterity else dexterity, "Dex"),
        (cmd_bonus, "bonuses"),
        (-cmd_penalty, "penalties"),
        (-distraction_penalty if distracted else 0, "distraction"),
    )
    if denied_dexterity:
        working += ", denied Str and Dex" if prone else ", denied Dex"
    return Worked(total, working)


def _overcomes(face: int, cmb: int, cmd: int, reading: str) -> bool:
    if reading == "natural" and face in (D20[0], D20[-1]):
        return face == D20[-1]
    return face + cmb >= cmd if reading == "tie" else face + cmb > cmd


def _chance(cmb: int, cmd: int, reading: str) -> Chance:
    return Chance(sum(_overcomes(face, cmb, cmd, reading) for face in D20), len(D20))


@action
def maneuver(
    dice: Dice,
    cmb: int,
    maneuver_ruling: str,
    *,
    target_cmd: int | None,
    target: Sheet | None,
) -> Outcome:
    """Type a CMD, or pick a saved character, whose conditions then count."""
    defense = target_cmd if target is None else target["cmd"]
    if defense is None:
        raise Refusal("Type the target's CMD, or pick a character who has one.")
    face = dice.roll("1d20")
    verdict = "Succeeds" if _overcomes(face, cmb, defense, maneuver_ruling) else "Fails"
    whose = "" if target is None else f"{target.name}'s "
    say = f"{face} + CMB {cmb} = {face + cmb} against {whose}CMD {defense}."
    return Outcome(f"{say} The maneuver {verdict.lower()}.", verdict)


@stat
def twin_chance(cmb: int, cmd: int, maneuver_ruling: str) -> Chance:
    """Your chance of a maneuver on somebody exactly like you."""
    return _chance(cmb, cmd, maneuver_ruling)


@table
def maneuver_odds() -> Table:
    readings = ("exceed", "tie", "natural")
    rows = []
    for gap in range(-1, 22):
        chances = [_chance(0, gap, reading) for reading in readings]
        rows.append([gap, *chances])
    return Table(["CMD − CMB", "Tie fails", "Tie wins", "20 and 1"], rows)


@table
def size_odds() -> Table:
    """Equal sizes do not cancel out. Both sides have every score at 10, and a tie fails."""
    rows = []
    for size in range(-2, 3):
        attack = cmb(strength=10, size_bonus=size, cmb_bonus=0).value
        defense = cmd(strength=10, dexterity=10, size_bonus=size).value
        rows.append([size, attack, defense, _chance(attack, defense, "exceed")])
    return Table(["Size Bonus", "CMB", "CMD", "Succeeds"], rows)
