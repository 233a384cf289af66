import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from rollbook.engine.model.sheet import Sheet
from rollbook.project.sidecar_schema import SIDECAR

ROOT = Path(__file__).parents[2]
CLEAN = "title: Café Élan\nfields:\n  hit_points: {label: Santé, min: -2, default: 10}\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("fields", "Fields").replace("hit_points", "Hit Points").replace("-", "−"),
    ],
    ids=range(7),
)
def test_a_sidecar_reads_the_same_however_it_was_saved(book_of, saved):
    assert book_of(sidecar=saved).game == book_of(sidecar=CLEAN).game


def test_words_that_yaml_would_reinterpret_stay_words(book_of):
    game = book_of(sidecar="fields:\n  on: {choices: [no, 010, 1:30], default: no}").game
    assert list(game.fields["on"].choices) == ["no", "010", "1:30"]
    assert Sheet(game, {})["on"] == "no"


@pytest.mark.parametrize("sidecar", ["", "\n", "\r\n \t\r\n", "# Nothing yet.\n", "fields:\n"])
def test_an_empty_sidecar_is_fine(book_of, sidecar):
    assert book_of(sidecar=sidecar).game.title == "Quest"


@pytest.mark.parametrize(
    "path", [*ROOT.glob("rules/*.yml"), *ROOT.glob("build_tools/**/rules/*.yml")]
)
def test_the_published_schema_accepts_our_sidecars(path):
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))), SIDECAR)


def test_the_published_schema_rejects_an_unknown_key():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"fields": {"a": {"minimum": 1}}}, SIDECAR)


def test_the_reference_names_every_key():
    def keys(schema):
        for key, inner in schema.get("properties", {}).items():
            yield key
            yield from keys(inner)
        if isinstance(schema.get("additionalProperties"), dict):
            yield from keys(schema["additionalProperties"])

    reference = (ROOT / "docs/reference/sidecar.md").read_text("utf-8")
    assert [key for key in keys(SIDECAR) if f"`{key}`" not in reference] == []


def test_the_default_sheet_leaves_out_a_stat_that_is_a_state(book_of):
    sidecar = """
fields: {vim: {}}
stats: {pace: {formula: vim + 1}}
states: {tired: {say: Rest., bars: [nap]}}
"""
    calculator = """
@stat
def tired(vim):
    return vim < 1

@action
def nap(vim):
    return Outcome("Zzz.", vim=vim + 1)
"""
    widgets = book_of(sidecar=sidecar, calculator=calculator).game.widgets.values()
    assert [list(each.show) for each in widgets if each.title == "Worked out"] == [["pace"]]
