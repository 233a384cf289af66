import pytest

from rollbook.compiler.catalogues import gathering
from rollbook.engine.errors import DesignError, Refusal
from rollbook.engine.model.catalogues import load_catalogue
from rollbook.engine.model.sheet import Sheet

TEXT = """# Quest

## Market

### Arms

| | |
|---|---|
| Cosh (d4) | 2 |
| Gaff (d8) | 5 |

### Tools

| | |
|---|---|
| Thieves’ Picks | 9 |
| Torch | 1 |

## Scars

| Lost | Result |
|---|---|
| 1 | It will fade with time, and you will tell of it for a long while after. |
| 2 | It will not fade, and you will not care to tell of it to anybody at all. |

## Charms

- Mend: Joins what is broken.
- Hush (2 uses): Stills a room.

## Credits

Nobody.
"""


def listed(book):
    return {each.name: [record.flat() for record in each.records] for each in book.catalogues.all}


def test_a_heading_means_all_the_catalogues_under_it(book_from):
    records = load_catalogue(book_from(TEXT).game, "market").records
    assert [record.name for record in records] == ["Cosh", "Gaff", "Thieves’ Picks", "Torch"]


def test_labels_are_corrected_in_all_under_a_heading(book_from):
    found = listed(book_from(TEXT, "catalogues:\n  Market: {labels: {column 2: Cost}}"))
    assert found["Arms"][0] == {"name": "Cosh", "dice": "d4", "cost": 2}
    assert found["Tools"][1] == {"name": "Torch", "cost": 1}


def test_catalogues_are_named_joined_and_dropped(book_from):
    assert list(listed(book_from(TEXT, "catalogues:\n  Arms: {drop: true}"))) == ["Tools"]
    joined = listed(book_from(TEXT, "catalogues:\n  Goods: {from: [Market / Arms, Tools]}"))
    assert {name: len(records) for name, records in joined.items()} == {"Goods": 4}


def test_a_table_and_a_list_are_pointed_at(book_from):
    found = listed(book_from(TEXT, "catalogues:\n  Scars:\n  Spells: {from: Charms}"))
    assert [record["name"] for record in found["Scars"]] == ["1", "2"]
    assert found["Spells"][1] == {"name": "Hush", "uses": 2, "text": "Stills a room."}


@pytest.mark.parametrize(
    ("entry", "line", "words"),
    [
        ("Tols: {}", 2, 'Did you mean "Tools"?'),
        ("Goods:\n    from: Scors", 3, 'Did you mean "Scars"?'),
        ("Arms:\n    labels:\n      Colum 2: Cost", 4, 'Did you mean "Column 2"?'),
        ("Arms:\n    labels: {Column 2: dice}", 3, 'two values called "dice"'),
        ("Arms: {labels: {Column 2: Name}}", 2, "cannot be a label"),
        ("Arms: {from: Tools}", 2, 'Another catalogue is called "Arms"'),
        ("Credits: {}", 2, "There are no records under"),
    ],
)
def test_a_mistake_gets_its_line_and_advice(book_from, entry, line, words):
    with pytest.raises(DesignError) as raised:
        book_from(TEXT, f"catalogues:\n  {entry}")
    assert raised.value.line == line
    assert words in str(raised.value)


def test_too_many_records_are_refused_unless_dropped(book_from, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_RECORDS", 1)
    with pytest.raises(DesignError, match=r'quest.md:7: "Arms" has 2 records.*drop: true'):
        book_from(TEXT)
    assert listed(book_from(TEXT, "catalogues:\n  Market: {drop: true}")) == {}


def test_a_calculator_reads_the_same_records(book_from):
    book = book_from(TEXT)
    sheet = Sheet(book.game, {})
    assert sheet.records("Tools") == listed(book)["Tools"]
    assert sheet.record("Market", "torches") == {"name": "Torch", "column_2": 1}
    with pytest.raises(Refusal, match='Did you mean "Gaff"'):
        sheet.record("Arms", "Gaf")


def test_a_pick_of_two_sections_is_not_taken_for_the_tables_in_them(book_from):
    calling = "### {}\n\nPace: {}\n\n| Tool | Cost |\n|---|---|\n| Net | 2 |\n| Oar | 3 |\n\n"
    text = "# Quest\n\n## Callings\n\n" + calling.format("Eeler", 5) + calling.format("Porter", 4)
    game = book_from(text, "fields:\n  calling: {pick: Callings}").game
    assert game.fields["calling"].names == ["Eeler", "Porter"]
    assert Sheet(game, {}).changed(calling="Porter")["calling"]["pace"] == 4
