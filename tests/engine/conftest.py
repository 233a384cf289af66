import json

import pytest

from rollbook.engine.requests.handle import handle


class Browser:
    """Keeps documents between requests, as the page does."""

    def __init__(self, game):
        self.game, self.documents, self.active, self.requests = game, {}, "", 0
        self.known_sheets = {}

    def send(self, command=None, *, request=None, **arguments):
        self.requests += 1
        party = [document for id_, document in self.documents.items() if id_ != "table"]
        base = {"character": self.documents.get(self.active), "table": self.documents.get("table")}
        base |= {
            "party": party,
            "names": [each.get("name") for each in party if isinstance(each, dict)],
        }
        base |= {"id": f"{self.requests:03}", "seed": self.requests}
        base["do"] = command and {"command": command, **arguments}
        response = handle(base | (request or {}), self.game)
        # The sheets that the page's worker keeps must change no answer.
        assert handle(base | (request or {}), self.game, self.known_sheets) == response
        self.documents |= {document["id"]: document for document in response.get("saves", ())}
        self.documents |= response["raw"]
        self.documents = {id_: each for id_, each in self.documents.items() if each is not None}
        self.active = response.get("active") or self.active
        return response

    def add(self, name, **values):
        document = {"format": 1, "game": self.game.id, "id": name, "name": name, "values": values}
        self.documents[name], self.active = document, name

    def backup(self):
        return json.dumps(list(self.documents.values()))

    @property
    def values(self):
        return self.documents[self.active]["values"]


@pytest.fixture
def tab(lantern):
    return Browser(lantern)


@pytest.fixture
def tab_of():
    return Browser
