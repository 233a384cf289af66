"""Rolling for ratings, by each of the four methods."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from calculators.planar.dimensions import (
    LABELS,
    PAIRS,
    SLOTS,
    Ratings,
    by_slot,
    dimensions_of,
    labelled,
)
from rollbook import Dice, Outcome, Prompt, Refusal, Worked, action, listing, stat

METHODS = {"main": "Main", "diceless": "Diceless", "one_die": "One Die", "harsh": "Harsh"}
DICELESS_RATING = 3
SCALE = range(1, 6)


class Chart(NamedTuple):
    """Turns the total of a roll into a rating."""

    dice: str
    lowest: Sequence[int]  # the lowest total for each rating, from 1 up
    highest: int

    def rating(self, total: int) -> int:
        if not self.lowest[0] <= total <= self.highest:
            raise Refusal(f"{self.dice} cannot come to {total}.")
        return bisect_right(self.lowest, total)


THREE_DICE = Chart("3d6", (3, 6, 9, 13, 16), 18)
ONE_DIE = Chart("1d10", (1, 2, 4, 8, 10), 10)


def chart_for(method: str) -> Chart:
    return ONE_DIE if method == "one_die" else THREE_DICE


def slots_in(traits: str) -> list[str]:
    """The slots that a list such as "Strength, coord, Soul" asks for. A Dimension is its pair."""
    known: dict[str, Sequence[str]] = {slot: [slot] for slot in SLOTS if "_" not in slot}
    known |= {dimension.lower(): pair for dimension, pair in PAIRS.items()}
    slots: list[str] = []
    for word in traits.lower().replace(",", " ").split():
        matches = [each for each in known if each.startswith(word)]
        if len(matches) == 1:
            slots += known[matches[0]]
        elif word in SLOTS:
            slots.append(word)
        elif word != "and":
            options = listing((each.title() for each in matches or known), "or")
            raise Refusal(f'Which Trait is "{word[:40]}"? Choose from {options}.')
    return list(dict.fromkeys(slots))


def _roll_for(dice: Dice, chart: Chart, slots: Sequence[str]) -> tuple[dict[str, int], list[int]]:
    """A rating for each slot in turn, and all the faces."""
    rolls = {slot: dice.faces(chart.dice) for slot in slots}
    placed = {slot: chart.rating(sum(faces)) for slot, faces in rolls.items()}
    return placed, [face for faces in rolls.values() for face in faces]


def traits_listed(placed: dict[str, int]) -> str:
    return ", ".join(f"{LABELS[slot]} {rating}" for slot, rating in placed.items())


def dimensions_listed(placed: dict[str, int]) -> str:
    return ", ".join(f"{name} {rating}" for name, rating in dimensions_of(placed).items())


@action
def new_character(dice: Dice, *, method: str = "main", traits: str = "") -> Outcome:
    """For a quick NPC, choose Harsh and list the Traits, such as "strength, health"."""
    chosen = slots_in(traits)
    if chosen and method != "harsh":
        raise Refusal("To roll only some Traits, choose the Harsh method.")
    if method == "diceless":
        threes = dict.fromkeys(SLOTS, DICELESS_RATING)
        say = f"Every rating starts at {DICELESS_RATING}. Raise or lower them with your CP."
        return Outcome(say, "", method=method, **threes)
    placed, faces = _roll_for(dice, chart_for(method), chosen or SLOTS)
    record = {"d10_faces" if method == "one_die" else "d6_faces": faces}
    say = f"{traits_listed(placed) if chosen else dimensions_listed(placed)}."
    if method != "harsh":
        say = Prompt(f"{say} The ratings lie as they fell, and may be rearranged.", "best_pairing")
    return Outcome(say, "", method=method, rolled_for=" ".join(chosen), **placed, **record)


@action
def roll_more(
    dice: Dice,
    method: str,
    ratings: Ratings,
    d6_faces: Sequence[int],
    rolled_for: str,
    *,
    traits: str = "",
) -> Outcome:
    """Fills in a quick NPC. To start one, roll a Harsh character with only some Traits."""
    if method != "harsh":
        raise Refusal("Only a Harsh character rolls one Trait at a time.")
    before = rolled_slots(rolled_for, d6_faces)
    settled = [slot for slot in SLOTS if slot in before or slot in by_slot(ratings)]
    wanted = slots_in(traits) or SLOTS
    slots = [slot for slot in wanted if slot not in settled]
    if not slots:
        which = labelled(wanted) if traits.strip() else "every Trait"
        raise Refusal(f"Already settled: {which}. Under the Harsh method a roll stands.")
    placed, faces = _roll_for(dice, THREE_DICE, slots)
    record = {"d6_faces": [*d6_faces, *faces], "rolled_for": " ".join([*before, *slots])}
    return Outcome(f"{traits_listed(placed)}.", "", **placed, **record)


def rolled_slots(rolled_for: str, d6_faces: Sequence[int]) -> Sequence[str]:
    """The slot that each Harsh roll was made for: the order of the sheet, unless it is recorded."""
    return (slots_in(rolled_for) or SLOTS)[: len(d6_faces) // 3]


@stat
def totals(method: str, d6_faces: Sequence[int], d10_faces: Sequence[int]) -> Worked[list[int]]:
    if method == "diceless":
        return Worked([], "the Diceless method rolls no dice")
    faces, size = (d10_faces, 1) if method == "one_die" else (d6_faces, 3)
    if len(faces) % size:
        raise Refusal(f"{len(faces)} faces do not make whole rolls of three dice.")
    rolls = [faces[start : start + size] for start in range(0, len(faces), size)]
    if len(rolls) > len(SLOTS):
        raise Refusal(f"That is {len(rolls)} rolls, and a character takes {len(SLOTS)}.")
    sums = ", ".join("+".join(map(str, roll)) for roll in rolls)
    working = f"from {sums}" if size > 1 else "one d10 each"
    return Worked([sum(roll) for roll in rolls], working if rolls else "no dice are recorded")


@stat
def rolled_ratings(method: str, totals: Sequence[int]) -> Worked[list[int]]:
    chart = chart_for(method)
    working = f"from the {chart.dice} results {', '.join(map(str, totals))}"
    return Worked([chart.rating(total) for total in totals], working if totals else "no dice")


@stat
def quick_npc(method: str, ratings: Ratings) -> str:
    """The Traits of a Harsh character who has only some of them."""
    return traits_listed(by_slot(ratings)) if method == "harsh" and None in ratings else ""


@stat
def party_method(method: str, quick_npc: str) -> str | None:
    """All players should use one method. A quick NPC is nobody's player character."""
    return None if quick_npc else METHODS[method]
