from contextlib import chdir
from functools import cache
from pathlib import Path

import pytest

from rollbook import Prompt, Refusal
from rollbook.engine.html.view import View
from rollbook.engine.model.character import Character, load
from rollbook.engine.requests.context import open_context
from rollbook.engine.requests.handle import handle
from rollbook.engine.requests.request import read_request
from rollbook.project.books import read_book
from rollbook.project.discovery import find_game


@cache
def shipped(game):
    with chdir(Path(__file__).parents[2]):
        return read_book(find_game(game)).game


class Player:
    """One character, played through the engine's request function. `player["hp"]` is a value."""

    def __init__(self, game, **values):
        self.game = shipped(game)
        self.document = Character("1", "Tester", {}).document(self.game)
        self.table = None
        self.set(**values)

    @property
    def sheet(self):
        return load(self.game, self.document).sheet(self.game)

    def __getitem__(self, name):
        return self.sheet[name]

    def working(self, name):
        return self.sheet.entry(name).note

    def set(self, **values):
        for field, value in values.items():
            self._send({"do": {"command": "edit", "field": field, "value": value}})
        return self

    def do(self, action, faces="", seed=1, **inputs):
        """Returns the action's sentence, or raises Refusal. An input may be another Player."""
        request = {"do": {"command": "act", "action": action}, "faces": faces, "seed": seed}
        return self._send(request | _inputs(action, inputs), inputs)

    def save(self, pick, name):
        """Name the record in a pick, and save it with the table."""
        self.set(**{f"{pick}.name": name})
        self._send({"do": {"command": "records", "verb": "save", "path": pick}})

    def reroll(self):
        request = {"do": {"command": "reroll", "ids": [self.document["id"]]}, "seed": 1}
        self._send(request | {"party": [self.document]})

    def odds(self, action, **inputs):
        """The chance of each verdict, as shown beside the action's button."""
        request = read_request({"character": self.document} | _inputs(action, inputs))
        forecast = View(open_context(self.game, request)).forecast(self.game.actions[action])
        return {verdict.words: verdict.chance for verdict in forecast.verdicts}

    def _send(self, request, others=()):
        response = handle({"character": self.document, "table": self.table, **request}, self.game)
        if response.get("refused"):
            say, action = response["say"], response["prompt"]
            raise Refusal(Prompt(say, action) if action else say)
        for saved in response["saves"]:
            if saved["id"] in others:
                other = others[saved["id"]]
                other.document = saved | {"id": other.document["id"]}
            else:
                setattr(self, "table" if saved["id"] == "table" else "document", saved)
        return response["say"]


def _inputs(action, inputs):
    party = [{**v.document, "id": name} for name, v in inputs.items() if isinstance(v, Player)]
    typed = {f"{action}.{name}": name if isinstance(v, Player) else v for name, v in inputs.items()}
    return {"inputs": typed, "party": party}


@pytest.fixture
def player():
    return Player
