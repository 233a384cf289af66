"""Six Dimensions, each as good as the lower of its pair."""

from collections.abc import Iterable, Sequence

from rollbook import Table, Worked, listing, stat, table

Ratings = Sequence[int | None]  # in the order of SLOTS

PAIRS = {
    "Time": ("stamina", "intuition"),
    "Space": ("coordination", "perception"),
    "Matter": ("health", "willpower"),
    "Energy": ("strength", "presence"),
    "Mind": ("balance", "intelligence"),
    "Soul": ("soul_first", "soul_second"),
}
SLOTS = tuple(slot for pair in PAIRS.values() for slot in pair)
LABELS = {slot: slot.title() for slot in SLOTS} | {"soul_first": "Soul A", "soul_second": "Soul B"}

ADULT = "Average Human Adult"
MIGHT = (
    "Cannot Move in Regular Earth Gravity",
    "4 Year Old",
    "10 Year Old",
    ADULT,
    "Athlete",
    "Weightlifter",
    "Olympic Weightlifter",
)
GRACE = (
    "Cannot Walk",
    "Extremely Clumsy",
    "Clumsy",
    ADULT,
    "Graceful",
    "Very Nimble",
    "Incredibly Agile",
)
VIGOR = ("Barely Awake", "Sickly", "Weak", ADULT, "Energetic", "Very Healthy", "Perfect Health")
WITS = ("Insect", "Horse/Dog", "Child/Dim Adult", ADULT, "Very Bright", "Genius", "Nobel Prize")
TABLE_ONE = {
    "stamina": MIGHT,
    "coordination": GRACE,
    "health": VIGOR,
    "strength": MIGHT,
    "balance": GRACE,
    "intelligence": WITS,
}

USES = {
    "stamina": "Enduring, healing, carrying a load for long",
    "intuition": "Sensing psionics or the supernatural, avoiding surprise",
    "coordination": "Missiles, precise melee, fine handwork",
    "perception": "Searching, piloting, driving, aiming",
    "health": "Bearing damage, resisting poison",
    "willpower": "Resisting temptation and mental attack",
    "strength": "Melee damage, lifting, forcing, outrunning",
    "presence": "Influencing people",
    "balance": "Dodging, acrobatics, climbing, some weapons",
    "intelligence": "Knowing and learning",
}


def by_slot(ratings: Ratings) -> dict[str, int]:
    """The ratings that are filled in."""
    return {s: rating for s, rating in zip(SLOTS, ratings, strict=True) if rating is not None}


def dimensions_of(placed: dict[str, int]) -> dict[str, int]:
    """The Dimensions that have both of their values."""
    return {
        dimension: min(placed[first], placed[second])
        for dimension, (first, second) in PAIRS.items()
        if first in placed and second in placed
    }


def labelled(slots: Iterable[str]) -> str:
    return ", ".join(LABELS[slot] for slot in slots)


def _lower(**pair: int) -> Worked[int]:
    both = listing(f"{LABELS[slot]} {rating}" for slot, rating in pair.items())
    return Worked(min(pair.values()), f"lower of {both}")


@stat
def time(stamina: int, intuition: int) -> Worked[int]:
    return _lower(stamina=stamina, intuition=intuition)


@stat
def space(coordination: int, perception: int) -> Worked[int]:
    return _lower(coordination=coordination, perception=perception)


@stat
def matter(health: int, willpower: int) -> Worked[int]:
    return _lower(health=health, willpower=willpower)


@stat
def energy(strength: int, presence: int) -> Worked[int]:
    return _lower(strength=strength, presence=presence)


@stat
def mind(balance: int, intelligence: int) -> Worked[int]:
    return _lower(balance=balance, intelligence=intelligence)


@stat
def soul(soul_first: int, soul_second: int) -> Worked[int]:
    return Worked(min(soul_first, soul_second), f"lower of {soul_first} and {soul_second}")


@stat
def ratings(
    stamina: int | None,
    intuition: int | None,
    coordination: int | None,
    perception: int | None,
    health: int | None,
    willpower: int | None,
    strength: int | None,
    presence: int | None,
    balance: int | None,
    intelligence: int | None,
    soul_first: int | None,
    soul_second: int | None,
) -> Ratings:
    """The ten Traits and the two Soul values."""
    return (
        stamina,
        intuition,
        coordination,
        perception,
        health,
        willpower,
        strength,
        presence,
        balance,
        intelligence,
        soul_first,
        soul_second,
    )


@stat
def mental_combat(willpower: int) -> Worked[int]:
    return Worked(willpower, "Willpower, in place of Agility")


@stat
def physical_combat(balance: int) -> Worked[int]:
    return Worked(balance, "Balance, which a ruling puts for Agility")


@table
def real_world(ratings: Ratings) -> Table:
    """Table One has no column for the other four Traits, or for Soul."""
    rows = [
        (LABELS[slot], rating, column[rating] if rating < len(column) else "Beyond the table")
        for slot, rating in by_slot(ratings).items()
        if (column := TABLE_ONE.get(slot))
    ]
    return Table(("Trait", "Rating", "Compares with"), rows)


@table
def which_rating(ratings: Ratings, time: int | None, mind: int | None) -> Table:
    placed = by_slot(ratings)
    known = [(LABELS[slot], placed.get(slot), uses) for slot, uses in USES.items()]
    known += [
        ("Time", time, "Resisting time, or bending it"),
        ("Mind", mind, "Resisting magical paralysis or petrification"),
    ]
    rows = [(label if own is None else f"{label} {own}", uses) for label, own, uses in known]
    return Table(("Rating", "Used for"), rows)
