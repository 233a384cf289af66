import sys

import pytest

import rollbook
import rollbook.engine.rows


def test_a_game_without_the_code_for_rows_can_still_name_their_types(monkeypatch):
    real = rollbook.Row
    monkeypatch.delitem(sys.modules, "rollbook.engine.rows")
    monkeypatch.setattr(rollbook.engine, "__path__", [])
    assert rollbook.Row is not real
    assert not isinstance("Rope", rollbook.Row | None)


def test_any_other_missing_module_is_an_error(monkeypatch):
    monkeypatch.delattr(rollbook.engine.rows, "row", raising=False)
    monkeypatch.setitem(sys.modules, "rollbook.engine.rows.row", None)
    with pytest.raises(ModuleNotFoundError):
        _ = rollbook.Row
