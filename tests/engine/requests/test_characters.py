import base64
import csv
import io
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import Refusal
from rollbook.engine.model.backup import read_backup
from rollbook.engine.model.character import load
from rollbook.engine.requests.handle import handle

FORMAT_1 = (Path(__file__).parent / "stored/format-1.json").read_text("utf-8")


def link_of(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_format_1_opens_whole(lantern):
    (character,) = read_backup(lantern, FORMAT_1).characters
    assert character.document(lantern) == json.loads(FORMAT_1)
    sheet = character.sheet(lantern)
    assert (sheet["guard"], sheet["stamina"], sheet["stamina_left"]) == (9, 15, 11)


def test_a_format_1_link_opens(tab):
    tab.send("open_character", link=link_of(FORMAT_1.encode()))
    assert tab.values == json.loads(FORMAT_1)["values"]


def test_unknown_keys_and_misfits_are_written_back(tab):
    tab.add("Ash", grit="plenty", luck=3)
    tab.documents["Ash"]["portrait"] = {"url": "x"}
    html = tab.send("edit", field="wits", value="5", request={"widgets": ["stamina"]})["html"]
    assert tab.values == {"grit": "plenty", "luck": 3, "wits": 5}
    assert tab.documents["Ash"]["portrait"] == {"url": "x"}
    assert "The saved value, plenty, is kept but not used." in html["stamina"]


def test_a_renamed_field_is_followed(book_of):
    game = book_of(sidecar="fields: {might: {was: [strength]}}").game
    document = {"format": 1, "game": "quest", "values": {"strength": 12}}
    assert load(game, document).values == {"might": 12}


def test_a_link_adds_a_copy_and_never_overwrites(tab):
    tab.add("Ash", grit=4, ties="beat")
    link = tab.send("share_character")["gives"]["link"].partition("=")[2]
    tab.send("edit", field="grit", value="9")
    tab.send("open_character", link=link)
    assert [d["values"]["grit"] for d in tab.documents.values()] == [9, 4]
    assert tab.values["ties"] == "beat"


def test_shared_rulings_change_nothing_until_accepted(tab, tab_of, lantern):
    tab.send("edit", field="ties", value="beat")
    link = tab.send("share_rulings")["gives"]["link"].partition("=")[2]
    player = tab_of(lantern)
    player.add("Ash", grit=4, ties="reach")
    assert player.send("open_rulings", link=link)["saves"] == []
    player.send("open_rulings", link=link, accepted=True)
    assert player.documents["table"]["values"] == {"ties": "beat"}
    assert player.values["ties"] == "beat"


def test_everybody_comes_back_from_one_export(tab, tab_of, lantern):
    tab.send("batch")
    other = tab_of(lantern)
    other.send("import_file", text=tab.backup())
    assert len(other.documents) == 10
    for theirs, ours in zip(other.documents.values(), tab.documents.values(), strict=True):
        assert (theirs["name"], theirs["values"]) == (ours["name"], ours["values"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FORMAT_1[:-9], "damaged"),
        ("[" * 100_000, "damaged"),
        (FORMAT_1.replace("11", "NaN"), "damaged"),
        (FORMAT_1.replace("Fens", "\\ud800"), "damaged"),
        (FORMAT_1.replace("11", "[" * 200 + "]" * 200), "damaged"),
        ('{"name": "left-pad"}', "not a Rollbook character"),
        (FORMAT_1.replace("lantern", "verse"), 'belongs to the game "verse"'),
        (FORMAT_1.replace('"format": 1', '"format": 2'), "newer version"),
        ('"name","grit"\r\n"Ash","4"', "That is a CSV"),
        (" " * 20_000_001, "too large"),
    ],
    ids=range(10),
)
def test_a_bad_file_gets_its_cause_and_touches_nothing(tab, text, cause):
    assert cause in tab.send("import_file", text=text)["say"]
    assert not tab.documents


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_of(FORMAT_1.encode())[:-6], "cut short"),
        ("é", "damaged"),
        (link_of(bytes(10**7)), "large"),
    ],
    ids=range(3),
)
def test_a_bad_link_gets_its_cause(tab, link, cause):
    assert cause in tab.send("open_character", link=link)["say"]
    assert not tab.documents


def test_an_unreadable_saved_character_is_reported_and_never_written_over(tab):
    tab.add("Ash", grit=4)
    newer = tab.documents["Ash"] = {**tab.documents["Ash"], "format": 9}
    html = tab.send("edit", field="grit", value="5", request={"widgets": ["dock"]})["html"]
    assert "newer version" in html["dock"]
    assert tab.documents["Ash"] == newer


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1"])
def test_a_name_stays_text_in_a_spreadsheet(tab, name):
    tab.add(name, grit=4, wits=3, guard_bonuses=-9, notes='=cmd,"x"\nmore')
    text = tab.send("export_csv")["gives"]["text"].removeprefix("\ufeff")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["Name"], row["Notes"], row["Guard"]) == (f"'{name}", '\'=cmd,"x"\nmore', "-6")


def test_plain_text_lists_what_is_filled_in(tab):
    tab.add("Ash", grit=4, stamina_left=7)
    lines = tab.send("copy_text")["gives"]["copy"].splitlines()
    assert lines[0] == "Ash (Lantern Road)"
    assert {"Grit: 4", "Stamina left: 7 / 10"} <= set(lines)
    assert not any(line.startswith("Wits") for line in lines)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@given(
    values=st.dictionaries(st.sampled_from(["grit", "ties", "stamina_left", "notes", "x"]), JSON)
)
def test_any_values_are_kept_and_can_be_drawn(lantern, values):
    text = json.dumps({"format": 1, "game": "lantern", "values": values})
    request = {"do": {"command": "import_file", "text": text}, "widgets": lantern.widgets}
    assert handle(request, lantern)["saves"][0]["values"] == values


@given(text=st.text() | JSON.map(json.dumps))
def test_anything_else_is_refused(lantern, text):
    with pytest.raises(Refusal):
        read_backup(lantern, text)


def test_a_file_broken_by_editing_is_refused_with_the_line(lantern):
    with pytest.raises(Refusal, match="damaged at line 3"):
        read_backup(lantern, '{\n"format": 1,\n"game" "lantern"\n}')
