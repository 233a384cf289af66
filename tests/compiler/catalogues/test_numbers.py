from fractions import Fraction

import pytest


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (("1.200", "30", "2.500"), (1200, 30, 2500)),
        (("1,5 kg", "0,25 kg", "2 kg"), ("1.5", "0.25", 2)),
        (("1.250,5", "3,75", "8"), ("1250.5", "3.75", 8)),
        (("1.200", "0.125", "2.500"), ("1.2", "0.125", "2.5")),
        (("1,200", "1.5", "30"), (1200, "1.5", 30)),
        (("1.125", "2", "3"), ("1.125", 2, 3)),
    ],
)
def test_a_column_shows_which_mark_is_its_decimal_one(book_from, written, meant):
    names = ("Rope", "Sling", "Boat hook")
    rows = "".join(
        f"| {name} | {price} | Oak |\n" for name, price in zip(names, written, strict=True)
    )
    book = book_from(f"# Quest\n\n## Gear\n\n| Item | Price | Wood |\n|---|---|---|\n{rows}")
    (gear,) = book.catalogues.all
    assert [Fraction(each.values["price"]) for each in gear.records] == list(map(Fraction, meant))
