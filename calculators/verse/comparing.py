"""The exact odds of rolled Ability Scores, against the other two methods."""

from calculators.verse.creation import ARRAY, ROLL
from rollbook import Chance, Table, odds, table


@table
def roll_against_array() -> Table:
    """The Point System comes to the same total as the array."""
    count, total, low, high = len(ARRAY), sum(ARRAY), min(ARRAY), max(ARRAY)
    one, six = odds(ROLL), odds("+".join([ROLL] * count))
    blind = odds(f"{4 * count}d4")
    return Table(
        ["Six rolled scores", "Exactly"],
        [
            [f"Total above the array's {total}", Chance(six.at_least(total + 1))],
            [f"Total of {total}", Chance(six.exactly(total))],
            [f"Total below {total}", Chance(six.at_most(total - 1))],
            [f"Some score under {low}", Chance(1 - one.at_least(low) ** count)],
            [f"Some score over {high}", Chance(1 - one.at_most(high) ** count)],
            ["Mean score", one.mean],
            ["Mean total", six.mean],
            [f"Above {total}, dropping dice unseen", Chance(blind.at_least(total + 1))],
        ],
    )


@table
def roll_odds() -> Table:
    one = odds(ROLL)
    rows = [[score, Chance(p), Chance(one.at_least(score))] for score, p in one.chances.items()]
    return Table(["Score", "Exactly", "Or more"], rows)
