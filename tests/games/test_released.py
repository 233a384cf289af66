"""What the first release's site stored, exported and linked opens whole.

Each file in released/ was recorded from that site, in a browser. Never edit or remake them.
"""

import json
from html import unescape
from pathlib import Path

import pytest

from rollbook import Rows
from rollbook.engine.model.backup import read_backup
from rollbook.engine.requests.handle import handle

RECORDS = sorted((Path(__file__).parent / "released").glob("*.json"))


@pytest.fixture(params=RECORDS, ids=lambda path: path.stem)
def released(request, player):
    """A game, and the record of an evening with it."""
    return player(request.param.stem).game, json.loads(request.param.read_text("utf-8"))


def documents(record):
    *party, table = (json.loads(v) for k, v in record["storage"].items() if k.startswith("game:"))
    return party, table


def send(game, command, **arguments):
    return handle({"do": {"command": command, **arguments}, "id": "new"}, game)["saves"]


def test_every_stored_value_is_in_use(released):
    game, record = released
    party, _ = documents(record)
    for document, each in zip(party, read_backup(game, json.dumps(party)).characters, strict=True):
        sheet = each.sheet(game)
        # Some text boxes have become rows, which keep the text above them.
        boxes = {name: value.earlier for name, value in sheet.items() if isinstance(value, Rows)}
        flat = sheet.flat() | boxes
        assert each.document(game) == document
        assert {name: flat[name] for name in document["values"]} == document["values"]


def test_text_from_every_box_is_in_view(released):
    game, record = released
    character = documents(record)[0][0]
    widgets = [name for name, widget in game.widgets.items() if widget.look in ("sheet", "play")]
    html = "".join(handle({"character": character, "widgets": widgets}, game)["html"].values())
    texts = [value for value in character["values"].values() if "\n" in str(value)]
    assert texts
    assert [text for text in texts if text not in unescape(html)] == []


def test_the_table_keeps_its_ruling_and_whose_turn_it_is(released):
    game, record = released
    party, table = documents(record)
    request = {"party": party, "table": table, "character": party[0], "widgets": ["roster", "dock"]}
    html = "".join(handle(request, game)["html"].values())
    assert "other rulings" not in html
    assert "cannot be shown" not in html
    assert (f": {record['to_act']}" in html) == ("fight" in table)


def test_exports_import(released):
    game, record = released
    party, table = documents(record)
    *imported, implied = send(game, "import_file", text=record["export_all"])
    assert [(d["name"], d["values"]) for d in imported] == [(d["name"], d["values"]) for d in party]
    assert implied["values"].items() >= table["values"].items()
    assert send(game, "import_file", text=record["export"])[0]["values"] == party[0]["values"]


def test_links_open(released):
    game, record = released
    party, table = documents(record)
    character, rulings = (record[k].partition("=")[2] for k in ("character_link", "rulings_link"))
    assert send(game, "open_character", link=character)[0]["values"] == party[0]["values"]
    assert send(game, "open_rulings", link=rulings, accepted=True)[0]["values"] == table["values"]
