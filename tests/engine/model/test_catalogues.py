import pytest

from rollbook.engine.model.catalogues import Record, find_record, search_records

NAMES = ["Dire Wolf", "Wolf", "Harpy", "Zombie", "Lizardman", "Torch", "Horse", "Knife", "Boss"]
NAMES += ["Thieves’ Tools", "Crossbow, light", "Rope (50 feet)", "Bus", "Axe", "Glaive", "Naïad"]
RECORDS = [Record(name, {}) for name in NAMES]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("wolves", "Wolf"),
        ("DIRE WOLVES", "Dire Wolf"),
        ("harpies", "Harpy"),
        ("zombies", "Zombie"),
        ("lizardmen", "Lizardman"),
        ("torches", "Torch"),
        ("a horse", "Horse"),
        ("horses", "Horse"),
        ("knives", "Knife"),
        ("bosses", "Boss"),
        ("buses", "Bus"),
        ("axes", "Axe"),
        ("glaives", "Glaive"),
        ("naiad", "Naïad"),
        ("thieves tools", "Thieves’ Tools"),
        ("light crossbow", "Crossbow, light"),
        ("rope", "Rope (50 feet)"),
    ],
)
def test_a_record_is_found_by_another_spelling(typed, name):
    assert find_record(RECORDS, typed).name == name


@pytest.mark.parametrize("typed", ["", "dire", "wol", "hose"])
def test_part_of_a_name_finds_nothing(typed):
    assert find_record(RECORDS, typed) is None


def test_a_search_puts_the_whole_name_first():
    assert [each.name for each in search_records(RECORDS, "wolves")] == ["Wolf", "Dire Wolf"]
    assert [each.name for each in search_records(RECORDS, "light cro")] == ["Crossbow, light"]
