"""Two hasty tabs end up with what one patient reader would have written on paper."""

import random

import pytest
from playwright.sync_api import expect

RULES = "games/lantern/"
READINGS = {"reach": "An equal total", "beat": "must be higher"}
# Each tab types in fields of its own, so steps taken at the same moment agree in either order.
STEPS = (("hit", "armor", "ties"), ("hit", "wits", "name"))


class Paper:
    """The patient reader's record, and each tab's steps as (field, before, after)."""

    def __init__(self):
        self.values = {"name": "Character 1", "wits": 5, "armor": 0, "ties": "reach"}
        self.values["stamina_left"] = 500
        self.steps = ([], [])

    def write(self, tab, field, value):
        if self.values[field] != value:
            self.steps[tab].append((field, self.values[field], value))
        self.values[field] = value

    def undo(self, tab):
        field, before, after = self.steps[tab].pop()
        if self.values[field] == after:
            self.values[field] = before

    def forget_steps(self):
        self.steps = ([], [])


def take(step, number, tab, paper, chance):
    """Do one thing in a tab, without waiting for its answer."""
    if step == "hit":
        amount = chance.randint(1, 9)
        tab.act("lose_stamina_left", amount=amount)
        paper.write(number, "stamina_left", paper.values["stamina_left"] - amount)
    elif step == "ties":
        (other,) = READINGS.keys() - {paper.values["ties"]}
        tab.page.get_by_role("radio", name=READINGS[other]).check()
        paper.write(number, "ties", other)
    else:
        fresh = chance.choice([n for n in range(1, 13) if n != paper.values[step]])
        value = f"Courier {chance.getrandbits(32)}" if step == "name" else fresh
        tab.enter(step, value)
        paper.write(number, step, value)


def assert_shows(tabs, paper):
    for tab in tabs:
        tab.settle()
    for tab in tabs:
        for field, value in paper.values.items():
            if field == "ties":
                expect(tab.page.get_by_role("radio", name=READINGS[value])).to_be_checked()
            else:
                expect(tab.field(field)).to_have_value(str(value))


@pytest.mark.parametrize("seed", [1, 2])
def test_random_steps_in_two_tabs(courier, visitor, own_site, seed):
    chance, paper = random.Random(seed), Paper()
    courier.enter("grit", 494)
    courier.settle()
    tabs = [courier, courier.tab().open(RULES)]
    rounds = ["both"] * 10 + ["undo"] * 6 + ["reload"] * 2 + ["move"]
    chance.shuffle(rounds)
    for kind in ["both", *rounds]:
        number = chance.randrange(2)
        if kind == "undo":
            if not paper.steps[number]:
                take(chance.choice(STEPS[number]), number, tabs[number], paper, chance)
                assert_shows(tabs, paper)
            take(chance.choice(STEPS[1 - number]), 1 - number, tabs[1 - number], paper, chance)
            assert_shows(tabs, paper)
            tabs[number].dock("Undo")
            paper.undo(number)
        elif kind == "move":
            backup, empty = tabs[number].backup(), visitor(own_site).open(RULES)
            expect(empty.restore(backup)).to_contain_text("Added")
            tabs = [empty, empty.tab().open(RULES)]
            paper.forget_steps()
        else:
            steps = [chance.choice(own) for own in STEPS]
            with tabs[0].slow_python(), tabs[1].slow_python():
                for each, step in enumerate(steps):
                    take(step, each, tabs[each], paper, chance)
                if kind == "reload":
                    tabs[number].page.reload()
                    tabs[number].wait().page.evaluate("window.unsent = []")
            # Which of two hits came first is open, as is which tab finished a reloaded one's step.
            if kind == "reload" or steps == ["hit", "hit"]:
                paper.forget_steps()
        assert_shows(tabs, paper)
    character, *_ = tabs[0].saved()
    assert {"name": character["name"], "armor": 0} | character["values"] == paper.values | {
        "grit": 494
    }
