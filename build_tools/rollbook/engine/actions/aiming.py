"""What a formula action does to its target: it may have to hit, and then it harms or heals."""

from rollbook.engine.authoring import Outcome
from rollbook.engine.dice import Dice
from rollbook.engine.dice.adjusting import target_of
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.game import Aim
from rollbook.engine.model.sheet import Sheet


def take_aim(label: str, aim: Aim, amount: str, target: Sheet, dice: Dice) -> Outcome:
    """Roll `amount` at the target. Neither it nor the aim's `hit` has names left in it."""
    for name in (*aim.harms, *aim.heals, *filter(None, [aim.against])):
        if target[name] is None:
            raise Refusal(f"{target.name} has no {target.game.label(name)}. Fill it in first.")
    if aim.hit and not _hits(aim, target, dice):
        return Outcome(f"{label} misses {target.name}.", "Miss")
    rolled = max(dice.roll(amount), 0)
    if aim.heals:
        return _heal(f"{label}: {rolled}.", aim.heals[0], rolled, target)
    stopped = int(target[aim.less] or 0) if aim.less else 0
    less = f", less {stopped} {target.game.label(aim.less)}" if stopped else ""
    return _harm(f"{label}: {rolled}{less}.", aim, max(rolled - stopped, 0), target)


def _hits(aim: Aim, target: Sheet, dice: Dice) -> bool:
    roll = f"({aim.hit})>={target[aim.against]}" if aim.against else aim.hit
    needed = target_of(roll)
    assert needed, "The compiler lets no hit roll through without something to reach."
    return needed.holds(dice.roll(roll))


def _harm(opening: str, aim: Aim, harm: int, target: Sheet) -> Outcome:
    """Each of the harmed fields takes what it can, and leaves the rest to the next."""
    changes: dict[str, int] = {}
    floors: dict[str, int] = {}
    for name in aim.harms:
        floors[name] = _floor(target, name, is_last=name == aim.harms[-1])
        if taken := min(harm, max(target[name] - floors[name], 0)):
            changes[name] = target[name] - taken
            harm -= taken
    if not changes:
        return Outcome(f"{opening} {target.name} is unharmed.", "No harm")
    last = list(changes)[-1]
    label = target.game.fields[last].bare_label
    verdict = f"No {label} left" if changes[last] <= 0 else f"{label} lost"
    return Outcome(f"{opening} {_moves(target, changes)}", verdict).on(target, **changes)


def _floor(target: Sheet, name: str, *, is_last: bool) -> int:
    """The last field goes below 0 only if it has been given a minimum there."""
    field = target.game.fields[name]
    assert isinstance(field, NumberField)
    return field.min if is_last and field.min != NumberField.min else max(field.min, 0)


def _heal(opening: str, name: str, amount: int, target: Sheet) -> Outcome:
    field = target.game.fields[name]
    assert isinstance(field, NumberField)
    after = target.changed(**{name: min(target[name] + amount, field.max)})[name]
    if after == target[name]:
        return Outcome(f"{opening} {target.name}'s {field.label} stays at {after}.", "No change")
    say = f"{opening} {_moves(target, {name: after})}"
    return Outcome(say, f"{field.bare_label} regained").on(target, **{name: after})


def _moves(target: Sheet, changes: dict[str, int]) -> str:
    moves = (
        f"{target.game.label(name)} goes from {target[name]} to {value}"
        for name, value in changes.items()
    )
    return f"{target.name}'s {', and '.join(moves)}."
