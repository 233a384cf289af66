import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.engine.dice import parse
from rollbook.text.find.sentences import find_rolls
from rollbook.text.find.sentences.habits import learn_habits

FIXTURE = (Path(__file__).parent / "fixtures" / "sentences.txt").read_text(encoding="utf-8")
CASES = [case.splitlines() for case in FIXTURE.split("\n\n") if not case.startswith("#")]


def spelt(roll):
    ends = [(band.words, band.low or "", band.high or "") for band, *_ in roll.bands]
    bands = "".join(f" | {words} {low}..{high}" for words, low, high in ends)
    return roll.notation + bands + (" ?" if roll.doubt else "")


@pytest.mark.parametrize("case", CASES, ids=[case[0][:50] for case in CASES])
def test_a_roll_follows_its_sentence(case):
    marked, *lines = case
    given_as = {sign: [line[2:] for line in lines if line[0] == sign] for sign in "+~="}
    text = shown = re.sub("[⟦⟧]", "", marked)
    habits = learn_habits([text, *given_as["~"]])
    rolls = find_rolls(text, given_as["+"], habits)
    for roll in reversed(rolls):
        shown = f"{shown[: roll.start]}⟦{text[roll.start : roll.end]}⟧{shown[roll.end :]}"
    assert shown == marked
    assert [spelt(roll) for roll in rolls] == given_as["="]
    for band, number, start, end in (each for roll in rolls for each in roll.bands):
        assert [text, *given_as["+"]][number][start:end] == band.words


def test_a_roll_says_how_it_was_read():
    (roll,) = find_rolls("Roll 3d8, drop the lowest and add your Grit, needing 9 or more.")
    assert (roll.modifiers, roll.target) == (["Grit"], (">=", 9))
    assert roll.reading == (
        "(three 8-sided dice, dropping the lowest) plus 0 [Grit], needing a total of 9 or more"
    )


PIECES = [
    "Roll ",
    "roll",
    "2d8",
    "d20",
    "4d6kh3",
    "d66",
    "3D",
    "{d4,d6}kh",
    "(d4)d6",
    "2d6>=8",
    "/2",
    ". ",
]
PIECES += [
    " twice",
    " and keep the best",
    ", drop the lowest two",
    " with advantage",
    "+Grit",
    " + 2",
]
PIECES += [
    ", rerolling 1s",
    " needing 9+",
    " under your Wits",
    " on a 7-9,",
    " on a miss",
    "2-in-6",
]
PIECES += [" and count 6s", ", rounded up", " +3 to hit", " against DC 5", " and add your Luck"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_whatever_is_found_parses_and_does_not_overlap(text):
    end = 0
    for roll in find_rolls(text, habits=learn_habits([text])):
        assert end <= roll.start < roll.end <= len(text)
        parse(roll.notation)
        end = roll.end


def test_the_guides_examples_are_read_as_it_says():
    guide = (Path(__file__).parents[3] / "docs/guide/rolls.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\| `(.*)` \| `(.*)` \|$", guide, re.MULTILINE)
    assert len(examples) > 10
    for text, notation in examples:
        assert [roll.notation for roll in find_rolls(text)] == [notation]
