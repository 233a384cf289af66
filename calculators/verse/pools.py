"""The Health Pool and the Mana Pool in play: bleeding, death and recovery."""

from calculators.verse.abilities import knock_on, settled
from rollbook import Dice, Outcome, Refusal, Sheet, Worked, action, stat

FIRST_AID_DC = 20


@stat
def dead(
    constitution: int | None, no_constitution: bool, hp: int | None, years_left: int | None
) -> bool:
    life = hp if no_constitution else constitution
    return life == 0 or years_left == 0


@stat
def fallen(dead: bool, hp: int | None) -> bool:
    """Dead or unconscious."""
    return dead or hp == 0


@stat
def bleeding(hp: int | None, dead: bool, stable: bool) -> bool:
    return hp == 0 and not dead and not stable


@stat
def turns_left(bleeding: bool, constitution: int | None) -> Worked[int | None]:
    if not bleeding:
        return Worked(None, "not bleeding")
    return Worked(constitution, f"Con {constitution}, less 1 each turn")


def _refuse_unless_bleeding(bleeding: bool) -> None:
    if not bleeding:
        raise Refusal("You are not bleeding.")


@action
def bleed(sheet: Sheet, bleeding: bool, counted_constitution: int) -> Outcome:
    _refuse_unless_bleeding(bleeding)
    left = counted_constitution - 1
    say = [f"Bleeding takes Constitution down to {left}.", *knock_on(sheet, "constitution", left)]
    return Outcome(" ".join(say), constitution=left, starting_scores=settled(sheet))


@action
def first_aid(dice: Dice, bleeding: bool, *, bonus: int = 0) -> Outcome:
    _refuse_unless_bleeding(bleeding)
    face = dice.roll("1d20")
    say = f"First Aid: {face} {'−' if bonus < 0 else '+'} {abs(bonus)} against DC {FIRST_AID_DC}."
    if face + bonus < FIRST_AID_DC:
        return Outcome(f"{say} The bleeding goes on.", "Still bleeding")
    return Outcome(f"{say} You are stable, but still unconscious.", "Stable", stable=True)


@action
def life_spell(bleeding: bool) -> Outcome:
    _refuse_unless_bleeding(bleeding)
    return Outcome("The spell stops the bleeding. You are still unconscious.", stable=True)


@action
def heal(hp: int, max_hp: int, *, amount: int = 1) -> Outcome:
    if hp == max_hp:
        raise Refusal("Your HP is full.")
    after = min(hp + amount, max_hp)
    woken = " You wake, and are not bleeding." if hp == 0 else ""
    return Outcome(f"HP goes from {hp} to {after}.{woken}", hp=_stored(after, max_hp), stable=False)


@action
def spend_mana(mp: int, *, amount: int = 1) -> Outcome:
    if amount > mp:
        raise Refusal(f"That takes {amount} MP, and you have {mp}.")
    return Outcome(f"MP goes from {mp} to {mp - amount}.", mp=mp - amount)


@action
def regain_mana(mp: int, max_mp: int, *, amount: int = 1) -> Outcome:
    if mp == max_mp:
        raise Refusal("Your MP is full.")
    after = min(mp + amount, max_mp)
    return Outcome(f"MP goes from {mp} to {after}.", mp=_stored(after, max_mp))


def _stored(left: int, maximum: int) -> int | None:
    """A full pool is stored as a blank, so that it stays full when its maximum rises."""
    return None if left == maximum else left
