"""Picks and rows on a sheet: what fills them, and what formulas and actions make of them."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.engine.errors import Refusal
from rollbook.engine.model.catalogues import Record
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.export_formats import as_csv, as_text
from rollbook.engine.rows.filling import from_record, from_text


def sheet_of(game, **values):
    return Sheet(game, {}).changed(**values)


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("Gaff (d8, bulky)", {"name": "Gaff", "damage": "d8", "bulky": True}),
        ("Gaff (D8 Damage; _Bulky_)", {"name": "Gaff", "damage": "D8", "bulky": True}),
        ("Oil (1 use)", {"name": "Oil", "uses": 1}),
        ("Oil (Uses: 0, weight 0.25)", {"name": "Oil", "uses": 0, "weight": "1/4"}),
        ("Anvil (weight 1,200)", {"name": "Anvil", "weight": 1200}),
        (
            "Salve (heals 1d4 Brawn, 2 uses)",
            {"name": "Salve", "uses": 2, "notes": "heals 1d4 Brawn"},
        ),
        (
            "Cart (bulky when pulled, +4 seats)",
            {"name": "Cart", "notes": "bulky when pulled, +4 seats"},
        ),
        ("Flail (d6, d8, weight)", {"name": "Flail", "damage": "d6", "notes": "d8, weight"}),
        ("Oil (1.5 uses)", {"name": "Oil", "notes": "1.5 uses"}),
        ("3 Eels (smoked)", {"name": "Eels", "quantity": 3, "notes": "smoked"}),
        (
            "Bell (bulky): It rings in fog.",
            {"name": "Bell", "bulky": True, "notes": "It rings in fog."},
        ),
        ("Peg x12", {"name": "Peg", "quantity": 12}),
        ("10 ft pole", {"name": "10 ft pole"}),
    ],
)
def test_a_typed_item_fills_its_columns(ferry, typed, cells):
    assert from_text(None, ferry.fields["gear"], typed) == cells


def test_no_typed_word_is_lost(ferry):
    words = st.sampled_from(["ash", "d6", "7", "old", "(", ")", ",", ";", ":", "bulky", "tarred"])

    @given(st.lists(words, max_size=12).map(" ".join))
    def check(rest):
        typed = f"Pole {rest}"
        shown = sheet_of(ferry, gear=[typed]).text("gear")
        assert set(re.findall(r"\w+", typed)) <= set(re.findall(r"\w+", shown))

    check()


def test_a_bare_name_is_copied_from_the_catalogue(ferry):
    knife, nets = sheet_of(ferry, gear="skinning knife\n- 2 Nets")["gear"]
    assert (knife.name, knife["damage"], knife["weight"]) == (
        "Skinning Knife",
        "d4",
        Fraction(1, 2),
    )
    assert (nets["quantity"], nets["weight"], nets.source["name"]) == (2, 2, "Net")


def test_a_records_name_gives_up_what_fills_a_column(variant):
    row = "| Tar (2 uses, in a pot) | | 1 | 1 |\n| Net |"
    game = variant(text=lambda text: text.replace("| Net |", row)).game
    gear = sheet_of(game, gear="Tar")["gear"]
    assert (gear[0].name, gear.find("tar")["uses"]) == ("Tar (in a pot)", 2)


def test_a_records_notes_fill_columns_too(ferry):
    record = Record("Gold Bar", {"notes": "bulky, old"})
    row = from_record(ferry.fields["gear"], "Market", record)
    assert (row["bulky"], row["notes"]) == (True, "old")


def test_formulas_count_and_sum_rows_and_read_picks(ferry):
    sheet = sheet_of(ferry, gear="Skinning Knife; 3 Nets; Oar (bulky)", calling="reed cutter")
    assert (sheet["slots"], sheet["burden"], sheet["stride"]) == (4, Fraction(13, 2), 6)
    assert sheet.changed(**{"gear.nets.quantity": "1"})["burden"] == Fraction(5, 2)


def test_worked_columns_follow_the_character(ferry):
    sheet = sheet_of(ferry, brawn=2, knacks=["Poling (Brawn, rank 1)", "Haggling (wits)"])
    poling, haggling = sheet["knacks"]
    assert poling["bonus"] == 3
    assert haggling.entry("bonus").note == "Fill in Wits first."
    later = sheet.changed(wits=4, gear="Sickle; Net")
    assert later["knacks.haggling.bonus"] == 4
    assert [row["worth"] for row in later["gear"]] == [8, None]


def test_a_weapon_rolls_its_own_dice(tab):
    tab.send("edit", field="gear", value="Net; Sickle; Punt Pole")

    def attack(row, faces):
        request = {"inputs": {"attack.row": row}, "faces": faces}
        return tab.send("act", action="attack", request=request)["say"]

    assert attack("punt_pole", "8") == "Attack (Punt Pole): 10."
    assert attack("", "6") == "Attack (Sickle): 8."
    assert attack("net", "") == "Net needs Damage for that."
    assert attack("Sikle", "") == 'Gear has no "Sikle". Did you mean "Sickle"?'


def test_a_row_rolls_dice_as_the_books_buttons_do(variant):
    sidecar = "dice: {d6+d6: 2d6kh1}\nfields: {gear: {rows: {damage: dice}}}"
    game = variant(sidecar, text=lambda text: text + "\nTwo oars deal d6+d6.\n").game
    (oars,) = sheet_of(game, gear="Oars (d6 + d6)")["gear"]
    assert (oars["damage"], str(oars)) == ("2d6kh1", "Oars (d6 + d6)")


def test_a_calculator_takes_a_row_and_returns_changed_rows(tab):
    tab.send("edit", field="gear", value="Net; Sickle")
    tab.send("act", action="sell", request={"inputs": {"sell.item": "net", "sell.price": "3"}})
    assert ([row["name"] for row in tab.values["gear"]], tab.values["pennies"]) == (["Sickle"], 3)


def test_a_saved_character_needs_no_catalogue_and_outlives_its_records(ferry):
    stored = sheet_of(ferry, gear="Punt Pole", calling="Toll Keeper").stored
    sheet = Sheet(ferry._replace(parts={}), stored)
    assert (sheet["gear"][0]["damage"], sheet["stride"]) == ("d8", 4)


def test_a_cell_that_no_longer_fits_is_kept_and_makes_no_number(ferry):
    net = {"id": "net", "name": "Net", "weight": "heavy", "mesh": "fine"}
    sheet = Sheet(ferry, {"gear": [net]}).changed(**{"gear.net.uses": 2})
    assert sheet.stored["gear"] == [net | {"uses": 2}]
    assert sheet.text("gear") == "Net (2 uses, Weight: heavy, mesh: fine)"
    assert sheet["burden"] is None


def test_the_text_of_an_old_box_stays_whole(ferry):
    old = "rope, 2 lamps\n  and (maybe) a hat"
    sheet = Sheet(ferry, {"gear": old, "calling": old})
    sheet = sheet.changed(gear=sheet["gear"].add("Net"), calling="Eel Catcher")
    assert (sheet["gear"].earlier, sheet["calling"].notes, sheet["slots"]) == (old, old, 1)
    assert f"Gear:\n{old}\n- Net (Weight 2, Load 2)" in as_text(sheet)


def test_a_pick_without_a_value_gives_no_number(ferry):
    entry = Sheet(ferry, {"calling": "Smuggler"}).entry("stride")
    assert entry[:2] == (None, "Smuggler has no Pace.")


def test_rows_get_ids_of_their_own_and_have_a_limit(ferry):
    rows = Sheet(ferry, {"gear": [{"name": "Peg"}, {"id": "a.b", "name": "Peg"}, 7]})["gear"]
    assert [row.id for row in rows.add("Peg")] == ["peg", "peg_2", "7", "peg_3"]
    with pytest.raises(Refusal, match="up to 500 rows"):
        sheet_of(ferry, knacks=["Peg"] * 501)


def test_rows_are_objects_in_json_and_text_in_a_spreadsheet(ferry):
    sheet = sheet_of(ferry, brawn=1, knacks=["=1+1 (Brawn)"])
    cells = {"id": "1_1", "name": "=1+1", "score": "Brawn", "rank": None, "notes": "", "bonus": 1}
    assert sheet.flat()["knacks"] == [cells]
    assert '"\'=1+1 (Brawn, Bonus 1)"' in as_csv(ferry, [sheet])


def test_a_track_starts_empty_and_stops_at_its_last_box(tab, ferry):
    assert [ferry.actions[name].label for name in ("mark_chill", "clear_chill")] == [
        "Catch Chill",
        "Shake off Chill",
    ]
    marked = tab.send("act", action="mark_chill", request={"inputs": {"mark_chill.amount": 9}})
    assert marked["say"] == "Chill goes from 0 to 4."
    tab.send("edit", field="chill", value="")
    assert Sheet(ferry, tab.values)["chill"] == 0
