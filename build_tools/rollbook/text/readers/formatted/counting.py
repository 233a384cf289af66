"""The ways in which a file's own lists count."""

NUMERALS = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")),
    *((40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)


def counted(number: int, first: str) -> str:
    """An item's number, in a list that starts with "a", "A", "i", "I", "01" or else "1"."""
    if first not in ("a", "A", "i", "I") or not 0 < number < 4000:
        return f"{number:02}" if first == "01" else str(number)
    if first.lower() == "a":
        rounds, place = divmod(number - 1, 26)
        return chr(ord(first) + place) * (rounds + 1)
    numeral = ""
    for value, letters in NUMERALS:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral.upper() if first == "I" else numeral
