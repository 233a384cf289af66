"""New characters, from the sidecar alone and with a calculator that builds on it."""

import pytest

from rollbook.engine.errors import DesignError
from rollbook.engine.model.sheet import Sheet

NAMES = {
    "Eel Catcher": {"Orla", "Tench", "Wick", "Maud"},
    "Reed Cutter": {"Sedge", "Ivo", "Bryn", "Hale"},
    "Toll Keeper": {"Aldous", "Perpetua", "Crane", "Nib"},
}


def rolled(browser, faces):
    response = browser.send("act", action="new_character", request={"faces": faces})
    assert not response["refused"], response["say"]
    return response["saves"][0]["name"], Sheet(browser.game, browser.values), response["say"]


def test_the_sidecar_alone_rolls_a_whole_character(tab):
    # Brawn, Wits, the calling, its name, its table, two dice of pennies, and the traps.
    name, sheet, say = rolled(tab, "3 1  1 4 2  5 6 3")
    assert say == "Rolled Maud: Brawn 3, Wits 1, Calling Eel Catcher and Pennies 11."
    assert (name, sheet["past"]) == ("Maud", "What did the marsh take? A brother")
    assert [(row["quantity"], row.name) for row in sheet["gear"]] == [
        (1, "Gaff"),
        (1, "Lamp Oil"),
        (3, "Eel Traps"),
        (1, "Blanket"),
    ]


def test_each_of_a_batch_has_a_name_from_its_own_record(tab):
    made = tab.send("batch", request={"inputs": {"count": 20}})["saves"]
    assert {each["values"]["calling"]["name"] for each in made} == set(NAMES)
    for each in made:
        assert each["name"].partition(" (")[0] in NAMES[each["values"]["calling"]["name"]]
    assert len({each["name"] for each in made}) == 20


def test_a_given_pick_stands(tab, ferry):
    given = Sheet(ferry, {}).changed(calling="Toll Keeper").stored
    (made,) = tab.send("act", action="new_character", request={"given": given})["saves"]
    assert made["name"] in NAMES["Toll Keeper"]


def test_the_books_own_tables_fill_a_name_and_a_row(variant, tab_of):
    game = variant(
        "fields:\n  name: {table: Trinkets}\n  bag: {rows: {uses: number}, table: Trinkets}"
    ).game
    name, sheet, _ = rolled(tab_of(game), "2 3")
    assert (name, sheet["bag.whistle.uses"]) == ("Glass float", 1)


def test_a_calculator_builds_on_the_rolls(variant, tab_of):
    sidecar = """fields:
  calling: {pick: Callings}
  name: {table: calling.Names}
  gear: {type: rows, start: Hat}
"""
    calculator = """
@action
def new_character(rolled: Sheet, calling: Row, gear: Rows, dice: Dice) -> Outcome:
    debt = dice.draw(calling.tables[0])
    return Outcome("Made.", gear=gear.add(f"Note from {debt}"), name=f"Old {rolled.name}")
"""
    name, sheet, _ = rolled(tab_of(variant(sidecar, calculator).game), "2 2 3")
    assert (name, sheet.text("gear")) == ("Old Ivo", "Hat; Note from A heron")


def test_a_record_that_lacks_a_list_is_reported(variant):
    book = variant(
        text=lambda text: text.replace("- 3d6 Pennies\n- Ledger\n", "").replace(
            "#### Kit\n\n\n", ""
        )
    )
    assert any('No "Kit" is in Toll Keeper.' in note for note in book.notes)


PICK = "fields:\n  calling: {pick: Callings}\n"
GEAR = "fields:\n  gear: {rows: {damage: dice, weight: number}}\n"


@pytest.mark.parametrize(
    ("sidecar", "line", "words"),
    [
        ("fields:\n  calling: {pick: Calings}", 2, 'Did you mean "Callings"?'),
        ("fields:\n  calling: {pick: Callings, default: Eel Cacher}", 2, '"Eel Catcher"?'),
        ("fields:\n  calling: {pick: Callings, roll: d4}", 2, "can come to 4, but Callings has 3"),
        (PICK + "  name: {table: calling.Nmes}", 3, 'Did you mean "Names"?'),
        (PICK + "  name: {table: caling.Names}", 3, 'Did you mean "calling"?'),
        (PICK + "  gear: {type: rows, start: calling.Kitt}", 3, 'Did you mean "Kit"?'),
        (PICK + "stats:\n  run: {formula: calling.pase x 2}", 4, 'Did you mean "pace"?'),
        (PICK + "stats:\n  run: {formula: calling.fists}", 4, "A stat never rolls"),
        (PICK + "stats:\n  run: {formula: count(calling)}", 4, 'no field with "rows"'),
        ("fields:\n  gear:\n    rows:\n      damage: dise", 4, 'Did you mean "dice"?'),
        ("fields:\n  gear:\n    rows: {name: text}", 3, 'Every row has "name"'),
        ("fields:\n  gear:\n    rows:\n    from: Markit", 4, 'Did you mean "Market"?'),
        ("fields:\n  gear:\n    rows:\n    start: [Gaff (d6, long)]", 4, "Put quotes around"),
        ("fields:\n  gear:\n    rows:\n      a: {formula: a + 1}", 4, "not worked out before it"),
        ("fields:\n  gear: {type: text, start: Hat}", 2, 'Only a field with "rows"'),
        (GEAR + "stats:\n  load: {formula: sum(gear.wieght)}", 4, 'Did you mean "weight"?'),
        (GEAR + "stats:\n  load: {formula: sum(geer.weight)}", 4, 'Did you mean "gear"?'),
        (GEAR + "stats:\n  load: {formula: sum(gear.damage)}", 4, "holds dice"),
        (GEAR + "stats:\n  load: {formula: gear.weight}", 4, "Write sum(gear.weight)"),
        (GEAR + "stats:\n  load: {formula: gear + 1}", 4, "Try count(gear)."),
        (GEAR + "actions:\n  hit: {each: geer, formula: damage}", 4, 'Did you mean "gear"?'),
        (GEAR + "actions:\n  hit: {each: gear, formula: damge}", 4, 'Did you mean "damage"?'),
        (GEAR + "actions:\n  hit: {each: gear, formula: d6, with: wait}", 4, 'no column "wait"'),
        ("fields:\n  chill: {track: d6}", 2, "no length for a track"),
    ],
)
def test_a_mistake_gets_its_line_and_a_suggestion(variant, sidecar, line, words):
    with pytest.raises(DesignError) as mistake:
        variant(sidecar)
    assert (mistake.value.line, words in str(mistake.value)) == (line, True), mistake.value
