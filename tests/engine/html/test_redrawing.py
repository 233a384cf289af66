"""A page that is given only what changed ends up the same as one that is drawn afresh."""

from copy import copy

import pytest
from bs4 import BeautifulSoup


class Page:
    def __init__(self, tab, widgets):
        self.tab, self.widgets = tab, widgets
        self.soup = self.afresh()

    def afresh(self):
        html = self.tab.send(request={"widgets": self.widgets})["html"]
        return BeautifulSoup("".join(html.values()), "html.parser")

    def send(self, command, **arguments):
        """Returns the ids of what was drawn, and of what was left as it was."""
        documents = self.tab.documents
        drawn = {"character": documents[self.tab.active], "table": documents.get("table")}
        request = {"widgets": self.widgets, "drawn": drawn | {"same_party": True}}
        response = self.tab.send(command, request=request, **arguments)
        left = self.take(response)
        assert self.soup.prettify() == self.afresh().prettify()
        return set(response["parts"]), left

    def take(self, response):
        """Draw a response. Returns the ids of what it left as it was."""
        left = set()
        for markup in (response["html"] | response["parts"]).values():
            fresh = BeautifulSoup(markup, "html.parser").find()
            for cell in fresh.select("td[data-same]"):
                old_row = self.soup.find(id=cell.parent["id"])
                place = len(cell.find_previous_siblings("td"))
                cell.replace_with(copy(old_row.find_all("td")[place]))
            for same in fresh.select("[data-same]"):
                left.add(same["id"])
                same.replace_with(self.soup.find(id=same["id"]).extract())
            self.soup.find(id=fresh["id"]).replace_with(fresh)
        return left


def test_only_the_parts_that_an_edit_changes_are_drawn_again(tab, lantern):
    tab.add("Ash", grit=4, wits=5)
    page = Page(tab, [name for name in lantern.widgets if name != "card"])
    for field in ("armor", "grit", "wits", "stamina_left", "name", "guard_bonuses"):
        parts, _ = page.send("edit", field=field, value="1")
    assert {part.rpartition("--")[2] for part in parts} == {"guard_bonuses", "guard"}


@pytest.fixture
def roster(tab):
    for name, wits in {"Ann": 9, "Bob": 7, "Cy": 7, "Di": 3}.items():
        tab.add(name, grit=5, wits=wits)
    return Page(tab, ["roster"])


def rows(ids):
    return {id_.removeprefix("rb-seat-") for id_ in ids if id_.startswith("rb-seat-")}


def test_a_turn_draws_two_rows_and_no_card(roster):
    roster.send("start_fight", ids=[])
    _, left = roster.send("next_turn")
    assert rows(left) == {"Cy", "Di"}
    assert left >= {"rb-npc-Ann", "rb-npc-Bob", "rb-npc-Cy", "rb-npc-Di"}


def test_a_row_is_drawn_again_when_another_character_breaks_or_makes_its_tie(roster):
    assert rows(roster.send("break_tie", id="Cy", value="1")[1]) == {"Ann", "Bob", "Di"}
    assert rows(roster.send("break_tie", id="Bob", value="2")[1]) == {"Ann", "Di"}
    assert rows(roster.send("edit", field="wits", value="9")[1]) == {"Bob", "Cy"}


def test_a_hit_draws_only_the_cells_that_it_changes(roster, tab):
    request = {"widgets": ["roster"], "drawn": {"same_party": True}}
    html = tab.send("edit", request=request, field="stamina_left", value="1")["html"]["roster"]
    row = BeautifulSoup(html, "html.parser").find(id="rb-seat-Di")
    assert [cell["data-label"] for cell in row.select("td[data-label]")] == ["Stamina left"]
    assert row.select("td[data-same]")


def test_a_character_who_has_not_changed_is_not_worked_out_again(roster, tab):
    ann, di = tab.known_sheets["Ann"], tab.known_sheets["Di"]
    roster.send("edit", field="grit", value="6")
    assert tab.known_sheets["Ann"] is ann
    assert (di["grit"], tab.known_sheets["Di"]["grit"]) == (5, 6)


def test_typing_leaves_other_widgets_odds_for_the_next_request(tab, lantern):
    tab.add("Ash", grit=4, wits=5)
    page = Page(tab, [name for name in lantern.widgets if name != "card"])
    drawn = {"character": tab.documents[tab.active], "same_party": True}
    request = {"widgets": page.widgets, "drawn": drawn, "typing_in": "new_character"}
    first = tab.send("edit", request=request, field="grit", value="9")
    assert any(part.endswith("--stamina") for part in first["parts"])
    assert any(part.endswith("--take_a_test") for part in first["owed"])

    drawn = drawn | {"character": tab.documents[tab.active], "owed": first["owed"]}
    second = tab.send(request={"widgets": page.widgets, "drawn": drawn})
    assert (list(second["parts"]), second["owed"]) == (first["owed"], [])
    for response in (first, second):
        page.take(response)
    assert page.soup.prettify() == page.afresh().prettify()


def test_an_action_that_changes_nothing_draws_nothing(tab):
    tab.add("Ash", grit=4, wits=5)
    drawn = {"character": tab.documents[tab.active]}
    response = tab.send("act", request={"widgets": ["dock"], "drawn": drawn}, action="take_a_test")
    assert (response["refused"], response["html"]) == (False, {})
