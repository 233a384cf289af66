"""The rules of Lantern Road that are more than a sum."""

from rollbook import Dice, Outcome, Refusal, Rows, action, check, stat


@stat
def spent(stamina_left: int) -> bool:
    """At 0 Stamina you can do nothing but rest."""
    return stamina_left == 0


@check
def overloaded(load: int) -> str:
    return "You can carry only 6 things. Drop something." if load > 6 else ""


@action
def rest(gear: Rows, stamina_left: int, dread: int, easing: str, dice: Dice) -> Outcome:
    """Eat an oatcake to get back 1d6 Stamina and ease your Dread."""
    food = next((row for row in gear if row.name == "Oatcakes" and row["uses"]), None)
    if food is None:
        raise Refusal("You have no oatcakes left.")
    return Outcome(
        "You eat, and feel better.",
        gear=gear.changed(food, uses=food["uses"] - 1),
        stamina_left=stamina_left + dice.roll("1d6"),
        dread=max(dread - 1, 0) if easing == "one" else 0,
    )
