import re

import pytest

from rollbook.engine.tables.gifts import gain_in, things_in


def things(marked, itself=False):
    """Bold is between stars. The rows keep dice, uses, a guard and the flag "heavy"."""
    bold, text = re.findall(r"\*(.*?)\*", marked), marked.replace("*", "")
    known = ("dice", "use", "uses", "guard", "heavy")
    return things_in(text, bold, lambda part: part.label.lower() in known, itself=itself)


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("It sank. Take a *Net*, an old *Oar* (d4) and a cold.", ["Net", "Oar (d4)"]),
        ("Take a gaff (d6) and a grudge (deep).", ["gaff (d6)"]),
        ("*Eels*\nStart with a jar of *Slime*, 2 uses. It oils *Hinges*.", ["Slime (2 uses)"]),
        ("They gave you *A Wet Map* in a tube (heavy).", ["Wet Map (heavy)"]),
        ("The tide brought a *Spar* (heavy, split).", ["Spar (heavy, split)"]),
        ("You won the *Purse (9 pennies)*.", ["Purse (9 pennies)"]),
        ("You carry a *Song* of Rain and the Calm *Charm*.", ["Song of Rain", "Calm Charm"]),
        ("Take a *Flute* that calms *Gulls*, *Terns* and *Skuas*.", ["Flute"]),
        ("Take *5 pennies*.", []),
        ("If you fall, you take *Harm*.", []),
        ("You cannot carry *Iron*.", []),
        ("Take on the look of a *Heron*.", []),
        ("You owe the *Miller* (a cousin).", []),
        ("*Cork Vest*\nIt floats.", []),
    ],
)
def test_only_what_is_plainly_handed_out_is_taken(marked, expected):
    assert things(marked) == expected


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("*Vest*\nAfloat, it helps (+1 guard). Heavy. 2 uses left.", ["Vest (Heavy, 2 uses)"]),
        ("A *bent pin*. It cures d4 harm.", ["bent pin"]),
        ("*The Tide Book*. Dull.", ["The Tide Book"]),
        ("*Gulls*\nTake a *Sling*.", ["Sling"]),
        ("You dream of a *Boat*.", []),
    ],
)
def test_a_result_may_itself_be_a_thing(marked, expected):
    assert things(marked, itself=True) == expected


@pytest.mark.parametrize(
    ("text", "gain"),
    [
        ("Take an extra 5 pennies and a net.", 5),
        ("You start with a net, 2Pennies and +3 pennies.", 5),
        ("The catch was good (+4 pennies).", 4),
        ("Take 5 pennies worth of rope.", 0),
        ("Take a ring (5 pennies).", 0),
        ("You owe 5 pennies.", 0),
    ],
)
def test_a_gain_is_an_amount_that_is_handed_out(text, gain):
    assert gain_in(text, "pennies") == gain
