import pytest

HIT = {"inputs": {"lose_stamina_left.amount": "2"}}


class Step:
    """What one command did to a tab's documents, as the page remembers it."""

    def __init__(self, tab, command, **arguments):
        self.tab, self.before = tab, dict(tab.documents)
        response = tab.send(command, **arguments)
        self.say, self.after = response["say"], dict(tab.documents)
        self.ids = [*(each["id"] for each in response["saves"]), *response["raw"]]

    def go(self, way):
        versions = (self.before, self.after, self.tab.documents)
        documents = [[id_, *(each.get(id_) for each in versions)] for id_ in self.ids]
        return self.tab.send(way, say=self.say, documents=documents)["say"]


@pytest.fixture
def hit(tab):
    tab.add("Ash", grit=4)
    tab.add("Bo", grit=4)
    return Step(tab, "act_on", action="lose_stamina_left", ids=["Ash", "Bo"], request=HIT)


def test_undo_takes_back_only_what_its_step_changed_and_says_whose(tab, hit):
    tab.send("edit", field="notes", value="Limps.")
    assert hit.go("undo") == f"Undone for Ash and Bo: {hit.say}"
    assert tab.values == {"grit": 4, "notes": "Limps."}
    assert hit.go("redo").startswith("Redone for Ash and Bo")
    assert tab.values == {"grit": 4, "notes": "Limps.", "stamina_left": 8}


def test_a_value_changed_again_stops_the_whole_step_and_is_named(tab, hit):
    tab.send("edit", field="stamina_left", value="1")
    before = dict(tab.documents)
    assert "changed Bo's Stamina left" in hit.go("undo")
    assert tab.documents == before


def test_undo_does_not_bring_back_somebody_deleted_since(tab, hit):
    tab.send("delete", ids=["Ash"])
    hit.go("undo")
    assert {id_: each["values"] for id_, each in tab.documents.items()} == {"Bo": {"grit": 4}}


def test_undoing_a_new_character_loses_nothing_written_on_it_since(tab):
    made = Step(tab, "act", action="new_character")
    tab.send("edit", field="notes", value="Limps.")
    assert "skipped" in made.go("undo")
    assert tab.values["notes"] == "Limps."


def test_undoing_the_first_ruling_leaves_a_later_fight(tab):
    tab.add("Ash", grit=4, wits=4)
    ruling = Step(tab, "pick_ruling", field="ties", value="beat")
    tab.send("start_fight", ids=[])
    ruling.go("undo")
    assert (tab.documents["table"]["values"], tab.values) == ({}, {"grit": 4, "wits": 4})
    assert tab.send("next_turn")["say"] == "Round 2: Ash acts."
