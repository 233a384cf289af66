"""HP, mHP and Akasha through the day: losing them, regaining them, and what happens at 0."""

from rollbook import Outcome, Refusal, action, stat


@stat
def dead(hp: int | None) -> bool:
    """You die at 0 HP."""
    return hp == 0


@stat
def unrolled(hp: int | None, mhp: int | None, akasha: int | None) -> bool:
    """The first rolls are still to be made."""
    return hp is None and mhp is None and akasha is None


@stat
def unconscious(mhp: int | None, mhp_emptied: bool) -> bool:
    """From 0 mHP until your next mHP roll."""
    return mhp == 0 or mhp_emptied


@stat
def drained(akasha: int | None, akasha_emptied: bool) -> bool:
    """From 0 Akasha until your next Akasha roll."""
    return akasha == 0 or akasha_emptied


@stat
def fallen(dead: bool, unconscious: bool) -> bool:
    """The dead and the unconscious lose their turn."""
    return dead or unconscious


@stat
def conditions(
    dead: bool, unconscious: bool, drained: bool, mhp_due: str | None, akasha_due: str | None
) -> list[str]:
    if dead:
        return ["Dead"]
    effects = (
        (unconscious, f"Unconscious until {mhp_due or 'the next roll'}"),
        (drained, f"No spells or summoning until {akasha_due or 'the next roll'}"),
    )
    return [effect for applies, effect in effects if applies]


@action
def take_wounds(hp: int, *, wounds: int = 1) -> Outcome:
    left = max(hp - wounds, 0)
    effect = "" if left else " You die."
    return Outcome(f"HP falls from {hp} to {left}.{effect}", hp=left)


@action
def take_psychic_wounds(mhp: int, mhp_due: str, *, wounds: int = 1) -> Outcome:
    left = max(mhp - wounds, 0)
    effect = "" if left else f" You are unconscious until {mhp_due}."
    return Outcome(f"mHP falls from {mhp} to {left}.{effect}", mhp=left)


@action
def spend_akasha(akasha: int, akasha_due: str, *, cost: int = 1) -> Outcome:
    if cost > akasha:
        raise Refusal(f"That costs {cost} Akasha, and you have only {akasha}.")
    left = akasha - cost
    effect = "" if left else f" You cannot cast or summon until {akasha_due}."
    return Outcome(f"Akasha falls from {akasha} to {left}.{effect}", akasha=left)


@action
def heal_hp(hp: int, hp_today: int, *, points: int = 1) -> Outcome:
    after, say = _regain("HP", hp, hp_today, points)
    return Outcome(say, hp=after)


@action
def heal_mhp(
    mhp: int, mhp_today: int, mhp_due: str, unconscious: bool, *, points: int = 1
) -> Outcome:
    after, say = _regain("mHP", mhp, mhp_today, points)
    effect = f" You stay unconscious until {mhp_due}." if unconscious else ""
    return Outcome(say + effect, mhp=after, mhp_emptied=unconscious)


@action
def restore_akasha(
    akasha: int, akasha_today: int, akasha_due: str, drained: bool, *, points: int = 1
) -> Outcome:
    after, say = _regain("Akasha", akasha, akasha_today, points)
    effect = f" You still cannot cast or summon until {akasha_due}." if drained else ""
    return Outcome(say + effect, akasha=after, akasha_emptied=drained)


def _regain(label: str, left: int, today: int, points: int) -> tuple[int, str]:
    if left >= today:
        raise Refusal(f"{label} is already at today's roll of {today}.")
    after = min(left + points, today)
    return after, f"{label} rises from {left} to {after}."
