"""The cache only saves time: whatever state it is in, a command gives the same answer."""

import json

import pytest

from rollbook.project.document_cache import QUICK_TO_READ, cached_document

TEXT = "Mules\n\nLoad = 5 + Might\n\n" + "A mule is patient.\n\n" * (QUICK_TO_READ // 15)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def load(tmp_path, rollbook):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/mules.txt").write_text(TEXT)
    (tmp_path / "rules/mules.yml").write_text("fields: {might: {default: 2}}")
    return lambda: json.loads(rollbook(tmp_path, "sheet", "mules", "--json"))["load"]


def test_a_cache_that_cannot_be_written_stops_nothing(cache, load):
    cache.write_text("A file, where the folder should be.")
    assert load() == 7


@pytest.mark.parametrize("length", [0, 40])
def test_files_that_were_cut_short_are_made_again(cache, load, length):
    load()
    kept = [path for path in cache.rglob("*") if path.is_file()]
    assert len(kept) == 2
    for path in kept:
        path.write_bytes(path.read_bytes()[:length])
    assert load() == 7


def test_edits_to_one_text_leave_one_copy_of_it(cache, tmp_path):
    path = tmp_path / "mules.txt"
    for title in ("Mules", "Asses", "Oxen"):
        path.write_text(TEXT.replace("Mules", title))
        assert cached_document(path, {}).blocks[0].text == title
    assert len(list(cache.glob("rollbook/documents/*"))) == 1
